"""Meadow's table: each kind of decision, what pointing shows, and the fit on a screen."""

import pytest
from playwright.sync_api import expect

import nohara
from nohara.games.meadow.engine.moves import Action
from nohara.games.meadow.engine.position import Decision
from tests.browser.meadow_positions import crowded, midgame

OPENING = ["row b", "side fallen-leaves"]
TURNS = [
    [
        *["campfire 4", "claim 1", "play hedgehog", "column 2"],
        *["discard kingfisher", "discard cornflower", "play four-leaf-clover", "landscape 1"],
    ],
    ["campfire 3", "look e", "keep spring", "under leaf-drift", "pass"],
    ["campfire ?1", "take b2"],
    ["bench 2", "play brook", "left"],
    ["market 1 right-a", "play pasture", "right"],
]

_OUTSIDE = """([parts, frame]) => [...document.querySelectorAll(parts)].filter((part) => {
  const box = part.getBoundingClientRect();
  const room = frame ? part.closest(frame).getBoundingClientRect()
    : { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  return !box.width || box.left < room.left - 1 || box.top < room.top - 1
    || box.right > room.right + 1 || box.bottom > room.bottom + 1;
}).map((part) => part.outerHTML.slice(0, 120))"""


def scripts():
    return [(nohara.new_game("meadow", 1, seed=1), OPENING), *((midgame(), turn) for turn in TURNS)]


def sit(visit, server, game, *how):
    table = server.table(game, ["human", *["guest"] * (game.players - 1)])
    return visit(*how).sit(table), table


def card(name):
    return f'[data-piece="card:{name}"]'


def test_the_scripts_hold_every_kind_of_decision_and_of_move():
    decisions, actions = set(), set()
    for game, moves in scripts():
        for move in moves:
            decisions.add(game.prompt["kind"])
            actions.add(game.preview(move)["action"])
            game.play(move)
    assert decisions == {each.value for each in Decision} - {"over"}
    assert actions == {each.value for each in Action}


@pytest.mark.parametrize(
    ("hands", "language"), [("mouse", "ja"), ("touch", "en"), ("keyboard", "en")]
)
def test_every_kind_of_decision_is_made_on_the_page(visit, server, hands, language):
    visitor = visit(hands, language)
    checked = set()
    for game, moves in scripts():
        table = server.table(game, ["human", *["guest"] * (game.players - 1)])
        visitor.sit(table)
        for move in moves:
            kind = game.prompt["kind"]
            if hands == "mouse" and kind not in checked:
                checked.add(kind)
                visitor.page.reload()
                assert set(visitor.ready().offers) == set(game.legal_moves())
                assert visitor.serious_findings() == [], kind
            visitor.play(move)
            game.play(move)
            assert not visitor.scrolls_sideways()
        assert table.game().moves == moves


def test_pointing_at_a_card_shows_its_tiles_and_two_clicks_take_it(visit, server):
    blocked = [{"seat": 1, "tile": "1", "at": "right-b"}]
    visitor, table = sit(visit, server, midgame(pieces=blocked))
    ghosts = visitor.page.locator(".ghost").filter(visible=True)
    expect(ghosts).to_have_count(0)

    visitor.page.hover(card("blue-tit"))
    expect(ghosts).to_have_text(["2", "?", "3", "?"])
    revision = visitor.state["revision"]
    visitor.press(card("blue-tit"))
    visitor.press('[data-move="market ?3 bottom-2"]')
    visitor.wait_past(revision)

    assert table.game().moves == ["market ?3 bottom-2"]
    expect(visitor.page.locator(f"#hand {card('blue-tit')}")).to_be_visible()
    expect(visitor.page.locator("#notch-bottom-2 .placed")).to_have_text("?")


def test_a_tile_and_a_notch_preview_their_card_before_it_is_taken(visit, server):
    visitor, table = sit(visit, server, midgame())
    visitor.press('[data-pick="tile:4"]')
    visitor.press('[data-pick="notch:right-a"]')
    expect(visitor.page.locator(".slot > .is-implied")).to_contain_text("Log cabin")
    assert table.game().moves == []
    visitor.press("#tray-confirm")
    expect(visitor.page.locator(f"#hand {card('log-cabin')}")).to_be_visible()


def test_the_hand_shows_what_fits_where_and_at_what_price(visit, server):
    visitor, table = sit(visit, server, midgame(decision="play"))
    page = visitor.page
    expect(page.locator('#hand [data-key="ladybird"] .note')).to_have_text("Playable")
    expect(page.locator('#hand [data-key="hedgehog"] .note')).to_contain_text("Discard 2")
    expect(page.locator(f"{card('hedgehog')} .unmet use").first).to_have_attribute(
        "href", "#i-beetle"
    )
    page.hover(card("hedgehog"))
    expect(page.locator("#mine .column.is-lit")).to_have_text(["Oak seedlings"])

    visitor.press(card("kingfisher"))
    expect(page.locator("#tip")).to_contain_text("lacks wetland + sand + frog")
    assert table.game().moves == []


def test_leaving_a_bonus_is_warned_of(visit, server):
    visitor, table = sit(visit, server, midgame(decision="bonus", may_claim=True))
    visitor.press('[data-move="pass"]')
    expect(visitor.page.locator("#tray .warning")).to_contain_text("bonus")
    assert table.game().moves == []


def test_cards_rivals_and_the_aid_are_enlarged(visit, server):
    visitor, _ = sit(visit, server, midgame())
    page = visitor.page
    visitor.press(card("hedgehog"))
    for opener, dialog, text in [
        ("#tip-details", "#info", "Erinaceus europaeus"),
        (".glimpse", "#visit-1", "Fallen leaves"),
        ("[data-info=aid]", "#info", "Reading a card"),
    ]:
        visitor.press(opener)
        expect(page.locator(f"{dialog}[open]")).to_contain_text(text)
        assert visitor.serious_findings() == []
        page.keyboard.press("Escape")


@pytest.mark.parametrize(("hand", "language"), [(7, "en"), (20, "ja")])
def test_four_players_late_in_the_game_fit_a_laptop(visit, server, hand, language):
    page = sit(visit, server, crowded(hand), "mouse", language)[0].page
    assert (
        page.evaluate(_OUTSIDE, ["#ask, #market, #rack, #campfire, .rival, #mine, #hand", ""]) == []
    )
    assert page.evaluate(_OUTSIDE, [".slot, .opening, #mine .card, #hand .card", "section"]) == []
    assert page.evaluate(_OUTSIDE, [".ring > button, .special, .sprig", ".panel"]) == []
    assert page.eval_on_selector("main", "main => main.scrollHeight - main.clientHeight") == 0


def test_each_tab_of_a_crowded_table_fits_a_phone(visit, server):
    visitor, _ = sit(visit, server, crowded(20), "touch", "ja")
    parts = {"market": ".slot", "campfire": ".special", "meadow": "#mine .card", "rivals": ".sprig"}
    for tab, part in parts.items():
        visitor.press(f'.tabs [data-show="{tab}"]')
        assert visitor.page.evaluate(_OUTSIDE, [part, ""]) == []
        assert not visitor.scrolls_sideways()
        assert visitor.serious_findings() == [], tab
