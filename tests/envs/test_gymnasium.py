"""Gymnasium's own checker, and what it does not check."""

from random import Random

import pytest

pytest.importorskip("gymnasium")

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

import nohara
from nohara.plugin import rules_of
from tests.envs.support import any_legal, each_game, every_seating, short

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def make(game, **settings):
    nohara.envs.gymnasium.register()
    version = rules_of(game).schema.latest
    return gymnasium.make(f"nohara/{game.capitalize()}-v{version}", **short(game), **settings)


def play_out(env, seed):
    random, total, ended = Random(seed), 0.0, False
    _, info = env.reset(seed=seed)
    while not ended:
        assert env.unwrapped.game_state.to_move == info["seat"]
        mask = env.get_wrapper_attr("action_masks")()
        assert mask.dtype == bool
        assert np.array_equal(mask, info["action_mask"])
        _, reward, ended, truncated, info = env.step(any_legal(mask, random))
        total += reward
        assert not truncated
    return total, info


class Spy:
    """Plays the first legal move, and keeps what it was shown."""

    def __init__(self):
        self.shown = []

    def choose(self, state):
        self.shown.append(state.clone())
        return state.legal_moves()[0]


@every_seating
def test_gymnasiums_checker(game, players):
    check_env(make(game, players=players).unwrapped)


@every_seating
def test_an_episode_is_a_whole_game(game, players):
    env = make(game, players=players, opponents="random", reward="score")
    total, info = play_out(env, 1)
    result = env.unwrapped.game_state.result()
    assert (info["winners"], info["scores"]) == (result.winners, result.scores)
    assert total == result.scores[info["seat"]]


def test_losing_to_greedy_costs_one():
    total, info = play_out(make("meadow"), 0)
    assert (total, info["winners"]) == (-1, (1 - info["seat"],))


@each_game
def test_one_seed_gives_one_game_bots_included(game):
    envs = [make(game, opponents="random") for _ in range(2)]
    for env in envs:
        play_out(env, 4)
    assert envs[0].unwrapped.game_state.snapshot() == envs[1].unwrapped.game_state.snapshot()


@each_game
@pytest.mark.parametrize("action", [5, -1, 10**6])
def test_an_illegal_action_forfeits(game, action):
    env = make(game)
    before, _ = env.reset(seed=0)
    after, reward, terminated, truncated, info = env.step(action)
    assert (reward, terminated, truncated) == (-1, True, False)
    assert str(action) in info["illegal"]
    assert np.array_equal(before, after)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_the_seat_is_drawn_unless_it_is_given():
    def seats(env):
        return {env.reset(seed=seed)[1]["seat"] for seed in range(20)}

    assert seats(make("meadow", opponents=["random", "random"])) == {0, 1, 2}
    assert seats(make("meadow", opponents="random", seat=1)) == {1}


def test_opponents_sit_from_the_learners_left_and_see_no_secrets():
    left, right = Spy(), Spy()
    env = make("meadow", opponents=[left, right], seat=1)
    env.reset(seed=0)
    true, (shown,) = nohara.new_game("meadow", 3, seed=0).state, left.shown
    assert shown.view(2) == true.view(2)
    assert shown.snapshot()["decks"] != true.snapshot()["decks"]
    env.step(env.unwrapped.game_state.legal_moves()[0])
    assert {state.to_move for state in right.shown} == {0}


def test_an_opponent_that_breaks_the_rules_is_named():
    cheat = Spy()
    cheat.choose = lambda state: 0
    with pytest.raises(nohara.NoharaError, match="the bot in seat 1"):
        make("meadow", opponents=cheat, seat=0).reset(seed=0)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"opponents": "clever"}, "no bot 'clever'"),
        ({"opponents": 3}, "choose"),
        ({"opponents": ["random"], "players": 3}, "1 given for 3 players"),
        ({"seat": 2}, "seat is one of 0, 1, None"),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises(nohara.SetupError, match=message):
        make("meadow", **settings)


def test_vector_environments_carry_the_masks():
    nohara.envs.gymnasium.register()
    envs, random = gymnasium.make_vec("nohara/Herbivores-v1", 2, round_limit=1), Random(0)
    _, infos = envs.reset(seed=0)
    ended = 0
    for _ in range(30):
        # The step after an episode's last only resets it, so any action will do.
        actions = [any_legal(mask, random) if mask.any() else 0 for mask in infos["action_mask"]]
        _, _, terminated, _, infos = envs.step(actions)
        assert "illegal" not in infos
        ended += terminated.sum()
    assert ended > 2
