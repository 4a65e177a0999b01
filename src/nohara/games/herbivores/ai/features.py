"""A herd's situation as features for a network. None of them names a species, a card or a tile."""

from typing import Final

from nohara.core.network import Features
from nohara.games.herbivores.ai.distances import is_at_edge
from nohara.games.herbivores.ai.evaluation import Prospect
from nohara.games.herbivores.ai.ways import GOALS, best_ways
from nohara.games.herbivores.engine import attacks, hunting, seasons, turns
from nohara.games.herbivores.engine.breeding import MAX_LIVING
from nohara.games.herbivores.engine.components import (
    ADULT,
    CAMOUFLAGE,
    INCOME,
    MAX_PLAYERS,
    TOKENS,
    TRAITS,
    Ability,
    Biotope,
    Journey,
    Season,
    TrackIcon,
)
from nohara.games.herbivores.engine.herd import Herd
from nohara.games.herbivores.engine.layout import DX, DY, FAR, NOWHERE
from nohara.games.herbivores.engine.position import Position

_MOST: Final = 9
"""A meter beyond this is plenty."""
_FURTHEST: Final = 5
_RINGS: Final = 3
_TILE_KINDS: Final = 80
_LATEST: Final = 5
_MOST_ON_THE_WAY: Final = 7
_SHARES: Final = 10
_USUAL_COVER: Final = -1
"""What an unseen tile is taken to add to camouflage."""
# Searching these is quicker than hashing an enum.
_ABILITIES: Final = list(Ability)
_BIOTOPES: Final = list(Biotope)
_SEASONS: Final = list(Season)

FEATURES: Final = Features()
_RESTING_FOR_SPACES: Final = FEATURES.group(1, MAX_PLAYERS + 1)
_ACTING_WITH_MOVES: Final = FEATURES.group(1, 4)
_MIGRATING_WITH_MOVES: Final = FEATURES.group(1, 4)
# The herd
_TOKENS: Final = FEATURES.group(1, TOKENS)
_GENERATIONS_AND_GROWTH: Final = FEATURES.table(1, MAX_LIVING, ADULT * MAX_LIVING + 1)
_NESTS_AND_GROWTH_TO_GO: Final = FEATURES.table(1, TOKENS + 1, ADULT * TOKENS + 1)
_FOOD: Final = FEATURES.group(1, _MOST + 1)
_DRINK: Final = FEATURES.group(1, _MOST + 1)
_VITALITY: Final = FEATURES.group(1, _MOST + 1)
_FOOD_AND_VITALITY: Final = FEATURES.group(1, 2 * _MOST + 1)
_DRINK_AND_VITALITY: Final = FEATURES.group(1, 2 * _MOST + 1)
_MOST_FOOD: Final = FEATURES.group(1, _MOST + 1)
_MOST_DRINK: Final = FEATURES.group(1, _MOST + 1)
_MOST_VITALITY: Final = FEATURES.group(1, _MOST + 1)
_FOOD_AFTER_UPKEEP: Final = FEATURES.group(1, _MOST + 1)
_VITALITY_AFTER_UPKEEP: Final = FEATURES.group(1, _MOST + 1)
_ABILITY: Final = FEATURES.group(len(_ABILITIES))
_NEST: Final = FEATURES.group(len(_BIOTOPES))
_TRAIT_ONCE_OR_MORE: Final = FEATURES.group(len(TRAITS), 2)
_COMING_TRAIT: Final = FEATURES.group(len(TRAITS))
_COMING_LEGACY: Final = FEATURES.group(len(TRAITS))
_USED_TRAIT: Final = FEATURES.group(len(TRAITS))
# The season track
_SEASON: Final = FEATURES.group(len(_SEASONS))
_WARM_OR_COLD_COMING: Final = FEATURES.group(2)
_TURNS_TO_REGROWTH: Final = FEATURES.group(1, _LATEST + 1)
_TURNS_TO_HUNT: Final = FEATURES.group(1, _LATEST + 1)
_PLAYERS: Final = FEATURES.group(1, MAX_PLAYERS + 1)
# The map. A tile's amounts are its plants, water, nest biotope, free site and shelter.
_TILE_BY_STEPS: Final = FEATURES.table(_RINGS, 5, 2, 2, 2, 2)
_TILE_BESIDE: Final = FEATURES.group(1, 5, 2, 2, 2, 2)
_MOST_CUBES_IN_ONE_AND_TWO_STEPS: Final = FEATURES.group(1, 4, 4)
_CUBES_ON_THE_WAY: Final = FEATURES.group(3 * GOALS, _MOST_ON_THE_WAY + 1)
"""By the moves at hand, and by what the way leads to."""
_STEPS_TO_NEEDS: Final = FEATURES.group(6, _FURTHEST + 1)
_MAP_SIZE: Final = FEATURES.group(1, 8)
_STACK_EMPTY: Final = FEATURES.group(1)
_SHARES_OF_STACK: Final = FEATURES.group(4, _SHARES)
"""Of nest biotope, sites, water and food."""
# Rivals
_RIVAL_STEPS_TO_SITE_AND_READINESS: Final = FEATURES.table(1, 4, 3)
_RIVAL_STEPS_TO_FOOD_AND_HUNGER: Final = FEATURES.table(1, 4, 3)
_RIVAL_HERE_AND_DICE: Final = FEATURES.group(1, 3)
# Carnivores
_JOURNEY_HIT_AND_DEATH: Final = FEATURES.group(1, 6, 6)
_KNOWN_JOURNEY: Final = FEATURES.group(3)
_CARNIVORE_BY_STEPS: Final = FEATURES.group(3, 2, 4, 4)
"""Its amounts: whether its tile is needed, the harm, and the chance."""
_HUNTED_PICKED_FATAL_CHANCE: Final = FEATURES.group(1, 2, 2, 4)


