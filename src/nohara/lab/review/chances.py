"""Winning chances, by the value that the searching bots use."""

from nohara.bots.base import strategy_of
from nohara.core.state import State
from nohara.core.strategy import FITTED


def winning_chances(state: State) -> list[float]:
    """At the start of a turn, in the order of the result's scores. It sees every hand."""
    strategy = strategy_of(state, FITTED)
    return strategy.chances(state, strategy.standings(state))
