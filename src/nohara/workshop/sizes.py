"""How much an item holds, as its owner would count it."""

from collections.abc import Mapping, Sized

from nohara.plugin import default_pack
from nohara.table.editing import editing
from nohara.text import LANGUAGES
from nohara.workshop.rows import sheets_of

_NEARLY_WHOLE = 0.6


def entered_sheets(game: str) -> tuple[str, ...]:
    """Those that an owner fills. The board and the like come with every pack."""
    return editing(game, LANGUAGES[0]).emptied or tuple(sheets_of(game))[:1]


def size_of(game: str, rows: Mapping[str, Sized], is_addon: bool = False) -> int:
    return sum(len(rows[name]) for name in (rows if is_addon else entered_sheets(game)))


def is_few(count: int, usual: int) -> bool:
    return count < _NEARLY_WHOLE * usual


def is_partial(game: str, rows: Mapping[str, Sized]) -> bool:
    """Whether most of a pack has yet to be entered."""
    return is_few(size_of(game, rows), size_of(game, default_pack(game).sheets))
