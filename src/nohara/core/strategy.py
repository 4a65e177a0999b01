"""What a game tells its bots: which moves to try, and what a position is worth."""

from abc import ABC, abstractmethod
from math import sqrt
from typing import Final

from mypy_extensions import mypyc_attr

from nohara.core.state import NO_MOVE, State, shares_of

PLAIN: Final = "plain"
"""Weights set by reasoning. They do not change, so results under them stay comparable."""
FITTED: Final = "fitted"
"""Weights fitted by self-play."""


class Outcome:
    """One of the positions that a move can lead to."""

    def __init__(self, chance: float, state: State) -> None:
        self.chance = chance
        self.state = state


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy(ABC):
    """It reads whatever it is given, so bots give it determinizations.

    A seat's *standing* is in a unit of the game's choosing, such as points. The standings of all
    give the chances of winning.
    """

    @abstractmethod
    def candidates(self, state: State) -> list[int]:
        """The legal moves that are worth a look; never empty."""

    @abstractmethod
    def closes_plan(self, state: State, move: int) -> bool:
        """Whether planning stops at this move, as it must where chance decides what follows."""

    @abstractmethod
    def worth(self, state: State, move: int) -> float:
        """What `evaluate` is expected to give the mover after a move that closes a plan."""

    @abstractmethod
    def evaluate(self, state: State, seat: int) -> float:
        """The seat's standing, without looking ahead."""

    @abstractmethod
    def turn_value(self) -> float:
        """About how much standing a turn brings."""

    @abstractmethod
    def horizon(self) -> int:
        """How many more of its own turns a search usually plays out each time."""

    def standings(self, state: State) -> list[float]:
        """In the order of a result's scores."""
        return [self.evaluate(state, seat) for seat in range(state.players)]

    def standings_after(self, state: State, move: int) -> list[float]:
        """Those that are expected after a move that closes a plan."""
        return [
            self.worth(state, move) if seat == state.mover else self.evaluate(state, seat)
            for seat in range(state.players)
        ]

    def spread(self, state: State, standings: list[float]) -> float:
        """The lead in standing that makes a win about e times as likely."""
        return self.turn_value()

    def chances(self, state: State, standings: list[float]) -> list[float]:
        """Each contender's chance of winning, if they stood so."""
        result = state.result()
        if result is not None:
            return shares_of(result)
        spread = self.spread(state, standings)
        best = max(standings)
        odds = [_odds((best - standing) / spread) for standing in standings]
        total = 0.0
        for each in odds:
            total += each
        return [each / total for each in odds]

    def outcomes(self, state: State, move: int, searcher: int) -> list[Outcome]:
        """All that a plan's last move can lead to. If none are given, the search samples deals."""
        return []

    def holds_rivals(self, state: State) -> bool:
        """Whether a search from here judges the rivals once, as the present turn ends."""
        return False

    def blinded(self, state: State) -> State:
        """A copy to plan a turn on, which shows nothing that the plan's moves would turn up."""
        return state.clone()

    def shortlist(self, state: State, count: int) -> list[int]:
        """About so many of the best candidates, if a cheap policy can tell which they are."""
        return self.candidates(state)

    def blocks(self, state: State) -> list[int]:
        """Legal moves that may pay only by what they cost a rival. A search looks at them too."""
        return []

    def quick_move(self, state: State) -> int:
        """A good move found faster than by planning, or NO_MOVE."""
        return NO_MOVE

    def penalty(self, state: State, move: int) -> float:
        """The standing that a bot gives up to avoid a closing move that is bad sportsmanship."""
        return 0.0

    def signature(self, state: State) -> int:
        """Equal for positions of a turn that need planning only once; 0 if there is no telling."""
        return 0


def _odds(behind: float) -> float:
    """Close to exp(-behind), with a longer tail. Unlike exp, it rounds alike on every machine."""
    root = 1 / (behind / 4 + sqrt(1 + behind * behind / 16))
    return root * root * root * root
