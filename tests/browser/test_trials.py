"""Testing an add-on from the workshop, on a phone."""

from playwright.sync_api import expect

from nohara.workshop import trial_jobs
from tests.browser.workshop import FORM, Editor
from tests.server.test_trials import Testers


def test_a_test_is_run_left_found_again_and_its_card_mended(server, visit, monkeypatch):
    monkeypatch.setattr(trial_jobs, "BOT", "random")
    server._server.site.trials._workers = testers = Testers()
    testers.allowed = 20
    user = visit("touch", "ja")
    page = user.page
    page.goto(server.url)
    editor = Editor(user).create("meadow").add().keys("E ground grass grub")
    editor.field("points").fill("40")
    editor.field("copies").fill("6")
    editor.saved().close().follow('a[href$="/report"]').follow("#run-test")
    expect(page.locator("#progress-text")).to_contain_text("400ゲーム中2", timeout=60_000)

    editor.follow("main header a").saved().close().follow('a[href$="/report"]').follow(
        "#cancel-test"
    )
    testers.allowed = 400
    page.wait_for_selector("[data-verdict=strong] .card")
    assert page.is_visible("#more-games")
    assert not user.scrolls_sideways()
    assert not user.serious_findings()

    editor.follow("[data-verdict=strong] a.mend")
    expect(page.locator(f"{FORM} .preview .points")).to_have_text("40")
    editor.field("points").fill("0")
    editor.saved().close().follow('a[href$="/report"]')
    assert page.is_visible("#outdated")
    assert page.is_visible("[data-verdict=strong][data-outdated]")
