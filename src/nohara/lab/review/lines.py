"""Lines of play with the reasons for them, and hints."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from nohara.bots.search import SearchBot
from nohara.core.errors import NoharaError
from nohara.core.messages import Json
from nohara.core.state import State
from nohara.core.views import Step
from nohara.lab.review.coach import coach_of

HINT_ROLLOUTS = 200
BEST_FOUND = "best-found"
"""The code of the reason that is given, in any game, when no fact speaks for a line."""
_REASONS_GIVEN = 2

if TYPE_CHECKING:
    Steps = list[Step]
else:
    # Reviews are stored through pydantic, which would drop the fields that a game adds to a Step.
    Steps = list[Json]


@dataclass(frozen=True)
class Line:
    """One seat's moves, to the end of its turn or to the first whose outcome is unknown."""

    steps: Steps
    """Each move's notation, parts, cost and danger, as in `Game.preview`."""
    reasons: list[Json]

    @property
    def moves(self) -> list[str]:
        return [step["move"] for step in self.steps]


def hint(state: State, seed: int = 0, rollouts: int = HINT_ROLLOUTS) -> Line:
    """The search bot's plan for the seat to move, from that seat's knowledge alone."""
    if state.is_over():
        raise NoharaError("the game is over", "game-over")
    known = state.determinize(state.mover, seed)
    return explained(known, SearchBot(seed, iterations=rollouts).think(known)[0].plan.moves)


def steps_of(state: State, moves: list[int]) -> tuple[Steps, State]:
    """The moves described, and the position before the last of them."""
    state = state.clone()
    steps: Steps = []
    for index, move in enumerate(moves):
        if index:
            state.apply(moves[index - 1])
        steps.append({"move": state.notation(move), **state.describe(move), **state.foresee(move)})
    return steps, state


def explained(known: State, moves: list[int], instead_of: list[int] | None = None) -> Line:
    """`known` is a determinization for the seat to move."""
    reasons = list(coach_of(known).reasons(known, moves))
    # What the other line achieves too does not say why this one is better.
    shared = list(coach_of(known).reasons(known, instead_of)) if instead_of else []
    telling = [each for each in reasons if each not in shared] or [{"code": BEST_FOUND}]
    return Line(steps_of(known, moves)[0], telling[:_REASONS_GIVEN])
