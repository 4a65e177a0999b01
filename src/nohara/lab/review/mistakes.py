"""Judging decisions on what the player knew.

Every decision is first compared with the planner's best by static evaluation, which is cheap. The
most suspect are then played out, beside their alternatives, in the same *worlds*: deals of all that
the player could not see. What was really dealt or rolled plays no part.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from operator import index
from statistics import fmean, stdev

from nohara.bots.base import strategy_of
from nohara.bots.planner import best_plans, play_on
from nohara.core.rng import Rng, seeded
from nohara.core.state import State
from nohara.core.strategy import FITTED
from nohara.lab.review.coach import coach_of
from nohara.lab.review.lines import Line, Steps, explained, steps_of
from nohara.play.game import Game

SUSPECTS_PER_SEAT = 10
STANDARD_ERRORS = 3
"""How far beyond the noise a loss must lie. Two would let chance through among so many trials."""

_ALTERNATIVES = 4
_WORLDS_TO_CHOOSE = 6
_WORLDS_AT_ONCE = 16
_MOST_WORLDS = 64


@dataclass(frozen=True)
class Decision:
    """Moves that one seat made in a row, as one plan, learning nothing new between them."""

    at: int
    """How many moves had been played before."""
    turn: int
    """How many turns had begun, which a state forgets on its way to another process."""
    known: State
    """A determinization for the seat."""
    moves: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class Mistake:
    seat: int
    at: int
    """How many moves had been played before the two lines part."""
    round: int
    turn: int
    played: Steps
    better: Line
    cost: float
    """In the unit of the game's `Coach.standing`, such as points or turns."""
    error: float
    """The cost's standard error."""


def decisions(game: Game, seed: int) -> list[Decision]:
    state = game.state
    numbers = {state.notation(move): move for move in range(state.move_count())}
    redeals = game.record().redeals
    strategy = strategy_of(state, FITTED)
    found: list[Decision] = []
    is_open = False
    for move, position in zip(game.moves, game.history(), strict=False):
        state, at = position.state, position.moves_played
        has_news = state.revealed or at in redeals
        if not is_open or has_news or not _is_same_turn(found[-1].known, state):
            found.append(Decision(at, state.turns, state.determinize(state.mover, seed)))
        found[-1].moves.append(numbers[move])
        is_open = not strategy.closes_plan(state, numbers[move])
    return found


def _is_same_turn(start: State, state: State) -> bool:
    return (state.mover, state.turns) == (start.mover, start.turns)


def suspects(game: Game, seed: int = 0) -> list[Decision]:
    """Each seat's decisions that look worst at a glance."""
    losses = [(_static_loss(each), each) for each in decisions(game, seed)]
    losses.sort(key=lambda pair: -pair[0])
    found = []
    for seat in range(game.players):
        own = [each for loss, each in losses if loss > 0 and each.known.mover == seat]
        found += own[:SUSPECTS_PER_SEAT]
    return found


def _static_loss(decision: Decision) -> float:
    known, last = decision.known, decision.moves[-1]
    strategy = strategy_of(known, FITTED)
    state = _after(known, decision.moves[:-1])
    if strategy.closes_plan(state, last):
        value = strategy.worth(state, last)
    else:
        state.apply(last)
        goes_on = _is_same_turn(known, state)
        value = (
            best_plans(strategy, state, 1)[0].value
            if goes_on
            else strategy.evaluate(state, known.mover)
        )
    return best_plans(strategy, known, 1)[0].value - value


def _after(state: State, moves: list[int]) -> State:
    state = state.clone()
    for move in moves:
        state.apply(move)
    return state


def examine(decision: Decision, seed: int = 0) -> Mistake | None:
    """None unless another line is better by more than the noise."""
    known, played = decision.known, decision.moves
    rng = seeded(index(seed) + decision.at)
    better = _best_alternative(decision, rng)
    if better is None:
        return None
    # Fresh worlds: those that chose the alternative would flatter it.
    lines, gaps = (_until_news(known, better), played), list[float]()
    while len(gaps) < _MOST_WORLDS and (not gaps or fmean(gaps) > 0):
        gaps += [good - bad for good, bad in _trials(known, lines, _WORLDS_AT_ONCE, rng)]
    cost, error = fmean(gaps), stdev(gaps) / len(gaps) ** 0.5
    if cost < max(STANDARD_ERRORS * error, coach_of(known).least_cost):
        return None
    pairs = zip(played[:-1], better[:-1], strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    fork = _after(known, played[:shared])
    return Mistake(
        seat=known.mover,
        at=decision.at + shared,
        round=known.round,
        turn=decision.turn,
        played=steps_of(fork, played[shared:])[0],
        better=explained(fork, better[shared:], instead_of=played[shared:]),
        cost=cost,
        error=error,
    )


def _best_alternative(decision: Decision, rng: Rng) -> list[int] | None:
    known, played = decision.known, decision.moves
    plans: dict[tuple[int, ...], list[int]] = {}
    for plan in best_plans(strategy_of(known, FITTED), known, _ALTERNATIVES):
        line = _until_news(known, plan.moves)
        # A line that only goes on from the moves played, as in an unfinished turn, is no other.
        if line[: len(played)] != played[: len(line)]:
            plans.setdefault(tuple(line), plan.moves)
    if not plans:
        return None
    trials = _trials(known, tuple(map(list, plans)), _WORLDS_TO_CHOOSE, rng)
    totals = [sum(outcomes) for outcomes in zip(*trials, strict=True)]
    return list(plans.values())[totals.index(max(totals))]


def _until_news(known: State, moves: list[int]) -> list[int]:
    """A plan is cut where a decision would be, so that both are carried on in the same way."""
    state = known.clone()
    for at, move in enumerate(moves):
        state.apply(move)
        if state.revealed:
            return moves[: at + 1]
    return moves


def _trials(
    known: State, lines: tuple[list[int], ...], worlds: int, rng: Rng
) -> Iterator[list[float]]:
    """For each world, where each line leaves the seat."""
    for _ in range(worlds):
        world, rivals = known.determinize(known.mover, rng.seed()), seeded(rng.seed())
        yield [_outcome(world, line, rivals.copy()) for line in lines]


def _outcome(world: State, line: list[int], rivals: Rng) -> float:
    coach, strategy, seat = coach_of(world), strategy_of(world, FITTED), world.mover
    last_turn = world.turns + coach.horizon * world.players
    state = _after(world, line)
    while state.turns <= last_turn and not state.is_over():
        if state.mover == seat:
            play_on(strategy, state)
        else:
            state.apply(strategy.idle_move(state, rivals))
    return coach.standing(state, seat)
