"""The smallest pieces of a page: icons and seat marks."""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup, escape

from nohara.art.icons import ICON_VIEW_BOX, INTERFACE, IconSet
from nohara.sheets.photos import size_of

_PHOTO = Markup(
    '<svg class="{}" aria-hidden="true"><image href="{}" width="100%" height="100%" '
    'preserveAspectRatio="xMidYMid {}"/></svg>'
)


def _classes(css_class: str) -> str:
    return f"g {css_class}".strip()


@cache
def icon(name: str, css_class: str = "") -> Markup:
    """An icon of the page's own sheet, in the colour of the text."""
    return Markup('<svg class="{}" aria-hidden="true"><use href="#i-{}"/></svg>').format(
        _classes(css_class), name
    )


@cache
def tinted(icons: IconSet, name: str) -> Markup:
    """An icon in its own colour."""
    return Markup('<svg class="g" color="{}" aria-hidden="true"><use href="#i-{}"/></svg>').format(
        icons.colours.get(name, "#6b5227"), name
    )


@cache
def inline_icon(name: str, css_class: str = "") -> Markup:
    """An icon for a page that has no sheet."""
    return Markup('<svg class="{}" viewBox="{}" aria-hidden="true">{}</svg>').format(
        _classes(css_class), ICON_VIEW_BOX, Markup(INTERFACE.shapes[name])
    )


@cache
def mark(seat: int) -> Markup:
    """A seat's shape, in its colour."""
    return Markup('<i class="mark seat{}"></i>').format(seat)


def symbol(name: str, view_box: str, markup: str, *, fill: bool = False) -> Markup:
    fit = Markup(' preserveAspectRatio="xMidYMid slice"' if fill else "")
    return Markup('<symbol id="{}" viewBox="{}"{}>{}</symbol>').format(
        name, view_box, fit, Markup(markup)
    )


def photo(id: str, url: str, css_class: str = "") -> Markup:
    """A user's picture, which stands wherever a drawing would."""
    return _PHOTO.format(css_class, url, "slice" if fills(id) else "meet")


def fills(photo: str) -> bool:
    """A photograph is cropped to its box. A cut-out, which is transparent, is shown whole."""
    return photo.endswith(".jpg")


def whole_face(id: str, picture: Markup) -> Markup:
    """A game's styles lay it over a card, and turn it if the two differ in shape."""
    width, height = size_of(id)
    shape = "wide" if width > height else "tall"
    return Markup('<span class="whole-face {}">{}</span>').format(shape, picture)


def uncropped(id: str, picture: Markup) -> Markup:
    return Markup(
        '<svg class="uncropped" viewBox="0 0 {0} {1}" aria-hidden="true">{2}</svg>'
    ).format(*size_of(id), picture)


def icon_sheet(icons: IconSet) -> Markup:
    symbols = [symbol(f"i-{name}", ICON_VIEW_BOX, shape) for name, shape in icons.shapes.items()]
    return Markup('<svg class="sprite" aria-hidden="true">{}</svg>').format(Markup().join(symbols))


def control(move: str, why: str = "") -> Markup:
    """The attributes of a button that makes the move, or says why it cannot."""
    refused = f' aria-disabled="true" data-why="{escape(why)}"' if why else ""
    return Markup(f' data-move="{escape(move)}"{refused}')


def listed(opening: str, items: Sequence[Markup]) -> Markup:
    """A `div` with an item to a line, since only the lines that change are sent."""
    return Markup("\n".join([opening, *items, "</div>"]) if items else f"{opening}</div>")
