"""The Herbivores table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import prod
from types import MappingProxyType
from typing import ClassVar, cast

from markupsafe import Markup

from nohara.art.sprites import Picture
from nohara.core.messages import Json
from nohara.core.state import State
from nohara.games.herbivores.art import pictures
from nohara.games.herbivores.engine.components import (
    STAGES,
    TOKENS,
    TRAITS,
    HerbivoresPack,
    Journey,
    Tile,
    TrackIcon,
)
from nohara.games.herbivores.engine.state import HerbivoresState
from nohara.games.herbivores.engine.view_types import (
    HerbivoresPreview,
    HerbivoresView,
    HerdView,
    Risk,
)
from nohara.games.herbivores.table import actions, landscape, paths, recap, reports
from nohara.games.herbivores.table.context import Context, Table
from nohara.games.herbivores.text.narrator import percent
from nohara.table.cache import pure
from nohara.table.context import Offer
from nohara.table.presenter import Info
from nohara.table.sounds import Sound
from nohara.text import Narrator, capitalised

_BOARD = (
    *("species", "food", "drink", "vitality", "full", "next_upkeep", "camouflage", "weight"),
    *("dice", "generations", "nest", "tokens", "legacy"),
)


class HerbivoresPresenter(Table):
    tabs = (
        ("map", "herbivores.table.tab.map"),
        ("herd", "herbivores.table.tab.herd"),
        ("rivals", "herbivores.table.tab.rivals"),
    )
    open_decisions = ("act",)
    sounds: ClassVar[Mapping[str, Sound]] = {
        "walked": "step",
        "pushed-herd": "step",
        "pushed-carnivore": "step",
        "hunted": "step",
        "migrated": "tile",
        "nested": "tile",
        "drew-two": "card",
        "season-changed": "card",
        "rolled": "dice",
        "attack-hit": "attack",
        "attack-repelled": "attack",
        "hatched": "hatch",
        "grew": "gain",
        "left-behind": "gain",
        "died": "loss",
    }
    # Cubes that are eaten leave the map, so eating stays the player's decision unless they ask.
    routines = MappingProxyType({"drink": True, "eat": False})
    # Not "resolve": that both cards are alike would tell the one that goes back on the deck.
    public_actions = ("end", "hatch", "push", "stop", "face")
    stages = STAGES
    traits = TRAITS
    tokens = TOKENS
    recap = staticmethod(recap.line)

    @staticmethod
    def pictures(pack: HerbivoresPack) -> Iterator[Picture]:
        photos = HerbivoresPresenter.photos(pack)
        for kind, dinosaurs in (("species", pack.species), ("carnivore", pack.carnivores)):
            for each in dinosaurs:
                drawn = pictures.dinosaur_picture(each.profile.picture, kind == "carnivore")
                yield Picture(f"{kind}-{each.id}", pictures.DINOSAUR_VIEW_BOX, drawn)
                if f"full-{kind}-{each.id}" in photos:
                    yield Picture(f"full-{kind}-{each.id}", pictures.DINOSAUR_VIEW_BOX, drawn)
        for tile in {landscape.ground_name(tile, 0): tile for tile in pack.tiles}.values():
            biotope = tile.biotope.value if tile.biotope else None
            for variant in range(pictures.TILE_VARIANTS):
                drawn = pictures.tile_picture(biotope, tile.water, tile.shelter, variant)
                yield Picture(landscape.ground_name(tile, variant), pictures.TILE_VIEW_BOX, drawn)
        for season in ["none", *dict.fromkeys(card.effect.value for card in pack.season_cards)]:
            drawn = pictures.season_picture(season)
            yield Picture(f"season-{season}", pictures.SEASON_VIEW_BOX, drawn, slice=True)
        for journey in (Journey.SAFE.value, Journey.DANGEROUS.value):
            drawn = pictures.migration_picture(journey)
            yield Picture(f"journey-{journey}", pictures.MIGRATION_VIEW_BOX, drawn, slice=True)
        yield Picture("ridge", pictures.RIDGE_VIEW_BOX, pictures.ridge_picture())
        yield Picture("nest", pictures.NEST_VIEW_BOX, pictures.nest_picture())

    @staticmethod
    def photos(pack: HerbivoresPack) -> dict[str, str]:
        """A face is shown in `full` where there is room, and else covers a card or is cropped."""
        found: dict[str, str | None] = {}
        for sheet, kind in (("species", "species"), ("carnivores", "carnivore")):
            for row in pack.sheets[sheet]:
                name, face = f"{kind}-{row['id']}", row.get("face")
                found |= {name: row.get("photo", face), f"full-{name}": face, f"face-{name}": face}
        return {name: photo for name, photo in found.items() if photo}

    @staticmethod
    def scores(view: HerbivoresView) -> tuple[int, ...]:
        return tuple(herd["tokens"] for herd in view["herds"])

    @staticmethod
    def has_secrets(view: HerbivoresView) -> bool:
        return any(view["drawn"]) or view["migration"]["top"] is not None

    @staticmethod
    def paths(state: State) -> list[Json]:
        return paths.long_walks(cast(HerbivoresState, state))

    def regions(self, context: Context) -> dict[str, Markup]:
        view = context.view
        panels = self.pure("herbivores/panels.html")
        shown = view["turn"] if context.seat is None else context.seat
        herds = view["herds"]
        acting = context.deciding and view["decision"] == "act"
        last_round = view["last_round"] and view["to_move"] is not None
        moves = (view["moves_left"], view["walks_left"]) if acting else None
        migration = view["migration"]
        regions = {
            "progress": panels.progress(view["round"], last_round, moves),
            "season": panels.season(view["season"]["space"], view["season"]["card"]),
            **landscape.draw(self, context),
            "supplies": panels.supplies(view["stack"], migration["deck"], migration["top"]),
            "reports": reports.draw(self, context),
            "actions": actions.draw(self, context),
        }
        regions["glance"] = panels.glance(shown, *_summary(herds[shown]))
        regions["herd"] = panels.own_board(_board(herds[shown]), context.who(shown))
        for step in range(1, len(herds)):
            seat = (shown + step) % len(herds)
            herd, who = herds[seat], context.who(seat)
            regions[f"rival-{step}"] = panels.rival(
                step, herd["species"], who, view["to_move"] == seat, *_summary(herd)
            )
            regions[f"board-{step}"] = panels.rival_board(step, _board(herd), who)
        return regions

    def offer(self, told: Narrator[HerbivoresView], option: HerbivoresPreview) -> Offer:
        offer = super().offer(told, option)
        action = option["action"]
        group = actions.group_of(action)
        return replace(
            offer,
            picks=(f"do:{group}",),
            confirm=offer.confirm or action == "nest",
            glides=(("herd:{seat}", offer.move),) if action in ("walk", "migrate") else (),
            verb=self.words(f"herbivores.table.action.{group}"),
        )

    def harmless(
        self, view: HerbivoresView, options: Sequence[HerbivoresPreview]
    ) -> dict[str, str]:
        return actions.harmless(self.pack, view, options)

    def wanted(self, context: Context) -> str:
        if any(option["action"] in ("walk", "migrate") for option in context.options):
            return self.words("herbivores.table.move-or-act")
        return super().wanted(context)

    def tab(self, context: Context, advised: HerbivoresPreview | None) -> str:
        return "map" if context.deciding else ""

    def percent_hit(self, attacks: list[Risk]) -> int:
        """The chance that any of them hits. Each is rolled for separately."""
        return percent(1 - prod(1 - attack["chance"] for attack in attacks))

    def spot(self, option: HerbivoresPreview) -> str:
        at = ",".join(map(str, option.get("at", ())))
        return f"tile:{at}" if option.get("tile") else at

    def info(self, topic: str) -> Info | None:
        topics = self.macros("herbivores/topics.html")
        if topic == "aid":
            return Info(self.words("herbivores.table.aid.title"), topics.aid())
        if topic in ("track", "journeys"):
            return Info(self.words(f"herbivores.table.{topic}"), getattr(topics, topic)())
        kind, _, name = topic.partition(":")
        pack = self.pack
        things: dict[str, Json] = {
            "species": pack.species_by_id,
            "carnivore": pack.carnivores_by_id,
            "generation": pack.generations_by_id,
            "tile": pack.tiles_by_id,
            "season": {card.effect.value: card.effect.value for card in pack.season_cards},
            "trait": {trait: trait for trait in TRAITS},
        }
        if name not in things.get(kind, ()):
            return None
        return Info(self.name(kind, name), getattr(topics, kind)(things[kind][name]))

    def breakdown(self, context: Context) -> Markup:
        seats = zip(context.scene.players, context.view["herds"], strict=True)
        ranks = [(player.resigned, -herd["tokens"], -herd["vitality"]) for player, herd in seats]
        order = sorted(range(len(ranks)), key=ranks.__getitem__)
        return Markup(self.macros("herbivores/panels.html").breakdown(context, order))

    def name(self, kind: str, name: str) -> str:
        return capitalised(self.narrator.name(kind, name))

    def about(self, kind: str, name: str) -> str:
        return self.narrator.explain(kind, name)

    def say(self, key: str, /, **values: object) -> str:
        return self.words(f"herbivores.table.{key}", **values)

    def ground(self, tile: Tile, variant: int = 0) -> Markup:
        return self.picture(landscape.ground_name(tile, variant), "ground")

    def trait_counts(self, traits: tuple[int, ...]) -> dict[str, int]:
        return {TRAITS[trait]: traits.count(trait) for trait in traits}

    @pure
    def generation_face(self, card: str, reached: str = "") -> Markup:
        """A generation card, grown to the stage `reached` or not in play."""
        face = self.pack.generations_by_id[card]
        owner = next(each for each in self.pack.species if face in each.cards)
        return Markup(self.macros("herbivores/faces.html").generation(face, owner, reached))

    def climates(self) -> list[str]:
        """For each space of the ring, the deck that was drawn from last."""
        drawn = [
            space.icon.value if space.icon in (TrackIcon.WARM, TrackIcon.COLD) else ""
            for space in self.pack.track
        ]
        backwards = [drawn[at::-1] + drawn[:at:-1] for at in range(len(drawn))]
        return [next(filter(None, spaces), "") for spaces in backwards]


def _summary(herd: HerdView) -> tuple[tuple[int, int, int], tuple[list[str], bool], int]:
    """What a herd's one-line summary shows: its levels, its brood and its tokens."""
    brood = [each["stage"] for each in herd["generations"]], herd["nest"]
    return (herd["food"], herd["drink"], herd["vitality"]), brood, herd["tokens"]


def _board(herd: Mapping[str, object]) -> Json:
    """What a herd's board shows."""
    return {name: herd[name] for name in _BOARD}
