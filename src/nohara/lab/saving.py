"""A report's three files: HTML, JSON and CSV."""

import json
from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from nohara.core.pack import Pack
from nohara.lab.errors import cannot_write, lab_error, require
from nohara.lab.report import FORMAT, VERSIONS, Report
from nohara.lab.verdicts import Verdict
from nohara.sheets import csv_files

_COLUMNS = "part,id,name,measure,version,value,low,high,games,expected,flag"
_MARKS = {".html": FORMAT, ".json": FORMAT, ".csv": _COLUMNS}
"""What each of our files has near its start."""


def checked_paths(out: str | PathLike[str]) -> list[Path]:
    """The HTML, JSON and CSV files. Of those not named by `out`, only a report's are replaced."""
    named = Path(out)
    try:
        if named.is_dir():
            raise lab_error("out-is-folder", path=str(named))
        stem = named.stem if named.suffix.lower() in (*_MARKS, ".htm") else named.name
        paths = [named.with_name(stem + suffix) for suffix in _MARKS]
        if named.suffix.lower() in (".html", ".htm"):
            paths[0] = named
        with TemporaryFile(dir=named.parent):
            pass
        for path, mark in zip(paths, _MARKS.values(), strict=True):
            if path != named and path.exists():
                with path.open("rb") as file:
                    if mark.encode() not in file.read(300):
                        raise lab_error("not-a-report", path=str(path))
    except (OSError, ValueError) as error:
        raise cannot_write(named, error) from None
    return paths


def as_json(report: Report) -> str:
    return json.dumps(report.to_json(), indent=1)


def as_csv(report: Report) -> bytes:
    rows: list[list[Any]] = [[*_COLUMNS.split(","), "players"]]
    rows += [_verdict_row("changes", "", each) for each in report.verdicts]
    for step in report.sweep.steps if report.sweep else ():
        rows.append(_verdict_row("sweep", step.value, step.verdict))
    for table in report.by_players():
        rows += ([*row, table.players] for row in _figure_rows(table))
    return csv_files.write(rows)


def _verdict_row(part: str, version: object, verdict: Verdict) -> list[Any]:
    size = verdict.effect
    numbers = (size.value, size.low, size.high, size.games, 0) if size else (None,) * 5
    start = [part, verdict.id, verdict.name, size.measure if size else "", version]
    return [*start, *_cells(numbers), verdict.outcome, (size and size.players) or ""]


def _cells(numbers: Sequence[float | None]) -> list[Any]:
    return ["" if number is None else round(number, 5) for number in numbers]


def _figure_rows(report: Report) -> Iterator[list[Any]]:
    for part, line, column, figure in report.figures():
        readings = [*zip(VERSIONS, figure.readings, strict=False), ("B-A", figure.change)]
        for version, each in readings:
            if each:
                cells = _cells((each.value, each.low, each.high, each.games, each.expected))
                yield [part.id, line.id, line.name, column, version, *cells, each.flag or ""]


def save(report: Report, out: str | PathLike[str], pack: Pack) -> None:
    """`pack` is the one whose components have verdicts."""
    require("matplotlib", "lab")
    from nohara.lab.page import render

    contents = (
        render(report, pack).encode("utf-8", "replace"),
        as_json(report).encode(),
        as_csv(report),
    )
    for path, content in zip(checked_paths(out), contents, strict=True):
        try:
            path.write_bytes(content)
        except OSError as error:
            raise cannot_write(path, error) from None
