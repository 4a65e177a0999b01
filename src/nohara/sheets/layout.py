"""Which sheet a table is, where its header lies, and which column is which."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from nohara.sheets.cells import CellError, Measure, Photo, Text, is_blank, tidy
from nohara.sheets.draft import Draft
from nohara.sheets.glossary import Glossary, Lexicon, fold
from nohara.sheets.grids import HEADER_WITHIN, Grid, column_letter
from nohara.sheets.problems import Problem, quote
from nohara.sheets.rows import Cells, Sheet

HELP_TAB = "help"
_MISSPELT = 0.75
"""A name at least so like a sheet or column that is absent is taken for a typing mistake."""
_LONGEST_HEADER = 200
_TOTALS = ("total", "totals", "sum", "合計", "計")


@dataclass(frozen=True)
class Header:
    sheet: Sheet[Any]
    number: int
    columns: dict[int, str]
    """Column ids by their place in the row."""
    titles: int
    """How many of the row's cells are filled."""

    @property
    def known(self) -> int:
        return len(set(self.columns.values()))

    @property
    def fit(self) -> float:
        """The share of the sheet's columns and the row's cells that go together."""
        return self.known / (self.titles + len(self.sheet.columns) - self.known)

    def is_convincing(self) -> bool:
        """Two shared headers such as `id` and `deck` are not enough in a wide table."""
        return self.known > 3 or (self.known > 1 and 2 * self.known >= self.titles)


class Layout:
    """Recognises the sheets of one game."""

    def __init__(self, game: str, sheets: Sequence[Sheet[Any]], glossary: Glossary) -> None:
        self._sheets = {sheet.name: sheet for sheet in sheets}
        self._names = glossary.lexicon(f"pack.{game}", tuple(self._sheets))
        self._help = glossary.lexicon("pack", (HELP_TAB,))
        keys = ("pack-help.introduction", "pack-help.addon.introduction", "pack-help.meanings")
        texts = (text for key in keys for text in glossary.spellings(key))
        self._help_lines = {line for text in texts for line in text.splitlines()}
        self._headers = {
            sheet.name: glossary.lexicon(f"pack.{game}.{sheet.name}", tuple(sheet.columns))
            for sheet in sheets
        }

    def is_header(self, text: str) -> bool:
        return any(_column_of(text, lexicon) for lexicon in self._headers.values())

    def recognise(self, grid: Grid) -> Header | None:
        """By the name of the file or tab if that is a sheet's, and else by the headers."""
        if self._is_help(grid):
            return None
        if named := self._names.find(_stem(grid)):
            return self._header(grid, self._sheets[named])
        headers = filter(None, (self._header(grid, sheet) for sheet in self._sheets.values()))
        return max(filter(Header.is_convincing, headers), key=lambda each: each.fit, default=None)

    def unrecognised(self, grid: Grid, given: Sequence[str]) -> list[Problem]:
        """Why a table is not read. That is an error if it was clearly meant to be."""
        if self._is_help(grid):
            return []
        named = self._names.find(_stem(grid))
        if grid.is_text and not grid.rows:
            return [Problem("empty-file", {}, quote(grid.name), warning=not named)]
        if named:
            return [Problem("no-header", {"choices": list(self._sheets[named].columns)}, named)]
        if not grid.rows:
            return []
        nearest = self._names.nearest(_stem(grid), _MISSPELT)
        if nearest and self._names.find(nearest) not in given:
            values = {"choices": list(self._sheets), "nearest": nearest}
            return [Problem("unknown-sheet", values, quote(grid.name))]
        return [Problem("ignored-table", {}, quote(grid.name), warning=True)]

    def rows(
        self, draft: Draft, grid: Grid, header: Header, is_addon: bool = False
    ) -> list[tuple[int, Cells]]:
        """Those below the header, with their numbers. The draft gets the layout's problems."""
        sheet = header.sheet
        columns = self._columns(draft, grid, header)
        _check_absent(draft, header, set(columns.values()), is_addon)
        titles = grid.rows[header.number]
        blank = dict.fromkeys(columns.values(), "")
        rows: list[tuple[int, Cells]] = []
        for number, cells in grid.rows.items():
            if number < header.number and self._is_data(sheet, cells, columns, draft.glossary):
                draft.error(sheet, "row-above-header", number)
            if number <= header.number or cells == titles:
                continue
            _check_width(draft, grid, header, number)
            row = {columns[index]: cell for index, cell in enumerate(cells) if index in columns}
            filled = [cell for cell in row.values() if not is_blank(cell)]
            if _is_remark(filled, sheet):
                draft.error(sheet, "stray-row", number, found=quote(filled[0]))
            elif filled:
                merged = grid.merged.get(number, {})
                across = {columns[index]: merged[index] for index in merged if index in columns}
                rows.append((number, blank | row | _spread(draft, sheet, number, across)))
        return rows

    def _is_help(self, grid: Grid) -> bool:
        """An export's help tab names every column, so under another name it looks like a sheet."""
        lines = self._help_lines.intersection(cells[0] for cells in grid.rows.values())
        return len(lines) > 1 or self._help.find(_stem(grid)) is not None

    def _header(self, grid: Grid, sheet: Sheet[Any]) -> Header | None:
        best = None
        for number, cells in islice(grid.rows.items(), HEADER_WITHIN):
            found = (_column_of(cell, self._headers[sheet.name]) for cell in cells)
            columns = {index: column for index, column in enumerate(found) if column}
            header = Header(sheet, number, columns, sum(not is_blank(cell) for cell in cells))
            if header.known > (best.known if best else 0):
                best = header
        return best

    def _columns(self, draft: Draft, grid: Grid, header: Header) -> dict[int, str]:
        sheet, number, lexicon = header.sheet, header.number, self._headers[header.sheet.name]
        columns: dict[int, str] = {}
        for index, title in enumerate(grid.rows[number]):
            column, found, letter = header.columns.get(index), quote(title), column_letter(index)
            if column in columns.values():
                draft.error(sheet, "duplicate-column", number, letter, found=found)
            elif column:
                columns[index] = column
            elif not is_blank(title):
                nearest = lexicon.nearest(found, _MISSPELT)
                meant = lexicon.find(nearest)
                taken = (*header.columns.values(), *columns.values(), *sheet.later)
                if meant and meant not in taken:
                    draft.error(
                        sheet, "unknown-column", number, letter, found=found, nearest=nearest
                    )
                    columns[index] = meant
                else:
                    draft.warn(sheet, "ignored-column", number, letter, found=found)
        return columns

    @staticmethod
    def _is_data(
        sheet: Sheet[Any], cells: list[object], columns: dict[int, str], glossary: Glossary
    ) -> bool:
        """Sorting a sheet can move its header down, and the rows above it are then no title."""
        row = sheet.filled({columns[at]: cell for at, cell in enumerate(cells) if at in columns})
        return len(row) > 1 and sheet.validate(0, row, glossary)[0] is not None


