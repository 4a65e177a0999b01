"""What a report found, in plain sentences. What is flagged comes first."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import groupby
from statistics import median
from typing import Any

from nohara.lab.describing import Describer, rate_text
from nohara.lab.report import VERSIONS, Figure, Finding, Line, Part, Reading, Report, tolerance
from nohara.lab.study import Study
from nohara.text import Words

# So many of each part are put in words.
_MOST_ALARMS = 6
_MOST_CHANGES = 2

_Flagged = tuple[Part, Line, str, Figure, Reading]


def column_name(words: Words, part: str, column: str) -> str:
    special = f"lab.{part}.column.{column}"
    return words(special if special in words else f"lab.column.{column}")


def findings(report: Report, study: Study[Any], words: Words) -> list[Finding]:
    if len(report.versions) == 1:
        return [
            *_alarms(report, words, 0),
            *_precision(report, study, words),
            *study.describe(Describer(report, words)),
        ]
    verdicts = [
        Finding(words("lab.finding.in", version=name, text=each.text), each.part, each.is_alarm)
        for version, name in enumerate(VERSIONS)
        for each in _alarms(report, words, version)
    ]
    return [
        *(each for each in verdicts if each.is_alarm),
        *_changes(report, words),
        *(each for each in verdicts if not each.is_alarm),
        *_precision(report, study, words),
    ]


def _most_striking(flagged: list[_Flagged], most: int) -> list[_Flagged]:
    """Of each part, those that are furthest from what is expected."""

    def distance(entry: _Flagged) -> float:
        reading = entry[-1]
        return abs(reading.value - (reading.expected or 0)) / max(reading.high - reading.low, 1e-9)

    parts = groupby(flagged, key=lambda entry: entry[0].id)
    return [entry for _, entries in parts for entry in nlargest(most, entries, key=distance)]


def _the_rest(flagged: list[_Flagged], listed: list[_Flagged], words: Words) -> Iterator[Finding]:
    if len(flagged) > len(listed):
        text = words("lab.finding.more", count=len(flagged) - len(listed))
        yield Finding(text, flagged[-1][0].id, True)


def _alarms(report: Report, words: Words, version: int) -> Iterator[Finding]:
    readings = [(*entry, entry[3].readings[version]) for entry in report.figures()]
    flagged = [(*entry[:4], entry[4]) for entry in readings if entry[4] and entry[4].flag]
    listed = _most_striking(flagged, _MOST_ALARMS)
    for part, line, column, _, reading in listed:
        text = words(
            f"lab.finding.{part.id}.{column}-{reading.flag}",
            name=line.name,
            rate=rate_text(words, reading),
            expected=reading.expected,
        )
        yield Finding(text, part.id, True)
    yield from _the_rest(flagged, listed, words)
    if not flagged:
        yield Finding(words("lab.finding.nothing"), "method")


def _precision(report: Report, study: Study[Any], words: Words) -> Iterator[Finding]:
    """No flags among few games does not show that the pack is fair."""
    lines = report.lines(study.main_part).values()
    readings = [line.figures["wins"].readings[0] for line in lines]
    reach = median([(each.high - each.low) / 2 for each in readings if each] or [0.5])
    if reach > tolerance(report.players):
        yield Finding(words("lab.finding.few", reach=reach * 100), "method")


def _changes(report: Report, words: Words) -> Iterator[Finding]:
    flagged = [
        (part, line, column, figure, figure.change)
        for part, line, column, figure in report.figures()
        if figure.change and figure.change.flag
    ]
    listed = _most_striking(flagged, _MOST_CHANGES)
    for part, line, column, figure, change in listed:
        before, after = (figure.text(each.value) for each in figure.readings if each)
        subject = line.name
        if column != "value":
            measure = column_name(words, part.id, column)
            subject = words("lab.finding.subject", name=line.name, measure=measure)
        text = words(f"lab.finding.{change.flag}er", subject=subject, before=before, after=after)
        yield Finding(text, part.id, True)
    yield from _the_rest(flagged, listed, words)
    if not flagged:
        yield Finding(words("lab.finding.same"), "method")
