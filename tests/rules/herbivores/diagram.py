"""Herbivores positions drawn as text. Each comes with a small pack of its own.

A map is a grid of cells, with north at the top and (0, 0) at the top left. `.` is an empty space.
A cell is `start`, `desert`, `grass`, `shrub` or `forest`, then its marks, then who is there:

    ~  water        +  shelter        *  generation site        -1  camouflage
    ^ > v <  a mountain, with its ridge on that edge
    :ABX     herds A to D, which are seats 0 to 3, and carnivores X to Z

So `forest~>-1:AX` is a forest with water, a ridge to the east and less cover, where herd A meets
carnivore X. It is A's turn, after upkeep. If B is not drawn, it waits on a far-off desert.
"""

import re
from dataclasses import dataclass, field
from functools import cache
from itertools import count

import nohara
from nohara.core.rng import seeded
from nohara.games.herbivores.pack.schema import SCHEMA
from tests.rules.support import grid

HERDS = "ABCD"
CARNIVORES = "XYZ"
FULL_FOOD, FULL_DRINK, FULL_VITALITY = 8, 7, 6
WARM = ["quicksand", "heatwave", "forest-fire", "rainy-season", "sandstorm", "eruption"]
COLD = ["snowfall", "extreme-drought", "earthquake", "frozen-lake", "cold-nights", "rockslide"]

_CELL = re.compile(r"(start|desert|grass|shrub|forest)([~+*^>v<]*)(-\d)?(?::([A-DX-Z]+))?")
_RIDGES = {"^": "n", ">": "e", "v": "s", "<": "w"}
_MARKS = {"~": "water", "+": "shelter", "*": "site"}
_FOOD = {"desert": 0, "grassland": 1, "shrub": 2, "forest": 3}
_FAR_OFF = (50, 50)


@dataclass
class Herd:
    """A species and the state of its herd. A's cards are `a1` to `a5`, and are used in order."""

    food: int = 5
    drink: int = 5
    vitality: int = 5
    stages: str = "hatchling"
    tokens: int = 0
    has_nest: bool = False
    weight: int = 1
    camouflage: int = 1
    dice: int = 1
    speed: int = 10
    nests_on: str = "grassland"
    ability: str = ""
    traits: str = ""
    """Those of the oldest living generation, from its hatchling stage on."""
    cards: dict = field(default_factory=dict)
    """Other traits, by card number and stage. An adult has `upkeep` unless this says otherwise."""

    def species_row(self, name):
        full = {"food": FULL_FOOD, "drink": FULL_DRINK, "vitality": FULL_VITALITY}
        values = ("weight", "camouflage", "dice", "speed", "ability")
        return {"id": name, **full, "nest": self.nests_on} | {v: getattr(self, v) for v in values}

    def card_rows(self, name):
        return [
            {
                "id": f"{name}{number}",
                "species": name,
                "first": number == 1,
                "hatchling": self.traits if number == self.tokens + 1 else "",
                "adult": "upkeep",
                **self.cards.get(number, {}),
            }
            for number in range(1, 6)
        ]

    def state(self, name, at):
        living = enumerate(self.stages.split(), self.tokens + 1)
        return {
            "species": name,
            "at": at,
            "food": self.food,
            "drink": self.drink,
            "vitality": self.vitality,
            "generations": [{"card": f"{name}{n}", "stage": stage} for n, stage in living],
            "legacy": [f"{name}{number + 1}" for number in range(self.tokens)],
            "nest": self.has_nest,
        }


@dataclass
class Carnivore:
    """Unless a test says otherwise, it sees an ordinary herd and no die can stop it."""

    weight: int = 3
    vision: int = 2
    intimidation: int = 6
    damage: int = 2


def _tile_row(cell):
    ground, marks, camouflage, _ = _CELL.fullmatch(cell).groups()
    if ground == "start":
        return {"id": "start", "start": True, "water": True, "shelter": True}
    features = [_MARKS.get(mark, "mountain") for mark in marks]
    return {
        "id": "-".join([ground, *features]) + (camouflage or ""),
        "biotope": "grassland" if ground == "grass" else ground,
        "camouflage": int(camouflage or 0),
        **dict.fromkeys(features, True),
    }


