"""Coaching Herbivores."""

from collections.abc import Iterator
from types import MappingProxyType

from nohara.core.messages import Json
from nohara.games.herbivores.engine.position import Position
from nohara.games.herbivores.lab.reasons import reasons
from nohara.lab.review.coach import Coach


class HerbivoresCoach(Coach[Position]):
    kinds_by_field = MappingProxyType(
        {"biotope": "biotope", "carnivore": "carnivore", "rival": "species", "trait": "trait"}
    )

    def reasons(self, known: Position, moves: list[int]) -> Iterator[Json]:
        return reasons(known, moves)
