"""What a game supplies to hints and reviews."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from nohara.core.messages import Json
from nohara.core.state import State
from nohara.plugin import spec_of

S = TypeVar("S", bound=State)


class Coach(ABC, Generic[S]):
    least_cost: ClassVar[float]
    """A smaller loss is not worth a player's attention, however certain it is."""
    horizon: ClassVar[int]
    """How many more of the player's turns are played out to judge a decision."""
    weights_file: ClassVar[Path]
    """JSON with the weights of `features`, by `model`. `scripts/fit_chances.py` writes it."""
    kinds_by_field: ClassVar[Mapping[str, str]]
    """For each field of a reason that holds an id, the narrator's kind for it."""

    @abstractmethod
    def standing(self, state: S, seat: int) -> float:
        """How well the seat stands, in the unit of `review.GAME.cost` in the catalogues."""

    @abstractmethod
    def reasons(self, known: S, moves: list[int]) -> Iterator[Json]:
        """What speaks for the moves, the weightiest first: a `code` under `review.GAME.reason`.

        Each must be a fact that playing them bears out, and there may be none. `known` is one
        guess at the secrets, so no reason may depend on what is hidden in it or dealt from it.
        """

    def model(self, state: S) -> str:
        """The name of the weights that go with `features`."""
        return state.components().game

    @abstractmethod
    def features(self, state: S) -> list[dict[str, float]]:
        """What bears on each contender's chances at the start of a turn. Secrets may be read."""


def coach_of(state: State) -> Coach[Any]:
    return spec_of(state.components().game).coach()
