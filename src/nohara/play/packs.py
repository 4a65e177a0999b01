"""Loading, checking and exporting the pack of any game.

A `PackError` raised here reads, as a whole, in the `language` that was asked for.
"""

import os
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from nohara.core.errors import SetupError
from nohara.core.messages import Json
from nohara.core.pack import Pack
from nohara.play.pack_drawings import reviewing_drawings
from nohara.play.pack_words import PackWords, glossary
from nohara.plugin import game_names, games_where, rules_of
from nohara.sheets import PackError, PackSchema, PackWarning, Problem
from nohara.sheets.export import Export
from nohara.sheets.files import File, read_path, write_files
from nohara.sheets.problems import LISTED_IN_ERROR, refuse
from nohara.sheets.report import Report, examine

_NOT_FOLDERS = (".csv", ".tsv", ".txt", ".xls", ".xlsm", ".ods", ".numbers", ".zip", ".json")


def check(
    path: str | PathLike[str], game: str | None = None, *, encoding: str | None = None
) -> Report[Pack]:
    """Every problem of a workbook, a CSV file or a folder. Without `game`, the sheets tell it."""
    name = rules_of(game).name if game else ""
    try:
        return check_upload(name, read_path(located(path)), encoding=encoding)
    except PackError as error:
        return Report(name, error.problems)


def located(path: str | PathLike[str]) -> Path:
    """The path itself or, if nothing is there, the built-in pack of that name (`GAME-v0`)."""
    name = os.fspath(path)
    game = name.rpartition("-v")[0]
    if game and not os.path.lexists(name) and game in game_names():
        return editable_schema(game).folders.get(name, Path(path))
    return Path(path)


def check_upload(
    game: str | None, files: Sequence[File], *, encoding: str | None = None
) -> Report[Pack]:
    name = editable_schema(game).game if game else ""
    games = games_where(
        lambda spec: rules_of(spec.name).schema.sheets and PackWords("en", spec.name)
    )
    schemas = [reviewing_drawings(editable_schema(each)) for each in games]
    return examine(schemas, files, glossary, name, encoding)


def editable_schema(game: str) -> PackSchema[Pack]:
    """Raises `SetupError` for a game that has no components."""
    schema: PackSchema[Pack] = rules_of(game).schema
    if not schema.sheets:
        raise SetupError(f"{game} has no components to edit", "no-components", {"game": game})
    return schema


def load(
    game: str | None,
    path: str | PathLike[str],
    language: str = "en",
    *,
    encoding: str | None = None,
) -> Pack:
    """Raises `PackError`, and issues one `PackWarning` that lists any warnings."""
    report = check(path, game, encoding=encoding)
    pack = _playable(report, language)
    if report.problems:
        words = PackWords(language, report.game)
        lines = [words("pack.warned", path=path), *_listed(report.problems, words)]
        warnings.warn("\n  ".join(lines), PackWarning, stacklevel=2)
    return pack


def load_upload(
    game: str, files: Sequence[File], language: str = "en", *, encoding: str | None = None
) -> Pack:
    """The pack alone. `check_upload` gives its warnings too."""
    return _playable(check_upload(game, files, encoding=encoding), language)


def describe(problem: Problem, game: str, language: str) -> Json:
    """A problem as JSON-ready data, with its `place` and `message` in words."""
    words = PackWords(language, game)
    return {
        "severity": "warning" if problem.warning else "error",
        "code": problem.code,
        "sheet": problem.sheet or None,
        "row": problem.row,
        "column": problem.column or None,
        "found": problem.values.get("found"),
        "nearest": problem.values.get("nearest"),
        "place": words.place(problem),
        "message": words.message(problem),
    }


def workbook(pack: Pack, language: str = "en") -> bytes:
    from nohara.sheets import xlsx_writing

    return xlsx_writing.write(_export(pack, language))


def export(
    pack: Pack, path: str | PathLike[str], language: str = "en", force: bool = False
) -> None:
    """Write a workbook if the name ends in .xlsx, and else a folder of CSV files."""
    target = Path(path)
    with worded(pack.game, language):
        if target.suffix.lower() == ".xlsx":
            write_files(target.parent, [(target.name, workbook(pack, language))], force)
        elif target.suffix.lower() in _NOT_FOLDERS:
            raise refuse("export-format", path=str(target))
        else:
            write_files(target, _export(pack, language).csv_files(), force)


@contextmanager
def worded(game: str, language: str) -> Iterator[None]:
    """Put the problems of any `PackError` raised within into sentences."""
    try:
        yield
    except PackError as error:
        words = PackWords(language, game)
        errors = [problem for problem in error.problems if not problem.warning]
        # A wrong guess at the encoding may be the cause of them all.
        guesses = [problem for problem in error.problems if problem.code == "assumed-encoding"]
        lines = [*_listed(errors, words), *words.lines(guesses)]
        if len(lines) > 1:
            lines.insert(0, words("pack.unusable"))
        raise PackError(error.problems, "\n  ".join(lines)) from None


def _listed(problems: list[Problem], words: PackWords) -> list[str]:
    lines = list(words.lines(problems[:LISTED_IN_ERROR]))
    if len(problems) > LISTED_IN_ERROR:
        lines.append(words("pack.and-more", count=len(problems) - LISTED_IN_ERROR))
    return lines


def _playable(report: Report[Pack], language: str) -> Pack:
    with worded(report.game, language):
        return report.playable()


def _export(pack: Pack, language: str) -> Export:
    words = PackWords(language, pack.game)
    return Export(editable_schema(pack.game), pack, words, words.with_ids)
