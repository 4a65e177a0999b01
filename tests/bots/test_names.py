import pytest

import nohara
from nohara.bots import LEVELS, is_built_in


class Last(nohara.Bot):
    def choose(self, state):
        return state.legal_moves()[-1]


class Seeded:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, state):
        return state.legal_moves()[0]


class Mute:
    pass


def test_settings_reach_the_bot_whatever_their_case_and_spacing():
    bot = nohara.bot(" Search: Iterations = 40 , seconds=0.5 ")
    assert (bot.iterations, bot.seconds) == (40, 0.5)


def test_a_search_with_no_budget_is_reproducible():
    bot = nohara.bot("search")
    assert (bot.iterations, bot.seconds) == (500, 0)


def test_a_seed_fixes_the_choices_and_seeds_differ():
    state = nohara.new_game("herbivores", 2, seed=1).state

    def choices(seed):
        bot = nohara.bot("random", seed=seed)
        return [bot.choose(state) for _ in range(20)]

    assert choices(1) == choices(1) != choices(2)


def test_a_class_of_ones_own_is_found_by_module_and_name():
    state = nohara.new_game("meadow", 2, seed=1).state
    assert nohara.bot(f"{__name__}:Last", seed=1).choose(state) == state.legal_moves()[-1]
    assert nohara.bot(f"{__name__}:Seeded", seed=9).seed == 9


def test_only_our_own_names_are_built_in():
    assert all(map(is_built_in, [*LEVELS, "random", "search:seconds=1"]))
    assert not any(map(is_built_in, ["os:system", "hard:Bot", "", "searcher"]))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("clever", "there is no bot 'clever'; choose random, greedy, search, easy"),
        ("search:depth=3", "there is no setting 'depth'; its settings are iterations"),
        ("random:x=1", "it has no settings"),
        ("search:iterations=0", "iterations must be a whole number from 1"),
        ("search:seconds=nan", "seconds must be a number from"),
        ("search:clock=sun", "clock must be wall or cpu"),
        ("mine.py:Bot", "leave out .py, as in mine:Bot"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        (f"{__name__}:Absent", "has no attribute 'Absent'"),
        (f"{__name__}:Mute", "has no method choose"),
    ],
)
def test_a_bad_name_gets_its_cause(name, cause):
    with pytest.raises(nohara.SetupError, match=cause):
        nohara.bot(name)
