"""The first release's pickled states name a function of this module."""

from nohara.core.messages import Json
from nohara.core.pack import Sheets
from nohara.core.state import State
from nohara.rules import unpickle_state


def _unpickle(module: str, sheets: Sheets | None, position: Json) -> State:
    """`module` is `nohara.games.GAME.rules`."""
    return unpickle_state(module.split(".")[-2], sheets, position)
