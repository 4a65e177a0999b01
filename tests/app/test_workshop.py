"""Editing, saving and playing in the built app."""

from playwright.sync_api import expect

from nohara.play import packs
from nohara.plugin import default_pack
from tests.browser.workshop import FORM, Editor
from tests.packs.pictures import turned


def test_an_addon_is_entered_kept_exported_and_played(host, arrive):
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
    files = [("a.zip", download.value.path().read_bytes())]
    assert packs.check_addon_upload(default_pack("meadow"), "", files).pack.digest == pack.digest
