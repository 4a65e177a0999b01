"""What the environments ask of each game, besides its observation."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, Generic

from nohara.generics import V
from nohara.plugin import games_where, spec_of


class Adapter(ABC, Generic[V]):
    @abstractmethod
    def score(self, state: Any, seat: int) -> int:
        """The seat's score as it stands, which everyone can see."""

    @abstractmethod
    def most_decisions(self, state: Any) -> int:
        """No game with this pack, players and options is longer."""

    @abstractmethod
    def describe(self, view: V) -> Iterator[str]:
        """The table as lines of text, in the ids that the notation uses."""


def adapter_of(game: str) -> Adapter:
    return spec_of(game).adapter()


def trainable_games() -> list[str]:
    """The games that have all that an environment needs."""
    return games_where(lambda spec: spec.adapter and spec.encoder and spec.rules())


def agent_name(seat: int) -> str:
    return f"player_{seat}"


def listed(things: Iterable[object]) -> str:
    return " ".join(map(str, things)) or "-"


def aligned(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()
