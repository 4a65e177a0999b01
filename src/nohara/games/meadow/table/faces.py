"""The face of a Meadow card, as HTML for `static/card.css`.

A disc is a symbol that the card gives, a square is a terrain, and a bare glyph is a need.
"""

from collections.abc import Collection
from functools import cache, lru_cache, partial
from unicodedata import east_asian_width

from markupsafe import Markup

from nohara.games.meadow.art.icons import ICONS
from nohara.games.meadow.engine.components import SYMBOLS, TERRAINS, Card, Kind, Need
from nohara.games.meadow.text.breaks import words_of
from nohara.table import markup
from nohara.table.markup import icon

tinted = partial(markup.tinted, ICONS)

FOUNDATIONS = {Kind.LANDSCAPE: "road", Kind.DISCOVERY: "landscape"}
"""What such a card is laid on, and is printed as its first need."""

_NOTHING = Markup("")
_BREAK = Markup("<wbr>")
# Names are measured in Latin letters, and needs in glyphs; longer ones are set tighter.
_NAME_FITS = ((11, "short"), (14, "long"))
_NEEDS_FIT = ((3, "few"), (4, "several"))


@cache
def badge(symbol: str) -> Markup:
    """A symbol as something shown: a square for a terrain, otherwise a disc."""
    shape = "square" if symbol in TERRAINS else "disc"
    return Markup('<span class="{}">{}</span>').format(shape, tinted(symbol))


def need_glyphs(need: Need, unmet: bool = False) -> Markup:
    glyphs = Markup('<i class="or"></i>').join(tinted(SYMBOLS[each]) for each in need.symbols)
    return _need(glyphs, beside=need.arrows, unmet=unmet)


def card_face(
    card: Card, language: str, picture: Markup, unmet: Collection[int] = (), baseless: bool = False
) -> Markup:
    """The face fills an element of class `card`, which sets its width.

    `picture` is an `<svg>` that fills its box. The needs at the indexes `unmet` are marked as
    missing, and so is the road or landscape if `baseless`.
    """
    name = card.name.in_language(language)
    gives = [SYMBOLS[each] for each in card.symbols]
    if card.kind in FOUNDATIONS:
        gives = [card.kind.value]
    fit = _fit(_letters(name) + 4 * len(card.terrains[1:]), _NAME_FITS, "longest")
    return Markup(
        f'<span class="face {card.kind.value}"><span class="art">{picture}</span>'
        f'<span class="gives">{"".join(map(badge, gives))}</span>{_needs(card, unmet, baseless)}'
        f'<span class="foot">{_worth(card.points, card.terrains)}'
        f'<span class="name {fit}">{_BREAK.join(words_of(name))}</span></span></span>'
    )


@lru_cache(maxsize=1024)
def _need(glyphs: Markup, *, beside: bool = False, unmet: bool = False) -> Markup:
    classes = "need" + " beside" * beside + " unmet" * unmet
    cross = Markup('<b class="lack">{}</b>').format(icon("cross")) if unmet else _NOTHING
    return Markup('<span class="{}">{}{}</span>').format(classes, glyphs, cross)


def _needs(card: Card, unmet: Collection[int], baseless: bool) -> Markup:
    needs = [need_glyphs(need, at in unmet) for at, need in enumerate(card.needs)]
    glyphs = sum(len(need.symbols) + need.arrows * 0.6 for need in card.needs)
    if card.kind in FOUNDATIONS:
        needs.insert(0, _need(tinted(FOUNDATIONS[card.kind]), unmet=baseless))
        glyphs += 1
    if not needs:
        return _NOTHING
    fit = _fit(glyphs, _NEEDS_FIT, "many")
    return Markup('<span class="needs {}">{}</span>').format(fit, _NOTHING.join(needs))


@lru_cache(maxsize=256)
def _worth(value: int, grounds: tuple[int, ...]) -> Markup:
    """The points, or the terrains on a band of their colours."""
    points = Markup('<b class="points">{}</b>').format(value)
    if not grounds:
        return points
    terrains = [SYMBOLS[each] for each in grounds]
    bands = _NOTHING.join(
        Markup('<rect x="{}" width="1" height="1" fill="{}"/>').format(at, ICONS.colours[terrain])
        for at, terrain in enumerate(terrains)
    )
    soil = Markup(
        '<svg class="soil" viewBox="0 0 {} 1" preserveAspectRatio="none" aria-hidden="true">'
        "{}</svg>"
    ).format(len(terrains), bands)
    return soil + _NOTHING.join(map(badge, terrains)) + (points if value else _NOTHING)


def _letters(name: str) -> float:
    return sum(1.75 if east_asian_width(letter) in "WF" else 1 for letter in name)


def _fit(size: float, limits: tuple[tuple[int, str], ...], otherwise: str) -> str:
    return next((name for limit, name in limits if size <= limit), otherwise)
