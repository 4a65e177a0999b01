"""What a game supplies to hints and reviews."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from nohara.core.messages import Json
from nohara.core.state import State
from nohara.plugin import spec_of

S = TypeVar("S", bound=State)


class Coach(ABC, Generic[S]):
    kinds_by_field: ClassVar[Mapping[str, str]]
    """For each field of a reason that holds an id, the narrator's kind for it."""

    @abstractmethod
    def reasons(self, known: S, moves: list[int]) -> Iterator[Json]:
        """What speaks for the moves, the weightiest first: a `code` under `review.GAME.reason`.

        Each must be a fact that playing them bears out, and there may be none. `known` is one
        guess at the secrets, so no reason may depend on what is hidden in it or dealt from it.
        """


def coach_of(state: State) -> Coach[Any]:
    return spec_of(state.components().game).coach()
