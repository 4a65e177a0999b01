"""The bar's one place for words: the recap, hints and lessons, at every size."""

import pytest
from playwright.sync_api import expect

import nohara
from tests.browser.layout import SIZES, faults_of, screen
from tests.browser.positions import advanced, prepared
from tests.games import fixed_game

MOST_HEIGHT = {"small phone": 110, "phone": 110, "sideways": 42, "tablet": 74}
"""Of all that lies above the table, while it only prompts."""


def after_the_rivals(name, players=3):
    def is_there(game):
        return game.moves_played > 50 and game.to_move == 0 != game.last_mover

    return advanced(fixed_game(name, players, seed=3), is_there)


def seated(server, game, **settings):
    return server.table(game, ["human"] + ["guest"] * (game.players - 1), **settings)


def test_the_recap_runs_by_itself_and_can_be_told_again(server, visit):
    game = after_the_rivals("meadow")
    visitor = visit(**screen("small phone"))
    visitor.page.clock.install()
    page = visitor.sit(seated(server, game)).page
    lines = [line["text"] for line in visitor.state["recap"]]
    assert len(lines) > 2
    expect(page.locator("#spoken p")).to_have_text(["Since your last turn", *lines])
    page.clock.run_for(4_000)
    expect(page.locator("#recap-text")).not_to_have_text(lines[0])
    for _ in lines:
        page.clock.run_for(4_000)
    expect(page.locator("#recap")).to_be_hidden()

    top = page.locator("main").bounding_box()["y"]
    visitor.press("#recap-again")
    for line in lines:
        expect(page.locator("#recap-text")).to_have_text(line)
        expect(page.locator(".is-told").filter(visible=True).first).to_be_in_viewport()
        expect(page.locator("#progress")).to_be_in_viewport()
        assert page.locator("main").bounding_box()["y"] == top
        page.click("#recap-next")
    expect(page.locator("#recap, .is-told").filter(visible=True)).to_have_count(0)
    expect(page.locator('.tabs [aria-pressed="true"]')).to_have_attribute("data-show", "market")


def test_a_death_in_upkeep_is_told_until_the_player_acts(server, visit):
    game = prepared({"food": 0, "drink": 0, "vitality": 1, "at": [1, 1]}, {"at": [0, 0]})
    game.play("end")
    while game.to_move != 0:
        game.play("end")
    visitor = visit(**screen("small phone"))
    visitor.page.clock.install()
    page = visitor.sit(seated(server, game)).page
    page.clock.run_for(8_000)
    expect(page.locator("#recap")).to_contain_text("You succumbed to hunger and thirst")
    expect(page.locator('[data-piece="herd:0"].is-told')).to_be_in_viewport()
    expect(page.locator("#reports")).not_to_contain_text("succumbed")
    assert visitor.serious_findings() == []

    visitor.play("walk n")
    expect(page.locator("#recap")).to_be_hidden()
    visitor.press("#recap-again")
    expect(page.locator("#recap")).to_contain_text("hunger and thirst")


def test_a_shared_screen_keeps_no_recap_for_the_next_seat(server, visit):
    game, bot = after_the_rivals("meadow"), nohara.bot("greedy", seed=1)
    visitor = visit().sit(server.table(game))
    visitor.take_screen()
    expect(visitor.page.locator("#spoken")).to_contain_text("Since your last turn")
    while game.to_move == 0:
        move = game.state.notation(bot.choose(game.state))
        visitor.play(move)
        game.play(move)
    expect(visitor.page.locator("#hand-over")).to_be_visible()
    expect(visitor.page.locator("#spoken")).to_be_empty()
    expect(visitor.page.locator("#recap-again")).to_be_hidden()


def test_a_rivals_move_is_spoken_where_the_log_is_out_of_sight(server, visit):
    table = seated(server, prepared())
    mover, phone = visit().sit(table, 0), visit(**screen("small phone")).sit(table, 1)
    mover.play("walk e")
    expect(phone.page.locator("#spoken[aria-live]")).to_contain_text("Player 1 walked east")
    expect(mover.page.locator("#spoken")).to_be_empty()


def test_a_hint_scrolls_to_its_card_and_a_long_plan_is_one_row(server, visit):
    game = after_the_rivals("meadow")
    visitor = visit(**screen("small phone"))
    page = visitor.sit(server.table(game, ["human", "easy", "easy"])).page
    page.locator("#market").evaluate("it => it.style.cssText = 'margin-top:600px;height:400px'")
    expect(page.locator("#market .card").first).not_to_be_in_viewport()
    visitor.press("#hint")
    expect(page.locator("#market .card.is-hinted")).to_be_in_viewport(ratio=0.9)
    height = page.locator(".bar").bounding_box()["height"]
    page.locator(".plan").evaluate(
        "plan => plan.append(...Array.from({length: 13}, () => plan.lastChild.cloneNode(true)))"
    )
    assert page.locator(".bar").bounding_box()["height"] == height


@pytest.mark.parametrize(("name", "language"), [("meadow", "ja"), ("herbivores", "en")])
def test_the_shell_fits_every_screen(server, visit, name, language):
    def check(most_height=None):
        # The games' own tests look over the table.
        page.evaluate("document.querySelector('main').inert = true")
        for size, (width, height) in SIZES.items():
            page.set_viewport_size({"width": width, "height": height})
            assert faults_of(page) == [], size
            if most_height:
                assert page.locator("main").bounding_box()["y"] <= most_height.get(size, 50), size
        page.evaluate("document.querySelector('main').inert = false")

    game, visitor = after_the_rivals(name), visit("mouse", language)
    page = visitor.sit(server.table(game, ["human", "easy", "easy"])).page
    if not page.is_visible("#recap"):
        page.click("#recap-again")
    check()
    page.click("#recap-skip")
    check(MOST_HEIGHT)
    page.click("#hint")
    expect(page.locator("#advice .plan")).to_be_visible()
    check()

    table = seated(server, game, clock=600)
    visitor.sit(table)
    for control in ("[data-dialog=menu]", "#rewinds summary", '#rewinds [data-command*="rewind"]'):
        visitor.press(control)
    expect(page.locator("#notices .notice")).to_be_visible()
    check()
    visitor.sit(seated(server, game))
    visitor.press("#market .card.is-open" if name == "meadow" else '[data-move="end"]')
    if not page.is_visible("#tray"):
        visitor.press('#market [data-pick^="notch:"].is-open')
    expect(page.locator("#tray")).to_be_visible()
    check()

    page.goto(f"{server.url}/learn/{name}")
    page.locator(f'a[href*="/learn/{name}/"]').last.click()
    visitor.ready()
    check()
