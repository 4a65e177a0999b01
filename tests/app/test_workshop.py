"""Editing, saving and playing in the built app."""

import pytest
from playwright.sync_api import expect

from nohara.play import packs
from tests import pdfs
from tests.browser.workshop import FORM, Editor
from tests.packs.pictures import BLUE, RED, near, turned


def test_an_addon_is_entered_kept_exported_and_played(host, arrive, tmp_path):
    user = arrive(language="ja").open(host.url)
    editor = Editor(user).create("meadow", name="きつね").add()
    editor.keys("S observation wolf paw tree 4").photo(turned())
    expect(user.page.locator(f"{FORM} .preview .points")).to_have_text("4")
    user.reload()
    expect(editor.saved().page.locator("#own .piece .need")).to_have_count(2)
    assert user.page.locator("#own .piece image").get_attribute("href").startswith("blob:")
    with user.tab.expect_download() as download:
        editor.press("a[download]")
    assert download.value.suggested_filename == "きつね.zip"
    editor.follow(".item-actions .primary")
    user.page.locator("select[name=seat]").nth(1).select_option("human")
    pack = editor.follow(".start button").visitor.game().pack
    assert pack.sheets["cards"][-1]["needs"] == ["paw", "tree"]
    download.value.save_as(tmp_path / "a.zip")
    assert packs.check(None, "meadow", addons=[tmp_path / "a.zip"]).pack.digest == pack.digest


def test_back_closes_the_pane_and_then_leaves(host, arrive):
    user = arrive().open(host.url)
    editor = Editor(user).create("meadow").add().keys("S observation wolf paw 4").saved()
    user.tab.evaluate("history.back()")
    expect(user.page.locator("#detail")).to_be_hidden()
    expect(user.page.locator("#own .piece")).to_have_count(1)
    editor.open("wolf").close()
    with user.leaving():
        user.tab.evaluate("history.back()")
    assert user.tab.url.endswith("/workshop/new/meadow")


def test_a_photographed_card_is_printed_offline(host, arrive, tmp_path):
    user = arrive().open(host.url)
    host.stop()
    editor = Editor(user).create("meadow", name="Foxes").add()
    editor.keys("S observation wolf paw tree 4").photo(turned(), "face").close()

    assert editor.follow('a[href$="/print"]').make_pdf(tmp_path / "out.pdf") == "Foxes.pdf"

    front = pdfs.Page(tmp_path / "out.pdf", 1)
    assert front.marks(y=14) == pytest.approx([73.5, 136.5], abs=0.25)
    assert near(front.colour(76, 19), RED)
    assert near(front.colour(134, 102), BLUE)
