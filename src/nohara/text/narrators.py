"""Finds a game's narrator."""

from collections.abc import Sequence
from typing import Any

from nohara.core.pack import Pack
from nohara.plugin import spec_of
from nohara.text.narration import Narrator


class _Plain(Narrator):
    """For a game with no narrator. A sentence that its catalogues lack is told by its code."""

    def _say(self, key: str, /, **values: object) -> str:
        if f"{self._game}.{key}" in self.words:
            return super()._say(key, **values)
        return key.rpartition(".")[2].replace("-", " ")


def narrator(pack: Pack, language: str, names: Sequence[str] = ()) -> Narrator[Any]:
    """`names` are the players', by seat. A seat without one is "Player 1" and so on."""
    own = spec_of(pack.game).narrator
    return (own() if own else _Plain)(pack, language, names)
