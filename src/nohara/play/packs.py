"""Loading, checking and exporting the pack of any game.

A `PackError` raised here reads, as a whole, in the `language` that was asked for.
"""

import os
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from os import PathLike
from pathlib import Path

from nohara.core.errors import SetupError
from nohara.core.messages import Json
from nohara.core.pack import Pack
from nohara.play.pack_drawings import reviewing_drawings
from nohara.play.pack_words import PackWords, glossary
from nohara.play.sources import Addons, AddonSource, PackSource, addon_list
from nohara.plugin import default_pack, game_names, games_where, rules_of
from nohara.sheets import PackError, PackSchema, PackWarning, Problem, photo_cells, zips
from nohara.sheets import addons as addon_rows
from nohara.sheets.addons import MOST_ADDONS, Addon, Change
from nohara.sheets.bundles import opened, uploaded
from nohara.sheets.export import Export
from nohara.sheets.files import File, write_files
from nohara.sheets.photos import photo_ids
from nohara.sheets.problems import LISTED_IN_ERROR, refuse
from nohara.sheets.report import Report, examine, examine_addons
from nohara.sheets.tables import Tables, read_tables

_NOT_FOLDERS = (".csv", ".tsv", ".txt", ".xls", ".xlsm", ".ods", ".numbers", ".json")


def check(
    path: PackSource,
    game: str | None = None,
    *,
    addons: Addons = (),
    encoding: str | None = None,
) -> Report[Pack]:
    """Every problem of a pack and its add-ons. Without `game`, the sheets tell it.

    Each is a workbook, a CSV file, a folder or a zip file. No `path` means the default pack.
    """
    name = rules_of(game).name if game else path.game if isinstance(path, Pack) else ""
    sources = addon_list(addons)
    if len(sources) > MOST_ADDONS:
        return Report(name, [Problem("past-addon-limit", {"most": MOST_ADDONS})])
    beneath = None
    if isinstance(path, Pack):
        if path.game != name:
            return Report(name, [Problem("other-game", {"game": path.game, "wanted": name})])
        beneath = _as_read(path)
    elif path is not None:
        beneath = _examined(_tables(name, located(path), encoding))
    if beneath and not (beneath.pack and sources):
        return beneath
    name, read, problems = beneath.game if beneath else name, [], []
    for source, title in zip(sources, _titles(sources), strict=True):
        if isinstance(source, Addon):
            read.append(source)
            continue
        tables = _tables(name, Path(source), encoding, is_addon=True)
        name = name or tables.game
        read.append(tables.addon(title))
        problems += [replace(problem, addon=title) for problem in tables.problems]
    if not name:
        return Report(name, problems or [Problem("nothing-given")])
    beneath = beneath or Report(name, [], default_pack(name))
    return _with_addons(beneath, read, problems) if read else beneath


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
    return _examined(_tables(game, files, encoding))


def changes(base: Pack, pack: Pack) -> list[Change]:
    """The components of `pack` that are new or changed against `base`."""
    return addon_rows.changes(rules_of(pack.game).schema, base.sheets, pack.sheets)


def as_addon(base: Pack, pack: Pack, name: str = "") -> Addon:
    """What is new or changed in `pack`, as an add-on for `base`."""
    schema = editable_schema(pack.game)
    return Addon(name, addon_rows.difference(schema, base.sheets, pack.sheets), pack.photos)


def with_photos(pack: Pack, photos: Mapping[str, bytes]) -> Pack:
    """A copy that has those of its pictures that are among `photos`. Packs are shared."""
    schema = rules_of(pack.game).schema
    own = {it: photos[it] for it in sorted(photo_ids(schema, pack.sheets)) if it in photos}
    if not own:
        return pack
    copy: Pack = schema.from_sheets(pack.sheets)
    copy.photos = pack.photos | own
    return copy


def editable_schema(game: str) -> PackSchema[Pack]:
    """Raises `SetupError` for a game that has no components."""
    schema: PackSchema[Pack] = rules_of(game).schema
    if not schema.sheets:
        raise SetupError(f"{game} has no components to edit", "no-components", {"game": game})
    return schema


def load(
    game: str | None,
    path: PackSource,
    language: str = "en",
    *,
    addons: Addons = (),
    encoding: str | None = None,
) -> Pack:
    """Raises `PackError`, and issues one `PackWarning` that lists any warnings."""
    return accepted(check(path, game, addons=addons, encoding=encoding), path, language)


