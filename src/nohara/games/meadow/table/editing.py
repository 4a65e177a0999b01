"""Meadow in the editor: its cards' faces, and the keypad on which they are entered."""

from collections.abc import Mapping
from typing import ClassVar

from markupsafe import Markup

from nohara.art.sprites import Picture
from nohara.games.meadow.art.pictures import card_picture, picture_box
from nohara.games.meadow.engine.components import MAX_NEEDS, SYMBOLS
from nohara.games.meadow.pack.schema import card_of
from nohara.games.meadow.table.faces import badge, card_face
from nohara.table.editing import Editing, Keypad, Sketch, inline

_LETTERS = {
    "litter": "l",
    "grass": "g",
    "sand": "s",
    "rock": "r",
    "wetland": "w",
    "grub": "u",
    "beetle": "b",
    "butterfly": "y",
    "frog": "f",
    "songbird": "o",
    "paw": "p",
    "raptor": "a",
    "wolf": "v",
    "tree": "t",
    "flower": "e",
    "berry": "i",
    "mushroom": "m",
    "house": "h",
    "fence": "c",
    "deer": "d",
}
_NEEDS = ("needs", MAX_NEEDS)
_KEYPAD = Keypad(
    words=_LETTERS,
    choices={
        "deck": {"W": "W", "S": "S", "E": "E", "N": "N", "start": "T"},
        "kind": {"ground": "G", "observation": "O", "landscape": "L", "discovery": "D"},
    },
    number="points",
    by="kind",
    routes={
        "ground": (("terrains", 2), ("symbols", 2)),
        "observation": (("symbols", 1), _NEEDS),
        "landscape": (_NEEDS,),
        "discovery": (_NEEDS,),
    },
    marked="needs",
)


class MeadowEditing(Editing):
    stylesheets = ("card.css", "editing.css")
    drawn = ("cards", "goals")
    keypads: ClassVar[Mapping[str, Keypad]] = {"cards": _KEYPAD}
    carried = ("envelope",)
    early = ("thin-deck", "never-playable", "no-landscape", "need-never-met", "goal-never-met")

    def draw(self, sketch: Sketch) -> Markup:
        if sketch.sheet == "goals":
            return Markup('<span class="goal-token">{}</span>').format(badge(sketch.row.symbol))
        card = card_of(0, sketch.row, 1)
        picture = sketch.photo(sketch.row.photo) or inline(
            Picture("", picture_box(card), card_picture(card), slice=True)
        )
        face = card_face(card, self.language, picture, whole=sketch.whole_face(sketch.row.face))
        return Markup('<span class="card">{}</span>').format(face)

    def glyph(self, column: str, word: str) -> Markup:
        return badge(word) if word in SYMBOLS else Markup()
