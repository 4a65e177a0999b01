"""The face of a Meadow card, as HTML for `static/card.css`.

A disc is a symbol that the card gives, a square is a terrain, and a bare glyph is a need.
"""

from collections.abc import Collection
from functools import cache, partial
from unicodedata import east_asian_width

from markupsafe import Markup

from nohara.games.meadow.art.icons import ICONS
from nohara.games.meadow.engine.components import SYMBOLS, TERRAINS, Card, Kind, Need
from nohara.games.meadow.text.breaks import words_of
from nohara.table import markup

tinted = partial(markup.tinted, ICONS)

FOUNDATIONS = {Kind.LANDSCAPE: "road", Kind.DISCOVERY: "landscape"}
"""What such a card is laid on, and is printed as its first need."""

_BREAK = Markup("<wbr>")
# Names are measured in Latin letters, and needs in glyphs; longer ones are set tighter.
_NAME_FITS = ((11, "short"), (17, "long"))
_NEEDS_FIT = ((3, "few"), (4, "several"))


@cache
def badge(symbol: str) -> Markup:
    """A symbol as something shown: a square for a terrain, otherwise a disc."""
    shape = "square" if symbol in TERRAINS else "disc"
    return Markup('<span class="{}">{}</span>').format(shape, tinted(symbol))


def need_glyphs(need: Need, unmet: bool = False) -> Markup:
    glyphs = '<i class="or"></i>'.join([tinted(SYMBOLS[each]) for each in need.symbols])
    return Markup(_need(glyphs, beside=need.arrows, unmet=unmet))


def card_face(
    card: Card,
    language: str,
    picture: Markup,
    unmet: Collection[int] = (),
    baseless: bool = False,
    whole: str = "",
) -> Markup:
    """The face fills an element of class `card`, which sets its width.

    `picture` is an `<svg>` that fills its box. The needs at the indexes `unmet` are marked as
    missing, and so is the road or landscape if `baseless`. `whole` is the markup of its owner's
    picture of the whole face, which covers ours.
    """
    name = card.name.in_language(language)
    gives = [SYMBOLS[each] for each in card.symbols]
    if card.kind in FOUNDATIONS:
        gives = [card.kind.value]
    fit = _fit(_letters(name) + 7 * len(card.terrains[1:]), _NAME_FITS, "longest")
    return Markup(
        f'<span class="face {card.kind.value}"><span class="art">{picture}</span>'
        f'<span class="gives">{"".join(map(badge, gives))}</span>{_needs(card, unmet, baseless)}'
        f'<span class="foot">{_worth(card.points, card.terrains)}'
        f'<span class="name {fit}">{_BREAK.join(words_of(name))}</span></span>{whole}</span>'
    )


def _need(glyphs: str, *, beside: bool = False, unmet: bool = False) -> str:
    classes = "need" + " beside" * beside + " unmet" * unmet
    cross = '<b class="lack"></b>' if unmet else ""
    return f'<span class="{classes}">{glyphs}{cross}</span>'


def _needs(card: Card, unmet: Collection[int], baseless: bool) -> str:
    needs: list[str] = [need_glyphs(need, at in unmet) for at, need in enumerate(card.needs)]
    glyphs = sum(len(need.symbols) + need.arrows * 0.6 for need in card.needs)
    if card.kind in FOUNDATIONS:
        needs.insert(0, _need(tinted(FOUNDATIONS[card.kind]), unmet=baseless))
        glyphs += 1
    if not needs:
        return ""
    return f'<span class="needs {_fit(glyphs, _NEEDS_FIT, "many")}">{"".join(needs)}</span>'


def _worth(value: int, grounds: tuple[int, ...]) -> str:
    """The points, or the terrains on a band of their colours."""
    points = f'<b class="points">{value}</b>'
    if not grounds:
        return points
    terrains = [SYMBOLS[each] for each in grounds]
    bands = "".join(
        f'<rect x="{at}" width="1" height="1" fill="{ICONS.colours[terrain]}"/>'
        for at, terrain in enumerate(terrains)
    )
    return (
        f'<svg class="soil" viewBox="0 0 {len(terrains)} 1" preserveAspectRatio="none" '
        f'aria-hidden="true">{bands}</svg>{"".join(map(badge, terrains))}{points if value else ""}'
    )


def _letters(name: str) -> float:
    return sum(1.75 if east_asian_width(letter) in "WF" else 1 for letter in name)


def _fit(size: float, limits: tuple[tuple[int, str], ...], otherwise: str) -> str:
    return next((name for limit, name in limits if size <= limit), otherwise)
