"""The files of a pack, on disk or uploaded, and the tables in them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from nohara.sheets import csv_files
from nohara.sheets.encodings import known_encoding
from nohara.sheets.grids import MEGABYTE, MOST_BYTES, MOST_TABLES, Grid
from nohara.sheets.problems import PackError, Problem, refuse

File = tuple[str, bytes]
"""A file's name and its content."""

SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".csv", ".tsv", ".txt", ".zip")
"""Of the files that can be read."""

_TABLE_SUFFIXES = (*(each for each in SUFFIXES if each != ".zip"), ".numbers")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FORMATS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"<?xml", b"<html", b"<!DOCTYPE", b"{\\rtf")


def read_path(path: str | PathLike[str]) -> list[File]:
    """One file, or the tables of a folder. Never reads much more than the limit."""
    source = Path(path)
    try:
        paths = sorted(filter(_is_table, source.iterdir())) if source.is_dir() else [source]
        if not source.exists():
            raise refuse("no-such-file", path=str(source))
        files: list[File] = []
        for each in paths:
            with each.open("rb") as file:
                files.append((each.name, file.read(MOST_BYTES + 1)))
            check_size([len(data) for _, data in files])
    except OSError as error:
        raise refuse("cannot-read", path=str(source), reason=error.strerror) from error
    return files


def write_files(folder: Path, files: Sequence[File], force: bool) -> None:
    """Without `force`, nothing is written if any of the files exists."""
    with writing_to(folder):
        for name, _ in files:
            if not force and (folder / name).exists():
                raise refuse("exists", path=str(folder / name))
        for name, data in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Makes the folder, and refuses with the cause if anything cannot be written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise refuse(
            "cannot-write", path=error.filename or str(folder), reason=error.strerror
        ) from error


def read_grids(
    files: Sequence[File], encoding: str | None, is_header: Callable[[str], bool]
) -> tuple[list[Grid], list[Problem]]:
    """The tables that can be read, and why the other files cannot."""
    grids: list[Grid] = []
    problems: list[Problem] = []
    encoding = None if encoding is None else known_encoding(encoding)
    check_size([len(data) for _, data in files])
    if sum(data.startswith(_WORKBOOKS) for _, data in files) > 1:
        raise refuse("several-workbooks")
    for name, data in files:
        try:
            grids += _grids_of(
                name.replace("\\", "/").rpartition("/")[2], data, encoding, is_header
            )
        except PackError as error:
            problems += error.problems
    return grids, problems


def is_table_name(name: str) -> bool:
    is_lock_or_hidden = name.startswith((".", "~$"))
    return name.lower().endswith(_TABLE_SUFFIXES) and not is_lock_or_hidden


def _is_table(path: Path) -> bool:
    return is_table_name(path.name) and path.is_file()


def check_size(sizes: Sequence[int]) -> None:
    """Of the files that hold a pack's tables."""
    if len(sizes) > MOST_TABLES:
        raise refuse("past-table-limit", most=MOST_TABLES)
    if sum(sizes) > MOST_BYTES:
        raise refuse("past-size-limit", most=MOST_BYTES // MEGABYTE)


def _grids_of(
    name: str, data: bytes, encoding: str | None, is_header: Callable[[str], bool]
) -> list[Grid]:
    """The content tells the format, since people rename files."""
    if data.startswith(_OTHER_FORMATS):
        raise refuse("other-format", name)
    if data.startswith(_WORKBOOKS):
        from nohara.sheets.workbooks import reading

        return reading.read(name, data)
    return [csv_files.read(name, data, encoding, is_header)]
