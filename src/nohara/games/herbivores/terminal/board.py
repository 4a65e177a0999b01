"""The map, the season, the herds and the choices."""

from collections.abc import Iterable, Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from nohara.core.messages import Json
from nohara.core.state import Result
from nohara.core.views import own_seat
from nohara.games.herbivores.engine.components import (
    STAGES,
    TOKENS,
    TRAITS,
    Ability,
    HerbivoresPack,
    Season,
)
from nohara.games.herbivores.engine.layout import DIRECTIONS
from nohara.games.herbivores.engine.view_types import (
    HerbivoresPreview,
    HerbivoresView,
    HerdView,
    Meter,
)
from nohara.games.herbivores.terminal.map import (
    TILE_HEIGHT,
    TILE_WIDTH,
    Map,
    carnivore_letter,
    window,
)
from nohara.games.herbivores.text.narrator import FEATURES, METERS, HerbivoresNarrator
from nohara.play.game import Game
from nohara.terminal.board import Board
from nohara.terminal.menus import Menu
from nohara.terminal.screen import SEAT_COLOURS, Screen, grid, heading

_METER_COLOURS = {"food": "green", "drink": "bright_blue", "vitality": "red"}
_SIDEBAR = 72
_FEWEST_ROWS = 5
_LINES_BELOW_MAP = 26
_SPACES_AHEAD = 5


