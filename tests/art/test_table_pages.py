"""The table's markup, without a browser."""

import re

import pytest

import nohara
from nohara.plugin import spec_of
from nohara.table import render_info, render_page, render_regions, sprite, standings
from nohara.table.assets import TEMPLATES_DIR
from nohara.table.chart import BOTTOM, LEFT, RIGHT, TOP, chart
from nohara.table.scene import Player, Remark, Standing
from nohara.text import LANGUAGES, Words
from tests.browser.positions import advanced, prepared, short_game
from tests.browser.scenes import LINKS, NAMES, scene_of
from tests.games import fixed_game
from tests.rules.herbivores.diagram import position

GAMES = ("herbivores", "meadow")
HOSTILE = "<img src=x onerror=alert(1)>\"'{0}"


def scenes(name, language, every):
    game, bot = fixed_game(name, 3, seed=5), nohara.bot("greedy", seed=1)
    while game.to_move is not None:
        if game.moves_played % every == 0:
            yield from (scene_of(game, seat, language) for seat in (game.to_move, 0, None))
        game.play(bot.choose(game.state))
    yield scene_of(game, 0, language, standings=standings(game.pack, [game.view(None)]))


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_every_page_of_a_game_is_whole(name, language):
    """A missing word raises; so would a missing picture, icon, region or enlargement here."""
    pack = nohara.new_game(name).pack
    pictures = set(re.findall(r'<symbol id="([^"]+)"', sprite(pack)))
    topics, regions = {"aid", "rules"}, set()
    for scene in scenes(name, language, every=2):
        page = render_page(scene)
        ids = re.findall(r' id="([^"]+)"', page)
        regions.add(frozenset(render_regions(scene)))
        assert len(ids) == len(set(ids))
        assert set(re.findall(r'href="#([^"]+)"', page)).union(*regions) <= set(ids)
        assert set(re.findall(r'sprite.svg[#/]([^"]+)"', page)) <= pictures
        assert not re.search(r" (style|on[a-z]+)=|<style|<script(?![^>]* src=)", page)
        topics |= set(re.findall(r'data-info="([^"]+)"', page))
    assert len(regions) == 1
    for topic in topics:
        info = render_info(pack, language, LINKS.sprite, topic)
        assert set(re.findall(r'href="#(i-[^"]+)"', info)) <= set(ids), topic


@pytest.mark.parametrize("name", GAMES)
def test_names_and_remarks_stay_text(name):
    game = short_game(name)
    hostile = {"players": [Player(HOSTILE)] * 2, "chat": [Remark(1, HOSTILE, HOSTILE)]}
    pages = [render_page(scene_of(game, game.to_move, **hostile))]
    advanced(game, lambda game: False)
    pages.append(render_page(scene_of(game, 0, notice=HOSTILE, **hostile)))
    for page in pages:
        assert "&lt;img src=x" in page
        assert "<img src=x" not in page
        assert "&amp;lt;" not in page


@pytest.mark.parametrize("name", GAMES)
def test_an_unknown_topic_has_no_dialog(name):
    pack = nohara.new_game(name).pack
    for topic in ("", "nothing", "card:nothing", "tile:", "species:__class__"):
        assert render_info(pack, "en", LINKS.sprite, topic) is None


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["", *GAMES])
def test_every_word_that_a_template_names_exists(game, language):
    keys = set()
    for template in (spec_of(game).templates if game else TEMPLATES_DIR).glob("*.html"):
        source = template.read_text(encoding="utf-8")
        keys |= set(re.findall(r"""\bt\(["']([\w.-]+)["'][,)]""", source))
        # A template asks first for a word that a game need not have.
        keys -= set(re.findall(r""""([\w.-]+)" in t\b""", source))
        said = re.findall(r"""table\.say\(["']([\w.-]+)["'][,)]""", source)
        keys |= {f"{game}.table.{key}" for key in said}
    assert len(keys) > 30
    assert [key for key in keys if key not in Words(language, game)] == []