def encoding_warning(grid: Grid, header: Header | None) -> Problem | None:
    """It shows a name, or else any text, by which the author can see whether the guess is right."""
    if not grid.assumed_encoding:
        return None
    columns, top = (header.columns, header.number) if header else ({}, 0)
    samples = [
        (number <= top, not columns.get(index, "").startswith("name"), number, str(cell))
        for number, cells in grid.rows.items()
        for index, cell in enumerate(cells)
        if not str(cell).isascii()
    ]
    if not samples:
        return None
    *_, number, text = min(samples)
    values = {"encoding": grid.assumed_encoding, "sample": quote(text)}
    return Problem("assumed-encoding", values, quote(grid.name), number, warning=True)


def _stem(grid: Grid) -> str:
    return (grid.name.rpartition(".")[0] if grid.is_text else "") or grid.name


def _column_of(title: object, lexicon: Lexicon) -> str | None:
    """A header may end in a remark in brackets, or on a second line."""
    if not isinstance(title, str) or not 0 < len(title) <= _LONGEST_HEADER:
        return None
    first_line = tidy(title.strip().partition("\n")[0])
    return lexicon.find(title) or lexicon.find(re.sub(r"\([^()]*\)$", "", first_line))


def _is_remark(filled: list[object], sheet: Sheet[Any]) -> bool:
    """A subheading, a footnote or a row of totals."""
    first = tidy(filled[0]) if filled and isinstance(filled[0], str) else ""
    is_alone = len(filled) == 1 and len(sheet.required) > 1
    return fold(first) in _TOTALS or (is_alone and (" " in first or not first.isascii()))


def _spread(draft: Draft, sheet: Sheet[Any], number: int, merged: Cells) -> dict[str, object]:
    """A cell merged sideways speaks for each column that takes such a value.

    Free text would take any, and is usually covered only to make room.
    """
    spread = {}
    for column, value in sheet.filled(merged).items():
        kind = sheet.columns[column]
        with suppress(CellError):
            if not isinstance(kind, Text):
                kind.accept(value, draft.glossary)
                spread[column] = value
        if column not in spread:
            draft.warn(sheet, "merged-across", number, column, found=quote(value))
    return spread


def _check_absent(draft: Draft, header: Header, given: set[str], is_addon: bool) -> None:
    """An add-on needs only the columns that it changes."""
    sheet = header.sheet
    for column, cell in sheet.columns.items():
        if column in given or column in sheet.later or (is_addon and column != sheet.key):
            continue
        if column in sheet.required:
            draft.error(sheet, "missing-column", header.number, column)
        elif not isinstance(cell, Text | Measure | Photo):
            draft.warn(sheet, "absent-column", header.number, column)


def _check_width(draft: Draft, grid: Grid, header: Header, number: int) -> None:
    titles, cells = grid.rows[header.number], grid.rows[number]
    for index, cell in enumerate(cells):
        is_beyond = index >= len(titles)
        if not is_blank(cell) and (is_beyond or is_blank(titles[index])):
            shifted = grid.is_text and is_beyond
            report = draft.error if shifted else draft.warn
            code = "too-many-cells" if shifted else "ignored-cell"
            place = (header.sheet.name, code, column_letter(index))
            if shifted or all((it.sheet, it.code, it.column) != place for it in draft.problems):
                report(header.sheet, code, number, column_letter(index), found=quote(cell))
            return
    # A file that was cut off ends in a short row.
    is_last = number == next(reversed(grid.rows))
    if grid.is_text and is_last and len(cells) <= max(header.columns):
        draft.warn(header.sheet, "short-row", number)
