import copy
import gzip
import re
from xml.etree import ElementTree

import pytest

from nohara.art.draw import parse_picture
from nohara.games.meadow.art import wildlife
from nohara.games.meadow.art.pictures import PLANS, card_picture, picture_box
from nohara.games.meadow.art.wildlife.setting import SCENES
from nohara.games.meadow.engine.components import CARD_SYMBOLS, SYMBOLS, TERRAINS
from nohara.games.meadow.pack.schema import SCHEMA

CARDS = SCHEMA.default().cards_by_id
SHAPES = {"g", "path", "circle", "ellipse", "rect"}
ATTRIBUTES = {
    *("d", "x", "y", "cx", "cy", "r", "rx", "ry", "width", "height", "transform", "opacity"),
    *("fill", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
}


def changed(card_id, **fields):
    card = copy.copy(CARDS[card_id])
    for name, value in fields.items():
        setattr(card, name, value)
    return card


def assert_flat_shapes(art):
    elements = list(ElementTree.fromstring(f"<g>{art}</g>").iter())
    assert len(elements) > 5
    for element in elements:
        assert element.tag in SHAPES
        assert set(element.attrib) <= ATTRIBUTES
        assert element.text is None
        for paint in ("fill", "stroke"):
            assert re.fullmatch(r"none|(#[0-9a-f]{3})([0-9a-f]{3})?", element.get(paint, "none"))


def test_every_default_picture_is_made_of_flat_shapes():
    for card in CARDS.values():
        assert_flat_shapes(card_picture(card))


def test_every_default_card_names_a_known_plan_and_scene():
    for card in CARDS.values():
        look = parse_picture(card.picture)
        assert look.plan in PLANS, card.id
        if look.plan in wildlife.PLANS:
            assert set(look.words.get("scene", ())) <= set(SCENES), card.id


def test_every_default_card_has_a_picture_of_its_own():
    assert len({card_picture(card) for card in CARDS.values()}) == len(CARDS)


def test_every_wildlife_plan_is_used():
    assert set(wildlife.PLANS) <= {parse_picture(card.picture).plan for card in CARDS.values()}


def test_the_pictures_fit_their_download_budget():
    sprite = "".join(map(card_picture, CARDS.values()))
    assert len(gzip.compress(sprite.encode())) < 170_000


@pytest.mark.parametrize(
    ("card_id", "width"), [("dune", 100), ("fox", 100), ("waterfall", 150), ("acorns", 150)]
)
def test_the_box_follows_the_kind_of_card(card_id, width):
    assert picture_box(CARDS[card_id]) == f"0 0 {width} 100"


def test_a_colour_in_the_cell_is_painted():
    assert "#123456" in card_picture(changed("robin", picture="perching-bird breast=#123456"))


@pytest.mark.parametrize("picture", ["", "no-such-plan"])
def test_each_symbol_terrain_and_kind_has_its_own_fallback(picture):
    cards = [changed("fox", symbols=(SYMBOLS.index(name),)) for name in CARD_SYMBOLS]
    cards += [changed("fox", terrains=(SYMBOLS.index(name),)) for name in TERRAINS]
    cards += [changed("waterfall", id="fox"), changed("acorns", id="fox")]
    for card in cards:
        card.picture = picture
    pictures = set(map(card_picture, cards))
    assert len(pictures) == len(cards)
    for art in pictures:
        assert_flat_shapes(art)


def test_a_fallback_keeps_the_colours_that_were_given():
    assert "#123456" in card_picture(changed("robin", picture="breast=#123456"))


def test_a_card_that_shows_no_symbol_still_gets_a_picture():
    assert_flat_shapes(card_picture(changed("fox", symbols=(), picture="")))


@pytest.mark.parametrize(
    ("card_id", "plan", "shift"), [("acorns", "fox", 25), ("fox", "landscape", -25)]
)
def test_a_plan_of_the_other_shape_is_centred(card_id, plan, shift):
    art = card_picture(changed(card_id, picture=plan))
    last = ElementTree.fromstring(f"<g>{art}</g>")[-1]
    assert last.get("transform") == f"translate({shift} 0)"


@pytest.mark.parametrize(
    "value",
    ['"><script>alert(1)</script>', '#fff"onload="x', "url(#x)", "&x;", "9" * 30, "0", "²", "#abc"],
)
def test_hostile_or_careless_cells_stay_harmless(value):
    for card in CARDS.values():
        cell = re.sub(r"=\S+", lambda _: f"={value}", card.picture)
        assert_flat_shapes(card_picture(changed(card.id, picture=f"{cell} {value}")))
