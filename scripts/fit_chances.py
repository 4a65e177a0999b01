"""Fit the model of winning chances to self-play, and write it to each game's `chances.json`.

    scripts/run scripts/fit_chances.py [--games N]

The model is a conditional logit, fitted by maximum likelihood with a slight ridge.
`benchmarks/review.py chances` measures it on other games.
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from nohara.lab.review.calibration import self_play
from nohara.plugin import games_where, spec_of

Array = NDArray[np.float64]
Example = tuple[list[dict[str, float]], list[float]]
"""Each contender's features at one turn, and their shares of the win."""

FIRST_DEAL = 1 << 65
"""Above the seeds of any match or benchmark, so that no reported game was trained on."""
RIDGE = 1e-5
SOURCES = Path(__file__).parent.parent / "src/nohara/games"


def fit(examples: list[Example]) -> dict[str, float]:
    names = list(examples[0][0][0])
    groups = []
    for size in {len(shares) for _, shares in examples}:
        alike = [each for each in examples if len(each[1]) == size]
        features = np.array([[list(one.values()) for one in each[0]] for each in alike])
        groups.append((features, np.array([shares for _, shares in alike])))

    def loss(weights: Array) -> tuple[float, Array]:
        total, slope = 0.0, np.zeros(len(names))
        for features, shares in groups:
            logs = log_softmax(features @ weights, axis=1)
            total -= float((shares * logs).sum())
            slope += np.einsum("ns,nsf->f", np.exp(logs) - shares, features)
        penalty = RIDGE * float(weights @ weights)
        return total / len(examples) + penalty, slope / len(examples) + 2 * RIDGE * weights

    best = minimize(loss, np.zeros(len(names)), jac=True, method="BFGS")
    return {name: round(float(weight), 4) for name, weight in zip(names, best.x, strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--games", type=int, default=1500, help="of each game")
    games = parser.parse_args().games

    for game in games_where(lambda spec: spec.coach and (SOURCES / spec.name).is_dir()):
        spec = spec_of(game)
        coach = spec.coach()
        examples: dict[str, list[Example]] = defaultdict(list)
        for played in self_play(game, range(FIRST_DEAL, FIRST_DEAL + games)):
            found = examples[coach.model(played.turns[0])]
            found += [(coach.features(state), played.shares) for state in played.turns]
        weights = {model: fit(examples[model]) for model in sorted(examples)}
        # `scripts/run` imports a compiled copy, and it is the source that is to change.
        target = SOURCES / game / coach.weights_file.relative_to(spec.folder)
        target.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
