"""Train MaskablePPO on a two-player game, then play it against `random` and `greedy`.

pip install ".[rl]" sb3-contrib
python examples/train_ppo.py Meadow --steps 200000
"""

import argparse
from typing import Any

import gymnasium
import numpy as np
import torch
from gymnasium.envs.registration import find_highest_version
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import nohara

FIRST_TEST_SEED = 1_000_000


def make(game: str, opponent: str) -> gymnasium.Env[Any, Any]:
    """Points as they are scored teach far sooner than a win at the end."""
    latest = find_highest_version("nohara", game)
    env = gymnasium.make(f"nohara/{game}-v{latest}", opponents=opponent, reward="score")
    space = env.observation_space
    assert isinstance(space, gymnasium.spaces.Box)
    # Observations are plain counts, and a network wants them between -1 and 1.
    scale = np.maximum(space.high, -space.low)
    scaled = gymnasium.spaces.Box(space.low / scale, space.high / scale)
    return gymnasium.wrappers.TransformObservation(env, lambda seen: seen / scale, scaled)


def evaluate(model: MaskablePPO, game: str, opponent: str, games: int) -> None:
    env = make(game, opponent)
    wins = own = theirs = 0.0
    for number in range(games):
        seen, info = env.reset(seed=FIRST_TEST_SEED + number)
        while "winners" not in info:
            action, _ = model.predict(seen, action_masks=info["action_mask"])
            seen, _, _, _, info = env.step(action)
        seat = info["seat"]
        wins += (seat in info["winners"]) / len(info["winners"])
        own += info["scores"][seat]
        theirs += info["scores"][1 - seat]
    print(f"against {opponent}: won {wins:g} of {games}, ", end="")
    print(f"mean score {own / games:.1f} to {theirs / games:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("game", choices=["Herbivores", "Meadow"])
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--games", type=int, default=100, help="against each opponent")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--save", metavar="FILE")
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)
    nohara.envs.gymnasium.register()
    envs = make_vec_env(lambda: make(arguments.game, "random"), 16, arguments.seed)
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        n_steps=128,
        batch_size=256,
        n_epochs=4,
        learning_rate=1e-3,
        gamma=0.97,
        ent_coef=0.01,
        seed=arguments.seed,
    )
    model.learn(arguments.steps)
    if arguments.save:
        model.save(arguments.save)
    for opponent in ("random", "greedy"):
        evaluate(model, arguments.game, opponent, arguments.games)


if __name__ == "__main__":
    main()
