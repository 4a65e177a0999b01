"""Games end, legality has one meaning, and nothing is lost or made."""

from collections import Counter

import pytest

import nohara
from nohara.core.rng import seeded
from nohara.games.herbivores.engine import position as herbivores
from nohara.games.meadow.engine import position as meadow
from tests.engine.tables import STYLES, TABLES, choose, every_table, samples_of, states_of
from tests.rules.test_coverage import numbered_rules


def herbivores_pieces(snapshot):
    season, migration = snapshot["season"], snapshot["migration"]
    seasons = [card for deck in ("warm", "cold") for pile in season[deck].values() for card in pile]
    return [
        *[plot["tile"] for plot in snapshot["map"]],
        *snapshot["stack"],
        *migration["deck"],
        *migration["discards"],
        *snapshot["drawn"],
        *snapshot["carnivores"],
        *seasons,
        season["card"],
    ]


def meadow_pieces(snapshot):
    piles = [*snapshot["market"], *snapshot["decks"].values(), snapshot["looking_at"]]
    piles += [[snapshot["placing"]], ["road"] * snapshot["roads"]]
    piles += [snapshot["rover"]["cards"]] if snapshot["rover"] else []
    for player in snapshot["players"]:
        piles += [player["hand"], *player["columns"], ["road"] * player["roads"]]
        piles += [[*scene.values(), "road"] for scene in player["landscapes"]]
    return [card for pile in piles for card in pile]


def pieces(state):
    """None for a game whose pieces the suite does not know."""
    snapshot = state.snapshot()
    if snapshot["game"] == "herbivores":
        return Counter(filter(None, herbivores_pieces(snapshot)))
    if snapshot["game"] != "meadow":
        return None
    sides = [None, *[side.id for side in state.components().starting_sides]]
    return Counter(card for card in meadow_pieces(snapshot) if card not in sides)


@pytest.mark.parametrize(
    ("game", "kinds"), [("herbivores", herbivores.Decision), ("meadow", meadow.Decision)]
)
def test_the_suite_meets_every_kind_of_decision_at_every_player_count(game, kinds):
    tables = [table for table in TABLES if table.game == game]
    fixed = [table for table in tables if table.pack is not None]
    assert {state.decision() for table in fixed for state in states_of(table)} == {
        kind.value for kind in kinds
    }
    assert {table.players for table in tables} == set(tables[0].start().start.rules.player_counts)


@every_table
@pytest.mark.parametrize("style", STYLES)
def test_any_style_of_play_ends_with_every_piece_accounted_for(table, style):
    for seed in range(2):
        state, rng = table.start(seed).state.clone(), seeded(seed)
        dealt = pieces(state)
        for _ in range(5000):
            if state.is_over():
                break
            assert state.result() is None
            state.apply(choose(state, rng, style))
        assert (state.to_move, state.legal_moves(), pieces(state)) == (None, [], dealt)
        assert len(state.result().scores) == max(2, table.players)
        assert set(state.result().winners) <= set(range(table.players))


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_every_piece_is_in_exactly_one_place_at_every_decision(table):
    first, *later = map(pieces, states_of(table))
    assert all(count == first for count in later)
    if table.game == "meadow":
        assert {count for card, count in first.items() if card != "road"} <= {1}


@every_table
def test_every_offered_move_works(table):
    for state in states_of(table)[:-1]:
        moves = state.legal_moves()
        assert moves == sorted(set(moves))
        assert 0 <= moves[0] <= moves[-1] < state.move_count()
        for move in moves:
            after = state.clone()
            after.apply(move)
            assert after.is_over() != bool(after.legal_moves())


@every_table
def test_exactly_the_other_moves_are_refused_by_a_rule_and_change_nothing(table):
    citable = {*numbered_rules(table.game), "tall", "frozen-lake", "strict_costs"}
    for state in samples_of(table)[:-1]:
        before = state.snapshot()
        refusals = {move: state.refusal(move) for move in range(state.move_count())}
        assert [move for move in refusals if refusals[move] is None] == state.legal_moves()
        assert {refusal.rule for refusal in refusals.values() if refusal} <= citable
        assert state.snapshot() == before


@every_table
def test_a_refused_move_says_why_in_words_and_leaves_the_game_as_it_was(table):
    for state in samples_of(table)[:-1]:
        game = table.resume(state.snapshot())
        refusals = {move: state.refusal(move) for move in range(0, state.move_count(), 3)}
        for code, move in {each.code: move for move, each in refusals.items() if each}.items():
            with pytest.raises(nohara.IllegalMove) as caught:
                game.play(state.notation(move))
            assert caught.value.refusal == game.why_not(move)
            assert caught.value.code == code
            assert " " in str(caught.value)
            assert "{" not in str(caught.value)
        assert (game.state.snapshot(), game.moves, game.log(None)) == (state.snapshot(), [], [])


@every_table
def test_every_move_has_a_notation_of_its_own_that_never_changes(table):
    first, *_, last = states_of(table)
    names = [first.notation(move) for move in range(first.move_count())]
    assert len(set(names)) == len(names)
    assert names == [last.notation(move) for move in range(last.move_count())]


@every_table
def test_clones_are_independent(table):
    for state in samples_of(table):
        before, twin, witness = state.snapshot(), state.clone(), state.clone()
        assert twin.snapshot() == before
        twin.redeal(5)
        for played, seed in ((twin, 1), (state, 2)):
            rng = seeded(seed)
            for _ in range(25):
                if not played.is_over():
                    played.apply(choose(played, rng))
            assert witness.snapshot() == before
            assert played is state or state.snapshot() == before


@every_table
def test_listening_to_events_changes_no_outcome(table):
    states = states_of(table)
    game = table.start()
    unheard = game.state.clone()
    rng = seeded(1)
    while not unheard.is_over():
        unheard.apply(choose(unheard, rng))
    assert unheard.snapshot() == states[-1].snapshot()
