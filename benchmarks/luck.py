"""How much of a game's result was luck, so that a short match can tell two bots apart.

A move's luck is the chance of winning after it, less the mean after the same move in other deals.
That averages zero whatever the estimate of chances, so taking it off a result adds no bias.
"""

import random
from statistics import fmean

from nohara import State
from nohara.bots.base import strategy_of
from nohara.core.strategy import FITTED

OTHER_DEALS = 24


class Luck:
    """The first seat's, in shares of a win."""

    def __init__(self, state: State, seed: int) -> None:
        self.strategy = strategy_of(state, FITTED)
        self.rng = random.Random(seed)
        self.total = 0.0

    def note(self, state: State, move: int) -> None:
        """Call this before the move is made."""
        after = state.clone()
        after.apply(move)
        others = [self._in_another_deal(state, move)]
        if after.revealed or others[0].revealed:
            others += [self._in_another_deal(state, move) for _ in range(OTHER_DEALS - 1)]
            self.total += self._chance(after) - fmean(map(self._chance, others))

    def _in_another_deal(self, state: State, move: int) -> State:
        other = state.clone()
        other.redeal(self.rng.getrandbits(64))
        other.apply(move)
        return other

    def _chance(self, state: State) -> float:
        return self.strategy.chances(state, self.strategy.standings(state))[0]
