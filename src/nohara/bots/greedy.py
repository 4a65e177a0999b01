"""A bot that plays each turn as well as it can, and looks no further."""

from operator import index
from typing import Final, SupportsIndex

from nohara.bots.base import BuiltInBot, moves_of, strategy_of
from nohara.bots.planner import greedy_plans
from nohara.core.state import State
from nohara.core.strategy import PLAIN

_PLANS_WHEN_SLIPPING: Final = 6


class GreedyBot(BuiltInBot):
    """`slips` is the percentage of decisions at which it settles for any passable plan."""

    def __init__(
        self, seed: SupportsIndex = 0, style: str = PLAIN, slips: SupportsIndex = 0
    ) -> None:
        super().__init__(seed)
        self.style = style
        self.slips = index(slips)

    def choose(self, state: State) -> int:
        legal = moves_of(state)
        if len(legal) == 1:
            return legal[0]
        strategy = strategy_of(state, self.style)
        world = state.determinize(state.mover, self.rng.seed())
        candidates = strategy.candidates(world)
        if len(candidates) == 1:
            return candidates[0]
        slipping = self.rng.below(100) < self.slips
        plans = greedy_plans(strategy, world, _PLANS_WHEN_SLIPPING if slipping else 1)
        return plans[self.rng.below(len(plans))].moves[0]