def resting(p: Position, seat: int, at: Prospect, spaces: int) -> list[int]:
    """The features between turns, with `spaces` of the season track to pass before the next."""
    herd = p.herds[seat]
    features = [_RESTING_FOR_SPACES + spaces]
    _add_herd(features, herd, at)
    regrows = _add_track(features, p, spaces)
    _add_map(features, p, seat, herd.place, regrows)
    _add_ways(features, p, herd, 0, regrows)
    _add_carnivores(features, p, seat, at, spaces)
    food = min(herd.species.food, at.food + herd.icons(INCOME)) - turns.food_upkeep(p, herd)
    shortfall = max(0, -food) + max(0, turns.DRINK_UPKEEP - at.drink)
    features.append(_FOOD_AFTER_UPKEEP + _capped(food + 3))
    features.append(
        _VITALITY_AFTER_UPKEEP + _capped(at.vitality + turns.healing(p, herd) - shortfall)
    )
    return features


def acting(p: Position, at: Prospect, moves_left: int) -> list[int]:
    """The features of the herd whose turn it is."""
    features = _in_turn(p, at, _ACTING_WITH_MOVES + min(3, moves_left))
    _add_ways(features, p, p.herd(), moves_left, False)
    return features


def migrating(p: Position, at: Prospect, direction: int, moves_left: int) -> list[int]:
    """The features of a herd that has paid to migrate, before its tile is turned up."""
    herd = p.herd()
    features = _in_turn(p, at, _MIGRATING_WITH_MOVES + min(3, moves_left))
    for place in beside_space(p, direction):
        features.append(_TILE_BESIDE + _tile_kind(p, herd, place, False))
    return features


def beside_space(p: Position, direction: int) -> list[int]:
    """The other tiles that touch the empty space in that direction from the herd."""
    origin = p.herd().place
    plot = p.layout.plots[origin]
    x = plot.x + DX[direction]
    y = plot.y + DY[direction]
    places: list[int] = []
    for way in range(4):
        place = p.layout.place_at(x + DX[2 * way], y + DY[2 * way])
        if place != NOWHERE and place != origin:
            places.append(place)
    return places


def _in_turn(p: Position, at: Prospect, moment: int) -> list[int]:
    place = p.herd().place
    features = [moment]
    for trait, uses in enumerate(p.used):
        if uses:
            features.append(_USED_TRAIT + trait)
    _add_herd(features, p.herd(), at)
    _add_track(features, p, p.players)
    if p.season is not None and features[-1] != _SEASON + _SEASONS.index(p.season):
        features.append(_SEASON + _SEASONS.index(p.season))
    _add_map(features, p, p.turn, place, False)
    _add_carnivores(features, p, p.turn, at, p.players)
    return features


def _capped(amount: int) -> int:
    return max(0, min(_MOST, amount))


def _likelihood(chance: float) -> int:
    return 0 if chance < 0.4 else 1 if chance < 0.6 else 2 if chance < 0.75 else 3


