"""A death refills vitality, but a herd may not be let die on purpose."""

import pytest

import nohara
from nohara.bots import LEVELS
from nohara.lab.review import hint
from tests.rules.herbivores.diagram import Carnivore, Herd, position

QUICK_LEVELS = [*LEVELS[:3], "search:iterations=20"]
LIKELY = Carnivore(intimidation=5)


def turn_of(name, game, seed):
    """The moves of A's turn."""
    bot, moves = nohara.bot(name, seed), []
    while game.to_move == 0:
        moves.append(game.state.notation(bot.choose(game.state)))
        game.play(moves[-1])
    return moves


def beside_a_carnivore(carnivore):
    """A lone hatchling has nothing to lose by dying, and five vitality to gain."""
    herd = Herd(food=2, drink=5, vitality=1)
    return position("desert:A  desert:X", A=herd, X=carnivore, stack="")


def test_a_reckless_bot_does_walk_to_its_death():
    moves = turn_of("search:iterations=20,style=reckless", beside_a_carnivore(Carnivore()), 1)
    assert "walk e" in moves


@pytest.mark.parametrize("carnivore", [Carnivore(), LIKELY], ids=["certain", "likely"])
@pytest.mark.parametrize("name", QUICK_LEVELS[2:])
def test_no_bot_walks_into_a_carnivore_to_refill_its_vitality(name, carnivore):
    assert "walk e" not in turn_of(name, beside_a_carnivore(carnivore), 1)


@pytest.mark.parametrize("name", QUICK_LEVELS[:2])
def test_a_weak_bot_does_not_blunder_into_a_certain_death_either(name):
    for seed in range(20):
        assert "walk e" not in turn_of(name, beside_a_carnivore(Carnivore()), seed)


def test_no_hint_walks_into_a_carnivore_to_refill_vitality():
    assert "walk e" not in hint(beside_a_carnivore(LIKELY).state, rollouts=20).moves


@pytest.mark.parametrize("name", QUICK_LEVELS)
def test_no_bot_grows_itself_to_death_in_the_next_upkeep(name):
    for seed in range(5):
        herd = Herd(food=2, drink=5, vitality=1, stages="adult hatchling")
        game = position("desert:A", A=herd, stack="")
        assert turn_of(name, game, seed) == ["end"]


def test_a_bot_risks_its_life_for_the_last_site_when_it_would_lose_otherwise():
    last = {"stages": "adult hatchling", "tokens": 3}
    game = position(
        "desert:A  desert*:X  .  desert*:B",
        A=Herd(vitality=2, **last),
        B=Herd(vitality=1, **last),
        X=Carnivore(intimidation=3),
        stack="",
    )
    assert game.state.notation(nohara.bot("search:iterations=20").choose(game.state)) == "walk e"
