"""What is stored of an item's last test, and how it stands to the item as it is now."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from nohara.core.pack import Pack, digest_of
from nohara.lab.verdicts import Verdict
from nohara.plugin import rules_of
from nohara.workshop.library import Resolved

Ending = Literal["done", "cancelled", "out-of-time", "failed", "interrupted"]


@dataclass(frozen=True)
class Result:
    digests: tuple[str, str]
    """Of the pack and its base."""
    seed: int
    counts: list[int]
    wanted: int
    """Like `played`, the games at each number of players."""
    played: int
    ending: Ending
    verdicts: dict[str, list[Verdict]]
    """By language."""
    untested: int
    marks: dict[str, str]
    """Those of the components that were judged."""
    tally: dict[str, Any]
    """So that more games can be added."""

    def is_of(self, resolved: Resolved) -> bool:
        return self.digests == (resolved.pack.digest, resolved.base.digest)

    def outdated(self, pack: Pack, language: str) -> list[Verdict]:
        """The verdicts on components that have been edited or deleted since."""
        now = marks_of(pack)
        edited = {key for key, mark in self.marks.items() if now.get(key) != mark}
        return [
            verdict
            for verdict in self.verdicts[language]
            if any(mark_key(each.sheet, each.key) in edited for each in verdict.components)
        ]

    def to_text(self) -> str:
        return _STORED.dump_json(self).decode()


_STORED = TypeAdapter(Result)


def from_text(text: str | None) -> Result | None:
    """One that is damaged, or of an older shape, only costs another test."""
    with suppress(ValidationError):
        return _STORED.validate_json(text) if text else None
    return None


def mark_key(sheet: str, key: object) -> str:
    return f"{sheet} {key}"


def marks_of(pack: Pack) -> dict[str, str]:
    """For each row, a short digest of its cells."""
    return {
        mark_key(sheet.name, row.get(sheet.key)): digest_of(row)[:12]
        for sheet in rules_of(pack.game).schema.sheets
        for row in pack.sheets[sheet.name]
    }
