"""From twelve ideas to a game with a friend, on phones and with no terminal."""

import pytest
from playwright.sync_api import expect

import nohara
from nohara.live import setup
from nohara.play.start import plan_start
from tests import pdfs
from tests.browser.workshop import FORM, Editor
from tests.packs.pictures import BLUE, RED, near, turned
from tests.server.serving import PreparedTable
from tests.server.test_trials import Testers

SMALL = {"viewport": {"width": 360, "height": 640}}
PHOTOGRAPHED = "E ground wetland grub"
OVERPOWERED = "S observation songbird grub 9"
OTHERS = [
    "frog wetland grub / beetle 1",
    "songbird grub berry 2",
    "flower grass sand 1",
    "berry litter grass 1",
    "paw beetle litter 1",
    "butterfly flower grass 2",
    "mushroom litter tree 2",
    "N wolf paw songbird berry 3",
    "raptor paw tree rock 4",
    "W fence house < 1",
]
PHOTO_IS_DRAWN = """async image => {
  const copy = Object.assign(new Image(), { src: image.href.baseVal });
  await copy.decode();
  return [copy.width, copy.height];
}"""


def enter(editor):
    editor.create("meadow", name="はじめての12枚").add()
    editor.keys(PHOTOGRAPHED).photo(turned()).keys(f"next {OVERPOWERED}")
    for keys in OTHERS:
        editor.keys(f"next {keys}")
    editor.close().saved()
    expect(editor.page.locator("#own .piece")).to_have_count(12)
    expect(editor.page.locator("#problems")).to_have_class("sound")


def try_out_and_mend(editor):
    page = editor.follow('a[href$="/report"]').page
    page.select_option("[name=games]", "100")
    editor.follow("#run-test")
    expect(page.locator("#verdicts")).to_contain_text("100", timeout=600_000)
    expect(page.locator("[data-verdict]")).to_have_count(12)
    expect(page.locator("[data-verdict=strong] .points")).to_have_text(["9"])
    assert not editor.visitor.scrolls_sideways()

    editor.follow("[data-verdict=strong] a.mend").saved()
    expect(page.locator(f"{FORM} .preview .points")).to_have_text("9")
    editor.keys("1").saved()
    expect(page.locator(f"{FORM} .preview .points")).to_have_text("1")
    editor.close()


def print_them(editor, path):
    editor.follow('a[href$="/print"]').make_pdf(path)
    assert pdfs.page_sizes(path) == [pytest.approx((210, 297), abs=0.01)] * 5
    sheets = [pdfs.Page(path, number) for number in (1, 3)]
    middles = [(42 + 63 * column, 60 + 88 * row) for row in range(3) for column in range(3)]
    cards = [(sheet, x, y) for sheet in sheets for x, y in middles]
    assert sum(min(sheet.colour(x, y + 43)) < 250 for sheet, x, y in cards) == 12
    upright = [
        near(sheet.colour(x, y - 25), RED) and near(sheet.colour(x, y + 15), BLUE)
        for sheet, x, y in cards
    ]
    assert sum(upright) == 1
    editor.follow("#print a.button").saved()


def invite(server, editor, friend):
    editor.follow(".item-actions .primary")
    editor.page.locator("select[name=seat]").nth(1).select_option("open")
    editor.follow(".start button")
    friend.page.goto(editor.page.input_value("#invite"))
    friend.page.fill("#join [name=name]", "Ben")
    friend.press("[data-join]")
    table_id = friend.ready().page.get_attribute("body", "data-table").rpartition("/")[2]
    return PreparedTable(server, table_id, "", "", [], [])


def with_the_photograph_on_offer(name, players, _, pack, *rest):
    """Friends cannot choose a seed, so here the server takes the first that deals that card."""
    card = pack.sheets["cards"][-12]["id"]
    for seed in range(200):
        market = nohara.new_game(name, players, seed=seed, pack=pack).view(None)["market"]
        if any(card in row for row in market):
            return plan_start(name, players, seed, pack, *rest)
    raise AssertionError("the card is never dealt")


def play_until_laid(table, players, card):
    """Whoever can take or lay the card does so. Any other decision gets its first move."""
    for _ in range(12):
        game = players[0].catch_up(table)
        if any([card] in player["columns"] for player in game.view(None)["players"]):
            return
        player, moves = players[game.to_move], game.legal_moves()
        player.catch_up(table)
        player.play(next((it for it in moves if repr(card) in repr(game.preview(it))), moves[0]))
    raise AssertionError("the card was never laid")


def test_cards_are_entered_tested_mended_printed_and_played(server, visit, tmp_path, monkeypatch):
    monkeypatch.setattr(setup, "plan_start", with_the_photograph_on_offer)
    # Its own worker has a low priority, and would wait for every other test.
    monkeypatch.setattr(server._server.site.trials, "_workers", Testers())
    owner, friend = visit("touch", "ja", **SMALL), visit("touch", "en", **SMALL)
    owner.page.goto(server.url)
    editor = Editor(owner)

    enter(editor)
    try_out_and_mend(editor)
    print_them(editor, tmp_path / "cards.pdf")
    table = invite(server, editor, friend)

    cards = table.game().pack.sheets["cards"][-12:]
    assert [row["points"] for row in cards] == [0, 1, *(int(keys[-1]) for keys in OTHERS)]
    card = cards[0]["id"]
    play_until_laid(table, [owner, friend], card)
    photo = friend.page.locator(f'.column:has([data-piece="card:{card}"]) image').first
    assert photo.evaluate(PHOTO_IS_DRAWN) == [80, 120]
