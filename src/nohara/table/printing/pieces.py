"""What a game supplies for printing."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from markupsafe import Markup


class Size(NamedTuple):
    """In millimetres."""

    width: float
    height: float


LARGEST = Size(189, 264)
"""What fits both A4 and Letter, with its cut marks."""


class Piece(NamedTuple):
    """One thing to cut out. Each side is HTML that fills it, and has no `style` attribute."""

    kind: str
    """What the list of contents calls it."""
    size: Size
    front: Markup
    back: Markup = Markup()


class Printing(NamedTuple):
    pieces: Callable[[Any, Size], Iterable[Piece]]
    """Every copy of every piece, given the game's presenter and the size of a card."""
    stylesheets: tuple[str, ...] = ()
    """In the game's `table/static/`."""
