"""A game's table inside another page, as a notebook shows it."""

from tests.engine.tables import play_on
from tests.games import fixed_game


def test_the_table_fits_its_cell_and_keeps_to_itself(browser):
    game = play_on(fixed_game("herbivores", seed=1, round_limit=5))
    page, trouble = browser.new_page(viewport={"width": 800, "height": 600}), []
    page.on("pageerror", trouble.append)
    page.on("request", lambda request: request.url.startswith("data:") or trouble.append(request))
    page.set_content(f'<h2 id="own">Out</h2>{game._repr_html_()}')
    table = page.frame_locator("iframe")

    assert page.locator("iframe").bounding_box()["width"] <= 800
    assert page.locator("#own").evaluate("own => getComputedStyle(own).display") == "block"
    table.locator("[data-plane][style]").wait_for(state="attached")
    tiles = table.locator(".cell.tile").evaluate_all(
        "tiles => tiles.map(tile => `${tile.offsetLeft},${tile.offsetTop}`)"
    )
    assert len(set(tiles)) == len(game.view(None)["map"]) > 1
    table.locator("[data-dialog=ending]").dispatch_event("click")
    table.locator("#ending").wait_for()
    assert trouble == []
    page.close()
