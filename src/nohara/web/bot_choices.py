"""The bots that a page lets people choose from."""

from typing import NamedTuple

from nohara.bots import LEVELS
from nohara.live.names import bot_name
from nohara.web.visit import Visit


class BotChoice(NamedTuple):
    name: str
    label: str
    about: str = ""


def bot_choices(visit: Visit) -> list[BotChoice]:
    """The levels from the weakest, and then the operator's own."""
    words = visit.words
    levels = [BotChoice(each, bot_name(each, words), words(f"about.bot.{each}")) for each in LEVELS]
    return [*levels, *(BotChoice(name, name) for name in visit.site.offered_bots)]
