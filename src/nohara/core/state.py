"""The fast layer: one position of a game. It trusts its caller."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Final, SupportsIndex

from mypy_extensions import mypyc_attr

from nohara.core.errors import Refusal
from nohara.core.messages import Event, Json
from nohara.core.pack import Pack
from nohara.core.rng import Rng
from nohara.core.views import Consequences, Description, View

NOBODY: Final = -1
NO_MOVE: Final = -1

BY_RESIGNATION: Final = "resignation"
"""The `reason` of a result that the rules did not decide."""
AT_ROUND_LIMIT: Final = "round-limit"
"""The `reason` of a game that was cut short. A match reports how many were."""


@mypyc_attr(native_class=False)
@dataclass(frozen=True)
class Result:
    """A draw is a shared win. With no `winners`, the game's automa has won: an opponent that the
    rules play, whose score follows the seats'.
    """

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str


@mypyc_attr(native_class=False)
@dataclass(frozen=True)
class ResultWithResignations(Result):
    """A `Game`'s result, where seats have resigned. A `State` never gives one."""

    resigned: tuple[int, ...]


def shares_of(result: Result) -> list[float]:
    """Each contender's share of the win. Where no seat wins, the last has: the automa."""
    winners = result.winners or (len(result.scores) - 1,)
    return [(each in winners) / len(winners) for each in range(len(result.scores))]


@mypyc_attr(allow_interpreted_subclasses=True)
class State(ABC):
    """A game at one decision. A move is a number below `move_count()`.

    Moves, seats and seeds may be any kind of integer, such as NumPy's.
    """

    def __init__(self, players: int, rng: Rng) -> None:
        self.players = players
        self.rng = rng
        self.mover = NOBODY
        """The seat that decides now, who need not be the one whose turn it is."""
        self.round = 0
        self.turns = 0
        """How many turns have begun."""
        self.revealed = False
        """Whether the last move drew, refilled or rolled anything, or ended the game."""
        self.events: list[Event] | None = None
        """Events are built only while this is a list. A clone starts without one."""

    @property
    def to_move(self) -> int | None:
        return None if self.mover == NOBODY else self.mover

    def is_over(self) -> bool:
        return self.mover == NOBODY

    def tell(self, rule: str, code: str, values: Json) -> None:
        """Note an event that everyone may see."""
        if self.events is not None:
            self.events.append(Event(rule, code, values))

    @abstractmethod
    def legal_moves(self) -> list[int]:
        """In ascending order; empty only when the game is over."""

    @abstractmethod
    def apply(self, move: SupportsIndex) -> None:
        """Play a legal move, and everything that follows from it up to the next decision."""

    @abstractmethod
    def clone(self) -> "State": ...

    @abstractmethod
    def determinize(self, seat: SupportsIndex | None, seed: SupportsIndex) -> "State":
        """A copy with everything that `seat` cannot know dealt again, future dice included."""

    @abstractmethod
    def redeal(self, seed: SupportsIndex) -> None:
        """Deal again, in place, everything that no seat knows."""

    @abstractmethod
    def components(self) -> Pack: ...

    @abstractmethod
    def result(self) -> Result | None: ...

    @abstractmethod
    def view(self, seat: SupportsIndex | None) -> View:
        """What `seat` may see. None is a spectator."""

    @abstractmethod
    def snapshot(self) -> Json:
        """The whole position, secrets included."""

    @abstractmethod
    def move_count(self) -> int:
        """The size of the move range, which is fixed for the pack."""

    @abstractmethod
    def notation(self, move: SupportsIndex) -> str: ...

    @abstractmethod
    def describe(self, move: SupportsIndex) -> Description:
        """The move's `action` and its parts, as the seat to move sees them."""

    @abstractmethod
    def decision(self) -> str:
        """The kind of decision that is waiting."""

    @abstractmethod
    def refusal(self, move: SupportsIndex) -> Refusal | None:
        """Why the move is not legal, in a game that is not over."""

    @abstractmethod
    def foresee(self, move: SupportsIndex) -> Consequences:
        """A legal move's `cost` and known `danger`."""

    def current_scores(self) -> tuple[int, ...]:
        """In the order of the result's. They are final if a resignation ends the game here."""
        return (0,) * self.players

    def reveals(self, move: SupportsIndex) -> bool:
        """Whether a legal move ends the chance to undo. This never depends on a secret."""
        after = self.clone()
        after.apply(move)
        return after.revealed

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: dict[int, object]) -> "State":
        return self.clone()
