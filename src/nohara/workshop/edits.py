"""Laying one page's changes over an item, which another page may have changed meanwhile.

They merge cell by cell. Where both changed one cell the later stands, and is told what it replaced.
A change that arrives twice acts once.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from nohara.live.errors import Refused
from nohara.sheets.cells import LONGEST_CELL
from nohara.sheets.grids import MOST_ROWS
from nohara.workshop.rows import Rows, Typed, sheets_of

Cells = dict[str, Annotated[str, Field(max_length=LONGEST_CELL)]]


class Edit(BaseModel):
    """One row, as the page last had it from here and as it is now. None is no row."""

    sheet: str
    key: Annotated[str, Field(min_length=1, max_length=64)]
    before: Cells | None
    after: Cells | None
    at: Annotated[int, Field(ge=0, le=MOST_ROWS)] = MOST_ROWS
    """Its place in the sheet, if it is not there yet."""


@dataclass(frozen=True)
class Conflict:
    code: str
    """`replaced` a cell; `restored` a row deleted elsewhere; `kept` a row changed elsewhere."""
    sheet: str
    key: str
    column: str = ""
    theirs: str = ""


def apply(game: str, rows: Rows, edits: Sequence[Edit]) -> list[Conflict]:
    """Changes `rows` in place."""
    sheets, conflicts = sheets_of(game), []
    for edit in edits:
        named = {*(edit.before or ()), *(edit.after or ())}
        if edit.sheet not in sheets or not named <= sheets[edit.sheet].columns.keys():
            raise Refused("invalid", detail="sheet")
        conflicts += _apply(rows, edit)
        if len(rows[edit.sheet]) > MOST_ROWS:
            raise Refused("item-rows", limit=MOST_ROWS)
    return conflicts


def _apply(rows: Rows, edit: Edit) -> list[Conflict]:
    sheet = rows[edit.sheet]
    stored = sheet.get(edit.key)
    if edit.after is None:
        if stored is not None and stored != edit.before:
            return [Conflict("kept", edit.sheet, edit.key)]
        sheet.pop(edit.key, None)
        return []
    if stored is not None:
        return _merge(stored, edit, edit.before or {}, edit.after)
    cells = {column: text for column, text in edit.after.items() if text}
    if edit.at >= len(sheet):
        sheet[edit.key] = cells
    else:
        listed = list(sheet.items())
        listed.insert(edit.at, (edit.key, cells))
        rows[edit.sheet] = dict(listed)
    return [] if edit.before is None else [Conflict("restored", edit.sheet, edit.key)]


def _merge(stored: Typed, edit: Edit, before: Typed, after: Typed) -> list[Conflict]:
    conflicts = []
    for column in before | after:
        old, new, theirs = (cells.get(column, "") for cells in (before, after, stored))
        if old == new:
            continue
        if theirs not in (old, new):
            conflicts.append(Conflict("replaced", edit.sheet, edit.key, column, theirs))
        stored[column] = new
        if not new:
            del stored[column]
    return conflicts
