"""Fit how much a lead is to be trusted, and write it to each game's `ai/doubt.json`.

    scripts/run scripts/fit_chances.py [--games N]

The two numbers of a strategy's `spread` are fitted to self-play by maximum likelihood.
`benchmarks/review.py chances` measures them on other games.
"""

import argparse
import json
import math
from pathlib import Path
from typing import Any

from scipy.optimize import minimize

from nohara.core.strategy import FITTED
from nohara.lab.review.calibration import self_play
from nohara.plugin import spec_of

FIRST_DEAL = 1 << 65
"""Above the seeds of any match or benchmark, so that no reported game was trained on."""
SOURCES = Path(__file__).parent.parent / "src/nohara/games"


def fit(game: str, games: int, strategy: Any) -> list[float]:
    examples = [
        (state, strategy.standings(state), played.shares)
        for played in self_play(game, range(FIRST_DEAL, FIRST_DEAL + games))
        for state in played.turns
    ]

    def loss(logs: Any) -> float:
        strategy.doubt = [math.exp(each) for each in logs]
        return -sum(
            share * math.log(chance)
            for state, standings, shares in examples
            for chance, share in zip(strategy.chances(state, standings), shares, strict=True)
        )

    start = [math.log(each) for each in strategy.doubt]
    best = minimize(loss, start, method="Nelder-Mead", options={"xatol": 0.02, "fatol": 1})
    return [round(math.exp(each), 4) for each in best.x]


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--games", type=int, default=800, help="of each game")
    games = parser.parse_args().games
    for file in sorted(SOURCES.glob("*/ai/doubt.json")):
        game = file.parent.parent.name
        doubt = fit(game, games, spec_of(game).strategy()(FITTED))
        file.write_text(json.dumps(doubt) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
