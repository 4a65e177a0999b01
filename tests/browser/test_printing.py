"""The workshop's Print button. The browser draws the PDF itself."""

import base64

import pytest
from playwright.sync_api import expect

from tests import pdfs
from tests.browser.engines import ENGINES, driving
from tests.browser.workshop import Editor

CATCH_THE_FILE = """() => {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const reader = new FileReader();
    reader.onload = () => (window.caught = reader.result.split(",")[1]);
    reader.readAsDataURL(blob);
    return createObjectURL(blob);
  };
}"""


def test_on_a_small_phone_a_refusal_is_told_and_the_whole_game_is_printed(server, visit, tmp_path):
    user = visit("touch", "ja", viewport={"width": 360, "height": 640}, color_scheme="dark")
    user.page.goto(server.url)
    editor = Editor(user).create("herbivores", name="<b>恐竜</b>").follow('a[href$="/print"]')
    expect(user.page.locator("h1")).to_have_text("<b>恐竜</b>を印刷")
    editor.press("#make-pdf")
    expect(user.page.locator("#print-problem")).to_contain_text("新しく印刷するものはありません")
    user.errors.clear()
    assert not user.scrolls_sideways()
    assert user.serious_findings() == []

    editor.press("[name=what][value=all]")
    expect(user.page.locator("#print-problem")).to_be_hidden()
    name = editor.make_pdf(tmp_path / "out.pdf", paper="letter")

    assert name.endswith(".pdf")
    assert "恐竜" in name
    expect(user.page.locator("#printed")).to_contain_text("用紙15枚")
    assert pdfs.page_sizes(tmp_path / "out.pdf") == [pytest.approx((215.9, 279.4), abs=0.01)] * 31
    front, back = (pdfs.Page(tmp_path / "out.pdf", number) for number in (1, 2))
    for page in (front, back):
        assert page.marks(y=5) == pytest.approx([13.45, 76.45, 139.45, 202.45], abs=0.25)
        assert page.marks(x=205) == pytest.approx([7.7, 95.7, 183.7, 271.7], abs=0.25)
        assert min(page.colour(15, 50)) > 220, "a dark theme must not reach the paper"


@pytest.mark.parametrize("engine", ENGINES)
def test_other_browsers_draw_the_same_card(server, tmp_path, engine):
    with driving(engine, tmp_path) as driver:
        driver.open(f"{server.url}/workshop/new/meadow")
        for control in (".start button", "#add", "[data-choice=S]", "[data-word=frog]"):
            driver.press(control)
        for control in ("[data-word=grass]", "#close", 'a[href$="/print"]'):
            driver.press(control)
        driver.wait("#make-pdf")
        driver.until("() => document.readyState === 'complete'")
        driver.run(CATCH_THE_FILE)
        driver.press("#make-pdf")
        (tmp_path / "out.pdf").write_bytes(base64.b64decode(driver.until("() => window.caught")))
        assert driver.errors == []
    front, back = (pdfs.Page(tmp_path / "out.pdf", number) for number in (1, 2))
    assert front.marks(y=14) == pytest.approx([73.5, 136.5], abs=0.25)
    assert front.marks(x=139) == pytest.approx([16.5, 104.5], abs=0.25)
    assert front.colour(105, 50) != pytest.approx(front.colour(105, 103), abs=20), (
        "it has a picture"
    )
    assert back.colour(105, 20.6) == pytest.approx((0x82, 0x63, 0x0F), abs=20)