class HerbivoresBoard(Board[HerbivoresView, HerbivoresPreview]):
    narrator: HerbivoresNarrator

    def __init__(self, game: Game, screen: Screen) -> None:
        super().__init__(game, screen)
        assert isinstance(game.pack, HerbivoresPack)
        self._pack = game.pack
        self._letters = {
            carnivore.id: carnivore_letter(index)
            for index, carnivore in enumerate(game.pack.carnivores)
        }

    def draw(self, view: HerbivoresView, whole: bool = False) -> Iterator[RenderableType]:
        title = "last-round" if view["last_round"] else "round"
        yield heading(self.say(title, round=view["round"], tiles=view["stack"]))
        land = Map(view, self.screen, self._letters)
        sidebar = Group(*self._season(view), self._standing(view, whole))
        key = Text(self.say("key"), "dim")
        if len(land.columns) * TILE_WIDTH + _SIDEBAR < self.screen.width:
            side_by_side = grid(2, gap=2)
            side_by_side.columns[0].width = len(land.columns) * TILE_WIDTH + 1
            side_by_side.add_row(land.draw(land.columns, land.rows), sidebar)
            yield from (side_by_side, key)
        else:
            yield from (*self._map(land, view, whole), key, sidebar)

    def _map(self, land: Map, view: HerbivoresView, whole: bool) -> Iterator[RenderableType]:
        across = max(1, (self.screen.width - 1) // TILE_WIDTH)
        if whole:
            for first in range(0, len(land.columns), across):
                if first:
                    yield Text(self.say("further-east"), "dim")
                yield land.draw(land.columns[first : first + across], land.rows)
            return
        x, y = view["herds"][view["to_move"] or 0]["at"]
        down = max(_FEWEST_ROWS, (self.screen.height - _LINES_BELOW_MAP) // TILE_HEIGHT)
        columns, rows = window(land.columns, x, across), window(land.rows, y, down)
        yield land.draw(columns, rows)
        if hidden := land.tiles_outside(columns, rows):
            yield Text(self.say("out-of-view", count=hidden), "dim")

    def _season(self, view: HerbivoresView) -> Iterator[Text]:
        name, card = self.narrator.name, view["season"]["card"]
        if card:
            effect = self.narrator.explain("season", card)
            yield Text(self.say("season", name=name("season", card), effect=effect), "bold")
        track, ahead = self._pack.track, []
        for step in range(1, _SPACES_AHEAD + 1):
            space = track[(view["season"]["space"] + step) % len(track)]
            icons = ([space.icon.value] if space.icon else []) + ["hunt"] * space.hunt
            ahead.append("+".join(name("track", icon) for icon in icons) or "-")
        yield Text(self.say("ahead", spaces=" > ".join(ahead)))

    def _standing(self, view: HerbivoresView, whole: bool) -> Table:
        """Carnivores, then rivals, then the viewer's herd, nearest to the choices."""
        table = grid(2)
        table.columns[0].no_wrap = True
        for carnivore in view["carnivores"]:
            id, prey = carnivore["id"], carnivore["prey"]
            text = Text.assemble((self.narrator.name("carnivore", id), "bold red"), " ")
            text.append(self.narrator.explain("carnivore", id))
            if prey is not None:
                text.append(" " + self.say("prey", herd=prey + 1), "red")
            table.add_row(Text(f"!{self._letters[id]}", "bold reverse red"), text)
        for seat in sorted(range(len(view["herds"])), key=lambda seat: seat == view["seat"]):
            lines = self._herd(view, seat, in_full=whole or seat == view["seat"])
            mark = Text(f"@{seat + 1}", f"bold reverse {SEAT_COLOURS[seat]}")
            table.add_row(Text.assemble(mark), Text("\n").join(lines))
        return table

    def _herd(self, view: HerbivoresView, seat: int, in_full: bool) -> Iterator[Text]:
        herd, name = view["herds"][seat], self.narrator.name
        stages = [name("stage", each["stage"]) for each in herd["generations"]]
        summary = self.say(
            "herd",
            species=name("species", herd["species"]),
            tokens=herd["tokens"],
            most=TOKENS,
            stages=self.screen.words("list.comma").join(stages + [self.say("egg")] * herd["nest"]),
        )
        yield Text.assemble(self.player(seat), "  ", summary)
        yield Text("  ").join(self._meter(herd, meter) for meter in METERS)
        if not in_full:
            return
        nest = name("biotope", self._pack.species_by_id[herd["species"]].nest.value)
        yield Text(self.say("values", **{**herd, "nest": nest}))
        if herd["traits"]:
            yield Text(self.say("traits", traits=self.narrator.traits(herd["traits"])))
        if seat == view["seat"] and view["migration"]["top"]:
            yield Text(self.say("top-card", card=name("migration", view["migration"]["top"])))

    def _meter(self, herd: HerdView, meter: Meter) -> Text:
        level, full = herd[meter], herd["full"][meter]
        filled, empty = "#-" if self.screen.ascii_only else "■□"
        return Text.assemble(
            f"{self.narrator.name('meter', meter)} ",
            (filled * level, _METER_COLOURS[meter]),
            (empty * (full - level), "dim"),
            (f" {level}", "bold"),
        )

    def is_newsworthy(self, entry: Json) -> bool:
        is_routine = entry["code"] == "paid" and not entry["values"]["vitality"]
        return super().is_newsworthy(entry) and not is_routine

    def menu(self, options: list[HerbivoresPreview], view: HerbivoresView) -> Menu:
        title = self.narrator.prompt(view)
        if view["decision"] == "act":
            key = "moves-and-walks" if view["walks_left"] else "moves"
            title += "  " + self.say(key, moves=view["moves_left"], walks=view["walks_left"])
        return Menu(title, [self.choice(option, self._note(option)) for option in options])

    def _note(self, option: HerbivoresPreview) -> str:
        if option["action"] == "hatch":
            return self.narrator.explain("generation", option["generation"])
        if option["action"] == "resolve":
            return self.narrator.explain("migration", option["migration_card"])
        return ""

    def wished_moves(self, view: HerbivoresView) -> Iterator[tuple[str, str]]:
        if view["decision"] != "act":
            return
        for move in ("eat 1", "drink", "grow", "nest", "leave"):
            yield self.say(f"hope.{move.split()[0]}"), move
        x, y = view["herds"][own_seat(view)]["at"]
        laid = [plot["at"] for plot in view["map"]]
        steps = ([x, y - 1], [x + 1, y], [x, y + 1], [x - 1, y])
        for direction, at in zip(DIRECTIONS[::2], steps, strict=True):
            action = "walk" if at in laid else "migrate"
            label = self.say(f"hope.{action}", direction=self.narrator.name("direction", direction))
            yield label, f"{action} {direction}"
        others = [(each["id"], "carnivore", each["at"]) for each in view["carnivores"]]
        for seat, herd in enumerate(view["herds"]):
            if seat != view["seat"]:
                others.append((herd["species"], "species", herd["at"]))
        for id, kind, at in others:
            if at == [x, y]:
                label = self.say("hope.intimidate", name=self.narrator.name(kind, id))
                yield label, f"intimidate {id}"

    def subjects(self) -> Iterator[tuple[str, str]]:
        pack = self._pack
        ids_by_kind: dict[str, Iterable[str]] = {
            "species": pack.species_by_id,
            "carnivore": pack.carnivores_by_id,
            "ability": [ability.value for ability in Ability],
            "season": [season.value for season in Season],
            "track": ("warm", "cold", "growth", "hunt"),
            "trait": TRAITS,
            "stage": (*STAGES, "legacy"),
            "feature": FEATURES,
            "meter": METERS,
            "value": ("weight", "camouflage", "intimidation", "vision", "damage"),
        }
        return ((kind, id) for kind, ids in ids_by_kind.items() for id in ids)

    def subjects_in_play(self, view: HerbivoresView) -> Iterator[tuple[str, str]]:
        yield from (("species", herd["species"]) for herd in view["herds"])
        herd = view["herds"][own_seat(view)]
        cards = [each["card"] for each in herd["generations"]] + herd["unused"]
        yield from (("generation", card) for card in cards)
        yield from (("trait", trait) for trait in herd["traits"])
        for card in map(self._pack.generations_by_id.__getitem__, cards):
            for traits in (*card.stages, card.legacy):
                yield from (("trait", TRAITS[trait]) for trait in traits)

    def scores(self, result: Result, view: HerbivoresView) -> RenderableType:
        table = grid(3, gap=2)
        for seat, herd in enumerate(view["herds"]):
            score = self.say("score", tokens=herd["tokens"], most=TOKENS, vitality=herd["vitality"])
            table.add_row(self.player(seat), self.narrator.name("species", herd["species"]), score)
        return table
