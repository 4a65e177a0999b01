import json
import re

import pytest

import nohara
from nohara.core.rng import seeded
from nohara.plugin import spec_of
from tests.engine.hidden import everything_told, pair
from tests.engine.tables import (
    HERBIVORES,
    MEADOW,
    SOLO,
    as_bytes,
    choose,
    each_game,
    every_table,
    moves_of,
    samples_of,
    states_of,
)
from tests.rules.herbivores.diagram import Herd, position

# A table, a decision at which the part is hidden from the seat that waits, and how to read it.
HIDDEN_PARTS = {
    "tile stack": (HERBIVORES, "act", lambda table: table["stack"][0]),
    "migration deck": (HERBIVORES, "act", lambda table: table["migration"]["deck"]),
    "warm deck": (HERBIVORES, "act", lambda table: table["season"]["warm"]["deck"][0]),
    "cold deck": (HERBIVORES, "act", lambda table: table["season"]["cold"]["deck"][0]),
    "two drawn cards": (HERBIVORES, "resolve", lambda table: table["drawn"]),
    "herbivores generator": (HERBIVORES, "act", lambda table: table["generator"]),
    **{
        f"deck {deck}": (MEADOW, "tile", lambda table, deck=deck: table["decks"][deck][0])
        for deck in "WSEN"
    },
    "blind card": (MEADOW, "tile", lambda table: table["players"][0]["hand"]),
    "cards looked at": (MEADOW, "keep", lambda table: table["looking_at"]),
    "meadow generator": (MEADOW, "tile", lambda table: table["generator"]),
    "Rover's pile": (SOLO, "tile", lambda table: table["rover"]["pile"][0]),
    "Rover's blind card": (SOLO, "tile", lambda table: table["rover"]["cards"]),
}
each_hidden_part = pytest.mark.parametrize(
    ("table", "decision", "read"), HIDDEN_PARTS.values(), ids=HIDDEN_PARTS
)


def first_decision(table, kind):
    """The state, and a seat other than the one to move if there is one."""
    state = next(state for state in states_of(table) if state.decision() == kind)
    return state, (state.to_move + 1) % table.players


def leaks(table, state, seat, observe=everything_told, seed=0):
    one, other = pair(table, state, seat, seed)
    return observe(one, seat) != observe(other, seat)


@every_table
def test_games_that_differ_only_in_secrets_tell_a_seat_the_same(table):
    for state in samples_of(table):
        assert [seat for seat in table.onlookers if leaks(table, state, seat)] == []


@each_hidden_part
def test_a_planted_leak_is_caught(table, decision, read):
    def leaky(game, seat):
        return everything_told(game, seat) + json.dumps(read(game.state.snapshot()))

    state, seat = first_decision(table, decision)
    assert any(leaks(table, state, seat, leaky, seed) for seed in range(5))


@every_table
def test_a_move_that_reveals_nothing_tells_nothing(table):
    rng = seeded(2)
    for state in samples_of(table)[:-1]:
        move, seat = choose(state, rng), state.to_move
        games = pair(table, state, seat)
        for game in games:
            game.play(move)
        assert games[0].can_undo == games[1].can_undo == (not state.reveals(move))
        if games[0].can_undo:
            assert as_bytes(games[0].view(seat)) == as_bytes(games[1].view(seat))
            assert games[0].log(seat) == games[1].log(seat)


@pytest.mark.parametrize("table", [MEADOW, SOLO], ids=str)
def test_the_log_names_no_card_that_the_seat_could_not_see(table):
    def cards_in(data):
        return set(re.findall(r'"([\w-]+)"', json.dumps(data))) & set(table.pack.cards_by_id)

    game = table.start()
    seen = {seat: cards_in(game.view(seat)) for seat in table.onlookers}
    for move in moves_of(table):
        game.play(move)
        for seat, before in seen.items():
            seen[seat] = cards_in(game.view(seat))
            assert cards_in(game.log(seat, since=game.moves_played)) <= before | seen[seat]


@each_game
@pytest.mark.parametrize("name", ["greedy", "search:iterations=8"])
def test_a_bot_plays_the_same_in_games_that_differ_only_in_secrets(table, name):
    if not spec_of(table.game).strategy:
        pytest.skip("the game has no strategy")
    for state in samples_of(table)[:-1:3]:
        one, other = (
            nohara.bot(name, seed=3).choose(game.state)
            for game in pair(table, state, state.to_move)
        )
        assert one == other


@every_table
def test_determinizing_keeps_what_the_seat_knows_and_depends_on_nothing_else(table):
    for state in samples_of(table):
        before = state.snapshot()
        for seat in table.onlookers:
            dealt, expected = state.determinize(seat, 1), state.determinize(seat, 2).snapshot()
            assert as_bytes(dealt.view(seat)) == as_bytes(state.view(seat))
            if seat == state.to_move:
                assert dealt.legal_moves() == state.legal_moves()
            assert dealt.determinize(seat, 2).snapshot() == expected
            assert pair(table, state, seat)[1].state.determinize(seat, 2).snapshot() == expected
        assert state.snapshot() == before


@every_table
def test_a_determinization_is_a_valid_position(table):
    for state in samples_of(table):
        snapshot = state.determinize(0, 7).snapshot()
        assert table.resume(snapshot).state.snapshot() == snapshot


@each_hidden_part
def test_every_hidden_part_varies_with_the_seed(table, decision, read):
    state, seat = first_decision(table, decision)
    deals = {as_bytes(read(state.determinize(seat, seed).snapshot())) for seed in range(20)}
    assert len(deals) >= 3


def test_future_dice_vary_with_the_seed():
    game = position("grass:AB  grass", B=Herd(dice=1))
    (move,) = [
        each for each in game.state.legal_moves() if game.state.notation(each) == "intimidate b"
    ]
    winners = set()
    for seed in range(20):
        state = game.state.determinize(0, seed)
        state.apply(move)
        winners.add(state.to_move)
    assert winners == {0, 1}


@every_table
def test_a_redeal_changes_nothing_that_any_seat_knows(table):
    for state in samples_of(table):
        dealt = state.clone()
        dealt.redeal(9)
        for seat in table.onlookers:
            assert dealt.view(seat) == state.view(seat)
        assert dealt.snapshot()["generator"] != state.snapshot()["generator"]
