"""The surface of `Game`, as a library's user meets it."""

import copy
import pickle

import pytest

import nohara
from tests.engine import packs
from tests.engine.tables import as_bytes, each_game, every_table, play_on, samples_of
from tests.rules.herbivores.diagram import position


def wreck(data):
    """Empty every list and dict, from the inside out."""
    if isinstance(data, dict | list):
        for child in data.values() if isinstance(data, dict) else data:
            wreck(child)
        data.clear()


@pytest.mark.parametrize("name", ["herbivores", "meadow"])
def test_a_game_needs_only_its_name(name):
    game = nohara.new_game(name)
    assert (game.name, game.players, game.result) == (name, 2, None)
    assert game.to_move in (0, 1)
    assert name in repr(game)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"game": None}, "no game"),
        ({"game": "herbivores", "players": 1}, "2 to 4 players"),
        ({"game": "meadow", "players": 5}, "1 to 4 players"),
        ({"game": "meadow", "players": "2"}, "1 to 4 players"),
        ({"game": "meadow", "players": True}, "1 to 4 players"),
        ({"game": "meadow", "hunt_nearest": True}, "no 'hunt_nearest'; choose from envelopes"),
        ({"game": "meadow", "quick_start": "no"}, "quick_start"),
        ({"game": "herbivores", "round_limit": 0}, "round_limit"),
        ({"game": "herbivores", "pack": packs.MEADOW}, "the pack is for meadow"),
        ({"game": "herbivores", "pack": 3}, "path"),
        ({"game": "herbivores", "players": 3, "pack": packs.SMALLEST_HERBIVORES}, "2 species"),
    ],
)
def test_a_bad_set_up_names_its_cause(arguments, cause):
    with pytest.raises(nohara.SetupError, match=cause):
        nohara.new_game(**arguments)


@pytest.mark.parametrize("typed", ["eat 2", "  EAT   2 ", "ｅａｔ　２", "eat\t2\n"])
def test_notation_forgives_case_spaces_and_full_width(typed):
    game = position("forest:A")
    game.play(typed)
    assert game.moves == ["eat 2"]


@each_game
@pytest.mark.parametrize(
    "move",
    ["", "fly", "x" * 10**6, -1, 10**9, True, 1.0, None, b"end"],
    ids=lambda move: repr(move)[:9],
)
def test_what_is_no_move_is_told_apart_from_an_illegal_one(table, move):
    game = table.start()
    assert game.why_not(move).code == "unknown-move"
    for attempt in (game.play, game.preview):
        with pytest.raises(nohara.UnknownMove) as caught:
            attempt(move)
        assert len(str(caught.value)) < 300
    assert game.moves == []


@each_game
def test_a_finished_game_refuses_every_move(table):
    game = play_on(table.start())
    assert (game.to_move, game.prompt, game.legal_moves()) == (None, None, [])
    with pytest.raises(nohara.IllegalMove, match="over"):
        game.play(0)


@every_table
def test_the_prompt_lists_the_legal_moves_with_their_previews(table):
    for state in samples_of(table)[:-1]:
        game = table.resume(state.snapshot())
        prompt = game.prompt
        assert (prompt["seat"], prompt["kind"]) == (game.to_move, game.view(None)["decision"])
        assert [option["move"] for option in prompt["options"]] == game.legal_moves()
        last = prompt["options"][-1]
        assert (game.preview(last["move"]), game.why_not(last["move"])) == (last, None)
        assert {"action", "cost", "danger", "reveals"} <= set(last)
        assert game.state.snapshot() == state.snapshot()


@each_game
@pytest.mark.parametrize("seat", [-1, 3, "0", 0.0, True])
def test_a_seat_that_does_not_exist_sees_nothing(table, seat):
    for look in (table.start().view, table.start().log):
        with pytest.raises(nohara.NoharaError, match="no seat"):
            look(seat)


@each_game
def test_changing_what_a_game_hands_out_does_not_change_the_game(table):
    game = table.start()

    def handed_out():
        log = game.log(0, since=game.moves_played)
        return [game.view(0), log, game.prompt, game.state.snapshot(), game.state.legal_moves()]

    while game.result is None:
        before = as_bytes(handed_out())
        wreck(handed_out())
        assert as_bytes(handed_out()) == before
        play_on(game, 7, seed=game.moves_played)


@each_game
def test_the_log_can_be_read_from_any_move_on(table):
    game = play_on(table.start(), 30)
    whole = game.log(0)
    assert game.log(0, since=20) == [event for event in whole if event["move"] >= 20]
    assert 0 < len(game.log(0, since=20)) < len(whole)


@each_game
def test_history_retraces_the_game_without_disturbing_it(table):
    game, snapshots = table.start(), []
    for seed in range(15):
        snapshots.append(game.state.snapshot())
        play_on(game, 1, seed)
    assert [step.state.snapshot() for step in game.history()] == [*snapshots, game.state.snapshot()]


@every_table
def test_states_pickle(table):
    for state in samples_of(table)[::4]:
        twin = pickle.loads(pickle.dumps(state))
        assert (twin.snapshot(), twin.legal_moves()) == (state.snapshot(), state.legal_moves())
        assert twin.components().digest == state.components().digest


@each_game
@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_of_a_game_or_a_state_goes_its_own_way(table, duplicate):
    game = play_on(table.start(), 30)
    before, twin, state = game.state.snapshot(), duplicate(game), duplicate(game.state)
    assert (twin.log(0), twin.undoable) == (game.log(0), game.undoable)
    play_on(twin, 10)
    state.apply(state.legal_moves()[0])
    assert (game.state.snapshot(), game.moves_played) == (before, 30)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: position("grass:A").play("nest"),
        lambda: position("grass:A").play("fly"),
        lambda: nohara.new_game("chess"),
    ],
)
def test_errors_pickle_whole_so_that_workers_can_raise_them(mistake):
    with pytest.raises(nohara.NoharaError) as caught:
        mistake()
    error, twin = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert (type(twin), str(twin), twin.code, twin.values) == (
        type(error),
        str(error),
        error.code,
        error.values,
    )


def test_an_error_can_be_subclassed_and_given_any_cause():
    class Mine(nohara.NoharaError):
        pass

    assert str(Mine(ValueError("cause"))) == "cause"
