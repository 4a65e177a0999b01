"""`Editing`: what a game adds to the editor, which works from its sheets alone without it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar

from markupsafe import Markup

from nohara.art.sprites import Picture
from nohara.plugin import spec_of
from nohara.table import assets, markup

_PICTURE = Markup(
    '<svg class="{}" viewBox="{}" preserveAspectRatio="xMidYMid {}" aria-hidden="true">{}</svg>'
)


@dataclass(frozen=True)
class Keypad:
    """Keys with which a row is entered. Each word's value is its letter on a keyboard."""

    words: Mapping[str, str]
    """Those that go into lists."""
    choices: Mapping[str, Mapping[str, str]]
    """By column, those that one key sets. Their letters are capitals."""
    number: str
    """The column that the digits set."""
    by: str
    """The column whose word picks one of the `routes`."""
    routes: Mapping[str, Sequence[tuple[str, int]]]
    """The lists that words go into, in order, each with how many it takes before the next does."""
    marked: str = ""
    """A list whose items may be `a/b` or `<a>`. The keys are worded at `GAME.keypad.either`
    and `GAME.keypad.arrows`."""


def _served(photo: str) -> str:
    return assets.photo_url(photo, None)


@dataclass(frozen=True)
class Sketch:
    """One component to draw. Where its cells are missing or faulty, it has stand-ins."""

    sheet: str
    row: Any
    related: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """The rows of the sheets that this one `refers` to."""
    photo_url: Callable[[str], str] = _served

    def photo(self, id: str, css_class: str = "") -> Markup:
        """Its owner's picture with that id, or nothing for a blank cell."""
        url = id and self.photo_url(id)
        return markup.photo(id, url, css_class) if url else Markup()

    def whole_face(self, id: str) -> Markup:
        picture = self.photo(id)
        return picture and markup.whole_face(id, picture)


class Editing:
    """In one language."""

    stylesheets: ClassVar[tuple[str, ...]] = ()
    """In the game's `table/static/`."""
    drawn: ClassVar[tuple[str, ...]] = ()
    """The sheets that `draw` knows."""
    keypads: ClassVar[Mapping[str, Keypad]] = {}
    refers: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    """By sheet and column, the sheet whose ids it holds."""
    carried: ClassVar[tuple[str, ...]] = ()
    """The columns that a new row takes from the one before, besides those that are required."""
    emptied: ClassVar[tuple[str, ...]] = ()
    """The sheets that a blank pack has no rows in, and whose rows the library counts. Without
    any, it is the first."""
    early: ClassVar[tuple[str, ...]] = ()
    """The codes of the warnings that any pack has until most of it has been entered."""

    def __init__(self, language: str) -> None:
        self.language = language

    def draw(self, sketch: Sketch) -> Markup:
        """It needs no other file but the `stylesheets` and the game's icons."""
        raise NotImplementedError

    def glyph(self, column: str, word: str) -> Markup:
        """The icon of one of a column's words, if it has one."""
        return Markup()


@cache
def editing(game: str, language: str) -> Editing:
    part = spec_of(game).editing
    return (part() if part else Editing)(language)


def inline(picture: Picture, css_class: str = "") -> Markup:
    fit = "slice" if picture.slice else "meet"
    return _PICTURE.format(css_class, picture.view_box, fit, Markup(picture.markup))
