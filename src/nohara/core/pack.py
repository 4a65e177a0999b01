"""What the packs of all games share."""

import json
from dataclasses import dataclass
from hashlib import sha256

from mypy_extensions import mypyc_attr

from nohara.core.messages import Json
from nohara.core.pickling import Picklable

Sheets = dict[str, list[Json]]
"""A pack as plain data: each sheet's validated rows, by sheet name."""


@dataclass(frozen=True)
class Name(Picklable):
    """Pack text in two languages, of which one may be empty."""

    en: str
    ja: str

    def in_language(self, language: str) -> str:
        return (self.ja or self.en) if language == "ja" else (self.en or self.ja)


@mypyc_attr(allow_interpreted_subclasses=True)
class Pack(Picklable):
    """A game's components. `sheets` is all that a record needs to build it again."""

    def __init__(self, game: str, sheets: Sheets) -> None:
        self.game = game
        self.sheets = sheets
        self.digest = digest_of({"game": game, "sheets": sheets})
        self.photos: dict[str, bytes] = {}
        """Those of its owner's pictures that came with its files, by id. A record has none."""


def digest_of(data: Json) -> str:
    canonical = json.dumps(data, sort_keys=True, separators=(",", ":"))
    return sha256(canonical.encode("ascii")).hexdigest()
