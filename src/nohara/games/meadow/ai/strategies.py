"""The strategy for each style of play."""

from functools import lru_cache
from typing import Final

from nohara.core.network import Network, read_fitted
from nohara.core.strategy import FITTED, PLAIN
from nohara.games.meadow.ai.evaluation import Weights
from nohara.games.meadow.ai.features import FEATURES
from nohara.games.meadow.ai.network_strategy import NetworkStrategy
from nohara.games.meadow.ai.strategy import MeadowStrategy

PACKAGE: Final = "nohara.games.meadow.ai"


@lru_cache(maxsize=8)
def strategy_for(style: str) -> MeadowStrategy | None:
    if style == FITTED:
        return strategy_with(Network(FEATURES, **read_fitted(PACKAGE, "network")))
    return MeadowStrategy(Weights()) if style == PLAIN else None


def strategy_with(network: Network) -> NetworkStrategy:
    weights = Weights(**read_fitted(PACKAGE, "policy"))
    return NetworkStrategy(weights, network, read_fitted(PACKAGE, "doubt"))
