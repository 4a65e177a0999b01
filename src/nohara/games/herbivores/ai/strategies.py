"""The strategy for each style of play."""

from functools import lru_cache
from typing import Final

from nohara.core.network import Network, read_fitted
from nohara.core.strategy import FITTED, PLAIN, Strategy
from nohara.games.herbivores.ai.evaluation import Weights
from nohara.games.herbivores.ai.features import FEATURES
from nohara.games.herbivores.ai.network_strategy import NetworkStrategy
from nohara.games.herbivores.ai.strategy import HerbivoresStrategy

PACKAGE: Final = "nohara.games.herbivores.ai"
BLIND: Final = "blind"
"""Ignores the carnivores on the map, to measure how much they matter."""
RECKLESS: Final = "reckless"
"""Like FITTED, but it dies on purpose where that pays, to measure how much it does."""


@lru_cache(maxsize=8)
def strategy_for(style: str) -> Strategy | None:
    if style == PLAIN:
        return HerbivoresStrategy(Weights())
    if style == BLIND:
        return HerbivoresStrategy(Weights(carnivores=0.0))
    if style not in (FITTED, RECKLESS):
        return None
    return strategy_with(Network(FEATURES, **read_fitted(PACKAGE, "network")), style == RECKLESS)


def strategy_with(network: Network, is_reckless: bool = False) -> NetworkStrategy:
    return NetworkStrategy(network, read_fitted(PACKAGE, "doubt"), is_reckless)
