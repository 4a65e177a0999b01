import pytest

import nohara
from nohara.bots.base import strategy_of
from nohara.bots.planner import best_plans
from nohara.lab.review import Commentator, hint
from nohara.lab.review.lines import explained
from nohara.text import LANGUAGES
from tests.engine.hidden import pair
from tests.review.games import TABLES, played_out

ROLLOUTS = 8


def positions(table, every):
    game = played_out(table.start())
    waiting = (each for each in game.history() if each.to_move is not None)
    return [each.state.clone() for each in waiting if each.moves_played % every == 0]


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_changing_the_secrets_never_changes_a_seeded_hint(table):
    for seed, state in enumerate(positions(table, every=11)):
        one, other = pair(table, state, state.to_move, seed)
        assert one.state.snapshot() != other.state.snapshot()
        assert hint(one.state, seed, ROLLOUTS) == hint(other.state, seed, ROLLOUTS)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_hint_can_be_played_to_its_end_and_changes_nothing(table):
    for state in positions(table, every=13):
        game = table.resume(state.snapshot())
        line = hint(game.state, rollouts=ROLLOUTS)
        assert game.state.snapshot() == state.snapshot()
        for step in line.steps:
            assert game.to_move == state.to_move
            assert step.items() <= game.preview(step["move"]).items()
            game.play(step["move"])


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_line_has_a_reason_in_both_languages(table):
    for state in positions(table, every=1):
        known = state.determinize(state.to_move, 0)
        line = explained(known, best_plans(strategy_of(known, "fitted"), known, 1)[0].moves)
        for language in LANGUAGES:
            assert Commentator(state.components(), language).reason(line), line.moves


def test_there_is_no_hint_once_the_game_is_over():
    with pytest.raises(nohara.NoharaError, match="over"):
        hint(played_out(TABLES[1].start()).state)
