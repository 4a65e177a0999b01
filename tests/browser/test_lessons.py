"""The lessons, done as a newcomer does them: by pressing only what is lit."""

import json

import pytest
from playwright.sync_api import expect

from nohara.live.lessons import course_of, courses
from nohara.text import LANGUAGES, Words
from tests.browser.layout import faults_of, screen

# Whether a finger could land on its middle, with no scrolling and nothing in the way.
_IN_REACH = """element => {
  const { left, top, width, height } = element.getBoundingClientRect();
  return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""
_LIT_CONTROLS = "main .is-hinted:is([data-move], [data-pick]):not(.is-picked, [aria-disabled])"
_MOST_PRESSES = 4


def step_shown(learner):
    return int(learner.ready().page.get_attribute("#coach", "data-step"))


def next_control(learner, wrong):
    """What there is to press, apart from the moves that were answered as wrong."""
    page = learner.page
    others = "".join(f":not([data-move={json.dumps(move)}])" for move in wrong)
    choices = ("#coach button.primary", "#tray-confirm", _LIT_CONTROLS + others, "[data-choice]")
    shown = (page.locator(selector).filter(visible=True) for selector in choices)
    return next(each.first for each in shown if each.count())


def do_step(learner, each_screen=lambda: None):
    page, step, wrong = learner.page, step_shown(learner), []
    for _ in range(2 * _MOST_PRESSES):
        control = next_control(learner, wrong)
        each_screen()
        assert control.evaluate(_IN_REACH), f"{page.url}, step {step}: {control} is out of reach"
        move = control.get_attribute("data-move")
        (control.tap if learner.hands == "touch" else control.click)()
        if step_shown(learner) != step:
            return
        if move and page.is_visible("#coach .answer") and not page.is_visible("#tray-confirm"):
            wrong.append(move)
    raise AssertionError(f"{page.url}: step {step} cannot be done by pressing what is lit")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", courses())
def test_every_chapter_is_done_on_a_phone_and_leads_to_a_game(server, visit, game, language):
    learner, words = visit(language=language, **screen("small phone")), Words(language, game)
    page = learner.page
    page.goto(server.url)
    page.evaluate("localStorage.setItem('nohara-name', 'Aki')")
    learner.press(f"#{game} .learn")
    for chapter in course_of(game).chapters.values():
        expect(page.locator("#coach-title")).to_contain_text(words(chapter.key("title")))
        for _ in chapter.steps:
            do_step(learner)
        assert not learner.scrolls_sideways()
        learner.press("#coach.finished .primary")

    page.wait_for_url("**/t/*")
    expect(learner.ready().page.locator("#people")).to_contain_text(words("bot.beginner"))
    expect(page.locator("#people")).to_contain_text("Aki")
    page.goto(f"{server.url}/learn/{game}")
    expect(page.locator(".chapters .finished")).to_have_count(len(course_of(game).chapters))


def test_a_wrong_move_is_answered_and_the_right_one_lit(server, visit):
    learner = visit()
    page = learner.page
    page.goto(f"{server.url}/learn/meadow/covering")
    do_step(learner)
    expect(page.locator(".column.is-hinted")).to_have_count(2)
    learner.press('[data-move="column 1"]')
    expect(page.locator("#coach .answer")).to_contain_text("your only grub")
    expect(page.locator(".column.is-hinted")).to_have_attribute("data-move", "column 2")
    assert learner.serious_findings() == []


def test_a_lit_control_covers_no_other(server, visit):
    learner = visit(**screen("small phone"))
    page = learner.page
    page.goto(f"{server.url}/learn/herbivores/{next(iter(course_of('herbivores').chapters))}")
    for _ in range(2):
        do_step(learner)
    expect(page.locator(".act.is-hinted + .others")).to_be_visible()
    assert faults_of(page) == []


def test_a_chapter_is_resumed_stepped_back_and_skipped(server, visit):
    learner = visit()
    page = learner.page
    page.goto(f"{server.url}/learn/herbivores/upkeep")
    for _ in range(3):
        do_step(learner)
    page.goto(server.url)
    learner.press("#herbivores .learn")
    expect(page.locator(".chapters li").first).to_contain_text("Step 4 of 6")
    assert learner.serious_findings() == []
    learner.press("a.onward")
    assert step_shown(learner) == 3

    learner.press("#undo")
    assert step_shown(learner) == 2
    page.goto(f"{page.url}?lang=ja")
    assert step_shown(learner) == 2
    learner.press("#coach .skip")
    expect(page.locator("#coach-title")).to_contain_text("移住と尾根")


def test_the_server_has_the_last_word_on_the_cookie_and_a_slow_answer_loses_no_step(server, visit):
    learner, held = visit(), []
    page = learner.page
    page.route("**/keep", lambda route: held.append((route, route.fetch())))
    page.goto(f"{server.url}/learn/herbivores/upkeep")
    for _ in range(2):
        do_step(learner)
    bookmark = page.get_attribute("#coach", "data-bookmark")
    [(route, answer)] = held
    assert bookmark not in answer.headers["set-cookie"]

    with page.expect_request("**/keep"):
        route.fulfill(response=answer)
    while len(held) < 2:
        page.wait_for_timeout(30)

    assert f"nohara-lessons={bookmark};" in held[1][1].headers["set-cookie"]
    assert bookmark in page.evaluate("document.cookie")


def test_a_chapter_is_done_by_keyboard(server, visit):
    learner = visit("keyboard")
    learner.page.goto(f"{server.url}/learn/meadow/taking")
    learner.ready().page.keyboard.press("Enter")
    learner.wait_past(0)
    for move in ("market 3 left-b", "play ladybird", "column 1", "market 1 bottom-3"):
        learner.play(move)
    expect(learner.page.locator("#coach.finished .primary")).to_be_focused()