def accepted(report: Report[Pack], path: PackSource, language: str = "en") -> Pack:
    """What `load` does once it has checked."""
    pack = _playable(report, language)
    if report.problems:
        words = PackWords(language, report.game)
        names = [path] if isinstance(path, str | PathLike) else []
        title = " + ".join(map(str, [*names, *(each.name for each in report.addons)]))
        lines = [words("pack.warned", path=title), *_listed(report.problems, words)]
        warnings.warn("\n  ".join(lines), PackWarning, stacklevel=3)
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
        "addon": problem.addon or None,
        "sheet": problem.sheet or None,
        "row": problem.row,
        "column": problem.column or None,
        "found": problem.values.get("found"),
        "nearest": problem.values.get("nearest"),
        "place": words.place(problem),
        "message": words.message(problem),
    }


def workbook(pack: Pack, language: str = "en") -> bytes:
    return _workbook(_export(pack, language))


def archive(pack: Pack, language: str = "en") -> bytes:
    """A zip file of its workbook and of the pictures that it has."""
    return _archive(_export(pack, language))


def export(
    pack: Pack, path: str | PathLike[str], language: str = "en", force: bool = False
) -> None:
    """Write a workbook or a zip file if the name ends so, and else a folder of CSV files.

    A zip file and a folder hold the pack's pictures too.
    """
    _write(_export(pack, language), Path(path), language, force)


def export_addon(
    game: str,
    addon: Addon | None,
    path: str | PathLike[str],
    language: str = "en",
    force: bool = False,
) -> None:
    """As `export`. Without an add-on, a blank one."""
    _write(_addon_export(game, addon, language), Path(path), language, force)


@contextmanager
def worded(game: str, language: str) -> Iterator[None]:
    """Put the problems of any `PackError` raised within into sentences."""
    try:
        yield
    except PackError as error:
        words = PackWords(language, game)
        errors = [problem for problem in error.problems if not problem.warning]
        # Either of these may be the cause of them all.
        guesses = [it for it in error.problems if it.code in ("assumed-encoding", "may-be-addon")]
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


def _addon_export(game: str, addon: Addon | None, language: str) -> Export:
    rows = Pack(game, addon.sheets if addon else {})
    rows.photos = dict(addon.photos) if addon else {}
    return replace(_export(rows, language), is_addon=True)


def _archive(export: Export) -> bytes:
    return zips.write([(f"{export.pack.game}.xlsx", _workbook(export)), *export.picture_files()])


def _workbook(export: Export) -> bytes:
    from nohara.sheets import xlsx_writing

    return xlsx_writing.write(export)


def _write(export: Export, target: Path, language: str, force: bool) -> None:
    with worded(export.pack.game, language):
        if target.suffix.lower() == ".xlsx":
            write_files(target.parent, [(target.name, _workbook(export))], force)
        elif target.suffix.lower() == ".zip":
            write_files(target.parent, [(target.name, _archive(export))], force)
        elif target.suffix.lower() in _NOT_FOLDERS:
            raise refuse("export-format", path=str(target))
        else:
            write_files(target, [*export.csv_files(), *export.picture_files()], force)


def _tables(
    game: str | None, source: Path | Sequence[File], encoding: str | None, is_addon: bool = False
) -> Tables:
    name = editable_schema(game).game if game else ""
    games = games_where(
        lambda spec: rules_of(spec.name).schema.sheets and PackWords("en", spec.name)
    )
    schemas = list(map(editable_schema, games))
    try:
        with (
            opened(source) if isinstance(source, Path) else nullcontext(uploaded(source)) as bundle
        ):
            tables = read_tables(schemas, bundle.tables, glossary, name, encoding, is_addon)
            if not tables.rows:
                return tables
            return photo_cells.with_photos(tables, editable_schema(tables.game).sheets, bundle)
    except PackError as error:
        return Tables(name, error.problems)


def _examined(tables: Tables) -> Report[Pack]:
    if not tables.rows:
        return Report(tables.game, tables.problems)
    return examine(_reviewed(tables.game), tables, glossary(tables.game))


def _reviewed(game: str) -> PackSchema[Pack]:
    return reviewing_drawings(editable_schema(game))


def _as_read(pack: Pack) -> Report[Pack]:
    is_default = pack.digest == default_pack(pack.game).digest
    return Report(pack.game, [], pack, given=[] if is_default else list(pack.sheets))


def _with_addons(
    beneath: Report[Pack], addons: list[Addon], problems: list[Problem]
) -> Report[Pack]:
    game = beneath.game
    return examine_addons(_reviewed(game), beneath, addons, glossary(game), problems)


def _titles(sources: Sequence[AddonSource]) -> list[str]:
    """A file's name, or its whole path where two are called the same."""
    paths = [each.name if isinstance(each, Addon) else os.fspath(each) for each in sources]
    names = [Path(path).name or path for path in paths]
    return [
        name if names.count(name) == 1 else path for name, path in zip(names, paths, strict=True)
    ]
