"""An item as a workbook, or with its pictures as a zip file. It goes out faults and all."""

import re
from dataclasses import dataclass
from typing import Any

from nohara.core.pack import Pack
from nohara.play import packs
from nohara.play.pack_words import PackWords
from nohara.sheets import zips
from nohara.sheets.export import Export
from nohara.sheets.rows import Sheet
from nohara.workshop.items import Item
from nohara.workshop.library import Opened
from nohara.workshop.rows import completed, written

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_CONTROLS = re.compile("[\x00-\x1f\ufffe\uffff]")
"""A workbook cannot hold them."""


@dataclass(frozen=True)
class _AsTyped(Export):
    def rows(self, sheet: Sheet[Any]) -> list[list[str | int]]:
        return [
            [
                written(self.pack.game, sheet, column, _CONTROLS.sub(" ", text), self.label)
                for column, text in row.items()
            ]
            for row in self.pack.sheets[sheet.name]
        ]


def file_of(opened: Opened, photos: dict[str, bytes], language: str) -> tuple[bytes, str, str]:
    """Its content, name and media type."""
    from nohara.sheets import xlsx_writing

    game = opened.item.game
    words, pack = PackWords(language, game), Pack(game, completed(game, opened.rows))
    schema = packs.editable_schema(game)
    pack.photos = photos
    export = _AsTyped(schema, pack, words, words.with_ids, opened.item.is_addon)
    workbook, stem = xlsx_writing.write(export), _stem(opened.item)
    if not photos:
        return workbook, f"{stem}.xlsx", XLSX
    files = [(f"{stem}.xlsx", workbook), *export.picture_files()]
    return zips.write(files), f"{stem}.zip", "application/zip"


def _stem(item: Item) -> str:
    """For a file's name: the item's own, with nothing but its letters and digits."""
    return "-".join(re.findall(r"\w+", item.name)) or item.game
