"""All that the app offers, on a small phone, once its host has been stopped."""

import json
import re
import threading

import pytest
from playwright.sync_api import expect

import nohara
from nohara.live.lessons import course_of
from nohara.play import packs, records
from nohara.plugin import default_pack
from nohara.text import Words
from tests.app.driver import PICTURES_ARE_DRAWN
from tests.app.hosting import SUB_PATH
from tests.browser.test_leaving import resign
from tests.browser.test_lessons import do_step
from tests.review.games import dawdling_game


@pytest.fixture
def offline(host, arrive):
    def installed(**options):
        user = arrive(**options).open(host.url)
        host.stop()
        return user

    return installed


@pytest.mark.parametrize(("game", "language"), [("herbivores", "en"), ("meadow", "ja")])
def test_a_whole_game_with_a_reload_has_the_digest_that_it_has_in_cpython(offline, game, language):
    user = offline(language=language).reload().set_up(game, ["human", "easy"], seed=3)
    user.hurry_bots()
    before = user.play_on(decisions=12)
    assert user.reload().ready().game().moves[: before.moves_played] == before.moves
    user.page.wait_for_function(PICTURES_ARE_DRAWN)
    assert not user.page.locator("use[href^='blob:']").count()

    finished = user.play_on()

    expect(user.page.locator("#ending .scores")).to_be_visible()
    assert not user.scrolls_sideways()
    here = nohara.new_game(game, 2, seed=3)
    for move in finished.moves:
        here.play(move)
    assert here.result.reason != "round-limit"
    assert json.loads(user.download("#ending [download]"))["digest"] == here.record().digest
    user.follow("#ending form button").ready()
    assert user.game().to_move is not None


def test_a_lesson_is_done_and_remembered(offline):
    user = offline().follow("#meadow .learn")
    first, second, *_ = course_of("meadow").chapters.values()
    for _ in first.steps:
        do_step(user)
    user.follow("#coach.finished .primary")
    do_step(user)

    user.reload().ready()

    expect(user.page.locator("#coach-title")).to_contain_text(
        Words("en", "meadow")(second.key("title"))
    )
    expect(user.page.locator("#coach")).to_have_attribute("data-step", "1")
    expect(user.go("/learn/meadow").page.locator(".chapters .finished")).to_have_count(1)


def test_alone_with_the_rules_a_hint_an_undo_and_a_take_back(offline):
    user = offline().set_up("meadow", ["human"])
    for control in ("[data-dialog=menu]", "#menu [data-info=rules]"):
        user.press(control)
    expect(user.page.locator("#info")).to_contain_text("campfire")
    user.reload().ready()
    user.play_on(decisions=2)
    user.press("#hint")
    expect(user.page.locator("#advice .plan li").first).to_be_attached()

    before = user.game().moves
    while user.page.get_attribute("#undo", "aria-disabled"):
        before = user.play_on(decisions=1).moves
    revision = user.state["revision"]
    user.press("#undo")
    user.wait_past(revision)
    assert user.game().moves == before[:-1]

    user.play_on(decisions=1)
    user.press("[data-dialog=menu]")
    expect(user.page.locator("#menu [data-link], #menu [data-command*=device-link]")).to_have_count(
        0
    )
    revision = user.state["revision"]
    user.press("#take-back")
    user.wait_past(revision)
    assert len(user.game().moves) < len(before)


def test_on_one_screen_a_reload_covers_the_hand(offline):
    user = offline().set_up("meadow", ["human", "human"])
    user.play_on(decisions=4)
    user.take_screen()
    assert user.offers

    user.reload().ready()

    expect(user.page.locator("#hand-over")).to_be_visible()
    assert not user.offers


def test_a_game_is_reviewed_replayed_and_played_on(offline):
    game = dawdling_game()
    game.seats[:] = [records.Seat("Aki"), records.Seat("", "easy")]
    user = offline().bring_in(records.dumps(game.record())).ready()

    user.follow('#ending a[href$="#review"]')
    expect(user.page.locator(".odds polyline")).to_have_count(2, timeout=300_000)
    user.press(".mistake button")
    expect(user.page.locator("#advice .comparison")).to_be_visible()
    user.page.fill("#slider", "1")
    expect(user.tab).to_have_url(re.compile(r"#/t/\w+/replay\?at=1\b"))
    expect(user.reload().page.locator("#counter")).to_have_text(f"1 / {game.moves_played}")
    user.press("[data-dialog=menu]")
    expect(user.follow("#menu a[hreflang=ja]").page.locator("html")).to_have_attribute("lang", "ja")
    user.press('[data-dialog="from-here"]')
    expect(user.page.locator("#position [readonly]")).to_have_count(0)
    assert user.follow("#position .primary").ready().game().moves[:1] == game.moves[:1]


