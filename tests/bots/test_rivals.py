"""The search plays to win: it sees what a move does to the rivals."""

import pytest

import nohara
from tests.rules.herbivores.diagram import Herd, position
from tests.rules.meadow.diagram import player, table

SEARCH = "search:iterations=12"
LAST = {"stages": "adult hatchling", "tokens": 3}


def move_of(game, name=SEARCH):
    return game.state.notation(nohara.bot(name, 1).choose(game.state))


def test_a_rival_that_is_about_to_finish_is_driven_off_its_site():
    game = position(
        """
        desert*:AB  .
        .           desert
        """,
        A=Herd(dice=3, stages="adult", tokens=3),
        B=Herd(**LAST),
        stack="",
    )
    assert move_of(game) == "intimidate b"


def test_nobody_is_intimidated_for_nothing():
    game = position("desert:AB  forest~", A=Herd(food=2, drink=2), B=Herd(dice=3), stack="")
    assert move_of(game) == "walk e"


def test_a_bot_that_is_last_to_move_finishes_with_the_vitality_that_wins():
    game = position(
        "desert*:B  desert:A", A=Herd(tokens=4, vitality=4), B=Herd(vitality=5, **LAST), turn=1
    )
    bot = nohara.bot(SEARCH, 1)
    while game.result is None:
        game.play(bot.choose(game.state))
    assert game.result.winners == (1,)


def test_the_only_card_that_would_win_the_game_for_a_rival_is_taken_from_it():
    market = """
        w1  s1     s2  e1
        w2  robin  s4  e2
        w3  s5     s6  e3
        w4  s7     s8  e4
    """
    # Each has one tile left. Seat 1 leads by a point, and has no use for the robin.
    players = player("turf", tiles="?"), player("daisy \n lawn", tiles="?")
    game = table(*players, market=market, round=6, to_move=1)
    move = nohara.bot(SEARCH, 1).choose(game.state)
    if game.state.describe(move)["action"] == "campfire":
        game.play(move)
        move = nohara.bot(SEARCH, 1).choose(game.state)
    assert game.state.describe(move).get("card") == "robin"


@pytest.mark.parametrize("name", ["herbivores", "meadow"])
def test_analysis_gives_a_chance_for_each_move_and_the_best_is_the_one_played(name):
    state = nohara.new_game(name, 2, seed=2).state
    if name == "herbivores":
        state = position("forest  desert:A  shrub~", A=Herd(food=3, drink=3)).state
    chances = nohara.bot(SEARCH, 1).analyse(state)
    assert len(chances) > 1
    assert set(chances) <= set(state.legal_moves())
    assert all(0 < chance < 1 for chance in chances.values())
    assert max(chances, key=chances.get) == nohara.bot(SEARCH, 1).choose(state)
