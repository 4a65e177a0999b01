"""An item's rows. They are kept as they were typed, so that unfinished work is kept too."""

from collections.abc import Iterable, Mapping
from typing import Any

from nohara.core.pack import Pack, Sheets
from nohara.play.pack_words import glossary
from nohara.plugin import rules_of
from nohara.sheets.cells import PHOTO_ID, CellError, is_blank
from nohara.sheets.glossary import Label
from nohara.sheets.rows import Sheet

Typed = dict[str, str]
"""The cells of a row that are not blank, as in a CSV file."""

Rows = dict[str, dict[str, Typed]]
"""By sheet, and then by a key that stays with a row whatever is done to its cells."""

OF_BASE = "="
"""With a row's id, it makes the key of an add-on's change to that row."""


def sheets_of(game: str) -> dict[str, Sheet[Any]]:
    return {sheet.name: sheet for sheet in rules_of(game).schema.sheets}


def written(game: str, sheet: Sheet[Any], column: str, value: object, label: Label | None) -> Any:
    """A cell as an export has it, or as it is if it cannot be read."""
    if column not in sheet.filled({column: value}):
        return ""
    kind = sheet.columns[column]
    try:
        return kind.write(kind.accept(value, glossary(game)), label)
    except CellError:
        return str(value)


def typed(sheet: Sheet[Any], row: Mapping[str, Any]) -> Typed:
    """A row of a pack."""
    filled = {column: value for column, value in row.items() if not is_blank(value)}
    cells = {column: str(sheet.columns[column].write(filled[column], None)) for column in filled}
    return {column: text for column, text in cells.items() if text}


def photos_in(rows: Iterable[Typed]) -> set[str]:
    return {text for cells in rows for text in cells.values() if PHOTO_ID.fullmatch(text)}


def keyed(rows: Iterable[Typed]) -> dict[str, Typed]:
    return {f"r{index}": cells for index, cells in enumerate(rows)}


def rows_of(pack: Pack) -> Rows:
    return {
        name: keyed(typed(sheet, row) for row in pack.sheets[name])
        for name, sheet in sheets_of(pack.game).items()
    }


def completed(game: str, rows: Rows) -> Sheets:
    """With every column, since an add-on leaves one that it does not name as it was."""
    return {
        name: [dict.fromkeys(sheet.columns, "") | cells for cells in rows[name].values()]
        for name, sheet in sheets_of(game).items()
    }
