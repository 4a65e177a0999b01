"""Coaching Meadow."""

from collections.abc import Iterator
from types import MappingProxyType

from nohara.core.messages import Json
from nohara.games.meadow.engine.position import Position
from nohara.games.meadow.lab.reasons import reasons
from nohara.lab.review.coach import Coach


class MeadowCoach(Coach[Position]):
    kinds_by_field = MappingProxyType({"card": "card", "other": "card", "symbol": "symbol"})

    def reasons(self, known: Position, moves: list[int]) -> Iterator[Json]:
        return reasons(known, moves)
