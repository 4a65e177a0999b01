"""What a component does to a game, against what is usual, and the verdict that follows.

Two bands lie about the usual. An effect that is surely inside the wider one is fair. One that is
surely outside the narrower one, and is not fair, is too strong or too weak. Since they overlap,
enough games always give a verdict.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, hypot, inf, sqrt
from statistics import NormalDist, fmean, median
from typing import Literal, NamedTuple

from nohara.lab import intervals
from nohara.lab.tally import Sums

Outcome = Literal["strong", "weak", "fair", "open"]
Band = tuple[float, float]

FEWEST_CASES = 10
_Z_FAIR = NormalDist().inv_cdf(0.95)
_Z_POWER = NormalDist().inv_cdf(0.9)
_Z_FAR = 3
"""About as far out as a corrected test looks. Small samples are given wider errors to suit it."""
_MEDIAN_LOSS = 1.25


class Measured(NamedTuple):
    value: float
    error: float
    """The standard error."""
    cases: int
    """How many games it rests on."""


@dataclass(frozen=True)
class Effect:
    measure: str
    """It is worded at `lab.effect.MEASURE`."""
    own: Measured
    usual: Measured
    fair: Band
    """Like `calm`, a range of the difference from the usual."""
    calm: Band
    """The narrower band, inside which no alarm is raised."""
    together: float = 0.0
    """The correlation of the two, if they come from the same deals."""
    less_is_stronger: bool = False
    may_clear: bool = True
    """False for a measure that can show a fault, but cannot alone show that there is none."""

    @property
    def value(self) -> float:
        return self.own.value - self.usual.value

    @property
    def error(self) -> float:
        a, b = self.own.error, self.usual.error
        return sqrt(max(0, a * a + b * b - 2 * self.together * a * b))

    def outcome(self, risk: float) -> Outcome:
        """A false alarm has no more than that `risk`, and a false "fair" no more than 5%."""
        if self.own.cases < FEWEST_CASES:
            return "open"
        if self._room() > _Z_FAIR * self.error:
            return "fair"
        if self._excess() > _z(risk) * self.error:
            return "strong" if (self.value > 0) != self.less_is_stronger else "weak"
        return "open"

    def growth_needed(self, risk: float) -> float:
        """By what factor the games must grow to give a likely verdict, if the effect holds."""
        enough = max(self._room() / (_Z_FAIR + _Z_POWER), self._excess() / (_z(risk) + _Z_POWER))
        return max((self.error / enough) ** 2 if enough else 1, 2 * FEWEST_CASES / self.own.cases)

    def _room(self) -> float:
        return min(self.value - self.fair[0], self.fair[1] - self.value)

    def _excess(self) -> float:
        return max(self.calm[0] - self.value, self.value - self.calm[1])


def _z(risk: float) -> float:
    return -NormalDist().inv_cdf(risk)


def within(reach: float) -> Band:
    return -reach, reach


def down_to(lowest: float) -> Band:
    return lowest, inf


def exactly(value: float) -> Measured:
    return Measured(value, 0.0, 0)


def mean(sums: Sums, unit: int = 1) -> Measured | None:
    """`unit` is what the samples were multiplied by, to make whole numbers of them."""
    if sums.n < 2:
        return None
    error = sqrt(intervals.scatter(sums) * sums.n / (sums.n - 1)) / sums.x
    students = 1 + (_Z_FAR**2 + 1) / 4 / (sums.n - 1)
    return Measured(sums.y / sums.x / unit, error * students / unit, sums.n)


def rate(sums: Sums) -> Measured | None:
    """The error is Agresti and Coull's, so that none in fifty is not taken for certain."""
    if sums.n < 2:
        return None
    share, trials = sums.y / sums.x, intervals.effective_trials(sums)
    padded = trials + _Z_FAR**2
    centre = (share * trials + _Z_FAR**2 / 2) / padded
    return Measured(share, sqrt(centre * (1 - centre) / padded), sums.n)


def typical(peers: Sequence[Measured]) -> Measured:
    """Their median, which one broken peer cannot move."""
    error = _MEDIAN_LOSS * median(each.error for each in peers) / sqrt(len(peers))
    return Measured(median(each.value for each in peers), error, max(p.cases for p in peers))


def pooled(effects: Sequence[Effect]) -> Effect:
    """The average over independent runs, as at each number of players."""
    count = len(effects)
    error = hypot(*(each.error for each in effects)) / count
    cases = sum(each.own.cases for each in effects)
    return replace(
        effects[0],
        own=Measured(fmean(each.own.value for each in effects), error, cases),
        usual=exactly(fmean(each.usual.value for each in effects)),
        fair=_average([each.fair for each in effects]),
        calm=_average([each.calm for each in effects]),
    )


def _average(bands: Sequence[Band]) -> Band:
    return fmean(low for low, _ in bands), fmean(high for _, high in bands)


def more_games(games: int, growth: float) -> int:
    """Rounded up to hundreds, or to two figures, since it is a guess."""
    more = max(1, ceil(games * (growth - 1)))
    step: int = 10 ** max(2, len(str(more)) - 2)
    return ceil(more / step) * step
