"""Moves that the page makes without a tap of their own."""

import pytest
from playwright.sync_api import expect

import nohara
from tests.browser.layout import screen
from tests.browser.positions import ADULT, advanced, prepared
from tests.games import fixed_game

SATED = {"food": 7}


@pytest.fixture
def player(visit):
    return visit(shortcuts=True, **screen("small phone"))


def sit(server, visitor, game, rival="guest"):
    table = server.table(game, ["human", rival], ["Haruka", "Theo"])
    visitor.sit(table)
    return table


def played(visitor, table):
    """The moves, once the page has no more to send."""
    visitor.ready()
    return visitor.catch_up(table).moves


def test_water_is_drunk_and_undo_takes_back_the_whole_tap(server, player):
    table = sit(server, player, prepared(SATED))
    player.play("walk s")
    assert played(player, table) == ["walk s", "drink"]
    player.press("#undo")
    assert played(player, table) == []


def test_a_drink_that_was_undone_is_not_made_again(server, player):
    table = sit(server, player, prepared({"drink": 1, **SATED}))
    assert played(player, table) == ["drink"]
    player.press("#undo")
    assert played(player, table) == []
    assert "drink" in player.offers


def test_a_setting_is_remembered(server, player):
    table = sit(server, player, prepared({"food": 1}))
    player.press("[data-dialog=menu]")
    player.press("[data-shortcut=drink]")
    player.press("[data-shortcut=eat]")
    player.page.reload()
    player.ready().play("walk s")
    assert played(player, table) == ["walk s", "eat 1 bonus"]


@pytest.mark.parametrize(("food", "meals"), [(1, ["eat 3"]), (4, [])])
def test_a_meal_waits_if_it_would_leave_no_room_for_a_bonus(server, player, food, meals):
    player.context.add_init_script("localStorage['nohara-auto-eat'] = 'true'")
    table = sit(server, player, prepared({"food": food}))
    player.play("walk e")
    assert played(player, table) == ["walk e", *meals]


def test_nothing_is_eaten_unasked_at_first(server, player):
    table = sit(server, player, prepared({"food": 1}))
    player.play("walk e")
    assert played(player, table) == ["walk e"]


def test_a_drink_does_not_end_the_recap(server, player):
    game = prepared(SATED, {"at": [1, 0]})
    for move in ("end", "walk w", "end"):
        game.play(move)
    told = game.moves
    table = sit(server, player, game)
    assert played(player, table)[len(told) :] == ["drink"]
    assert player.state["recap"]
    expect(player.page.locator("#log .new").first).to_contain_text("Theo")


def test_one_tap_walks_a_path_and_one_undoes_it(server, player):
    table = sit(server, player, prepared(SATED, {"at": [-1, 0]}))
    player.press(".target.path")
    assert played(player, table) == ["walk s", "drink", "walk e"]
    player.press("#undo")
    assert played(player, table) == []


def test_no_path_leads_past_a_carnivore_or_costs_vitality(server, player):
    sit(server, player, prepared(SATED, carnivores={"allosaurus": [0, 1]}))
    assert [path["move"] for path in player.state["paths"]] == ["walk e, walk s"]
    sit(server, player, prepared({"at": [1, 1], "drink": 1, **SATED}))
    assert player.state["paths"] == []


@pytest.mark.parametrize(("food", "ends"), [(7, ["end"]), (0, [])])
def test_a_lone_end_is_skipped_unless_it_warns(server, player, food, ends):
    herd = {"at": [-1, 0], "food": food, "generations": [ADULT]}
    table = sit(server, player, prepared(herd, moves_left=0))
    assert played(player, table) == ends


def test_having_nothing_to_play_is_not_given_away(server, player):
    game = advanced(nohara.new_game("meadow", 2, seed=1), lambda it: it.legal_moves() == ["pass"])
    assert game.to_move is not None
    table = server.table(game, ["human", "guest"])
    player.sit(table, game.to_move)
    assert played(player, table) == game.moves


def test_a_plan_is_played_as_far_as_it_is_certain(server, player):
    table = sit(server, player, fixed_game("herbivores", 2, seed=11), "easy")
    before = played(player, table)
    player.press("#hint")
    expect(player.page.locator("#play-plan")).to_be_visible()
    game, certain = table.game(), []
    for move in player.ready().state["plan"]:
        if game.preview(move)["danger"]:
            break
        certain.append(move)
        game.play(move)
    assert 0 < len(certain) < len(player.state["plan"])
    player.press("#play-plan")
    expect(player.page.locator("#tray .warning").first).to_be_visible()
    assert played(player, table) == before + certain
