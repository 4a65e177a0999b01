"""Meadow's copies of a card, and envelopes of any letter."""

import csv
import io

import pytest

import nohara
from nohara.play import packs
from nohara.plugin import default_pack, rules_of
from nohara.sheets.addons import Addon
from nohara.table import render_page
from nohara.table.proof import proof_page
from nohara.table.scene import Player, Scene
from nohara.text import narrator
from tests.packs.tables import CARDS, check, codes, digest

BASE = default_pack("meadow")
RELEASED = "9f0c0c4ad16d9df7cb2cfef444c98d869bb261d8a177e8991bd0ba283f3ea0f1"
"""What the first release made of CARDS."""
MOSS = {"id": "moss", "deck": "E", "kind": "ground", "name_en": "Moss", "terrains": "rock"}


def with_cards(*rows):
    return packs.check(BASE, addons=[Addon("mine", {"cards": list(rows)})])


def dealt(game):
    position = game.state.snapshot()
    return [*(card for row in position["market"] for card in row), *position["decks"]["E"]]


def test_each_copy_is_dealt_under_an_id_of_its_own():
    game = nohara.new_game("meadow", pack=with_cards(MOSS | {"copies": 3}).pack)
    assert sorted(it for it in dealt(game) if it.startswith("moss.")) == ["moss.2", "moss.3"]
    assert "moss" in dealt(game)
    assert {card.original for card in game.pack.cards[-3:]} == {"moss"}


def test_no_copies_take_a_card_out_and_let_a_starting_side_be_replaced():
    side, gone = BASE.starting_sides[0].id, BASE.cards[5].id
    out = [{"id": side, "copies": 0}, {"id": gone, "copies": "0"}]
    pack = with_cards(*out, MOSS | {"deck": "start"}).playable()
    assert not {side, gone} & pack.cards_by_id.keys()
    assert pack.starting_sides[1].id == "moss"
    assert f"<code>{gone}</code>" not in proof_page(pack, "en")


def test_copies_are_limited():
    many = [MOSS | {"id": f"moss-{at}", "copies": 99} for at in range(9)]
    assert codes(with_cards(*many)) == {"too-many-cards"}
    assert codes(with_cards({"id": BASE.starting_sides[0].id, "copies": 2})) == {"start-copied"}


def test_copies_count_towards_a_deck():
    lines = CARDS.splitlines()
    text = "\n".join(
        [f"{lines[0]},copies", *(f"{it},{20 if ',S,' in it else ''}" for it in lines[1:])]
    )
    thin = [it.values["deck"] for it in check(text).problems if it.code == "thin-deck"]
    assert thin == ["W", "E", "N"]


@pytest.mark.parametrize("players", [1, 3])
def test_a_game_of_copies_is_played_drawn_and_saved(players, tmp_path):
    rows = [{"id": card.id, "copies": 30} for card in BASE.cards[2::50]]
    pack = with_cards(*rows, MOSS | {"copies": 40, "envelope": "a"}).playable()
    game, bot = (
        nohara.new_game("meadow", players, 1, pack=pack, envelopes="A"),
        nohara.bot("greedy"),
    )
    while game.to_move is not None:
        game.play(game.state.notation(bot.choose(game.state)))
    assert any(move.startswith("play") and "." in move for move in game.moves)
    game.save(tmp_path / "game.json")
    assert nohara.load(tmp_path / "game.json").result == game.result
    again = nohara.new_game("meadow", pack=pack, position=game.state.snapshot())
    assert again.state.snapshot() == game.state.snapshot()
    assert "Moss" in render_page(Scene(pack, game.view(0), "en", [Player("")] * players, 0))


def test_an_envelope_may_have_any_letter():
    pack = with_cards(MOSS | {"envelope": "ｂ"}).playable()
    assert rules_of("meadow").choices(pack)["envelopes"].ids == "TUWXYB"
    assert "moss" not in dealt(nohara.new_game("meadow", pack=pack))
    assert "moss" in dealt(nohara.new_game("meadow", pack=pack, envelopes="b,t"))
    assert narrator(pack, "ja").name("envelope", "B") == "封筒B"
    assert "1" in narrator(pack, "en").explain("envelope", "B")
    with pytest.raises(nohara.SetupError, match="no envelope 'C'; choose from TUWXYB"):
        nohara.new_game("meadow", pack=pack, envelopes="C")


def test_an_observation_grows_only_with_the_packs_own_letters():
    pytest.importorskip("numpy")
    from nohara.envs.observations import encoder_for

    pack = with_cards({"id": BASE.cards[5].id, "envelope": "B"}).playable()
    state = nohara.new_game("meadow", pack=pack, envelopes="BT").state
    encoder = encoder_for(state)
    assert list(encoder.split(encoder.encode(state, 0))["envelopes"]) == [1, 0, 0, 0, 0, 1]


@pytest.mark.parametrize("header", ["copies", "Copy", "photo", "Faces"])
def test_a_file_from_before_the_newer_columns_keeps_its_digest(header):
    rows = list(csv.reader(io.StringIO(CARDS)))
    text = io.StringIO()
    csv.writer(text).writerows([[*rows[0], header], *([*row, "1"] for row in rows[1:])])
    assert digest(text.getvalue()) == digest(CARDS) == RELEASED
    assert "absent-column" not in codes(check(CARDS))
