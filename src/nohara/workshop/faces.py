"""Drawing components from their rows, however unfinished."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from markupsafe import Markup

from nohara.play.pack_words import glossary
from nohara.plugin import default_pack
from nohara.sheets.cells import CellError
from nohara.sheets.rows import Sheet
from nohara.table.editing import Sketch, editing
from nohara.workshop.rows import Typed, sheets_of


def draw(
    game: str,
    language: str,
    name: str,
    rows: Sequence[Typed],
    related: Mapping[str, Sequence[Typed]],
) -> list[Markup]:
    sheets, drawer = sheets_of(game), editing(game, language)
    others = {
        other: [_readable(game, sheets[other], cells) for cells in related.get(other, ())]
        for other in drawer.refers.get(name, {}).values()
    }
    return [drawer.draw(Sketch(name, _readable(game, sheets[name], each), others)) for each in rows]


def _readable(game: str, sheet: Sheet[Any], cells: Typed) -> Any:
    """The row, with the default pack's first one standing in where a needed cell is faulty."""
    example = default_pack(game).sheets[sheet.name][0]
    values = {column: example[column] for column in sheet.required}
    for column, text in cells.items():
        if column in sheet.columns and sheet.filled({column: text}):
            with suppress(CellError):
                values[column] = sheet.columns[column].accept(text, glossary(game))
    return sheet.model(**values)
