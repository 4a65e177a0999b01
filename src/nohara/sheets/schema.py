"""A game's sheets, and the ways from them to its pack."""

import csv
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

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

    def default(self) -> P:
        return self._default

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
        with (self.default_folder / f"{sheet.name}.csv").open(encoding="utf-8", newline="") as file:
            draft.add_trusted(sheet, _numbered(list(csv.DictReader(file))))

    @cached_property
    def _default(self) -> P:
        draft = Draft(Glossary())
        for sheet in self.sheets:
            self.add_default(draft, sheet)
        return self.build(draft)


def no_components(game: str) -> PackSchema[Pack]:
    """The schema of a game that has nothing for its owners to edit."""
    return PackSchema(game, (), Path(), lambda _: None, lambda _: None, lambda _: Pack(game, {}))


def _numbered(rows: Sequence[Cells]) -> list[tuple[int, Cells]]:
    return list(enumerate(rows, FIRST_ROW))
