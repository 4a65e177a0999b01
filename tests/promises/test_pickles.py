"""What the first release pickled opens whole. `first/` is never regenerated."""

import pickle
from functools import cache
from pathlib import Path

import pytest

from tests.engine.tables import play_on
from tests.promises import surface

FOLDER = Path(__file__).with_name("first")


def pickles(kind):
    files = sorted(FOLDER.glob(f"*-{kind}.pickle"))
    assert files
    return pytest.mark.parametrize("file", files, ids=lambda file: file.stem)


@cache
def made_today():
    return dict(surface.picklable())


def then_and_now(file):
    return pickle.loads(file.read_bytes()), made_today()[file.stem]


@pickles("state")
def test_a_pickled_state_opens_whole(file):
    then, now = then_and_now(file)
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
