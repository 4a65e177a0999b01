"""What gets a verdict: a new or changed component, or several that can only be tested together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from nohara.core.pack import Name, Pack
from nohara.lab.effects import Measured
from nohara.lab.tally import Sums, Tally
from nohara.play import packs
from nohara.play.pack_words import PackWords
from nohara.plugin import rules_of
from nohara.sheets.addons import Change
from nohara.sheets.cells import Flag, Id, Several, Whole, Word
from nohara.sheets.rows import Sheet

SHARED = "shared"
"""The part of what belongs to no player, such as a board."""

_READ_BY_RULES = (Flag, Id, Several, Whole, Word)


@dataclass(frozen=True)
class Subject:
    part: str
    """With `id`, its row in the report's tables."""
    id: str
    changes: tuple[Change, ...]
    name: Name | None = None
    """By default, that of its changes."""
    needs_base: bool = False
    """Whether the base pack must be played too, on the same seeds."""


@dataclass(frozen=True)
class Results:
    """The games at one number of players."""

    own: Tally
    base: Tally
    pairs: Tally
    """Of the base's games with these."""
    changed: frozenset[tuple[str, object]]
    """The sheet and key of everything that is under test."""
    _measured: dict[str, dict[str, Measured]] = field(default_factory=dict)

    def measured(self, prefix: str, how: Callable[[Sums], Measured | None]) -> dict[str, Measured]:
        """The figures whose keys begin so, by the rest of the key. They are worked out once."""
        if prefix not in self._measured:
            found = {key: how(self.own.sums(key)) for key in self.own.keys(prefix)}
            self._measured[prefix] = {k.removeprefix(prefix): at for k, at in found.items() if at}
        return self._measured[prefix]


def nearest_built_in(pack: Pack) -> Pack:
    """The version of the default pack from which this one was most likely made."""
    schema = rules_of(pack.game).schema
    earlier = map(schema.version, reversed(range(len(schema.folders) - 1)))
    versions: list[Pack] = [schema.default(), *earlier]
    return min(versions, key=lambda base: len(packs.changes(base, pack)))


def alters_play(game: str, change: Change) -> bool:
    """False for a new name or picture."""
    cells = (_sheet(game, change).columns[column] for column in change.columns)
    return change.is_new or any(isinstance(cell, _READ_BY_RULES) for cell in cells)


def shared(changes: Sequence[Change]) -> list[Subject]:
    return [Subject(SHARED, SHARED, tuple(changes), needs_base=True)] if changes else []


def name_of(game: str, change: Change, language: str) -> str:
    name = Name(change.row.get("name_en", ""), change.row.get("name_ja", ""))
    words = PackWords(language, game)
    sheet, title = _sheet(game, change), words.sheets([change.sheet])
    if change.key is None:
        return title
    cell = sheet.columns[sheet.key]
    key = words(f"{cell.group}.{change.key}") if isinstance(cell, Word) else change.key
    return name.in_language(language) or words("lab.verdict.row", sheet=title, key=key)


def _sheet(game: str, change: Change) -> Sheet[Any]:
    return next(each for each in rules_of(game).schema.sheets if each.name == change.sheet)
