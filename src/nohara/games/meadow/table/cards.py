"""One pack's cards in one language. Whatever is drawn or worded here is made only once."""

from dataclasses import dataclass
from functools import cache, partial

from cachetools import LRUCache
from markupsafe import Markup, escape

from nohara.games.meadow.engine.components import Card, Kind, MeadowPack
from nohara.games.meadow.engine.view_types import (
    Face,
    Prospect,
)
from nohara.games.meadow.table.context import BasePresenter
from nohara.games.meadow.table.faces import FOUNDATIONS, card_face, tinted
from nohara.games.meadow.text.narrator import MeadowNarrator
from nohara.table.markup import icon

_KINDS_IN_ORDER = {kind: rank for rank, kind in enumerate(Kind)}
_WITHOUT_FOUNDATION = ("no-road", "no-free-landscape")
_STATUSES_KEPT = 8192


def picture_id(card: Card) -> str:
    return f"c{card.index}"


def _place_token(move: str) -> str:
    """What lights the place that a move would put a card on."""
    return move.replace(" ", ":")


def _obstacle_code(prospect: Prospect) -> str:
    return prospect["obstacle"]["code"] if prospect["obstacle"] else ""


@dataclass(frozen=True, eq=False)
class CardStatus:
    """A card as it stands with the viewer's meadow."""

    state: str
    """`ready`, `dear` (for a price in discards), `short`, or empty where nobody is looking."""
    face: Markup
    label: Markup
    """For a screen reader: the card, then the verdict."""
    verdict: Markup
    note: Markup
    """The verdict in a word and some glyphs."""
    places: Markup


class Cards:
    def __init__(self, table: BasePresenter, pack: MeadowPack) -> None:
        self._table = table
        self.pack = pack
        self._narrator = MeadowNarrator(pack, table.language)
        self.by_id = pack.cards_by_id
        self._made = LRUCache[tuple[object, ...], CardStatus](_STATUSES_KEPT)
        self.plain = cache(self._plain)
        self._about = cache(partial(table.narrator.explain, "card"))

    def picture(self, name: str) -> Markup:
        return self._table.picture(picture_id(self.by_id[name]))

    def in_hand_order(self, faces: list[Face], in_play: str | None) -> list[str]:
        """The known cards of a hand. One that seeks its place keeps its spot among them."""
        names = [*(face["card"] for face in faces), in_play]
        cards = [self.by_id[name] for name in names if name]
        cards.sort(key=lambda card: (_KINDS_IN_ORDER[card.kind], card.points, card.index))
        return [card.id for card in cards]

    def status(self, name: str, prospects: dict[str, Prospect]) -> CardStatus:
        prospect = prospects.get(name)
        if prospect is None:
            return self.plain(name)
        obstacle = prospect["obstacle"]
        why = obstacle and (obstacle["code"], prospect["other_cards"])
        key = (name, why, *prospect["unmet"], *prospect["places"])
        if key not in self._made:
            self._made[key] = self._judged(prospect)
        return self._made[key]

    def _plain(self, name: str) -> CardStatus:
        face = card_face(self.by_id[name], self._table.language, self.picture(name))
        return CardStatus("", face, self._label(name, ""), Markup(), Markup(), Markup())

    def _label(self, name: str, verdict: str) -> Markup:
        label = self._table.words(
            "meadow.table.card-label",
            name=self._table.narrator.name("card", name),
            about=self._about(name),
            verdict=verdict,
        )
        return escape(label.strip())

    def _judged(self, prospect: Prospect) -> CardStatus:
        name = prospect["card"]
        card = self.by_id[name]
        baseless = _obstacle_code(prospect) in _WITHOUT_FOUNDATION
        face = card_face(
            card, self._table.language, self.picture(name), prospect["unmet"], baseless
        )
        state, verdict, note = self._verdict(card, prospect, baseless)
        places = " ".join(map(_place_token, prospect["places"]))
        if card.kind is Kind.LANDSCAPE and prospect["playable"]:
            places = "road"
        label = self._label(name, verdict)
        return CardStatus(state, face, label, escape(verdict), note, escape(places))

    def _verdict(self, card: Card, prospect: Prospect, baseless: bool) -> tuple[str, str, Markup]:
        words = self._table.words
        note = Markup("{}<span>{}</span>").format
        discards = prospect["discards"]
        if prospect["playable"] and discards:
            verdict = words("meadow.table.verdict.dear", count=discards)
            price = icon("cards") + Markup('<b class="brief">{}</b>').format(discards)
            return "dear", verdict, note(price, words("meadow.table.note.dear", n=discards))
        if prospect["playable"]:
            verdict = words("meadow.table.verdict.ready")
            return "ready", verdict, note(icon("check"), words("meadow.table.note.ready"))
        reason = self._narrator.obstacle(prospect)
        verdict = words("meadow.table.verdict.short", reason=reason)
        if _obstacle_code(prospect) in ("meadow-full", "no-column"):
            return "short", verdict, note("", words("meadow.table.note.no-place"))
        missing = [FOUNDATIONS[card.kind]] if baseless else []
        missing += [choice[0] for choice in prospect["missing"]]
        glyphs = Markup().join(map(tinted, missing[:3]))
        return "short", verdict, note(glyphs, words("meadow.table.note.short"))
