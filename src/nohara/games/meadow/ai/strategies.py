"""The strategy for each style of play."""

import json
from functools import lru_cache
from importlib.resources import files
from typing import Final

from nohara.core.state import FITTED, PLAIN
from nohara.games.meadow.ai.evaluation import Weights
from nohara.games.meadow.ai.strategy import MeadowStrategy

WEIGHTS_FILE: Final = "weights.json"


@lru_cache(maxsize=8)
def strategy_for(style: str) -> MeadowStrategy | None:
    if style == FITTED:
        fitted = json.loads(files("nohara.games.meadow.ai").joinpath(WEIGHTS_FILE).read_bytes())
        return MeadowStrategy(Weights(**fitted))
    return MeadowStrategy(Weights()) if style == PLAIN else None
