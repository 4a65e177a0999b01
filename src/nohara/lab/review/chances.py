"""Winning chances: a softmax over a few features of each contender, fitted to self-play."""

import json
import math
from functools import cache
from pathlib import Path

from nohara.core.state import Result, State
from nohara.lab.review.coach import coach_of


@cache
def _weights(file: Path) -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(file.read_bytes())
    return weights


def shares_of(result: Result) -> list[float]:
    """A shared win is split. Where no seat wins, the last contender has: the automa."""
    winners = result.winners or (len(result.scores) - 1,)
    return [(each in winners) / len(winners) for each in range(len(result.scores))]


def winning_chances(state: State) -> list[float]:
    """At the start of a turn, in the order of the result's scores. It sees every hand."""
    result = state.result()
    if result is not None:
        return shares_of(result)
    coach = coach_of(state)
    weights = _weights(coach.weights_file)[coach.model(state)]
    strengths = [
        sum(weights[name] * value for name, value in features.items())
        for features in coach.features(state)
    ]
    odds = [math.exp(strength - max(strengths)) for strength in strengths]
    return [each / sum(odds) for each in odds]
