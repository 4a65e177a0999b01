"""Positions of Herbivores that strain a layout."""

import nohara
from tests.browser.positions import MAP, PACK, advanced, first_seed, prepared
from tests.games import fixed_game

NAMES = ["Haruka", "Theo", "さくら", "Maximilian"]
_SPECIES = ["dryosaurus", "camarasaurus", "psittacosaurus", "stegosaurus"]
_ROAD = [tile.id for tile in PACK.tiles if tile.id != "start"][:9]
_FAMILY = [
    {"card": "dryosaurus-1", "stage": "adult"},
    {"card": "dryosaurus-2", "stage": "juvenile"},
    {"card": "dryosaurus-3"},
]


def early():
    return advanced(fixed_game("herbivores", 4, seed=11), lambda game: game.to_move == 0)


def late():
    """A map too large for a phone."""
    return advanced(early(), lambda game: game.to_move == 0 and len(game.view(0)["map"]) > 24)


def four_herds(own=None, seed=1, **position):
    """All on the start tile."""
    herds = [{"species": species} for species in _SPECIES]
    herds[0] |= own or {}
    position = {"herds": herds, "map": MAP, "stack": ["forest-plain"] * 3, **position}
    return nohara.new_game("herbivores", seed=seed, pack=PACK, position=position)


def crowded():
    """Three generations, every carnivore, and the report of an attack that failed."""
    carnivores = {each.id: [1, 1] for each in PACK.carnivores} | {"ceratosaurus": [0, 0]}
    game = four_herds({"at": [1, 0], "generations": _FAMILY}, carnivores=carnivores)
    game.play("walk w")
    return game


def killed():
    """The longest report: three defences that failed, and a death."""

    def weak(seed):
        return prepared({"vitality": 2}, seed=seed, carnivores={"allosaurus": [1, 0]})

    game = first_seed(weak, "walk e", lambda trial: trial.to_move == 1)
    game.play("walk e")
    return game


def hatching():
    return four_herds({"nest": True}, decision="hatch")


def facing():
    game = four_herds(carnivores={"torvosaurus": [1, 0], "allosaurus": [1, 0]})
    game.play("walk e")
    return game


def hunted_far_away():
    """When seat 0 ends its turn, two carnivores reach seat 1, nine tiles to the east."""
    road = [{"tile": "start", "at": [0, 0]}]
    road += [{"tile": tile, "at": [x, 0]} for x, tile in enumerate(_ROAD, 1)]
    hunt = next(at for at, space in enumerate(PACK.track) if space.hunt)
    return prepared(
        {"species": "dryosaurus"},
        {"species": "camarasaurus", "at": [9, 0]},
        map=road,
        stack=[],
        carnivores={"allosaurus": [8, 0], "torvosaurus": [8, 0]},
        season={"space": hunt - 1},
    )


def snowed_in():
    """On a wide map, a walk and a path that cost food as well as drink."""
    tiles = ["start", "grassland-water", "desert-plain", *_ROAD[:6]]
    road = [{"tile": tile, "at": [x, 0]} for x, tile in enumerate(tiles)]
    return prepared(rival={"at": [8, 0]}, map=road, stack=[], season={"card": "snowfall"})


def risky():
    """A migration east has three warnings, and so has the end of the turn."""
    hunt = next(at for at, space in enumerate(PACK.track) if space.hunt)
    return prepared(
        {"at": [1, 0], "vitality": 3, "drink": 0, "food": 1},
        carnivores={"allosaurus": [1, 1], "torvosaurus": [1, 1]},
        season={"space": hunt - 1, "card": "forest-fire"},
    )


def cornered():
    """Either carnivore may kill, so the choice between their cards is confirmed."""
    game = risky()
    game.play("walk s")
    return game
