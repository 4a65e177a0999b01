"""What the rulebook fixes about the components. The rest of the default pack is free to tune."""

from math import gcd

from nohara.games.herbivores.engine.components import ADULT, HEALING, UPKEEP, Biotope, Journey
from nohara.games.herbivores.pack.schema import SCHEMA
from tests.rules.herbivores.diagram import COLD, WARM

PACK = SCHEMA.default()
SPECIES = PACK.species_by_id


def test_each_species_has_its_speed_and_ability():
    assert {each.id: (each.speed, each.ability.value) for each in PACK.species} == {
        "dryosaurus": (50, "quiet"),
        "psittacosaurus": (40, "cautious"),
        "camptosaurus": (25, "flighty"),
        "camarasaurus": (20, "tall"),
        "stegosaurus": (17, "thermal-plates"),
        "gargoyleosaurus": (10, "armoured"),
    }


def test_h2_ruling_the_start_tile_has_shelter_and_water_and_nothing_else():
    tile = PACK.start_tile
    assert (tile.shelter, tile.water, tile.site, tile.mountain) == (True, True, False, False)
    assert (tile.biotope, tile.food, tile.camouflage) == (None, 0, 0)


def test_eighteen_migration_cards_include_each_of_six_carnivores():
    cards = PACK.migration_cards
    assert sum(card.copies for card in cards) == 18
    assert [card.copies for card in cards if card.journey is Journey.CARNIVORE] == [1] * 6
    assert len(PACK.carnivores) == 6


def test_each_season_card_is_in_its_deck():
    decks = {card.effect.value: card.warm for card in PACK.season_cards if card.copies}
    assert decks == dict.fromkeys(WARM, True) | dict.fromkeys(COLD, False)


def test_biotopes_have_the_rulebooks_food():
    food = {(tile.biotope.value, tile.food) for tile in PACK.tiles if tile.biotope}
    assert food == {("desert", 0), ("grassland", 1), ("shrub", 2), ("forest", 3)}


def test_every_adult_stage_has_one_upkeep_and_gargoyleosaurus_one_healing():
    assert all(card.stages[ADULT].count(UPKEEP) == 1 for card in PACK.generations)
    assert all(card.stages[ADULT].count(HEALING) == 1 for card in SPECIES["gargoyleosaurus"].cards)


def test_the_carnivores_of_the_examples_exist():
    torvosaurus = PACK.carnivores_by_id["torvosaurus"]
    assert (torvosaurus.weight, torvosaurus.vision, torvosaurus.intimidation) == (5, 2, 4)
    assert any(each.intimidation == 3 for each in PACK.carnivores)
    assert any(each.vision == 1 for each in PACK.carnivores)
    assert any(each.damage == 1 for each in PACK.carnivores)


def test_the_herds_and_tiles_of_the_examples_exist():
    hunted = ("dryosaurus", "camptosaurus", "camarasaurus")
    assert [SPECIES[name].camouflage for name in hunted] == [3, 2, 1]
    assert SPECIES["camarasaurus"].weight <= 2
    assert {-1, -2} <= {tile.camouflage for tile in PACK.tiles if tile.copies}
    assert any(each.nest is Biotope.GRASSLAND for each in PACK.species)


def test_four_players_can_all_play_to_the_end():
    assert min(each.vitality for each in PACK.species) >= 4
    assert sum(tile.copies for tile in PACK.tiles if tile.site) >= 3 * 4 + 1
    biotopes = {tile.biotope for tile in PACK.tiles if tile.copies}
    assert {each.nest for each in PACK.species} <= biotopes


def test_no_carnivore_kills_from_full_vitality():
    assert max(each.damage for each in PACK.carnivores) < min(s.vitality for s in PACK.species)


def test_the_carnivores_differ_in_character():
    traits = [
        (each.weight, each.vision, each.intimidation, each.damage) for each in PACK.carnivores
    ]
    assert len(set(traits)) == len(traits)
    assert all(len(set(values)) >= 3 for values in zip(*traits, strict=True))


def test_the_season_track_has_at_least_two_hunts():
    assert sum(space.hunt for space in PACK.track) >= 2


def test_every_id_and_count_is_that_of_the_first_version():
    def counted(pack):
        return {
            name: [(row.get("id"), row.get("copies")) for row in rows]
            for name, rows in pack.sheets.items()
        }

    assert counted(PACK) == counted(SCHEMA.version(0))


def test_the_season_track_favours_no_seat():
    assert [gcd(len(PACK.track), players) for players in (2, 3, 4)] == [1, 1, 1]
