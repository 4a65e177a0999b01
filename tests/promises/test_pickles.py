"""What the first release pickled opens whole. `first/` is never regenerated."""

import pickle
from functools import cache
from pathlib import Path

import pytest

import nohara
from tests.engine.tables import play_on
from tests.games import GAMES
from tests.promises import surface

FOLDER = Path(__file__).with_name("first")


def pickles(kind):
    files = sorted(FOLDER.glob(f"*-{kind}.pickle"))
    assert files
    return pytest.mark.parametrize("file", files, ids=lambda file: file.stem)


@cache
def made_today():
    pytest.importorskip("pettingzoo")
    return dict(surface.picklable())


def then_and_now(file):
    now = made_today()[file.stem]
    return pickle.loads(file.read_bytes()), now


@pickles("state")
def test_a_pickled_state_opens_whole(file):
    then, now = then_and_now(file)
    assert then.components().digest == now.components().digest
    assert then.snapshot() == now.snapshot()
    assert then.legal_moves() == now.legal_moves()


@pickles("game")
def test_a_pickled_game_opens_whole_and_plays_on(file):
    then, now = then_and_now(file)
    assert (then.moves, then.log(0), then.view(0)) == (now.moves, now.log(0), now.view(0))
    assert play_on(then).result is not None


@pickles("environment")
def test_a_pickled_environment_gives_the_same_observation(file):
    then, now = (env.last()[0] for env in then_and_now(file))
    for part in ("observation", "action_mask"):
        assert then[part].tolist() == now[part].tolist()


# The first release could pickle the rest only when it was not compiled. Either build opens them.


def opened(name):
    return pickle.loads((FOLDER / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", GAMES)
def test_a_pickled_pack_or_record_deals_the_same_game(name):
    now = play_on(nohara.new_game(name, seed=1, pack=f"{name}-v0"), 40)
    with_pack = nohara.new_game(name, seed=1, pack=opened(f"{name}-pack"))
    for then in (with_pack, nohara.Game.from_record(opened(f"{name}-record"))):
        assert play_on(then, 40).state.snapshot() == now.state.snapshot()


EASY_THEN = "greedy:slips=20"


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("random", "random"),
        ("easy", EASY_THEN),
        ("search", "search:iterations=4,horizon=1,width=2,prior=15"),
    ],
)
def test_a_pickled_bot_chooses_as_before(file, name):
    then, now = opened(f"{file}-bot"), nohara.bot(name, 1)
    state = nohara.new_game("herbivores", seed=1).state
    for _ in range(10):
        move = now.choose(state)
        assert then.choose(state) == move
        state.apply(move)


@pytest.mark.parametrize("name", GAMES)
def test_a_pickled_gymnasium_environment_plays_on(name):
    pytest.importorskip("gymnasium")
    then = opened(f"{name}-learner")
    now = nohara.envs.gymnasium.NoharaEnv(name, opponents=EASY_THEN, version=0)
    now.reset(seed=1)
    for _ in range(10):
        action = now.action_masks().argmax()
        assert then.step(action)[0].tolist() == now.step(action)[0].tolist()


def test_a_pickled_result_is_the_same():
    assert opened("meadow-result") == nohara.Result((0,), (30, 20), "points")
