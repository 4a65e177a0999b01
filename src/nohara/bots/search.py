"""The searching bot: it grows a `Tree` from the best plans for its own turn.

Each pass looks further along every plan that still stands, in one deal of what the seat cannot see.
The weakest are dropped as the budget runs down (successive rejection), which at a few hundred
rollouts finds the best move more surely than UCB.
"""

from collections.abc import Callable
from dataclasses import dataclass
from operator import index
from time import perf_counter
from typing import Final, SupportsIndex

from nohara.bots.base import moves_of, strategy_of
from nohara.bots.budget import Budget
from nohara.bots.planner import Plan, best_plans, plan_from
from nohara.bots.planning import PlanningBot
from nohara.bots.tree import MOST_NODES, Branch, Tree
from nohara.core.state import State
from nohara.core.strategy import FITTED, Strategy

_TIME_MARGIN: Final = 0.97
_TURN_SHARE: Final = 0.25
_LEAST_SECONDS: Final = 0.01
_FIRST_MARGIN: Final = 1.0
_LAST_MARGIN: Final = 0.2
"""A plan that trails by more turns than this is dropped: at the start, and at the end."""
_PASSES_TO_DEEPEN: Final = (24, 96, 384)


@dataclass(frozen=True)
class Judged:
    plan: Plan
    chance: float
    """Of winning, for the mover, less any penalty."""
    rollouts: int


class SearchBot(PlanningBot):
    """With both `iterations` and `seconds`, it stops at whichever runs out first.

    `seconds` are for one plan, and `turn_seconds` for all of a turn's together. `prior` is how many
    sampled deals a plan's static value counts for. It misjudges each plan by up to `noise` turns.
    """

    style = FITTED
    noise = 0.0
    turn_seconds = 0.0
    _spent = (0, 0.0)
    """The turn of its last plan, and the seconds that it has thought in that turn."""

    def __init__(
        self,
        seed: SupportsIndex = 0,
        iterations: SupportsIndex = 0,
        seconds: float = 0.0,
        clock: Callable[[], float] = perf_counter,
        width: SupportsIndex = 6,
        horizon: SupportsIndex = 0,
        prior: SupportsIndex = 3,
        style: str = FITTED,
        noise: float = 0.0,
        turn_seconds: float = 0.0,
    ) -> None:
        super().__init__(seed)
        self.iterations = index(iterations)
        self.seconds = float(seconds)
        self.clock = clock
        self.width = index(width)
        self.horizon = index(horizon)
        self.prior = index(prior)
        self.style = style
        self.noise = float(noise)
        self.turn_seconds = float(turn_seconds)

    def plan(self, state: State) -> list[int]:
        began, spent = self.clock(), self._spent_in(state)
        moves = self.think(state)[0].plan.opening()
        self.has_spent(state, spent + self.clock() - began)
        return moves

    def has_spent(self, state: State, seconds: float) -> None:
        """Count so much against `turn_seconds` in the state's turn."""
        self._spent = (state.turns, seconds if self.turn_seconds else 0.0)

    def _spent_in(self, state: State) -> float:
        turn, seconds = self._spent
        return seconds if turn == state.turns else 0.0

    def _seconds_for(self, state: State) -> float:
        """Nobody knows how many plans a turn will take, so each gets a share of what is left."""
        if not self.turn_seconds:
            return self.seconds
        share = max(_LEAST_SECONDS, (self.turn_seconds - self._spent_in(state)) * _TURN_SHARE)
        return min(share, self.seconds or share)

    def analyse(self, state: State) -> dict[int, float]:
        """The mover's chance of winning after each move that was considered, the best first."""
        chances: dict[int, float] = {}
        for judged in self.think(state):
            chances.setdefault(judged.plan.moves[0], min(1.0, max(0.0, judged.chance)))
        return chances

    def think(self, state: State) -> list[Judged]:
        """The plans that were considered, the best first."""
        moves_of(state)
        strategy = strategy_of(state, self.style)
        budget = Budget(self.iterations, self._seconds_for(state) * _TIME_MARGIN, self.clock)
        known = state.determinize(state.mover, self.rng.seed())
        # Plans are found by the seat's own standing, so one that only hurts a rival ranks lower.
        plans = best_plans(strategy, known, 2 * self.width, 0, budget)
        begun = {plan.moves[0] for plan in plans}
        blocks = [move for move in strategy.blocks(known) if move not in begun]
        plans += [plan_from(strategy, known, [move]) for move in blocks]
        tree = Tree(strategy, known, plans, self.prior)
        for branch in tree.branches if self.noise else ():
            branch.penalty += self.noise * self.error()
        standing = tree.branches.copy()
        dropped: list[tuple[float, Branch]] = []
        passes = 0
        while True:
            standing.sort(key=tree.score, reverse=True)
            best = tree.score(standing[0])
            left = max(0.0, 1 - budget.share_spent())
            most = min(self.width, 2 + int((self.width - 1) * left * left))
            margin = tree.turn * (_LAST_MARGIN + (_FIRST_MARGIN - _LAST_MARGIN) * left)
            while len(standing) > most or best - tree.score(standing[-1]) > margin:
                dropped.append((best - tree.score(standing[-1]), standing.pop()))
            if len(standing) == 1 or not budget.allows(len(standing)) or tree.nodes > MOST_NODES:
                break
            self._pass(tree, standing, self.horizon or _horizon(strategy, passes), budget)
            passes += 1
        # A dropped plan was compared only on the deals that it met.
        gaps = [(best - tree.score(each), each) for each in standing] + dropped
        gaps.sort(key=lambda pair: pair[0])
        return [Judged(branch.plan, best - gap, branch.visits) for gap, branch in gaps]

    def _pass(self, tree: Tree, branches: list[Branch], horizon: int, budget: Budget) -> None:
        seed = self.rng.seed()
        for done, branch in enumerate(branches):
            if budget.share_of_time() >= 1:
                # A deal that only some have met would favour them or the others.
                for each in branches[:done]:
                    del each.gains[-1:]
                return
            tree.look_further(branch, seed, horizon)
            budget.rollouts += 1


def _horizon(strategy: Strategy, passes: int) -> int:
    usual = strategy.horizon()
    return usual + sum(passes >= each for each in _PASSES_TO_DEEPEN) if usual else 0