def test_the_bar_says_what_a_rival_is_deciding():
    game = nohara.new_game("meadow", 2, seed=3)
    assert "Waiting for Mika to take a row." in render_regions(scene_of(game, 0))["ask"]


def test_the_two_cards_that_go_under_a_deck_share_a_line():
    game = advanced(short_game("meadow"), lambda game: game.prompt["kind"] == "tile")
    looker = game.to_move
    game.play("campfire 3")
    for _ in ("look", "keep", "under"):
        game.play(game.legal_moves()[0])
    own, rivals = (render_regions(scene_of(game, seat))["log"] for seat in (looker, 1 - looker))
    assert len(re.findall(r"put [^<]+ and [^<]+ under", own)) == own.count(" under ") == 1
    assert rivals.count("put the other two under") == rivals.count(" under ") == 1


@pytest.mark.parametrize("name", GAMES)
def test_the_end_screens_heading_names_the_winner_once(name):
    game = advanced(short_game(name), lambda game: False)
    heading = render_regions(scene_of(game, None))["curtain"].partition("</header>")[0]
    assert heading.count(NAMES[game.result.winners[0]]) == 1


def test_the_chart_runs_from_nothing_to_the_best_score():
    drawn = chart([Standing(1, (7,)), Standing(2, (30,))])
    assert (drawn.lines[0][0], drawn.lines[0][-1]) == ((LEFT, BOTTOM), (RIGHT, TOP))
    assert [tick.value for tick in drawn.scores] == [0, 5, 10, 15, 20, 25, 30]


@pytest.mark.parametrize("scores", [(29, 35, 41, 47), (29, 47, 29, 30), (3, 3, 3, 3), (90,) * 4])
def test_the_chart_draws_true_scores_and_parts_only_a_tie(scores):
    drawn = chart([Standing(1, scores)])
    top = drawn.scores[-1].value
    read = [(BOTTOM - line[-1][1]) / (BOTTOM - TOP) * top for line in drawn.lines]
    assert len(set(read)) == len(scores)
    for score, shown in zip(scores, read, strict=True):
        assert shown == pytest.approx(score, abs=0.49 if scores.count(score) > 1 else 0.03)


@pytest.mark.parametrize("species", ["stegosaurus", "camptosaurus"])
def test_a_safe_journey_pictures_the_herd_that_made_it(species):
    game = fixed_game(
        "herbivores",
        position={
            "map": [{"tile": "start", "at": [0, 0]}],
            "herds": [{"species": species}, {"species": "dryosaurus"}],
            "migration": {"deck": ["safe", "safe"]},
            "stack": ["forest-plain"],
            "turn": 0,
        },
    )
    game.play("migrate e")
    for seat in (0, 1):
        report = render_regions(scene_of(game, seat, "en"))["reports"]
        assert re.findall(r'#([a-z-]+)"', report)[:2] == ["journey-safe", f"species-{species}"]


@pytest.mark.parametrize(("distance", "attacks"), [(1, True), (2, False)])
def test_a_carnivore_is_said_to_attack_only_if_its_step_reaches_the_herd(distance, attacks):
    game = position("grass:A  " + "grass  " * (distance - 1) + "grass:X")
    regions = render_regions(scene_of(game, 0, "en"))
    for region in ("pieces", "hunters"):
        assert "it would hunt" in regions[region]
        assert ("attack in the next hunt" in regions[region]) == attacks


def test_a_tile_with_two_carnivores_shows_the_chance_that_either_hits():
    game = prepared(carnivores={"allosaurus": [1, 0], "ceratosaurus": [1, 0]})
    first, second = (risk["chance"] for risk in game.preview("walk e")["danger"])
    either = round(100 * (first + second - first * second))
    assert either > 100 * max(first, second) + 1
    assert f"{either}%" in "".join(render_regions(scene_of(game, 0, "en")).values())
