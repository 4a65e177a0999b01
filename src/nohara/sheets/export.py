"""Writing a pack as CSV files or as a workbook."""

from dataclasses import dataclass
from typing import Any, Protocol

from nohara.core.pack import Pack
from nohara.sheets import csv_files
from nohara.sheets.files import File
from nohara.sheets.glossary import Label
from nohara.sheets.photos import photo_ids
from nohara.sheets.rows import Sheet
from nohara.sheets.schema import PackSchema


class Say(Protocol):
    """Words a catalogue key in one language."""

    def __call__(self, key: str, /, **values: object) -> str: ...

    def meaning(self, group: str, id: str) -> str:
        """What a word of a sheet stands for in the game, or "" if nothing is said of it."""


@dataclass(frozen=True)
class Export:
    schema: PackSchema[Pack]
    pack: Pack
    say: Say
    with_ids: bool
    """Ids are English words already, so an English sheet needs no other names for things."""
    is_addon: bool = False

    @property
    def label(self) -> Label | None:
        return None if self.with_ids else self.say

    def title(self, sheet: Sheet[Any], column: str) -> str:
        return self.say(f"pack.{self.schema.game}.{sheet.name}.{column}")

    def rows(self, sheet: Sheet[Any]) -> list[list[str | int]]:
        return [
            [
                "" if row.get(column) is None else cell.write(row[column], self.label)
                for column, cell in sheet.columns.items()
            ]
            for row in map(sheet.complete, self.pack.sheets.get(sheet.name, []))
        ]

    def csv_files(self) -> list[File]:
        return [(f"{sheet.name}.csv", self._csv(sheet)) for sheet in self.schema.sheets]

    def picture_files(self) -> list[File]:
        named = photo_ids(self.schema, self.pack.sheets) & self.pack.photos.keys()
        return [(f"pictures/{photo}", self.pack.photos[photo]) for photo in sorted(named)]

    def _csv(self, sheet: Sheet[Any]) -> bytes:
        header = [each if self.with_ids else self.title(sheet, each) for each in sheet.columns]
        return csv_files.write([header, *self.rows(sheet)])