def pack(herds, carnivores=None, tiles=(), track="-"):
    """`track` lists the spaces after space 0, such as `- warm growth+hunt`."""
    carnivores = carnivores or {}
    tile_rows = {row["id"]: row for row in map(_tile_row, ["start", "desert", "forest", *tiles])}
    spaces = [space.split("+") for space in ["-", *track.split()]]
    return SCHEMA.from_sheets(
        {
            "species": [herd.species_row(name) for name, herd in herds.items()],
            "generations": [row for name, herd in herds.items() for row in herd.card_rows(name)],
            "carnivores": [{"id": name, **vars(each)} for name, each in carnivores.items()],
            "biotopes": [{"id": biotope, "food": food} for biotope, food in _FOOD.items()],
            "tiles": list(tile_rows.values()),
            "migration": [{"id": "safe", "copies": 4}, {"id": "dangerous", "copies": 2}]
            + [{"id": name} for name in carnivores],
            "seasons": [{"id": card, "deck": "warm"} for card in WARM]
            + [{"id": card, "deck": "cold"} for card in COLD],
            "track": [
                {
                    "space": number,
                    "icon": "" if icons[0] in ("-", "hunt") else icons[0],
                    "hunt": "hunt" in icons,
                }
                for number, icons in enumerate(spaces)
            ],
        }
    )


@cache
def _generator_that_rolls(faces):
    def rolls_them(rng):
        return all(1 + rng.below(6) == face for face in faces)

    return next(seeded(seed).hex() for seed in count() if rolls_them(seeded(seed)))


def _pile(text):
    """`deck | discards`, the top card first."""
    deck, _, discards = text.partition("|")
    return {"deck": deck.split(), "discards": discards.split()}


def position(
    drawing,
    *,
    stack="desert desert desert",
    migration="safe safe safe safe",
    track="-",
    season=None,
    warm=None,
    cold=None,
    rolls=(),
    cubes=None,
    tokens=None,
    **rest,
):
    """Capital letters describe herds and carnivores; other keywords go into the snapshot."""
    cells = {
        (x, y): cell
        for y, row in enumerate(grid(drawing))
        for x, cell in enumerate(row)
        if cell != "."
    }
    if "B" not in drawing:
        cells[_FAR_OFF] = "desert:B"
    places = {who: at for at, cell in cells.items() for who in cell.partition(":")[2]}
    herds = {who.lower(): rest.pop(who, Herd()) for who in HERDS if who in places}
    carnivores = {who.lower(): rest.pop(who, Carnivore()) for who in CARNIVORES}
    snapshot = {
        "generator": _generator_that_rolls(tuple(rolls)),
        "herds": [herd.state(name, places[name.upper()]) for name, herd in herds.items()],
        "map": [
            {
                "tile": _tile_row(cell)["id"],
                "at": at,
                "ridge": next((way for mark, way in _RIDGES.items() if mark in cell), None),
                "cubes": (cubes or {}).get(at),
                "token": (tokens or {}).get(at),
            }
            for at, cell in cells.items()
        ],
        "carnivores": {who.lower(): places[who] for who in CARNIVORES if who in places},
        "stack": [_tile_row(cell)["id"] for cell in stack.split()],
        "migration": _pile(migration),
        "season": {"card": season, "warm": warm and _pile(warm), "cold": cold and _pile(cold)},
        **rest,
    }
    components = pack(herds, carnivores, [*cells.values(), *stack.split()], track)
    return nohara.new_game("herbivores", pack=components, position=snapshot)


def before_turn(drawing, **details):
    """The same, but B is about to end its turn, so that `end` begins A's."""
    return position(drawing, turn=1, **details)


def herd(game, who="A"):
    return game.view(None)["herds"][HERDS.index(who)]


def meters(game, who="A"):
    seen = herd(game, who)
    return seen["food"], seen["drink"], seen["vitality"]


def stages(game, who="A"):
    return " ".join(generation["stage"] for generation in herd(game, who)["generations"])


def where(game, who):
    if who in HERDS:
        return tuple(herd(game, who)["at"])
    places = {each["id"]: tuple(each["at"]) for each in game.view(None)["carnivores"]}
    return places.get(who.lower())


def cubes_on_map(game):
    return [plot["cubes"] for plot in game.view(None)["map"] if tuple(plot["at"]) != _FAR_OFF]


def cost(game, move):
    preview = game.preview(move)["cost"]
    return preview["food"], preview["drink"], preview["vitality"]


def danger(game, move):
    return game.preview(move)["danger"]


def loss(game, move):
    """What the move takes from A's meters, which must be what its preview promised."""
    promised, before = cost(game, move), meters(game)
    game.play(move)
    assert tuple(was - now for was, now in zip(before, meters(game), strict=True)) == promised
    return promised
