"""What the rules fix about the components. The rest of the default pack is free to tune."""

from collections import Counter
from statistics import mean

from nohara.games.meadow.engine.components import CARD_SYMBOLS, TERRAINS
from nohara.games.meadow.pack.schema import SCHEMA
from tests.rules.meadow.diagram import pack

SHEETS = SCHEMA.default().sheets


def cards(envelope="", **columns):
    """Base cards, or those of an envelope, with these values."""
    wanted = {"envelope": envelope, **columns}
    return [card for card in SHEETS["cards"] if all(card[key] == wanted[key] for key in wanted)]


def showing(*symbols):
    return [card for card in cards() if set(symbols) & set(card["symbols"])]


def test_the_set_up_table_and_the_board_are_those_of_the_rules():
    assert SCHEMA.default().setups == pack().setups
    assert SCHEMA.default().board == pack().board


def test_four_decks_of_45_a_two_sided_starting_card_and_five_envelopes_of_six():
    assert Counter(card["deck"] for card in cards()) == dict.fromkeys("WSEN", 45) | {"start": 2}
    assert [len(cards(envelope)) for envelope in "TUWXY"] == [6] * 5
    sides = [[*card["terrains"], *card["symbols"]] for card in cards(deck="start")]
    assert ["grass", "grub"] in sides


def test_every_card_is_a_different_subject_named_in_both_languages():
    for column in ("name_en", "name_ja"):
        names = {card[column] for card in SHEETS["cards"]} - {""}
        assert len(names) == len(SHEETS["cards"])


def test_the_base_cards_show_every_symbol_but_the_deer():
    shown = {symbol for card in cards() for symbol in [*card["terrains"], *card["symbols"]]}
    assert shown == {*TERRAINS, *CARD_SYMBOLS} - {"deer"}


def test_eleven_goals_show_different_card_symbols_and_u_adds_the_deer():
    goals = {goal["symbol"]: goal["envelope"] for goal in SHEETS["goals"]}
    assert (len(SHEETS["goals"]), goals.pop("deer"), list(goals.values())) == (12, "U", [""] * 11)
    assert set(goals) <= set(CARD_SYMBOLS)


def test_every_goal_can_be_had_in_the_second_half():
    for goal in SHEETS["goals"]:
        late = [card for card in cards(goal["envelope"]) if card["deck"] in ("W", "E", "N")]
        assert any(goal["symbol"] in card["symbols"] for card in late), goal


def test_e_is_ground_with_a_terrain_and_a_humble_symbol_and_no_points():
    for card in cards(deck="E"):
        assert (card["kind"], card["points"]) == ("ground", 0)
        assert len(card["terrains"]) == len(card["symbols"]) == 1
        assert not {"songbird", "paw", "raptor", "wolf", "house", "fence"} & set(card["symbols"])


def test_w_has_the_buildings_the_arrows_and_the_cheaper_scenes():
    assert {card["deck"] for card in showing("house", "fence")} == {"W"}
    assert {card["deck"] for card in cards() if "<" in "".join(card["needs"])} == {"W"}
    for kind in ("landscape", "discovery"):
        west, north = ([card["points"] for card in cards(deck=d, kind=kind)] for d in "WN")
        assert mean(west) < mean(north)


def test_s_is_cheap_observations_with_most_of_the_flowers_and_berries():
    assert {(card["kind"], card["points"]) for card in cards(deck="S")} == {
        ("observation", 1),
        ("observation", 2),
    }
    decks = Counter(card["deck"] for card in showing("flower", "berry"))
    assert decks["S"] > decks.total() / 2


def test_n_has_the_dear_observations_with_the_raptors_and_wolves():
    assert {card["points"] for card in cards(deck="N", kind="observation")} == {3, 4}
    assert {card["deck"] for card in showing("raptor", "wolf")} == {"N"}


def test_every_form_of_requirement_occurs():
    observations = cards(kind="observation")
    needs = {need for card in observations for need in card["needs"]}
    assert len({("<" in need, "/" in need) for need in needs}) == 4
    assert needs & set(TERRAINS)
    assert needs & set(CARD_SYMBOLS)
    assert any(len(set(card["needs"])) < len(card["needs"]) for card in observations)
    assert any(len(card["symbols"]) == 2 for card in observations)


def test_m20_t_is_double_ground_and_the_deer_are_in_u_and_y():
    assert {(c["kind"], len(c["terrains"]), len(c["symbols"])) for c in cards("T")} == {
        ("ground", 2, 0)
    }
    deer = Counter(card["envelope"] for card in SHEETS["cards"] if "deer" in card["symbols"])
    assert (set(deer), deer["Y"]) == ({"U", "Y"}, 1)


def test_a_round_always_has_a_place_for_every_tile():
    board = SCHEMA.default().board
    for players, setup in SCHEMA.default().setups.items():
        places = 12 + board.campfire_notches - setup.blocked_notches + board.benches
        assert places >= max(players, 2) * len(setup.tiles)
