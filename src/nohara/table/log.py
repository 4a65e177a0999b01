"""The log, as sentences and as the lines of a list."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from nohara.core.messages import Json
from nohara.table.context import RenderContext
from nohara.table.markup import mark
from nohara.table.templating import escaped

_KINDS = {"round-began": "round", "turn-began": "turn"}
_NO_MARK = '<i class="mark"></i>'


class _Line(NamedTuple):
    entry: Json
    """Held, so that no other entry can get its `id`."""
    move: int
    seen: str
    new: str


def sentence(context: RenderContext, entry: Json) -> str:
    return str(entry["text"]) if "text" in entry else context.narrator.event(entry)


def last_entry(context: RenderContext) -> Json | None:
    """The latest thing that happened, other than a turn or a round beginning."""
    return next((entry for entry in reversed(context.log) if entry.get("code") not in _KINDS), None)


def whole(context: RenderContext) -> Markup:
    return Markup(f'<ol class="log whole">{_items(context, 0, {})}</ol>')


def latest(context: RenderContext, shown: int) -> Markup:
    known: dict[int, _Line] = context.again("log", None, dict)
    start = max(0, len(context.log) - shown)
    return Markup(f'<ol id="log" class="log">\n{_items(context, start, known)}\n</ol>')


def _items(context: RenderContext, start: int, known: dict[int, _Line]) -> str:
    """`known` has the lines drawn last time, by their entries' identity, and is kept so."""
    log = context.log
    seen = math.inf if context.seat is None else context.scene.last_own_move
    lines = {
        identity: known.get(identity) or _line(context, log, index)
        for index, identity in enumerate(map(id, log[start:]), start)
    }
    known.clear()
    known.update(lines)
    return "\n".join([line.new if line.move > seen else line.seen for line in lines.values()])


def _line(context: RenderContext, log: Sequence[Json], index: int) -> _Line:
    entry, first = log[index], index
    move, code = entry["move"], entry.get("code")
    while first and log[first - 1]["move"] == move:
        first -= 1
    kind = _KINDS.get(code, "") if code else "note"
    seat = entry.get("values", {}).get("seat")
    sign = mark(seat) if isinstance(seat, int) else _NO_MARK
    opening = f'<li data-key="{move}.{index - first}" class="{kind}'
    rest = f'">{sign}<span>{escaped(sentence(context, entry))}</span></li>'
    return _Line(entry, move, opening + rest, f"{opening} new{rest}")
