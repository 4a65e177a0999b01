"""The icons, Herbivores' pictures and Meadow's scenery are fit for the sprite."""

import gzip
import re
from functools import reduce
from itertools import product
from operator import or_
from xml.etree import ElementTree

import pytest

from nohara.art.draw import parse_picture
from nohara.art.icons import INTERFACE
from nohara.games.herbivores.art import events, pictures
from nohara.games.meadow.art import scenery
from nohara.games.meadow.engine.components import SYMBOLS
from nohara.plugin import spec_of
from tests.games import GAMES

SHAPES = {"g", "path", "circle", "ellipse", "rect"}
ATTRIBUTES = re.compile(
    r"d|[cr]?[xy]|r|width|height|transform|opacity|fill(-rule)?|stroke(-width|-linecap|-linejoin)?"
)
TILES = list(
    product(
        (None, "desert", "grassland", "shrub", "forest"),
        (False, True),
        (False, True),
        range(pictures.TILE_VARIANTS),
    )
)
FALLBACKS = {
    "litter",
    "grass",
    "sand",
    "rock",
    "wetland",
    "house",
    "fence",
    "landscape",
    "discovery",
}


def draw_scenery(cell):
    look = parse_picture(cell)
    return scenery.PLANS[look.plan](look)


ICONS = reduce(or_, (spec_of(game).icons() for game in GAMES), INTERFACE)
FAMILIES = {
    "icons": lambda: list(ICONS.shapes.values()),
    "dinosaurs": lambda: [pictures.dinosaur_picture(name, False) for name in pictures.PLANS],
    "tiles": lambda: [pictures.tile_picture(*tile) for tile in TILES],
    "seasons": lambda: [pictures.season_picture(card) for card in [*events.SEASONS, "unknown"]],
    "migrations": lambda: [pictures.migration_picture(kind) for kind in ("safe", "dangerous")],
    "pieces": lambda: [pictures.ridge_picture(), pictures.nest_picture()],
    "scenery": lambda: [draw_scenery(name) for name in scenery.PLANS if name not in FALLBACKS],
}


@pytest.mark.parametrize("family", FAMILIES)
def test_drawings_are_flat_shapes_with_short_numbers(family):
    markup = "".join(FAMILIES[family]())
    for element in ElementTree.fromstring(f"<g>{markup}</g>").iter():
        assert element.tag in SHAPES
        assert all(ATTRIBUTES.fullmatch(name) for name in element.attrib)
        for paint in ("fill", "stroke"):
            assert re.fullmatch("none|currentColor|#([0-9a-f]{3}){1,2}", element.get(paint, "none"))
    assert not re.findall(r"\.\d{3,}", markup)


@pytest.mark.parametrize("family", FAMILIES)
def test_drawings_all_differ_and_never_change(family):
    drawings = FAMILIES[family]()
    assert len(set(drawings)) == len(drawings)
    assert drawings == FAMILIES[family]()


def test_every_meadow_symbol_has_an_icon_and_a_colour():
    icons = spec_of("meadow").icons()
    assert set(SYMBOLS) <= icons.colours.keys() <= icons.shapes.keys()


def test_icons_take_the_colour_of_their_text():
    assert [name for name, icon in ICONS.shapes.items() if "#" in icon] == []


@pytest.mark.parametrize("cell", ["", "dragon", "<script>"])
def test_an_unknown_dinosaur_falls_back_by_diet(cell):
    assert pictures.dinosaur_picture(cell, True) == pictures.dinosaur_picture("allosaurus", True)
    assert pictures.dinosaur_picture(cell, False) == pictures.dinosaur_picture(
        "camptosaurus", False
    )


@pytest.mark.parametrize("part", ["skin", "belly", "accent"])
def test_every_dinosaur_can_be_recoloured(part):
    for name in pictures.PLANS:
        assert "#123456" in pictures.dinosaur_picture(f"{name} {part}=#123456", False), name


def test_tile_variants_wrap_round():
    assert pictures.tile_picture(
        "forest", True, False, pictures.TILE_VARIANTS + 1
    ) == pictures.tile_picture("forest", True, False, 1)


def test_all_scenery_can_be_recoloured():
    for name in scenery.PLANS:
        assert "#123456" in draw_scenery(f"{name} sky=#123456 ground=#123456"), name


def test_scenery_has_its_fallbacks():
    assert scenery.PLANS.keys() >= FALLBACKS
    assert FALLBACKS & scenery.WIDE_PLANS.keys() == {"landscape", "discovery"}


def test_scenery_stays_light():
    assert len(gzip.compress("".join(FAMILIES["scenery"]()).encode())) < 70_000
