"""Fit the weights of Meadow's cheap policy by self-play, and write them to its `policy.json`.

    scripts/run scripts/fit_meadow_policy.py [--games N] [--seed N] [--fresh]

The method is SPSA: two copies of the rollout player, with the weights nudged in opposite random
directions, play a deal from both sides, and the weights move toward the one that led. The network
builds on them, so run `fit_network.py` next.
"""

import argparse
import dataclasses
import json
import random
from pathlib import Path

from nohara.bots.planner import play_on
from nohara.core.strategy import FITTED, PLAIN, Strategy
from nohara.games.meadow.ai import evaluation
from nohara.games.meadow.ai.strategies import strategy_for
from nohara.games.meadow.ai.strategy import MeadowStrategy
from nohara.games.meadow.rules import RULES
from nohara.play.start import plan_start

Weights = dict[str, float]

TARGET = Path(__file__).parent.parent / "src/nohara/games/meadow/ai/policy.json"
FIRST_DEAL = 1 << 64
"""Above the seeds of any match, so that no reported game was trained on."""
PLAYER_COUNTS = (2, 2, 3, 4)
SMALLEST_NUDGE = 0.12
NUDGE_SHARE = 0.12
FIRST_RATE = 0.025
LAST_RATE = 0.006
REPORTS = 10


def strategy(weights: Weights) -> Strategy:
    return MeadowStrategy(evaluation.Weights(**weights))


def lead(players: int, deal: int, first: Strategy, second: Strategy) -> float:
    """How far `first` leads `second`, over a game from each side."""
    total = 0.0
    for side in (0, 1):
        state = plan_start(RULES.name, players, deal).state()
        while not state.is_over():
            play_on(first if state.mover % 2 == side else second, state)
        result = state.result()
        assert result is not None
        mean = sum(result.scores) / players
        total += sum(score - mean for score in result.scores[side::2])
    return total


def fit(weights: Weights, games: int, seed: int) -> Weights:
    """The average of the weights over the last third of the run."""
    rng = random.Random(seed)
    steps = games // 2
    spread = 0.0
    history: list[Weights] = []
    for step in range(steps):
        nudge = {
            name: rng.choice((-1, 1)) * max(SMALLEST_NUDGE, NUDGE_SHARE * abs(value))
            for name, value in weights.items()
        }
        up = strategy({name: weights[name] + nudge[name] for name in weights})
        down = strategy({name: weights[name] - nudge[name] for name in weights})
        margin = lead(rng.choice(PLAYER_COUNTS), FIRST_DEAL + rng.getrandbits(60), up, down)
        spread += (abs(margin) - spread) / min(step + 1, 500)
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (step / steps)
        push = rate * margin / spread if spread else 0.0
        weights = {name: weights[name] + push * nudge[name] for name in weights}
        if step >= steps * 2 // 3 and step % 20 == 0:
            history.append(weights)
        if (step + 1) % max(1, steps // REPORTS) == 0:
            print(f"{2 * (step + 1)} games", flush=True)
    history.append(weights)
    return {name: sum(each[name] for each in history) / len(history) for name in weights}


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--games", type=int, default=60_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fresh", action="store_true", help="start from the plain weights")
    arguments = parser.parse_args()

    start = strategy_for(PLAIN if arguments.fresh else FITTED)
    assert start is not None
    weights = fit(dataclasses.asdict(start.weights), arguments.games, arguments.seed)
    text = json.dumps({name: round(value, 3) for name, value in weights.items()}, indent=2) + "\n"
    TARGET.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
