"""The sheets of a Herbivores pack, and their columns."""

from collections.abc import Sequence
from typing import Annotated

from nohara.games.herbivores.engine.components import (
    CARDS_PER_SPECIES,
    MIN_PLAYERS,
    TRAITS,
    Ability,
    Biotope,
    Season,
    TrackIcon,
)
from nohara.sheets.cells import Flag, Id, Measure, Photo, Several, Text, Whole, Word
from nohara.sheets.rows import Row, Sheet

MOST_TILES = 1000
_MOST_DINOSAURS = 24
_LONGEST_TRACK = 60
_PHOTOS = ("photo", "face")

Key = Annotated[str, Id()]
Yes = Annotated[bool, Flag()]
Meter = Annotated[int, Whole(1, 20)]
Level = Annotated[int, Whole(0, 20)]
Copies = Annotated[int, Whole(0, 99)]
BiotopeName = Annotated[str, Word(Biotope, "herbivores.biotope")]
Traits = Annotated[Sequence[str], Several(Word(TRAITS, "herbivores.trait"), 6)]


class NamedRow(Row):
    id: Key
    name_en: Annotated[str, Text(60)] = ""
    name_ja: Annotated[str, Text(60, japanese=True)] = ""


class ProfileRow(Row):
    scientific: Annotated[str, Text(80)] = ""
    length: Annotated[str, Measure()] = ""
    mass: Annotated[str, Measure()] = ""
    diet_en: Annotated[str, Text(120)] = ""
    diet_ja: Annotated[str, Text(120, japanese=True)] = ""
    picture: Annotated[str, Text(1000)] = ""
    photo: Annotated[str, Photo()] = ""
    face: Annotated[str, Photo()] = ""


class _SpeciesValues(NamedRow):
    food: Meter
    drink: Meter
    vitality: Meter
    weight: Level
    camouflage: Level
    dice: Annotated[int, Whole(0, 9)]
    nest: BiotopeName
    speed: Annotated[int, Whole(0, 200)]
    ability: Annotated[str, Word(Ability, "herbivores.ability")] = ""


class _CarnivoreValues(NamedRow):
    weight: Level
    vision: Level
    intimidation: Annotated[int, Whole(0, 6)]
    damage: Level
    speed: Annotated[int | None, Whole(0, 200)] = None


# The columns of the last base come first, so the values that the rules read are on the left.
class SpeciesRow(ProfileRow, _SpeciesValues):
    pass


class CarnivoreRow(ProfileRow, _CarnivoreValues):
    pass


class GenerationRow(Row):
    id: Key
    species: Key
    first: Yes = False
    hatchling: Traits = ()
    juvenile: Traits = ()
    adult: Traits = ()
    legacy: Traits = ()


class BiotopeRow(Row):
    id: BiotopeName
    food: Annotated[int, Whole(0, 9)]


class TileRow(Row):
    id: Key
    copies: Annotated[int, Whole(0, MOST_TILES)] = 1
    start: Yes = False
    biotope: BiotopeName = ""
    camouflage: Annotated[int, Whole(-9, 9)] = 0
    water: Yes = False
    shelter: Yes = False
    site: Yes = False
    mountain: Yes = False


class MigrationRow(Row):
    id: Key
    copies: Copies = 1


class SeasonRow(Row):
    id: Annotated[str, Word(Season, "herbivores.season")]
    deck: Annotated[str, Word((TrackIcon.WARM.value, TrackIcon.COLD.value), "herbivores.track")]
    copies: Copies = 1


class TrackRow(Row):
    space: Annotated[int, Whole(0, _LONGEST_TRACK - 1)]
    icon: Annotated[str, Word(TrackIcon, "herbivores.track")] = ""
    hunt: Yes = False


SPECIES = Sheet("species", SpeciesRow, MIN_PLAYERS, _MOST_DINOSAURS, later=_PHOTOS)
GENERATIONS = Sheet("generations", GenerationRow, 1, _MOST_DINOSAURS * CARDS_PER_SPECIES)
CARNIVORES = Sheet("carnivores", CarnivoreRow, 0, _MOST_DINOSAURS, later=_PHOTOS)
BIOTOPES = Sheet("biotopes", BiotopeRow, 0, len(Biotope))
TILES = Sheet("tiles", TileRow, 1, 200)
MIGRATION = Sheet("migration", MigrationRow, 1, _MOST_DINOSAURS + 2)
SEASONS = Sheet("seasons", SeasonRow, 0, len(Season))
TRACK = Sheet("track", TrackRow, 1, _LONGEST_TRACK, key="space")
