"""A pack's sheets while they are checked: the rows that could be read, and every problem."""

from collections.abc import Container, Sequence
from typing import Any

from nohara.core.pack import Sheets
from nohara.sheets.glossary import Glossary, Lexicon
from nohara.sheets.problems import Problem
from nohara.sheets.rows import Cells, R, Sheet

_LIKE_AN_ID = 0.8
"""Ids share much, such as "saurus", so only a near miss is suggested."""


class Draft:
    def __init__(self, glossary: Glossary) -> None:
        self.glossary = glossary
        self.problems: list[Problem] = []
        self._rows: dict[str, list[tuple[int, Any]]] = {}
        self._keys: dict[str, dict[Any, int]] = {}
        self._whole: set[str] = set()
        self._sheets: dict[str, Sheet[Any]] = {}

    def add(
        self, sheet: Sheet[R], rows: Sequence[tuple[int, Cells]], proven: Container[int] = ()
    ) -> None:
        """Validate a sheet's rows, each given with its number. Those `proven` are a pack's own."""
        if len(rows) > sheet.most:
            self.error(sheet, "too-many-rows", count=len(rows), most=sheet.most)
            return
        self._sheets[sheet.name], self._keys[sheet.name] = sheet, {}
        valid = self._rows[sheet.name] = []
        for number, cells in rows:
            if number in proven:
                self._keys[sheet.name][cells.get(sheet.key)] = number
                valid.append((number, sheet.model(**cells)))
                continue
            filled = sheet.filled(cells)
            row, problems = sheet.validate(number, filled, self.glossary)
            self.problems += problems
            if self._has_own_key(sheet, number, filled) and row:
                valid.append((number, row))
        if len(rows) < sheet.least:
            self.error(sheet, "too-few-rows", count=len(rows), least=sheet.least)
        elif len(valid) == len(rows):
            self._whole.add(sheet.name)

    def add_trusted(self, sheet: Sheet[R], rows: Sequence[tuple[int, Cells]]) -> None:
        """Take one of our own sheets, which the tests validate, without the cost of pydantic."""
        valid = [(number, sheet.construct(cells, self.glossary)) for number, cells in rows]
        self._sheets[sheet.name], self._rows[sheet.name] = sheet, valid
        self._keys[sheet.name] = {getattr(row, sheet.key, None): number for number, row in valid}
        self._whole.add(sheet.name)

    def rows(self, sheet: Sheet[R]) -> list[R]:
        return [row for _, row in self.numbered(sheet)]

    def numbered(self, sheet: Sheet[R]) -> list[tuple[int, R]]:
        """The valid rows, each with its number."""
        return self._rows.get(sheet.name, [])

    def keys(self, sheet: Sheet[Any]) -> list[Any]:
        """The keys of all rows, faulty ones too."""
        return list(self._keys.get(sheet.name, ()))

    def is_whole(self, *sheets: Sheet[Any]) -> bool:
        """Whether every row was valid. Counting in a sheet with gaps would raise false alarms."""
        return all(sheet.name in self._whole for sheet in sheets)

    def error(
        self, sheet: Sheet[Any], code: str, row: int | None = None, column: str = "", **values: Any
    ) -> None:
        self.problems.append(Problem(code, values, sheet.name, row, column))

    def warn(
        self, sheet: Sheet[Any], code: str, row: int | None = None, column: str = "", **values: Any
    ) -> None:
        self.problems.append(Problem(code, values, sheet.name, row, column, warning=True))

    def require_known(
        self, sheet: Sheet[R], column: str, target: Sheet[Any], also: Sequence[str] = ()
    ) -> None:
        """A column must name rows of the `target` sheet."""
        if target.name not in self._keys or len(self.keys(target)) < target.least:
            return
        known = [*also, *self.keys(target)]
        for number, row in self.numbered(sheet):
            found = getattr(row, column)
            if found and found not in known:
                nearest = Lexicon(dict.fromkeys(known, ())).nearest(found, _LIKE_AN_ID)
                hint = {"nearest": nearest} if nearest else {}
                self.error(
                    sheet, "unknown-id", number, column, found=found, target=target.name, **hint
                )

    def require_names(self, sheet: Sheet[Any]) -> None:
        for number, row in self.numbered(sheet):
            if not (row.name_en or row.name_ja):
                self.error(sheet, "no-name", number, "name_en")

    def has_errors(self) -> bool:
        return not all(problem.warning for problem in self.problems)

    def canonical(self) -> Sheets:
        return {
            name: [self._sheets[name].stored(vars(row)) for _, row in rows]
            for name, rows in self._rows.items()
        }

    def _has_own_key(self, sheet: Sheet[R], number: int, cells: Cells) -> bool:
        key = sheet.key_of(cells, self.glossary)
        if key is None:
            return True
        first = self._keys[sheet.name].setdefault(key, number)
        if first != number:
            self.error(sheet, "duplicate", number, sheet.key, found=key, first=first)
        return first == number