def _add_herd(features: list[int], herd: Herd, at: Prospect) -> None:
    species = herd.species
    nests = max(0, TOKENS + 1 - at.tokens - at.generations)
    growth = max(0, ADULT * (TOKENS - at.tokens) - at.growth)
    features.append(_TOKENS + at.tokens)
    features.append(_GENERATIONS_AND_GROWTH + 7 * (at.generations - 1) + at.growth)
    features.append(_NESTS_AND_GROWTH_TO_GO + 9 * nests + growth)
    features.append(_FOOD + _capped(at.food))
    features.append(_DRINK + _capped(at.drink))
    features.append(_VITALITY + _capped(at.vitality))
    features.append(_FOOD_AND_VITALITY + _capped(at.food) + _capped(at.vitality))
    features.append(_DRINK_AND_VITALITY + _capped(at.drink) + _capped(at.vitality))
    features.append(_MOST_FOOD + _capped(species.food))
    features.append(_MOST_DRINK + _capped(species.drink))
    features.append(_MOST_VITALITY + _capped(species.vitality))
    features.append(_NEST + _BIOTOPES.index(species.nest))
    if species.ability is not None:
        features.append(_ABILITY + _ABILITIES.index(species.ability))
    lineage = herd.lineage
    for trait, icons in enumerate(lineage.traits):
        if icons:
            features.append(_TRAIT_ONCE_OR_MORE + 2 * trait + int(icons > 1))
    for age, card in enumerate(lineage.living):
        for stage in range(lineage.stage(age) + 1, ADULT + 1):
            for trait in card.stages[stage]:
                features.append(_COMING_TRAIT + trait)
        for trait in card.legacy:
            features.append(_COMING_LEGACY + trait)


def _add_track(features: list[int], p: Position, spaces: int) -> bool:
    """Add the season track's features. Returns whether the plants regrow within `spaces`."""
    track = p.pack.track
    regrowth = hunt = _LATEST
    new_season: TrackIcon | None = None
    for step in range(len(track), 0, -1):
        space = track[(p.season_space + step) % len(track)]
        if space.hunt:
            hunt = _turns_until(p, step - spaces)
        if space.icon is TrackIcon.GROWTH:
            regrowth = _turns_until(p, step - spaces)
        elif step <= spaces and new_season is None:
            new_season = space.icon
    features.append(_TURNS_TO_REGROWTH + regrowth)
    features.append(_TURNS_TO_HUNT + hunt)
    features.append(_PLAYERS + p.players)
    if new_season is not None:
        features.append(_WARM_OR_COLD_COMING + int(new_season is TrackIcon.COLD))
    elif p.season is not None:
        features.append(_SEASON + _SEASONS.index(p.season))
    return regrowth == 0


