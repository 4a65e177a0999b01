"""Finds a game's narrator."""

from collections.abc import Sequence
from typing import Any

from nohara.core.pack import Pack
from nohara.plugin import spec_of
from nohara.text.narration import Narrator


class _WithoutWords(Narrator):
    """For a game that has only rules: a sentence is its code."""

    def _say(self, key: str, /, **values: object) -> str:
        return key.rpartition(".")[2].replace("-", " ")


def narrator(pack: Pack, language: str, names: Sequence[str] = ()) -> Narrator[Any]:
    """`names` are the players', by seat. A seat without one is "Player 1" and so on."""
    own = spec_of(pack.game).narrator
    return (own() if own else _WithoutWords)(pack, language, names)
