import pytest

import nohara
from nohara.bots import LEVELS, is_built_in
from nohara.cli.options import split_seats


class Last(nohara.Bot):
    def choose(self, state):
        return state.legal_moves()[-1]


class Seeded:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, state):
        return state.legal_moves()[0]


class Tuned(Seeded):
    def __init__(self, seed, **settings):
        super().__init__(seed)
        self.settings = settings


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


@pytest.mark.parametrize(
    ("given", "settings"),
    [
        ("", {}),
        ("weights=W.npy", {"weights": "W.npy"}),
        (" depth = 3 , note= ", {"depth": "3", "note": ""}),
        (r"weights=C:\My Nets\w.npy,depth=3", {"weights": r"C:\My Nets\w.npy", "depth": "3"}),
        ("layers=64,64,run=out/lr=0.1/重み.npy", {"layers": "64,64", "run": "out/lr=0.1/重み.npy"}),
    ],
)
def test_settings_reach_ones_own_class_as_text(given, settings):
    name = f"{__name__}:Tuned:{given}"
    bot = nohara.bot(name, seed=4)
    assert (bot.seed, bot.settings) == (4, settings)
    seats = ["you:Aki", name.strip(), "greedy", name.strip(), "my.bots:Net"]
    assert split_seats(",".join(seats)) == seats


def test_only_our_own_names_are_built_in():
    assert all(map(is_built_in, [*LEVELS, "random", "search:seconds=1"]))
    assert not any(map(is_built_in, ["os:system", "hard:Bot", "", "searcher"]))


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (
            "clever",
            "there is no bot 'clever'; choose random, greedy, casual, search, beginner",
        ),
        ("search:depth=3", "there is no setting 'depth'; its settings are iterations"),
        ("random:x=1", "it has no settings"),
        ("search:iterations=0", "iterations must be a whole number from 1"),
        ("search:seconds=nan", "seconds must be a number from"),
        ("search:clock=sun", "clock must be wall or cpu"),
        ("mine.py:Bot", "leave out .py, as in mine:Bot"),
        ("no_such_module:Bot", "No module named 'no_such_module'"),
        (f"{__name__}:Absent", "has no attribute 'Absent'"),
        (f"{__name__}:Mute", "has no method choose"),
        (f"{__name__}:Seeded:depth=3", "unexpected keyword argument 'depth'"),
        (f"{__name__}:Tuned:w.npy", "write each setting as name=value, not 'w.npy'"),
        (f"{__name__}:Tuned:a=1,a=2", "the setting a is given twice"),
        (f"{__name__}:Tuned:seed=1", "seed is not a setting"),
    ],
)
def test_a_bad_name_gets_its_cause(name, cause):
    with pytest.raises(nohara.SetupError, match=cause):
        nohara.bot(name)
