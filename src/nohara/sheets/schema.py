"""A game's sheets, and the ways from them to its pack."""

import csv
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from nohara.core.errors import SetupError
from nohara.core.pack import Pack, Sheets
from nohara.sheets.draft import Draft
from nohara.sheets.glossary import Glossary
from nohara.sheets.problems import PackError, Problem, quote, refuse
from nohara.sheets.rows import Cells, Sheet

P = TypeVar("P", bound=Pack, covariant=True)

FIRST_ROW = 2
"""Rows that come from no file are numbered as in an export, below the header."""


@dataclass(frozen=True)
class PackSchema(Generic[P]):
    game: str
    sheets: tuple[Sheet[Any], ...]
    default_folder: Path
    check: Callable[[Draft], None]
    """Finds what would break the engine."""
    review: Callable[[Draft], None]
    """Finds what would spoil a game. Files are held to it, and a record's sheets are not."""
    build: Callable[[Draft], P]
    earlier_folders: tuple[Path, ...] = ()
    """The default packs of earlier releases, oldest first. They never change."""

    def default(self) -> P:
        return self._default

    @property
    def latest(self) -> int:
        """The default pack's version."""
        return len(self.earlier_folders)

    @cached_property
    def folders(self) -> dict[str, Path]:
        """Every version of the default pack, oldest first, by names such as `GAME-v0`."""
        folders = (*self.earlier_folders, self.default_folder)
        return {f"{self.game}-v{number}": folder for number, folder in enumerate(folders)}

    def version(self, number: int) -> P:
        """The default pack as it was at that version."""
        if type(number) is not int or not 0 <= number <= self.latest:
            raise self._unknown(f"{self.game}-v{number!r}")
        return self._default if number == self.latest else self._earlier[number]

    def named(self, name: str) -> P:
        """The version with that name. No file of the user's is read."""
        if name not in self.folders:
            raise self._unknown(name)
        return self.version(list(self.folders).index(name))

    def version_of(self, digest: str) -> int | None:
        """None unless the pack with that digest is, or was, the default."""
        newest_first = range(self.latest, -1, -1)
        return next((each for each in newest_first if self.version(each).digest == digest), None)

    def from_sheets(self, sheets: Sheets) -> P:
        """Build a pack from `pack.sheets`, or from all its sheets with cells written as in a CSV.

        Nothing is trusted, but only what would break the engine is refused.
        """
        if not isinstance(sheets, dict):
            raise refuse("not-sheets")
        draft = Draft(Glossary())
        names = [sheet.name for sheet in self.sheets]
        draft.problems += [
            Problem("unknown-sheet", {"choices": names}, quote(name))
            for name in sheets
            if name not in names
        ]
        for sheet in self.sheets:
            rows = sheets.get(sheet.name)
            if isinstance(rows, list) and all(isinstance(row, dict) for row in rows):
                draft.add(sheet, _numbered(rows))
            else:
                draft.error(sheet, "missing-sheet")
        self.check(draft)
        if draft.has_errors():
            raise PackError(draft.problems)
        return self.build(draft)

    def add_default(self, draft: Draft, sheet: Sheet[Any]) -> None:
        _add_own(draft, sheet, self.default_folder)

    @cached_property
    def _default(self) -> P:
        return self._own(self.default_folder)

    @cached_property
    def _earlier(self) -> list[P]:
        return [self._own(folder) for folder in self.earlier_folders]

    def _own(self, folder: Path) -> P:
        draft = Draft(Glossary())
        for sheet in self.sheets:
            _add_own(draft, sheet, folder)
        return self.build(draft)

    def _unknown(self, name: str) -> SetupError:
        name, choices = name[:80], list(self.folders)
        message = f"there is no pack {name!r}; choose {' or '.join(choices)}"
        return SetupError(message, "unknown-pack", {"pack": name, "choices": choices})


def no_components(game: str) -> PackSchema[Pack]:
    """The schema of a game that has nothing for its owners to edit."""
    return PackSchema(game, (), Path(), lambda _: None, lambda _: None, lambda _: Pack(game, {}))


def _add_own(draft: Draft, sheet: Sheet[Any], folder: Path) -> None:
    with (folder / f"{sheet.name}.csv").open(encoding="utf-8", newline="") as file:
        draft.add_trusted(sheet, _numbered(list(csv.DictReader(file))))


def _numbered(rows: Sequence[Cells]) -> list[tuple[int, Cells]]:
    return list(enumerate(rows, FIRST_ROW))
