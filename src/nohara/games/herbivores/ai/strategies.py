"""The strategy for each style of play."""

import json
from functools import lru_cache
from importlib.resources import files
from typing import Final

from nohara.core.network import Network
from nohara.core.state import FITTED, PLAIN, Strategy
from nohara.games.herbivores.ai.evaluation import Weights
from nohara.games.herbivores.ai.features import FEATURES
from nohara.games.herbivores.ai.network_strategy import NetworkStrategy
from nohara.games.herbivores.ai.strategy import HerbivoresStrategy

WEIGHTS_FILE: Final = "weights.json"
BLIND: Final = "blind"
"""Ignores the carnivores on the map, to measure how much they matter."""


@lru_cache(maxsize=8)
def strategy_for(style: str) -> Strategy | None:
    if style == PLAIN:
        return HerbivoresStrategy(Weights())
    if style == BLIND:
        return HerbivoresStrategy(Weights(carnivores=0.0))
    return NetworkStrategy(_fitted_network()) if style == FITTED else None


def _fitted_network() -> Network:
    fitted = json.loads(files("nohara.games.herbivores.ai").joinpath(WEIGHTS_FILE).read_bytes())
    return Network(FEATURES, fitted["hidden"], fitted["outputs"], fitted["direct"])
