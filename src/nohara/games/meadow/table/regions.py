"""Cuts a view into the page's regions.

A region is drawn from a few plain values and remembered by them. A group of regions is not even
looked up while the viewer's page already has it, so a move costs little for what it leaves alone.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from nohara.core.messages import Json
from nohara.games.meadow.engine.components import ACTION_TILES
from nohara.games.meadow.engine.layout import NOTCHES, SPACES, notch_name, space_name
from nohara.games.meadow.engine.position import ROVER
from nohara.games.meadow.engine.view_types import (
    MeadowPreview,
    PlayerView,
    Prospect,
    RoverView,
    cards_of,
    known_cards,
)
from nohara.games.meadow.table.cards import Cards
from nohara.games.meadow.table.context import BasePresenter, Context
from nohara.table.cache import fingerprint

NOTCH_NAMES = tuple(notch_name(notch) for notch in range(NOTCHES))
SPACE_NAMES = tuple(space_name(space) for space in range(SPACES))

_LARGE_HAND = 9
_AT_MARKET = ("draft", "tile", "take", "look", "keep", "under")
_AT_NOTCHES = ("tile", "draft")
_AT_MEADOW = ("side", "place")
_TABLEAU = ("columns", "roads", "bonus_tokens", "score")

Region = tuple[str, Markup]


class Way(NamedTuple):
    """A tile that could go in a market notch."""

    move: str
    tile: str
    number: int
    space: str


class Placed(NamedTuple):
    """A tile on a board."""

    tile: str
    seat: int
    colour: int
    owner: str


class Regions:
    """The table as one viewer sees it."""

    def __init__(
        self, table: BasePresenter, cards: Cards, draw: Callable[..., Markup], context: Context
    ) -> None:
        view = self._view = context.view
        self._table = table
        self._context = context
        self._cards = cards
        self._draw = draw
        # A spectator's large meadow follows the seat to move.
        self._seat: int = (view["to_move"] or 0) if context.seat is None else context.seat
        self._player: PlayerView = view["players"][self._seat]
        self._deciding: str = view["decision"] if context.deciding else ""
        # Before there is a meadow, and after the last turn, prospects would only distract.
        playing = view["round"] and view["to_move"] is not None
        self._prospects: dict[str, Prospect] = view["prospects"] if playing else {}
        self._options: dict[str, list[MeadowPreview]] = defaultdict(list)
        for option in context.options:
            self._options[option["action"]].append(option)
        self._drawn: dict[str, Markup] = {}

    def draw(self) -> dict[str, Markup]:
        view, deciding, player = self._view, self._deciding, self._player
        track = (view["round"], view["rounds"], view["half_time"], view["to_move"] is None)
        self._drawn["progress"] = self._draw("progress", "track", *track)
        own, pieces = fingerprint(player), fingerprint(view["pieces"])
        prospects = fingerprint(self._prospects)
        decks = [(deck, view["decks"][deck]["count"]) for deck in view["market_decks"]]
        market = (decks, view["market"], prospects)
        self._group("market", None if deciding in _AT_MARKET else market, self._market)
        notches = (pieces, self._seat, player["tiles"])
        self._group("notches", None if deciding in _AT_NOTCHES else notches, self._notches)
        campfire = (own, pieces, fingerprint((view["goals"], view["claims"], view["campfire"])))
        self._group("campfire", None if deciding else campfire, self._campfire)
        moving = view["to_move"] == self._seat
        self._group("hand", None if moving else (own, prospects), self._hand)
        starts = view["starting_player"]
        mine = (own, self._context.badge(self._seat), starts)
        self._group("mine", None if deciding in _AT_MEADOW else mine, self._mine)
        if view["rover"]:
            self._drawn.update(self._rover(view["rover"]))
        players = view["players"]
        for step in range(1, len(players)):
            seat = (self._seat + step) % len(players)
            turn = (view["to_move"] == seat, starts == seat)
            rival = (seat, fingerprint(players[seat]), self._context.badge(seat), turn)
            self._group(step, rival, self._rival, step, seat)
        return self._drawn

    def _group(
        self, name: Hashable, inputs: object, draw: Callable[..., Iterator[Region]], *arguments: int
    ) -> None:
        """`inputs` is all that the regions show, or None where they depend on the legal moves."""
        regions = draw(*arguments)
        if inputs is None:
            self._drawn.update(regions)
        else:
            self._drawn.update(self._context.again(name, inputs, dict, regions))

    @cached_property
    def _placed(self) -> dict[str, list[Placed]]:
        placed: dict[str, list[Placed]] = {}
        for piece in self._view["pieces"]:
            owner = self._context.narrator.player(piece["seat"])
            tile = Placed(piece["tile"], piece["seat"], piece["colour"], owner)
            placed.setdefault(piece["at"], []).append(tile)
        return placed

    def _attend(self, *decisions: str) -> int | None:
        """A number that changes with each move, if one of these decisions is the viewer's."""
        return self._context.scene.moves_played if self._deciding in decisions else None

    def _market(self) -> Iterator[Region]:
        view, deciding, cards = self._view, self._deciding, self._cards
        for column, deck in enumerate(view["market_decks"], 1):
            control = self._context.control(f"look {deck.lower()}") if deciding == "look" else ""
            count = view["decks"][deck]["count"]
            yield f"deck-{column}", self._draw("market", "pile", column, deck, count, control)

        reached = {option["space"] for option in self._options["market"]}
        any_card = any(option["number"] == 1 for option in self._options["campfire"])
        names = (name for row in view["market"] for name in row)
        for space, name in zip(SPACE_NAMES, names, strict=True):
            control = ""
            if deciding == "tile":
                control = self._draw("market", "reach", space, space in reached, any_card)
            elif deciding == "draft":
                control = self._draw("market", "in_row", space[0])
            elif deciding == "take":
                control = self._context.control(f"take {space}")
            card = name and cards.status(name, self._prospects)
            yield f"slot-{space}", self._draw("market", "slot", space, name, card, control)

        choosing = deciding if deciding in ("keep", "under") else ""
        names_seen = known_cards(view["looking_at"]) if choosing else []
        seen = tuple((name, cards.status(name, self._prospects)) for name in names_seen)
        attend = self._attend(*_AT_MARKET)
        yield "chooser", self._draw("market", "chooser", choosing, seen, attend)

    def _notches(self) -> Iterator[Region]:
        asked = self._deciding if self._deciding in _AT_NOTCHES else ""
        ways: dict[str, list[Way]] = defaultdict(list)
        for each in self._options["market"]:
            ways[each["notch"]].append(
                Way(each["move"], each["tile"], each["number"], each["space"])
            )
        for name in NOTCH_NAMES:
            if name in self._placed:
                notch = self._draw("market", "taken", name, self._placed[name][0], asked)
            else:
                seat = self._seat if asked else None
                notch = self._draw("market", "notch", name, asked, seat, tuple(ways[name]))
            yield f"notch-{name}", notch

        setup = self._cards.pack.setups[len(self._view["players"])]
        tiles = tuple(ACTION_TILES[tile] for tile in setup.tiles)
        held = tuple(self._player["tiles"])
        yield "rack", self._draw("rack", "rack", self._seat, tiles, held, asked)

    def _campfire(self) -> Iterator[Region]:
        view, context, player = self._view, self._context, self._player
        goals = tuple(view["goals"])
        shown = frozenset(goals) & {symbol for column in player["shown"] for symbol in column}
        claims = tuple(
            (each["bonus_space"], (each["seat"], each["points"], context.names[each["seat"]]))
            for each in view["claims"]
        )
        tokens = [] if context.seat is None else player["bonus_tokens"]
        worths = tuple((space, points) for space in player["goals_met"] for points in tokens[:1])
        spaces = range(1, len(goals) + 1) if self._deciding and view["may_claim"] else ()
        controls = tuple(context.control(f"claim {space}") for space in spaces)
        yield "ring", self._draw("campfire", "ring", goals, shown, claims, worths, controls)

        fire = view["campfire"]
        places = (fire["free_notches"], fire["blocked"], fire["free_benches"])
        tiles = [tuple(self._placed.get(at, ())) for at in ("campfire", "bench")]
        whys = self._campfire_refusals() if self._deciding == "tile" else ()
        yield "camp", self._draw("campfire", "camp", *places, *tiles, whys)

    def _campfire_refusals(self) -> tuple[str, ...]:
        """Why not each special action, then why not a bench; empty where there is no reason."""
        held = self._player["tiles"]
        uses = [f"?{n}" if "?" in held else n for n in "1234"]
        moves = [*(f"campfire {use}" for use in uses), f"bench {held[0]}"]
        return tuple(map(self._context.why, moves))

    def _hand(self) -> Iterator[Region]:
        view, context, deciding = self._view, self._context, self._deciding
        faces, cards = self._player["hand"], self._cards
        moving = view["to_move"] == self._seat
        in_play = view["placing"] if moving else None
        held = tuple(
            (name, cards.status(name, self._prospects))
            for name in cards.in_hand_order(faces, in_play)
        )
        backs = tuple(face["deck"] for face in faces if not face["card"])
        # The card just taken is not counted, so that the layout does not change twice a turn.
        large = len(faces) - (moving and view["decision"] == "play") >= _LARGE_HAND
        use = deciding if deciding in ("play", "place", "discard") else ""
        can_play = bool(self._options["play"])
        attend = self._attend("discard", "play") if can_play or use == "discard" else None
        yield "fan", self._draw("hand", "fan", held, backs, in_play, use, large, attend)

        claims = tuple(
            (each["move"], context.narrator.move(each), tuple(each["symbols"]), each["points"])
            for each in self._options["claim"]
        )
        passing = ""
        if "pass" in context.legal:
            passing = "bonus" if deciding == "bonus" else "play" if claims else "turn"
        owed = view["discards_owed"] if use == "discard" else 0
        can_return = use in ("place", "discard") and context.scene.can_undo
        attend = None if can_play else self._attend("play", "bonus")
        acts = (claims, passing, len(context.options) == 1, owed, can_return, attend)
        yield "hand-head", self._draw("hand", "head", len(faces), *acts)

    def _mine(self) -> Iterator[Region]:
        yield "mine", self._meadow("mine", self._seat)

    def _meadow(self, region: str, seat: int) -> Markup:
        view, context = self._view, self._context
        player = view["players"][seat]
        starts = view["starting_player"] == seat and not view["rover"]
        choices: Json = {}
        attend = self._attend(*_AT_MEADOW) if region == "mine" else None
        if attend is not None:
            places = [f"column {at}" for at in range(1, len(player["columns"]) + 1)]
            places += [f"landscape {at}" for at in range(1, len(player["landscapes"]) + 1)]
            choices = {
                "attend": attend,
                "controls": {move: context.control(move) for move in places},
                "widening": "left" in context.legal,
                "sides": [(each["move"], each["card"]) for each in self._options["side"]],
            }
        tableau = {fact: value for fact, value in player.items() if fact in _TABLEAU}
        tableau["landscapes"] = [cards_of(each) for each in player["landscapes"]]
        tableau["deepest"] = max(map(len, player["columns"]), default=0)
        meadow: Markup = self._table.pure("meadow/tableau.html").meadow(
            region, seat, context.badge(seat), starts and region == "mine", tableau, choices
        )
        return meadow

    def _rival(self, step: int, seat: int) -> Iterator[Region]:
        view, context = self._view, self._context
        player = view["players"][seat]
        turn = (view["to_move"] == seat, view["starting_player"] == seat)
        tiles = tuple(player["tiles"])
        head = (step, seat, context.badge(seat), *turn, tiles, player["score"])
        yield f"rival-{step}", self._draw("rivals", "head", *head)
        tops = tuple(
            (names[-1], *shown)
            for names, shown in zip(player["columns"], player["shown"], strict=True)
        )
        glimpse = self._draw("rivals", "glimpse", step, seat, context.names[seat], tops)
        yield f"glimpse-{step}", glimpse
        backs = tuple(face["deck"] for face in player["hand"])
        counts = (player["roads"], len(player["landscapes"]), player["discoveries"])
        yield f"holdings-{step}", self._draw("rivals", "holdings", step, seat, backs, *counts)
        yield f"visit-meadow-{step}", self._meadow(f"visit-meadow-{step}", seat)
        macros = self._table.pure("meadow/rivals.html")
        yield f"visit-hand-{step}", macros.open_hand(step, player["hand"])

    def _rover(self, rover: RoverView) -> Iterator[Region]:
        macros = self._table.pure("meadow/rover.html")
        yield "rover", macros.panel(self._context.narrator.player(ROVER), rover)
        yield "rover-cards", macros.cards(rover["cards"], rover["hidden"])
