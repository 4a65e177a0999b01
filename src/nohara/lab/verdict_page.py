"""Verdicts as HTML with their components' pictures, for a report's page and for the workshop.

It needs `table/static/verdicts.css`, and the style sheets and icons of the game's `Editing`.
"""

from base64 import b64encode
from collections.abc import Callable, Collection, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import FileSystemLoader
from markupsafe import Markup

from nohara.core.pack import Pack
from nohara.lab.verdict_words import VerdictWords
from nohara.lab.verdicts import Component, Size, Sweep, Verdict
from nohara.plugin import rules_of
from nohara.sheets.photos import media_type
from nohara.table import assets
from nohara.table.editing import Sketch, editing
from nohara.table.templating import Templates
from nohara.text import Words

_MOST_PICTURES = 6
"""Of one verdict."""
_MOST_PICTURED = 60
"""Verdicts. The alarms are listed first."""
_GAUGE_WIDTH = 200
_GAUGE_EDGE = 6
_FAIR_SHARE = 0.3


class Gauge(NamedTuple):
    """Where an effect lies, with what is fair in the middle. Each is a place along its width."""

    fair: tuple[float, float]
    low: float
    value: float
    high: float


@cache
def templates() -> Templates:
    return Templates(FileSystemLoader(Path(__file__).with_name("templates")))


def render_verdicts(
    pack: Pack | None,
    words: Words,
    verdicts: Sequence[Verdict],
    untested: int = 0,
    link: Callable[[Component], str] | None = None,
    outdated: Collection[Verdict] = (),
) -> Markup:
    """The pictures come from `pack`.

    `link` gives the address at which a component is mended. Without it, the HTML needs no server.
    """
    drawer = pack and _Drawer(pack, words.language, is_served=bool(link))
    pictures = [drawer.pictures(each) for each in verdicts[:_MOST_PICTURED]] if drawer else []
    return Markup(_macros(words).verdicts(verdicts, pictures, untested, link, outdated))


def render_sweep(pack: Pack, words: Words, sweep: Sweep) -> Markup:
    pictures = _Drawer(pack, words.language, is_served=False).pictures(sweep.steps[0].verdict)
    return Markup(_macros(words).sweep(sweep, pictures))


def _macros(words: Words) -> Any:
    values = {"t": words, "say": VerdictWords(words), "gauge": _gauge, "width": _GAUGE_WIDTH}
    return templates().get_template("verdicts.html").make_module(values)


def _gauge(size: Size) -> Gauge | None:
    if size.fair_high is None:
        return None
    middle, fair = (size.fair_low + size.fair_high) / 2, size.fair_high - size.fair_low

    def place(effect: float) -> float:
        at = _GAUGE_WIDTH * (0.5 + (effect - middle) / fair * _FAIR_SHARE)
        return round(min(_GAUGE_WIDTH - _GAUGE_EDGE, max(_GAUGE_EDGE, at)), 1)

    band = place(size.fair_low), place(size.fair_high)
    return Gauge(band, place(size.low), place(size.value), place(size.high))


class _Drawer:
    def __init__(self, pack: Pack, language: str, is_served: bool) -> None:
        self._photos = pack.photos
        self._is_served = is_served
        self._editing = editing(pack.game, language)
        self._rows = {
            sheet.name: {row.get(sheet.key): sheet.model(**row) for row in pack.sheets[sheet.name]}
            for sheet in rules_of(pack.game).schema.sheets
        }

    def pictures(self, verdict: Verdict) -> list[Markup]:
        """Of those components that have one, and are still in the pack."""
        drawn = [
            each
            for each in verdict.components
            if each.sheet in self._editing.drawn and each.key in self._rows[each.sheet]
        ]
        own = [each for each in drawn if (each.sheet, each.key) == (verdict.part, verdict.id)]
        return [self._draw(each) for each in (own or drawn)[:_MOST_PICTURES]]

    def _draw(self, component: Component) -> Markup:
        sheet = component.sheet
        targets = self._editing.refers.get(sheet, {}).values()
        related = {name: list(self._rows[name].values()) for name in targets}
        row = self._rows[sheet][component.key]
        return self._editing.draw(Sketch(sheet, row, related, self._photo_url))

    def _photo_url(self, photo: str) -> str:
        if self._is_served:
            return assets.photo_url(photo, None)
        data = self._photos.get(photo)
        return f"data:{media_type(photo)};base64,{b64encode(data).decode()}" if data else ""
