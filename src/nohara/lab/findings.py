"""What a report found, in plain sentences. Verdicts come first, and then what is flagged."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import groupby
from statistics import median
from typing import Any

from nohara.lab.describing import Describer, rate_text
from nohara.lab.report import VERSIONS, Figure, Finding, Line, Reading, Report, tolerance
from nohara.lab.study import Study
from nohara.lab.verdict_words import VerdictWords
from nohara.text import Words

# So many of each part are put in words.
_MOST_ALARMS = 6
_MOST_CHANGES = 2


@dataclass(frozen=True)
class _Flag:
    players: int
    part: str
    line: Line
    column: str
    figure: Figure
    reading: Reading

    def distance(self) -> float:
        reading = self.reading
        return abs(reading.value - (reading.expected or 0)) / max(reading.high - reading.low, 1e-9)


def column_name(words: Words, part: str, column: str) -> str:
    special = f"lab.{part}.column.{column}"
    return words(special if special in words else f"lab.column.{column}")


def findings(report: Report, study: Study[Any], words: Words) -> list[Finding]:
    opening = list(VerdictWords(words).findings(report.verdicts, report.untested, report.sweep))
    if len(report.versions) == 1:
        alarms = list(_alarms(report, study, words, 0))
        told = {each.part for each in alarms}
        told |= {each.part for each in report.verdicts if each.is_alarm}
        described = [
            replace(each, text=_with_players(report, report.players, each.text, words))
            for each in study.describe(Describer(report, words))
            if each.part not in told
        ]
        return [*opening, *alarms, *_precision(report, study, words), *described]
    alarms = [
        replace(each, text=words("lab.finding.in", version=name, text=each.text))
        for version, name in enumerate(VERSIONS)
        for each in _alarms(report, study, words, version)
    ]
    return [
        *opening,
        *(each for each in alarms if each.is_alarm),
        *_changes(report, words),
        *(each for each in alarms if not each.is_alarm),
        *_precision(report, study, words),
    ]


def _flags(report: Report, version: int | None) -> list[_Flag]:
    """At every number of players. Without a version, those of the changes from A to B."""
    return [
        _Flag(table.players, part.id, line, column, figure, reading)
        for table in (report, *report.others)
        for part, line, column, figure in table.figures()
        if (reading := figure.change if version is None else figure.readings[version])
        and reading.flag
    ]


def _most_striking(flags: Sequence[_Flag], most: int) -> list[_Flag]:
    """Of each part, the rows that are furthest from what is expected, each of them once."""
    parts = list(dict.fromkeys(each.part for each in flags))
    rows: dict[tuple[str, str], _Flag] = {}
    for each in sorted(flags, key=lambda each: (parts.index(each.part), -each.distance())):
        rows.setdefault((each.part, each.line.id), each)
    groups = groupby(rows.values(), key=lambda each: each.part)
    return [
        each
        for part, group in groups
        # One place's gain is the others' loss.
        for each in nlargest(1 if part == "order" else most, group, key=_Flag.distance)
    ]


def _finding(report: Report, flag: _Flag, text: str, words: Words) -> Finding:
    text = _with_players(report, flag.players, text, words)
    return Finding(text, flag.part, True, flag.players)


def _with_players(report: Report, players: int, text: str, words: Words) -> str:
    return words("lab.finding.with-players", count=players, text=text) if report.others else text


def _the_rest(flags: Sequence[_Flag], listed: Sequence[_Flag], words: Words) -> Iterator[Finding]:
    told = {(each.part, each.line.id) for each in listed}
    if rest := [each for each in flags if (each.part, each.line.id) not in told]:
        text = words("lab.finding.more", count=len(rest))
        yield Finding(text, rest[0].part, True, rest[0].players)


def _alarms(report: Report, study: Study[Any], words: Words, version: int) -> Iterator[Finding]:
    """What has had its verdict is not told again, and nor is what only echoes an alarm."""
    judged = {(each.part, each.id) for each in report.verdicts if each.is_alarm}
    flags = [each for each in _flags(report, version) if (each.part, each.line.id) not in judged]
    causes = {part for part, _ in judged} | {each.part for each in flags}
    echoes = {echo for part in causes for echo in study.echoes.get(part, ())}
    listed = _most_striking([each for each in flags if each.part not in echoes], _MOST_ALARMS)
    for flag in listed:
        text = words(
            f"lab.finding.{flag.part}.{flag.column}-{flag.reading.flag}",
            name=flag.line.name,
            rate=rate_text(words, flag.reading),
            expected=flag.reading.expected,
        )
        yield _finding(report, flag, text, words)
    yield from _the_rest(flags, listed, words)
    if not flags:
        key = "lab.finding.nothing-else" if report.verdicts else "lab.finding.nothing"
        yield Finding(words(key), "method")


def _precision(report: Report, study: Study[Any], words: Words) -> Iterator[Finding]:
    """No flags among few games does not show that the pack is fair. Verdicts say so themselves."""
    lines = report.lines(study.main_part).values()
    readings = [line.figures["wins"].readings[0] for line in lines]
    reach = median([(each.high - each.low) / 2 for each in readings if each] or [0.5])
    if reach > tolerance(report.players) and not report.verdicts:
        yield Finding(words("lab.finding.few", reach=reach * 100), "method")


def _changes(report: Report, words: Words) -> Iterator[Finding]:
    flags = _flags(report, None)
    listed = _most_striking(flags, _MOST_CHANGES)
    for flag in listed:
        before, after = (flag.figure.text(each.value) for each in flag.figure.readings if each)
        subject = flag.line.name
        if flag.column != "value":
            measure = column_name(words, flag.part, flag.column)
            subject = words("lab.finding.subject", name=flag.line.name, measure=measure)
        key = f"lab.finding.{flag.reading.flag}er"
        yield _finding(report, flag, words(key, subject=subject, before=before, after=after), words)
    yield from _the_rest(flags, listed, words)
    if not flags:
        yield Finding(words("lab.finding.same"), "method")