def test_your_own_pack_as_a_workbook_and_as_shift_jis(offline, tmp_path):
    user = offline(language="ja").follow('#meadow a[href="/new/meadow"]')
    user.press("#new-game details:last-of-type summary")
    (tmp_path / "mine.xlsx").write_bytes(user.download("a[download]"))
    user.page.set_input_files("[name=pack]", tmp_path / "mine.xlsx")
    assert (
        user.follow(".start .primary").ready().game().pack.digest == default_pack("meadow").digest
    )

    packs.export(default_pack("meadow"), tmp_path / "csv", language="ja")
    files = sorted((tmp_path / "csv").iterdir())
    for file in files:
        file.write_bytes(file.read_text("utf-8-sig").replace("ハリネズミ", "栗鼠").encode("cp932"))
    user.go("/new/meadow").page.set_input_files("[name=pack]", files)
    expect(user.follow(".start .primary").page.locator(".alert")).to_contain_text("Shift")
    user.follow(".alert .primary").reload().ready()
    assert "栗鼠" in user.record().decode()
    user.page.wait_for_function(PICTURES_ARE_DRAWN)


def test_finding_the_way_about(offline):
    user = offline().follow('#meadow a[href^="/friends"]')
    expect(user.page.locator("main")).to_contain_text("needs a Nohara server")
    assert user.serious_findings() == []
    user.follow("a.language").follow("main .primary")
    expect(user.tab).to_have_title("メドウ · 野原")
    expect(user.page.locator("option[value=open]")).to_have_count(0)

    with user.leaving():
        user.tab.go_back()
    expect(user.page.locator("h1")).to_have_text("友だちと遊ぶ")
    with user.leaving():
        user.tab.go_back()
    expect(user.page.locator("h1")).to_contain_text("説明書なし")
    expect(user.go("/t/gone").page.locator("[role=alert]")).to_contain_text("テーブル")
    expect(user.follow("main .primary").reload().page.locator("h1")).to_contain_text("説明書なし")


def test_it_can_be_installed_and_asks_no_other_host(host, arrive):
    user, asked = arrive(), []
    user.context.on("request", lambda request: asked.append(request.url))
    user.open(host.url).follow("#herbivores .primary").ready()

    assert [url for url in asked if not url.startswith((host.url, "blob:", "data:"))] == []
    tools = user.context.new_cdp_session(user.tab)
    manifest = tools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)
    assert all(
        (host.folder / each["src"]).exists() for each in json.loads(manifest["data"])["icons"]
    )


def test_the_home_page_needs_no_python_and_says_when_none_comes(host, arrive):
    host.withholds = lambda name: name.endswith(".wasm")
    user = arrive()
    user.tab.goto(host.url)
    expect(user.page.locator("#meadow .primary")).to_be_visible()
    expect(user.tab.locator("#stop")).to_contain_text("could not start")

    host.withholds = lambda name: False
    with user.tab.expect_navigation():
        user.tab.click("#stop button")
    user.started().follow("#meadow .primary").ready()
    user.errors.clear()


def test_while_it_downloads_the_language_changes_and_a_game_can_be_asked_for(host, arrive):
    arrived = threading.Event()
    host.withholds = lambda name: name.endswith(".wasm") and not arrived.wait(120)
    user = arrive()
    user.tab.goto(host.url)
    expect(user.follow("a.language").page.locator("h1")).to_contain_text("説明書なし")
    with user.leaving():
        user.press("#meadow .primary")
        arrived.set()
    assert user.started().ready().game().name == "meadow"


@pytest.mark.parametrize(("game", "seats"), [("meadow", 1), ("herbivores", 2)])
def test_on_plain_http_it_plays_but_says_that_it_is_not_kept(host, arrive, game, seats):
    user = arrive().open(f"http://nohara.test:{host.port}{SUB_PATH}")
    expect(user.tab.locator("#notice")).to_contain_text("not keeping")
    assert user.set_up(game, ["human"] * seats).play_on(decisions=1).moves_played >= 1
    user.page.wait_for_function(PICTURES_ARE_DRAWN)
    # Chromium would hold a copy of a `blob:` sprite for each picture, so it is in the page.
    assert not user.page.locator("use[href^='blob:']").count()
    ids = user.page.evaluate("[...document.querySelectorAll('[id]')].map((each) => each.id)")
    assert len(ids) == len(set(ids))
    for tab in user.page.locator(".tabs [data-show]").all():
        tab.tap()


def test_on_plain_http_every_kind_of_page_has_its_pictures(host, arrive):
    user = arrive().open(f"http://nohara.test:{host.port}{SUB_PATH}")
    user.set_up("meadow", ["human", "human"]).play_on(decisions=4)
    user.reload().ready().take_screen()
    user.page.wait_for_function(PICTURES_ARE_DRAWN)
    user.go("/").follow("#herbivores .learn").ready().page.wait_for_function(PICTURES_ARE_DRAWN)
    user.go("/guide").follow("#herbivores-stegosaurus a").page.wait_for_function(PICTURES_ARE_DRAWN)
    user.go("/").bring_in(records.dumps(dawdling_game().record())).ready()
    user.follow('#ending a[href$="#review"]').page.wait_for_function(PICTURES_ARE_DRAWN)


def test_a_game_that_was_resigned_stays_over_and_is_exported(offline):
    user = offline().set_up("herbivores", ["human", "easy"])
    resign(user)
    expect(user.page.locator("#ending header")).to_contain_text("You resigned.")
    expect(user.reload().ready().page.locator("#ending")).to_be_visible()
    assert user.game().result.winners == (1,)
