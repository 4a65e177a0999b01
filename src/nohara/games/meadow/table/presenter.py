"""Meadow's table in the browser."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from markupsafe import Markup

from nohara.art.sprites import Picture
from nohara.core.views import own_seat
from nohara.games.meadow.art.pictures import card_picture, picture_box
from nohara.games.meadow.art.props import furniture
from nohara.games.meadow.engine.components import DECKS, MeadowPack
from nohara.games.meadow.engine.position import ROVER
from nohara.games.meadow.engine.tableau import MAX_COLUMNS
from nohara.games.meadow.engine.view_types import Face, MeadowPreview, MeadowView, PlayerView
from nohara.games.meadow.table import cards, enlargements, offers, recap, regions
from nohara.games.meadow.table.context import Context, Table
from nohara.games.meadow.table.faces import badge, need_glyphs
from nohara.table.context import Offer
from nohara.table.presenter import Info
from nohara.table.sounds import Sound
from nohara.text import Narrator

_TABS_BY_DECISION = {
    "side": "meadow",
    "play": "meadow",
    "place": "meadow",
    "discard": "meadow",
    "bonus": "campfire",
}


def _backs(hand: list[Face]) -> list[Face]:
    decks = sorted((face["deck"] for face in hand), key=DECKS.index)
    return [{"deck": deck, "card": None} for deck in decks]


class MeadowPresenter(Table):
    tabs = tuple(
        (name, f"meadow.table.tab.{name}") for name in ("market", "campfire", "meadow", "rivals")
    )
    public_actions = ("row", "side", "take", "look", "column", "claim")
    has_hands = True
    sounds: ClassVar[Mapping[str, Sound]] = {
        "placed-at-market": "tile",
        "placed-at-campfire": "tile",
        "placed-on-bench": "tile",
        "drafted": "card",
        "drew-blind": "card",
        "chose-side": "card",
        "took": "card",
        "looked": "card",
        "kept": "card",
        "played": "card",
        "discarded": "card",
        "half-time": "card",
        "claimed": "gain",
    }
    most_columns = MAX_COLUMNS
    badge = staticmethod(badge)
    need_glyphs = staticmethod(need_glyphs)
    card = cards.status
    recap = staticmethod(recap.line)
    card_picture = cards.picture

    @staticmethod
    def pictures(pack: MeadowPack) -> Iterable[Picture]:
        yield from furniture()
        for card in pack.cards:
            if card.copy == 1:
                yield Picture(
                    cards.picture_id(card), picture_box(card), card_picture(card), slice=True
                )

    @staticmethod
    def photos(pack: MeadowPack) -> dict[str, str]:
        return {
            cards.picture_id(pack.cards_by_id[row["id"]]) + suffix: row[column]
            for row in pack.sheets["cards"]
            for column, suffix in (("photo", ""), ("face", cards.FACE))
            if column in row and row["id"] in pack.cards_by_id
        }

    @staticmethod
    def scores(view: MeadowView) -> tuple[int, ...]:
        scorers = [*view["players"], view["rover"]] if view["rover"] else view["players"]
        return tuple(each["score"] for each in scorers)

    @staticmethod
    def has_secrets(view: MeadowView) -> bool:
        if view["seat"] is None:
            return False
        knows_decks = any(deck["known"] for deck in view["decks"].values())
        return bool(view["players"][view["seat"]]["hand"] or view["looking_at"] or knows_decks)

    @staticmethod
    def with_backs(view: MeadowView) -> MeadowView:
        players: list[PlayerView] = [
            player if seat == view["seat"] else {**player, "hand": _backs(player["hand"])}
            for seat, player in enumerate(view["players"])
        ]
        return {**view, "players": players}

    def regions(self, context: Context) -> dict[str, Markup]:
        return regions.draw(self, context)

    def offer(self, told: Narrator[MeadowView], option: MeadowPreview) -> Offer:
        offer = offers.with_controls(super().offer(told, option), option, self.words)
        return replace(offer, glides=offers.glides(option))

    def wanted(self, context: Context) -> str:
        if context.view["decision"] == "tile":
            player = context.view["players"][own_seat(context.view)]
            open_fire = any(option["action"] == "campfire" for option in context.options)
            waits = open_fire and player["goals_met"] and player["bonus_tokens"]
            return self.words("meadow.table.wanted." + ("tile-or-bonus" if waits else "tile"))
        if list(context.legal) == ["pass"]:
            return self.words("meadow.table.wanted.nothing-to-play")
        return context.narrator.prompt(context.view)

    def tab(self, context: Context, advised: MeadowPreview | None) -> str:
        if not context.deciding or list(context.legal) == ["pass"]:
            return ""
        if advised and advised["action"] in ("campfire", "bench"):
            return "campfire"
        return _TABS_BY_DECISION.get(context.view["decision"], "market")

    def spot(self, option: MeadowPreview) -> str:
        card = option.get("onto") if option["action"] in offers.PLACINGS else option.get("card")
        return f"card:{card}" if card else ""

    def info(self, topic: str) -> Info | None:
        return enlargements.enlarge(self, self.pack, topic)

    def breakdown(self, context: Context) -> Markup:
        return self.render("meadow/breakdown.html", context=context, view=context.view)

    def score_names(self, context: Context) -> list[str]:
        return (
            [*context.names, context.narrator.player(ROVER)]
            if context.view["rover"]
            else context.names
        )

    def deck_of(self, card: str) -> str:
        return DECKS[self.pack.cards_by_id[card].deck]

    def describe_pile(self, names: Sequence[str]) -> str:
        """A column or a landscape for a screen reader: its top card, then what lies beneath."""
        top = self.card(names[-1]).label.unescape()
        if len(names) == 1:
            return top
        bottom = self.card(names[0]).label.unescape()
        return self.words("meadow.table.pile", top=top, count=len(names), bottom=bottom)
