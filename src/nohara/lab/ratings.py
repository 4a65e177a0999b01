"""Elo ratings from the results of pairings: a Bradley-Terry fit, by Newton's method.

It does its own algebra, so that a tournament needs no more installed than a match does.
"""

from collections.abc import Mapping
from math import log, sqrt, tanh

from nohara.lab.intervals import Z95, Estimate, effective_trials
from nohara.lab.tally import Sums

MEAN_ELO = 1500
_ELO_PER_LOGIT = 400 / log(10)
_MOST_STEPS = 200
_SETTLED = 1e-10

Pair = tuple[int, int]
Matrix = list[list[float]]


def ratings(bots: int, games: int, results: Mapping[Pair, Sums]) -> list[Estimate]:
    """`results` has the first bot's wins for every pair, deal by deal, in so many `games` each."""
    # One imagined draw for each bot keeps its rating finite when it wins or loses everything.
    drawn = 1 / (bots - 1)
    shares = {
        pair: (games * sums.y / sums.x + drawn / 2) / (games + drawn)
        for pair, sums in results.items()
    }
    strengths = [0.0] * bots
    for _ in range(_MOST_STEPS):
        expected = {(a, b): (1 + tanh((strengths[a] - strengths[b]) / 2)) / 2 for a, b in shares}
        influence = _influence(bots, {pair: p * (1 - p) for pair, p in expected.items()})
        steps = [
            sum((row[a] - row[b]) * (share - expected[a, b]) for (a, b), share in shares.items())
            for row in influence
        ]
        longest = max(map(abs, steps))
        strengths = [
            each + step / max(1, longest) for each, step in zip(strengths, steps, strict=True)
        ]
        if longest < _SETTLED:
            break

    # The pairings are independent, but the games of one deal are not. A pairing that went all
    # one way shows no spread, so it is given at least the spread that the ratings predict.
    variances = {
        pair: max(p * (1 - p) for p in (shares[pair], expected[pair])) / effective_trials(sums)
        for pair, sums in results.items()
    }
    estimates = []
    for strength, row in zip(strengths, influence, strict=True):
        variance = sum((row[a] - row[b]) ** 2 * each for (a, b), each in variances.items())
        elo, reach = MEAN_ELO + _ELO_PER_LOGIT * strength, _ELO_PER_LOGIT * Z95 * sqrt(variance)
        estimates.append(Estimate(elo, elo - reach, elo + reach))
    return estimates


def _influence(bots: int, slopes: Mapping[Pair, float]) -> Matrix:
    """How far each bot's strength moves with each bot's wins, while their mean stays put."""
    curvature = [[1.0] * bots for _ in range(bots)]
    for (a, b), slope in slopes.items():
        for row, column in ((a, b), (b, a)):
            curvature[row][row] += slope
            curvature[row][column] -= slope
    return _inverse(curvature)


def _inverse(matrix: Matrix) -> Matrix:
    """Gauss-Jordan elimination. The matrix is positive definite, so no pivot is zero."""
    size = len(matrix)
    rows = [row + [float(at == each) for each in range(size)] for at, row in enumerate(matrix)]
    for at in range(size):
        pivot = [cell / rows[at][at] for cell in rows[at]]
        rows = [[a - row[at] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[at] = pivot
    return [row[size:] for row in rows]
