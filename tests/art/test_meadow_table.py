"""Meadow's table as HTML, with no browser."""

import re
from html import unescape

import pytest

import nohara
from nohara.games.meadow.engine.components import ACTION_TILES, SYMBOLS
from nohara.table import render_info, render_page, render_regions
from tests.browser.meadow_positions import midgame
from tests.browser.scenes import scene_of


def positions(players):
    game = nohara.new_game("meadow", players, seed=players, envelopes="TUWXY")
    bot = nohara.bot("random", seed=1)
    while game.to_move is not None:
        yield game
        game.play(bot.choose(game.state))
    yield game


def html_of(game, seat, language="en"):
    return "".join(render_regions(scene_of(game, seat, language)).values())


@pytest.mark.parametrize(("players", "language"), [(1, "ja"), (2, "en"), (4, "ja")])
def test_the_enabled_controls_are_exactly_the_legal_moves(players, language):
    chosen_by_picks = ("row ", "campfire ", "bench ")
    for game in positions(players):
        buttons = re.findall(r"<button[^>]*>", html_of(game, game.to_move, language))
        enabled = "".join(button for button in buttons if "aria-disabled" not in button)
        moves = set(map(unescape, re.findall(r'data-move="([^"]*)"', enabled)))
        assert moves == {m for m in game.legal_moves() if not m.startswith(chosen_by_picks)}


def test_a_page_names_no_card_that_its_viewer_does_not_know():
    for game in positions(2):
        for seat in (0, None):
            named = set(re.findall(r'"card:([\w-]+)', html_of(game, seat)))
            known = repr(game.view(seat))
            unknown = {card for card in named if repr(card) not in known}
            assert unknown <= {side.id for side in game.pack.starting_sides}


def test_a_page_has_each_region_once_and_no_style_attribute():
    for game in (midgame(), nohara.new_game("meadow", 1, seed=1)):
        page = render_page(scene_of(game, 0))
        assert " style=" not in page
        for name in render_regions(scene_of(game, 0)):
            assert page.count(f' id="{name}"') == 1, name


@pytest.mark.parametrize("language", ["en", "ja"])
def test_everything_can_be_enlarged(language):
    pack = midgame().pack
    for card in pack.cards:
        html = unescape(render_info(pack, language, "", f"card:{card.id}"))
        assert card.name.in_language(language) in html
        assert card.scientific in html
    others = {"symbol": SYMBOLS, "tile": ACTION_TILES, "deck": "WSEN"}
    for kind, subjects in others.items():
        assert all(render_info(pack, language, "", f"{kind}:{each}") for each in subjects)


@pytest.mark.parametrize("topic", ["", "card:", "card:ladybird,dodo", "symbol:dodo", "tile:5"])
def test_an_unknown_topic_has_no_enlargement(topic):
    assert render_info(midgame().pack, "en", "", topic) is None
