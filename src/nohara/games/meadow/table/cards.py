"""A card as it stands with the viewer's meadow."""

from typing import NamedTuple, cast

from markupsafe import Markup, escape

from nohara.games.meadow.engine.components import Card, Kind
from nohara.games.meadow.engine.view_types import (
    Face,
    Prospect,
)
from nohara.games.meadow.table.context import Table
from nohara.games.meadow.table.faces import FOUNDATIONS, card_face, tinted
from nohara.games.meadow.text.narrator import MeadowNarrator
from nohara.table.cache import pure
from nohara.table.markup import icon

FACE = "-face"
"""Ends the name of the picture that is a card's whole face."""

_KINDS_IN_ORDER = {kind: rank for rank, kind in enumerate(Kind)}
_WITHOUT_FOUNDATION = ("no-road", "no-free-landscape")
_NOTE = Markup("{}<span>{}</span>")


def picture_id(card: Card) -> str:
    """Copies follow each other, and share the first one's."""
    return f"c{card.index - card.copy + 1}"


def _place_token(move: str) -> str:
    """What lights the place that a move would put a card on."""
    return move.replace(" ", ":")


def _obstacle_code(prospect: Prospect) -> str:
    return prospect["obstacle"]["code"] if prospect["obstacle"] else ""


class CardStatus(NamedTuple):
    state: str
    """`ready`, `dear` (for a price in discards), `short`, or empty where nobody is looking."""
    face: Markup
    label: Markup
    """For a screen reader: the card, then the verdict."""
    verdict: Markup
    note: Markup
    """The verdict in a word and some glyphs."""
    places: Markup


def picture(table: Table, name: str) -> Markup:
    return table.picture(picture_id(table.pack.cards_by_id[name]))


def in_hand_order(table: Table, faces: list[Face], in_play: str | None) -> list[str]:
    """The known cards of a hand. One that seeks its place keeps its spot among them."""
    names = [*(face["card"] for face in faces), in_play]
    cards = [table.pack.cards_by_id[name] for name in names if name]
    cards.sort(key=lambda card: (_KINDS_IN_ORDER[card.kind], card.points, card.index))
    return [card.id for card in cards]


@pure
def status(table: Table, name: str, prospect: Prospect | None = None) -> CardStatus:
    card = table.pack.cards_by_id[name]
    if prospect is None:
        face = _face(table, name, [], False)
        return CardStatus("", face, _label(table, name, ""), Markup(), Markup(), Markup())
    baseless = _obstacle_code(prospect) in _WITHOUT_FOUNDATION
    face = _face(table, name, prospect["unmet"], baseless)
    state, verdict, note = _verdict(table, card, prospect, baseless)
    places = " ".join(map(_place_token, prospect["places"]))
    if card.kind is Kind.LANDSCAPE and prospect["playable"]:
        places = "road"
    label = _label(table, name, verdict)
    return CardStatus(state, face, label, escape(verdict), note, escape(places))


@pure
def _face(table: Table, name: str, unmet: list[int], baseless: bool) -> Markup:
    card = table.pack.cards_by_id[name]
    whole = table.whole_face(picture_id(card) + FACE)
    return card_face(card, table.language, picture(table, name), unmet, baseless, whole)


def _label(table: Table, name: str, verdict: str) -> Markup:
    label = table.words(
        "meadow.table.card-label",
        name=table.narrator.name("card", name),
        about=_about(table, name),
        verdict=verdict,
    )
    return escape(label.strip())


@pure
def _about(table: Table, name: str) -> str:
    return table.narrator.explain("card", name)


def _verdict(
    table: Table, card: Card, prospect: Prospect, baseless: bool
) -> tuple[str, str, Markup]:
    if prospect["playable"]:
        return _playable(table, prospect["discards"])
    reason = cast(MeadowNarrator, table.narrator).obstacle(prospect)
    verdict = table.words("meadow.table.verdict.short", reason=reason)
    if _obstacle_code(prospect) in ("meadow-full", "no-column"):
        return "short", verdict, _lacking(table, "no-place", [])
    missing = [FOUNDATIONS[card.kind]] if baseless else []
    missing += [choice[0] for choice in prospect["missing"]]
    return "short", verdict, _lacking(table, "short", missing[:3])


@pure
def _playable(table: Table, discards: int) -> tuple[str, str, Markup]:
    words = table.words
    if discards:
        verdict = words("meadow.table.verdict.dear", count=discards)
        price = icon("cards") + Markup('<b class="brief">{}</b>').format(discards)
        return "dear", verdict, _NOTE.format(price, words("meadow.table.note.dear", n=discards))
    verdict = words("meadow.table.verdict.ready")
    return "ready", verdict, _NOTE.format(icon("check"), words("meadow.table.note.ready"))


@pure
def _lacking(table: Table, note: str, symbols: list[str]) -> Markup:
    glyphs = Markup().join(map(tinted, symbols))
    return _NOTE.format(glyphs, table.words(f"meadow.table.note.{note}"))
