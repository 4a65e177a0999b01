"""Snapshots round-trip, and a broken one is refused rather than left to wedge a game."""

import json
from copy import deepcopy
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import nohara
from nohara.core.rng import seeded
from tests.engine.tables import (
    HERBIVORES,
    MEADOW,
    SOLO,
    choose,
    each_built_in,
    each_game,
    every_table,
    moves_of,
    samples_of,
    states_of,
)
from tests.rules.herbivores import diagram as herbivores
from tests.rules.meadow import diagram as meadow

JUNK = [None, True, -1, 0, 1, 3, 9, 10**30, 0.5, "", "nonsense", [], [0], [[]], {}, {"a": 1}]
REMOVE = "remove"


@every_table
def test_resuming_from_a_snapshot_at_every_decision_equals_an_unbroken_game(table):
    states = states_of(table)
    rules, pack = table.start().start.rules, states[0].components()
    numbers = {states[0].notation(move): move for move in range(states[0].move_count())}
    snapshot = states[0].snapshot()
    for move, expected in zip(moves_of(table), states[1:], strict=True):
        state = rules.restore(pack, json.loads(json.dumps(snapshot)))
        assert state.snapshot() == snapshot
        state.apply(numbers[move])
        snapshot = state.snapshot()
        assert snapshot == expected.snapshot()


@every_table
def test_a_resumed_game_looks_the_same_to_everyone(table):
    for state in samples_of(table):
        game = table.resume(state.snapshot())
        assert (game.state.legal_moves(), game.result) == (state.legal_moves(), state.result())
        assert all(game.view(seat) == state.view(seat) for seat in table.onlookers)


def slots(node, path=()):
    """The path to every value. Of a long list, the first two stand for the rest."""
    children = (
        node.items()
        if isinstance(node, dict)
        else enumerate(node[:2])
        if isinstance(node, list)
        else ()
    )
    for key, child in children:
        yield (*path, key), child
        yield from slots(child, (*path, key))


@cache
def material(table):
    """Snapshots, and for each path the values that it has in any of them."""
    snapshots = [state.snapshot() for state in samples_of(table)]
    values = {}
    for snapshot in snapshots:
        for path, value in slots(snapshot):
            if len(path) == 1 or path[0] != "known":
                values.setdefault(path, {})[repr(value)] = value
    return snapshots, {path: list(seen.values()) for path, seen in values.items()}


def edit(snapshot, path, value):
    node = snapshot
    try:
        for key in path[:-1]:
            node = node[key]
        if value == REMOVE:
            del node[path[-1]]
        else:
            node[path[-1]] = deepcopy(value)
    except (LookupError, TypeError):
        pass


def assert_refused_or_playable(table, snapshot):
    try:
        game = table.resume(snapshot)
    except nohara.SetupError as error:
        assert len(str(error)) > 10  # noqa: PT017
        return
    assert json.dumps([game.prompt, game.view(game.to_move), game.view(None)])
    state, rng = game.state.determinize(0, 1), seeded(1)
    for _ in range(40):
        if not state.is_over():
            state.apply(choose(state, rng))
            assert state.is_over() or state.legal_moves()
    assert table.resume(state.snapshot()).state.snapshot() == state.snapshot()


@pytest.mark.parametrize("table", [HERBIVORES, MEADOW, SOLO], ids=str)
@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_an_edited_snapshot_is_refused_or_plays_on(table, data):
    snapshots, values = material(table)
    snapshot = deepcopy(snapshots[data.draw(st.integers(0, len(snapshots) - 1))])
    for path in data.draw(st.lists(st.sampled_from(list(values)), min_size=1, max_size=3)):
        edit(
            snapshot,
            path,
            data.draw(st.sampled_from(values[path]) | st.sampled_from([REMOVE, *JUNK])),
        )
    assert_refused_or_playable(table, snapshot)


@each_game
@pytest.mark.parametrize("position", [[], "text", 3, {}, {"game": "chess"}, {1: 2}])
def test_what_is_no_snapshot_is_refused(table, position):
    with pytest.raises(nohara.SetupError, match="position"):
        table.resume(position)


@pytest.mark.parametrize(
    ("details", "fault"),
    [
        ({"A": herbivores.Herd(food=9)}, "food of a cannot be more than 8"),
        ({"A": herbivores.Herd(vitality=0)}, "no vitality"),
        ({"A": herbivores.Herd(stages="hatchling adult")}, "grown before an older one"),
        ({"A": herbivores.Herd(stages="adult adult adult", has_nest=True)}, "could not hatch"),
        ({"migration": "x safe"}, "two migration cards"),
        ({"decision": "hatch"}, "no nest"),
        ({"decision": "face"}, "does not fit"),
        ({"decision": "push-herd", "pushed_herds": [1]}, "no legal move"),
        ({"turn": 3}, "no seat 3"),
        ({"generator": "0" * 32}, "all zeros"),
    ],
)
def test_a_broken_herbivores_position_names_its_fault(details, fault):
    with pytest.raises(nohara.SetupError, match=fault):
        herbivores.position("grass:AB", **details)


@pytest.mark.parametrize(
    ("first", "details", "fault"),
    [
        (meadow.player(hand="w1"), {}, "w1 is in two places"),
        (meadow.player("toad"), {}, "another kind of card"),
        (meadow.player(hand="unicorn"), {}, "no card 'unicorn'"),
        (meadow.player(tiles=""), {}, "no legal move"),
        (meadow.player(), {"decks": {"W": "s20"}}, "cards of another"),
        (meadow.player(), {"decision": "discard", "discards_owed": 2}, "too many discards"),
        (meadow.player(), {"round": 7}, "6 rounds"),
        (
            meadow.player("turf e5 e6 e7 e8 e9 e10 e20 e21 e22"),
            {"decision": "place", "placing": "pond"},
            "no room",
        ),
        (
            meadow.player("turf scree"),
            {"decision": "take", "market": "", "may_claim": True, "goals": "grub beetle frog"},
            "no card",
        ),
        (
            meadow.player("turf scree"),
            {
                "decision": "look",
                "decks": dict.fromkeys("WSE", ""),
                "may_claim": True,
                "goals": "grub beetle frog",
            },
            "no card",
        ),
    ],
)
def test_a_broken_meadow_position_names_its_fault(first, details, fault):
    with pytest.raises(nohara.SetupError, match=fault):
        meadow.table(first, meadow.player(), **details)


@each_built_in
def test_a_position_brings_its_own_players_and_options(table):
    snapshot = table.start().state.snapshot()
    option = {"herbivores": "strict_costs", "meadow": "quick_start"}[table.game]
    with pytest.raises(nohara.SetupError, match="not 4"):
        nohara.new_game(table.game, 4, pack=table.pack, position=snapshot)
    with pytest.raises(nohara.SetupError, match=option):
        nohara.new_game(table.game, pack=table.pack, position=snapshot, **{option: True})