def _turns_until(p: Position, spaces: int) -> int:
    return max(0, min(_LATEST, (spaces + p.players - 1) // p.players))


def _cubes(p: Position, place: int, regrows: bool) -> int:
    return min(3, p.tile(place).food if regrows else p.cubes[place])


def _is_free_site(p: Position, place: int) -> bool:
    return p.tile(place).site and place not in p.sites


def _tile_kind(p: Position, herd: Herd, place: int, regrows: bool) -> int:
    tile = p.tile(place)
    cubes = _cubes(p, place, regrows)
    # A bare tile that will regrow well ranks just below one with a cube.
    kind = cubes + 1 if cubes else int(tile.food > 1)
    kind = 2 * kind + int(tile.water)
    kind = 2 * kind + int(tile.biotope is herd.species.nest)
    kind = 2 * kind + int(_is_free_site(p, place))
    return 2 * kind + int(tile.shelter)


def _add_map(features: list[int], p: Position, seat: int, place: int, regrows: bool) -> None:
    herd = p.herds[seat]
    walks = p.layout.walking_steps(place)
    nest = site = water = shelter = edge = rival = _FURTHEST
    near = further = 0
    nearest_site = richest = NOWHERE
    for other, steps in enumerate(walks):
        if steps >= _FURTHEST:
            continue
        if steps < _RINGS:
            features.append(
                _TILE_BY_STEPS + steps * _TILE_KINDS + _tile_kind(p, herd, other, regrows)
            )
        if steps == 1 and _cubes(p, other, regrows) > near:
            near = _cubes(p, other, regrows)
            richest = other
        elif steps == 2:
            further = max(further, _cubes(p, other, regrows))
        tile = p.tile(other)
        if steps < nest and tile.biotope is herd.species.nest:
            nest = steps
        if steps < site and tile.site and other not in p.sites:
            site = steps
            nearest_site = other
        if steps < water and tile.water:
            water = steps
        if steps < shelter and tile.shelter:
            shelter = steps
        if steps < edge and is_at_edge(p, other):
            edge = steps
    for each in p.herds:
        if each is not herd:
            rival = min(rival, walks[each.place])
            _add_rival(features, p, herd, each, nearest_site, richest)
    first = _STEPS_TO_NEEDS
    for steps in (nest, site, water, shelter, edge, rival):
        features.append(first + steps)
        first += _FURTHEST + 1
    features.append(_MOST_CUBES_IN_ONE_AND_TWO_STEPS + 4 * near + further)
    features.append(_MAP_SIZE + min(7, len(walks) // 5))
    _add_stack(features, p, herd)


def _add_rival(
    features: list[int], p: Position, herd: Herd, rival: Herd, site: int, richest: int
) -> None:
    """What it may take first: the nearest free site, and the most food a step away."""
    walks = p.layout.walking_steps(rival.place)
    if site != NOWHERE and walks[site] < 4 and len(rival.lineage.living) + rival.nest > 1:
        readiness = min(ADULT, rival.lineage.growth)
        features.append(_RIVAL_STEPS_TO_SITE_AND_READINESS + 3 * walks[site] + readiness)
    if richest != NOWHERE and walks[richest] < 4:
        hunger = min(2, (rival.species.food - rival.food) // 2)
        features.append(_RIVAL_STEPS_TO_FOOD_AND_HUNGER + 3 * walks[richest] + hunger)
    if rival.place == herd.place:
        edge = attacks.dice(herd) - attacks.dice(rival)
        features.append(_RIVAL_HERE_AND_DICE + 1 + max(-1, min(1, edge)))


def _add_stack(features: list[int], p: Position, herd: Herd) -> None:
    if not p.stack:
        features.append(_STACK_EMPTY)
        return
    nests = sites = waters = food = 0
    nest = herd.species.nest
    tiles = p.pack.tiles
    for index in p.stack:
        tile = tiles[index]
        if tile.biotope is nest:
            nests += 1
        if tile.site:
            sites += 1
        if tile.water:
            waters += 1
        food += tile.food
    first = _SHARES_OF_STACK
    for amount in (20 * nests, 20 * sites, 20 * waters, 8 * food - 7 * len(p.stack)):
        features.append(first + max(0, min(_SHARES - 1, amount // len(p.stack))))
        first += _SHARES


def _add_ways(features: list[int], p: Position, herd: Herd, moves: int, regrows: bool) -> None:
    """With no `moves`, these are the ways of its next turn."""
    first = _CUBES_ON_THE_WAY + min(2, moves) * GOALS * (_MOST_ON_THE_WAY + 1)
    for cubes in best_ways(p, herd, 1 if moves == 1 else 2, regrows):
        if cubes >= 0:
            features.append(first + min(_MOST_ON_THE_WAY, cubes))
        first += _MOST_ON_THE_WAY + 1


def _add_carnivores(features: list[int], p: Position, seat: int, at: Prospect, spaces: int) -> None:
    herd = p.herds[seat]
    place = herd.place
    cover = attacks.camouflage(p, herd, place, False)
    cover_on_journey = herd.species.camouflage + herd.icons(CAMOUFLAGE) + _USUAL_COVER
    hunt_is_due = seasons.is_hunt_within(p, spaces)
    hits = deaths = 0.0
    for index, lair in enumerate(p.carnivores):
        foe = p.pack.carnivores[index]
        is_fatal = attacks.damage(herd, foe) >= at.vitality
        if lair == NOWHERE:
            chance = attacks.chance_of_hit(herd, cover_on_journey, foe)
            hits += chance
            deaths += chance if is_fatal else 0.0
            continue
        chance = attacks.chance_of_hit(herd, cover, foe)
        if not chance:
            continue
        steps = p.layout.walking_steps(place)[lair]
        if steps < 3:
            tile = p.tile(lair)
            is_needed = tile.water or tile.biotope is herd.species.nest or _is_free_site(p, lair)
            harm = 3 if is_fatal else min(3, attacks.damage(herd, foe)) - 1
            kind = 2 * steps + int(is_needed)
            features.append(
                _CARNIVORE_BY_STEPS + 16 * kind + 4 * max(0, harm) + _likelihood(chance)
            )
        if hunt_is_due and lair != place and p.layout.sight_steps(lair, place, 1) != FAR:
            is_prey = hunting.prey_of(p, index) == seat
            danger = 8 * int(is_prey) + 4 * int(is_fatal) + _likelihood(chance)
            features.append(_HUNTED_PICKED_FATAL_CHANCE + danger)
    cards = max(1, len(p.migration.cards))
    danger = 6 * _sixteenths(hits / cards) + _sixteenths(deaths / cards)
    features.append(_JOURNEY_HIT_AND_DEATH + danger)
    if p.top_known_to == seat:
        journey = p.pack.migration_cards[p.migration.top()].journey
        kind = 0 if journey is Journey.SAFE else 1 if journey is Journey.DANGEROUS else 2
        features.append(_KNOWN_JOURNEY + kind)


def _sixteenths(chance: float) -> int:
    return min(5, 1 + int(16 * chance)) if chance else 0
