"""Our PettingZoo environments beside `classic/hanabi_v5`, interleaved in one run, in CPU time.

    scripts/run benchmarks/environments.py

One loop drives them all: take the observation and its mask, pick a legal action at random, step.
Resets are included, and the closing steps of finished agents are not counted.
"""

import argparse
import random
import statistics
import time

from pettingzoo import AECEnv
from pettingzoo.classic.hanabi import hanabi

from nohara.envs import pettingzoo
from nohara.plugin import game_names

PLAYER_COUNTS = (2, 4)
TARGET = 4


def steps_a_second(env: AECEnv, seconds: float, rng: random.Random) -> float:
    steps = 0
    began = time.process_time()
    while time.process_time() - began < seconds:
        env.reset()
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                env.step(rng.choice(observation["action_mask"].nonzero()[0].tolist()))
                steps += 1
    return steps / (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.4, help="for each in each round")
    parser.add_argument("--raw", action="store_true", help="without wrappers, on both sides")
    arguments = parser.parse_args()
    theirs, ours = (
        (hanabi.raw_env, pettingzoo.raw_env) if arguments.raw else (hanabi.env, pettingzoo.env)
    )
    rng = random.Random(0)
    ratios = []
    for players in PLAYER_COUNTS:
        envs: dict[str, AECEnv] = {"hanabi_v5": theirs(players=players)} | {
            game: ours(game, players) for game in game_names()
        }
        samples: dict[str, list[float]] = {name: [] for name in envs}
        for seed in range(arguments.rounds):
            for name, env in envs.items():
                env.reset(seed=seed)
                samples[name].append(steps_a_second(env, arguments.seconds, rng))
        for name, env in envs.items():
            speed = statistics.median(samples[name])
            ratio = speed / statistics.median(samples["hanabi_v5"])
            size = len(env.observation_space("player_0").sample()["observation"])
            print(
                f"{name:10} {players} players {size:5} numbers {speed:7,.0f} steps/s {ratio:5.1f} x"
            )
            if name in game_names():
                ratios.append(ratio)
    if min(ratios) < TARGET:
        raise SystemExit(f"The target is {TARGET} x.")


if __name__ == "__main__":
    main()
