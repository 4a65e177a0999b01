"""The HTML report in a browser."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

from nohara import lab
from tests.lab.helpers import edited

pytest.importorskip("scipy")
pytestmark = pytest.mark.slow


@pytest.mark.parametrize("compare", [None, lab.Variant(options={"quick_start": True})])
def test_the_report_fits_a_phone_sorts_filters_and_is_accessible(tmp_path, compare):
    out = tmp_path / "report.html"
    settings = {"pack": edited("meadow", "cards", "mole", points=9), "language": "ja"}
    lab.balance("meadow", 20, bot="random", seed=1, compare=compare, out=out, **settings)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 360, "height": 700})
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(out.as_uri())
        assert requests == [out.as_uri()]
        assert page.evaluate("document.documentElement.scrollWidth") == 360

        page.locator("#cards thead button").nth(1).click()
        cells = page.locator("#cards tbody td:nth-child(2)")
        values = cells.evaluate_all("cells => cells.map(cell => Number(cell.dataset.value))")
        assert values == sorted(values, reverse=True)
        assert values[0] > values[-1]

        rows = page.locator("#cards tbody tr:visible")
        page.fill("#cards [type=search]", "ﾁｮｳげん")
        assert rows.locator("th").evaluate_all("a => a.map(th => th.dataset.id)") == ["kestrel"]
        page.fill("#cards [type=search]", "")
        page.check("#cards [value='.judged']")
        assert rows.locator("th").evaluate_all("a => a.map(th => th.dataset.id)") == ["mole"]
        assert page.is_visible("#changes .card")

        # The long table's rows are all alike, and checking each takes minutes.
        page.locator("#cards tbody tr:nth-child(n + 4)").evaluate_all(
            "a => a.forEach(r => r.remove())"
        )
        results = Axe().run(page)
        assert not results.violations_count, results.generate_report()
        browser.close()


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("game", "option"), [("meadow", "quick_start"), ("herbivores", "strict_costs")]
)
def test_the_widest_tables_fit_a_laptop(tmp_path, game, option, language):
    out, compare = tmp_path / "report.html", lab.Variant(options={option: True})
    lab.balance(game, 4, bot="greedy", seed=1, compare=compare, out=out, language=language)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        # Less a scroll bar for the page and one for the table.
        page = browser.new_page(viewport={"width": 1280 - 30, "height": 700})
        page.goto(out.as_uri())
        hidden = page.locator(".figures").evaluate_all(
            "boxes => boxes.map(box => box.scrollWidth - box.clientWidth)"
        )
        assert set(hidden) == {0}
        browser.close()
