"""What every table has: the bar, the dialogs, the seats' controls, and room for it all."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.positions import advanced, prepared
from tests.games import fixed_game

GAMES = ("herbivores", "meadow")
NAMES = ["Haruka", "Theo", "ソウタ", "W" * 40]
_CUT_OFF = """() => [document.documentElement, document.querySelector("main")]
  .filter((box) => box.scrollHeight > innerHeight || box.scrollHeight > box.clientHeight + 1)
  .map((box) => `${box.tagName} ${box.scrollHeight}`)"""


def is_in_its_last_round(game):
    view = game.view(None)
    if game.name == "meadow":
        return view["round"] == view["rounds"]
    return view["last_round"]


@pytest.fixture(scope="module", params=GAMES)
def late_game(request):
    game = advanced(fixed_game(request.param, 4, seed=3), is_in_its_last_round)
    assert game.to_move is not None
    return game


def seated(server, game, **settings):
    kinds = ["human"] + ["guest"] * (game.players - 1)
    return server.table(game, kinds, NAMES[: game.players], **settings)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_four_players_late_in_the_game_fit_the_window(server, visit, late_game, language):
    visitor = visit("mouse", language).sit(seated(server, late_game), late_game.to_move)
    assert visitor.page.evaluate(_CUT_OFF) == []
    assert not visitor.scrolls_sideways()
    expect(visitor.page.locator("#ask")).to_be_in_viewport(ratio=1)
    assert visitor.serious_findings() == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_fullest_bar_fits_a_phone(server, visit, late_game, language):
    table = seated(server, late_game, clock=600)
    host = visit().sit(table, 0)
    host.press("[data-dialog=menu]")
    host.press("#allow-hints")
    page = visit("touch", language).sit(table, late_game.to_move).page
    expect(page.locator("#hint")).to_be_visible()
    parts = [page.locator(each) for each in ("#progress > :last-child", "#clock", ".tools")]
    for left, right in pairwise(part.bounding_box() for part in parts):
        assert left["x"] + left["width"] <= right["x"]


def test_every_tab_and_dialog_suits_a_phone(server, visit, late_game):
    visitor = visit("touch", "ja").sit(seated(server, late_game), late_game.to_move)
    page = visitor.page
    for tab in page.locator(".tabs [data-show]").all():
        tab.tap()
        assert not visitor.scrolls_sideways()
        assert visitor.serious_findings() == []
    for openers in (
        ["[data-info=aid]"],
        ["[data-log]"],
        ["[data-dialog=menu]"],
        ["[data-dialog=menu]", "#menu [data-info=rules]"],
    ):
        for opener in openers:
            visitor.press(opener)
        expect(page.locator("dialog[open]")).to_have_count(len(openers))
        assert not visitor.scrolls_sideways()
        assert visitor.serious_findings() == []
        for _ in openers:
            page.locator("dialog:focus-within header [data-close]").tap()


def test_the_language_is_switched_in_mid_game(server, visit):
    visitor = visit("mouse", "ja").sit(seated(server, prepared()))
    page = visitor.page
    visitor.play("walk e")
    expect(page.locator("#ask")).to_contain_text("あなたの番")
    visitor.press("[data-dialog=menu]")
    visitor.press("#menu [hreflang=en]")
    expect(page.locator("#log")).to_contain_text("Haruka walked east")
    visitor.ready().play("grow")
    expect(page.locator("#log")).to_contain_text("Haruka grew")


def test_your_turn_is_announced_and_the_log_marks_what_is_new(server, visit):
    table = seated(server, prepared())
    first, second = visit().sit(table, 0), visit()
    second.page.add_init_script(
        """window.alerts = [];
        document.hasFocus = () => false;
        OscillatorNode.prototype.start = () => alerts.push("tone");
        OscillatorNode.prototype.stop = () => {};
        PushManager.prototype.subscribe = () => Promise.reject(new Error("no push service"));
        window.Notification = class {
          static requestPermission = async () => "granted";
          constructor(title) { alerts.push(title); }
        };"""
    )
    page = second.sit(table, 1).page
    for control in ("[data-dialog=menu]", "#notify", "#menu header [data-close]"):
        second.press(control)
    page.evaluate("alerts.length = 0")
    expect(page).to_have_title("Haruka to play · Herbivores · Nohara")

    first.play("walk e")
    first.play("end")

    title = "● Your turn · Herbivores · Nohara"
    expect(page).to_have_title(title)
    assert set(page.evaluate("alerts")) == {"tone", title}
    expect(page.locator("#log .new").filter(has_text="walked east")).to_be_visible()
    expect(first.page.locator("#log .new")).to_have_count(0)


def test_a_seat_goes_to_a_bot_and_back(server, visit):
    table = seated(server, prepared())
    visitor = visit().sit(table, 1)
    visitor.press("[data-dialog=menu]")
    visitor.press('#people [data-command*="give-to-bot"]')
    expect(visitor.page.locator("#notices")).to_contain_text("A bot is playing for Theo")
    visitor.ready().press("#notices button")
    expect(visitor.page.locator("#notices .notice")).to_have_count(0)


def test_everyone_agrees_to_rewind(server, visit):
    table = seated(server, prepared())
    first, second = visit().sit(table, 0), visit().sit(table, 1)
    first.play("end")
    second.catch_up(table)
    second.play("walk n")
    first.catch_up(table)
    for control in ("[data-dialog=menu]", "#rewinds summary", '[data-command*="rewind"]'):
        first.press(control)
    expect(second.page.locator("#notices")).to_contain_text("Haruka asked to go back to the")
    second.press("#notices .primary")
    expect(first.page.locator("#log .note")).to_be_visible()
    assert table.game().moves == ["end"]


def test_a_private_link_is_shown_and_the_clock_runs(server, visit):
    visitor = visit().sit(seated(server, prepared(), clock=600))
    expect(visitor.page.locator("#clock")).to_contain_text("9:")
    visitor.press("[data-dialog=menu]")
    visitor.press('[data-command*="device-link"]')
    expect(visitor.page.locator("#device-code")).to_be_visible()
    assert visitor.page.input_value("#device input").startswith(server.url)


def test_an_update_keeps_a_draft_its_focus_and_a_preview(server, visit):
    table = seated(server, prepared())
    mover, other = visit().sit(table, 0), visit().sit(table, 1)
    other.press(".chat-button")
    other.page.fill("#chat-text", "hurry")
    mover.play("grow")
    mover.press('[data-move="migrate n"]')
    other.catch_up(table)
    other.page.keyboard.press("Enter")
    expect(mover.page.locator("#remarks")).to_contain_text("hurry")
    expect(mover.page.locator("#tray-confirm")).to_be_focused()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("hands", ["mouse", "touch"])
def test_a_remark_is_overheard_counted_and_answered(server, visit, game, hands):
    table = seated(server, fixed_game(game, 2, seed=3))
    writer, reader = visit("keyboard").sit(table, 0), visit(hands).sit(table, 1)
    page = reader.page
    unread = page.locator(".unread").filter(visible=True)
    writer.press(".chat-button")
    for count, text in enumerate(["hello", "ready?"], 1):
        writer.page.keyboard.type(f"{text}\n")
        expect(page.locator("#overheard")).to_have_text(f"Haruka {text}")
        expect(unread).to_have_text(str(count))
    writer.page.keyboard.press("Escape")
    expect(writer.page.locator(".tools .chat-button")).to_be_focused()

    reader.press(".chat-button")
    expect(unread).to_have_count(0)
    expect(page.locator("#chat-text")).to_be_in_viewport(ratio=1)
    assert not reader.scrolls_sideways()
    assert reader.serious_findings() == []
    page.fill("#chat-text", "yes")
    reader.press("#chat-form button")
    expect(writer.page.locator("#overheard")).to_have_text("Theo yes")
    reader.press("#chat [data-chat]")
    expect(page.locator("#chat")).to_be_hidden()


def test_a_player_without_a_name_is_you_to_that_player_alone(server, visit):
    table = server.table(prepared(), ["human", "guest"])
    mover, other = visit().sit(table, 0), visit().sit(table, 1)
    mover.play("walk e")
    expect(mover.page.locator("#log")).to_contain_text("You walked east")
    expect(mover.page.locator("body")).not_to_contain_text("Player 1")
    expect(other.page.locator("#log")).to_contain_text("Player 1 walked east")
