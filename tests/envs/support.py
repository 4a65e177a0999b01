"""What the tests of the three interfaces share."""

from pathlib import Path

import pytest

from nohara.plugin import rules_of
from tests.games import GAMES

MANUAL = (Path(__file__).parents[2] / "docs" / "environments.md").read_text(encoding="utf-8")
SEATINGS = [(game, players) for game in GAMES for players in rules_of(game).player_counts]
every_seating = pytest.mark.parametrize(("game", "players"), SEATINGS)
each_game = pytest.mark.parametrize("game", GAMES)


def short(game):
    """Random herds seldom finish, and would take all 100 rounds."""
    return {"round_limit": 6} if game == "herbivores" else {}


def any_legal(mask, random):
    return random.choice(mask.nonzero()[0].tolist())
