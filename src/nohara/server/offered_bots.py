"""The operator's own bots, from `--bot NAME=module:Class`. No other name is ever imported."""

import re
import unicodedata
from collections.abc import Iterable

from nohara.bots import bot, is_built_in
from nohara.core.errors import SetupError
from nohara.live.setup import HUMAN, OPEN
from nohara.web.new_game import NOBODY

_LONGEST_NAME = 24
_NAME = re.compile(rf"\w[\w .-]{{0,{_LONGEST_NAME - 1}}}")


def checked_bots(given: Iterable[str]) -> dict[str, str]:
    """What each name stands for. Each bot is made once, so that a mistake shows at the start."""
    offered: dict[str, str] = {}
    for text in given:
        name, _, code = (part.strip() for part in text.partition("="))
        name = unicodedata.normalize("NFC", name)
        if not (code and _NAME.fullmatch(name)):
            message = f"--bot {text}: write it as NAME=module:Class"
            raise SetupError(message, "bot-offer", {"given": text, "longest": _LONGEST_NAME})
        if name in offered or name.lower() in (HUMAN, OPEN, NOBODY) or is_built_in(name):
            raise SetupError(f"--bot: the name {name} is taken", "bot-name-taken", {"name": name})
        bot(code)
        offered[name] = code
    return offered
