"""From totals to figures, and the tests that decide which of them are flagged."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

from scipy.special import betaincinv, stdtrit

from nohara.lab import intervals
from nohara.lab.intervals import Estimate
from nohara.lab.report import FALSE_ALARMS, Figure, Line, Part, Reading, tolerance
from nohara.lab.study import Measure, Row, Section
from nohara.lab.tally import Sums, Tally


@dataclass(frozen=True)
class Version:
    """The results of one pack with one set of options."""

    tally: Tally
    sections: list[Section]
    derived: Mapping[str, Estimate]


def strict(sums: Sums, is_rate: bool, risk: float) -> Estimate:
    """An interval that misses with no more than that risk, even far out in the tails.

    Clopper and Pearson's for a rate, and Student's for a mean.
    """
    value = sums.y / sums.x
    if not is_rate:
        error = sqrt(intervals.scatter(sums) * sums.n / (sums.n - 1)) / sums.x
        reach = error * float(stdtrit(sums.n - 1, 1 - risk / 2))
        return Estimate(value, max(0, value - reach), value + reach)
    trials = intervals.effective_trials(sums)
    hits, misses = value * trials, (1 - value) * trials
    low = float(betaincinv(hits, misses + 1, risk / 2)) if hits else 0.0
    high = float(betaincinv(hits + 1, misses, 1 - risk / 2)) if misses else 1.0
    return Estimate(value, low, high)


def analyse(
    versions: Sequence[Version], pairs: Tally, players: int, reports: int = 1
) -> tuple[list[Part], int]:
    """The report's parts, and how many tests were made. So many `reports` share the risk.

    The risk of a false alarm is divided equally among the parts that test anything, and then among
    each one's tests (Bonferroni), so that a part of two hundred rows does not blunt one of six.
    """
    sections = list(_joined(versions))
    tests = [
        sum(_tests(measure, len(versions)) for row in section.rows for measure in row.measures)
        for section in sections
    ]
    testing = reports * sum(map(bool, tests))
    parts = []
    for section, count in zip(sections, tests, strict=True):
        judge = _Judge(versions, pairs, tolerance(players), FALSE_ALARMS / max(1, testing * count))
        lines = [judge.line(section, row) for row in section.rows]
        if lines:
            parts.append(Part(section.id, section.chart, lines))
    return parts, sum(tests)


def _joined(versions: Sequence[Version]) -> Iterator[Section]:
    """Each section with the rows of either version."""
    for sections in zip(*(version.sections for version in versions), strict=True):
        rows: dict[str, Row] = {}
        for section in sections:
            for row in section.rows:
                rows.setdefault(row.id, row)
        yield Section(sections[0].id, list(rows.values()), sections[0].chart)


def _tests(measure: Measure, versions: int) -> int:
    is_checked = measure.baseline is not None or measure.floor is not None
    return versions * is_checked + versions - 1


def _is_enough(sums: Sums, measure: Measure) -> bool:
    return sums.n >= (1 if measure.is_rate else 2)


def _estimate(sums: Sums, measure: Measure) -> Estimate:
    return intervals.rate(sums) if measure.is_rate else strict(sums, False, 0.05)


@dataclass(frozen=True)
class _Judge:
    versions: Sequence[Version]
    pairs: Tally
    tolerance: float
    risk: float

    def line(self, section: Section, row: Row) -> Line:
        figures = {
            measure.column: self._figure(f"{section.id} {measure.column} {row.id}", measure)
            for measure in row.measures
        }
        return Line(row.id, row.name, row.detail, figures)

    def _figure(self, key: str, measure: Measure) -> Figure:
        readings = [self._reading(version, key, measure) for version in self.versions]
        sums = [version.tally.sums(key) for version in self.versions]
        if len(sums) == 1 or not all(_is_enough(each, measure) for each in sums):
            return Figure(measure.is_rate, readings)
        before, after = sums
        together = intervals.correlation(before, after, self.pairs.products(key))
        change = intervals.difference(
            _estimate(before, measure), _estimate(after, measure), together
        )
        first, second = (strict(each, measure.is_rate, self.risk) for each in sums)
        sure = intervals.difference(first, second, together)
        # A few games can all give the same count by luck, and then show no spread to judge by.
        has_spread = measure.is_rate or any(map(intervals.scatter, sums)) or before.n >= 30
        flag = _flag(sure, 0, 0) if has_spread else None
        return Figure(measure.is_rate, readings, Reading(*change, before.n, flag))

    def _reading(self, version: Version, key: str, measure: Measure) -> Reading | None:
        if key in version.derived:
            return Reading(*version.derived[key])
        sums = version.tally.sums(key)
        if not _is_enough(sums, measure):
            return None
        if measure.baseline is not None:
            baseline = version.tally.sums(measure.baseline)
            expected = baseline.y / baseline.x
            low, high = expected - self.tolerance, expected + self.tolerance
        elif measure.floor is not None:
            expected, low, high = measure.floor, measure.floor, 1
        else:
            return Reading(*_estimate(sums, measure), sums.n)
        flag = _flag(strict(sums, True, self.risk), low, high)
        return Reading(*_estimate(sums, measure), sums.n, flag, expected)


def _flag(sure: Estimate, low: float, high: float) -> str | None:
    return "high" if sure.low > high else "low" if sure.high < low else None
