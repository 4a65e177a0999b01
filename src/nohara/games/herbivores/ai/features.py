"""A herd's situation as features for a network. None of them names a species, a card or a tile."""

from typing import Final

from nohara.core.network import Features
from nohara.games.herbivores.ai.distances import is_at_edge
from nohara.games.herbivores.ai.evaluation import Prospect
from nohara.games.herbivores.engine import attacks, hunting, turns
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
_USUAL_COVER: Final = -1
"""What an unseen tile is taken to add to camouflage."""
_ABILITIES: Final = {ability: index for index, ability in enumerate(Ability)}
_BIOTOPES: Final = {biotope: index for index, biotope in enumerate(Biotope)}
_SEASONS: Final = {season: index for index, season in enumerate(Season)}

FEATURES: Final = Features()
_RESTING: Final = FEATURES.group(1)
_ACTING_WITH_MOVES: Final = FEATURES.group(1, 4)
_MIGRATING_WITH_MOVES: Final = FEATURES.group(1, 4)
# The herd
_TOKENS: Final = FEATURES.group(1, TOKENS)
_GENERATIONS_AND_GROWTH: Final = FEATURES.group(1, MAX_LIVING, ADULT * MAX_LIVING + 1)
_NESTS_AND_GROWTH_TO_GO: Final = FEATURES.group(1, TOKENS + 1, ADULT * TOKENS + 1)
_FOOD: Final = FEATURES.group(1, _MOST + 1)
_DRINK: Final = FEATURES.group(1, _MOST + 1)
_VITALITY: Final = FEATURES.group(1, _MOST + 1)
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
# The season track
_SEASON: Final = FEATURES.group(len(_SEASONS))
_WARM_OR_COLD_COMING: Final = FEATURES.group(2)
_TURNS_TO_REGROWTH: Final = FEATURES.group(1, _LATEST + 1)
_TURNS_TO_HUNT: Final = FEATURES.group(1, _LATEST + 1)
_PLAYERS: Final = FEATURES.group(1, MAX_PLAYERS + 1)
# The map. A tile's amounts are its plants, water, nest biotope, free site and shelter.
_TILE_BY_STEPS: Final = FEATURES.group(_RINGS, 5, 2, 2, 2, 2)
_TILE_BESIDE: Final = FEATURES.group(1, 5, 2, 2, 2, 2)
_MOST_CUBES_IN_ONE_AND_TWO_STEPS: Final = FEATURES.group(1, 4, 4)
_STEPS_TO_NEEDS: Final = FEATURES.group(6, _FURTHEST + 1)
_MAP_SIZE: Final = FEATURES.group(1, 8)
_STACK_EMPTY: Final = FEATURES.group(1)
# Carnivores
_JOURNEY_HIT_AND_DEATH: Final = FEATURES.group(1, 6, 6)
_KNOWN_JOURNEY: Final = FEATURES.group(3)
_CARNIVORE_BY_STEPS: Final = FEATURES.group(3)
_HUNTED_PICKED_FATAL_CHANCE: Final = FEATURES.group(1, 2, 2, 4)
_ATTACK_HARM_AND_CHANCE: Final = FEATURES.group(1, 6, 4)


def resting(p: Position, seat: int, at: Prospect, spaces: int) -> list[int]:
    """The features between turns, with `spaces` of the season track to pass before the next."""
    herd = p.herds[seat]
    features = [_RESTING]
    _add_herd(features, herd, at)
    regrows = _add_track(features, p, spaces)
    _add_map(features, p, seat, herd.place, regrows)
    _add_carnivores(features, p, seat, at, herd.place)
    food = min(herd.species.food, at.food + herd.icons(INCOME)) - turns.food_upkeep(p, herd)
    shortfall = max(0, -food) + max(0, turns.DRINK_UPKEEP - at.drink)
    features.append(_FOOD_AFTER_UPKEEP + _capped(food + 3))
    features.append(
        _VITALITY_AFTER_UPKEEP + _capped(at.vitality + turns.healing(p, herd) - shortfall)
    )
    return features


def acting(p: Position, at: Prospect, place: int, moves_left: int) -> list[int]:
    """The features of a herd on `place` in mid-turn."""
    return _in_turn(p, at, place, _ACTING_WITH_MOVES + min(3, moves_left))


def entering(p: Position, at: Prospect, place: int, moves_left: int) -> list[int]:
    """The features of a herd that is about to face the carnivores on `place`."""
    features = acting(p, at, place, moves_left)
    herd = p.herd()
    cover = attacks.camouflage(p, herd, place, True)
    for index in p.carnivores_on(place):
        foe = p.pack.carnivores[index]
        chance = attacks.chance_of_hit(herd, cover, foe)
        damage = attacks.damage(herd, foe)
        if chance and damage:
            harm = 5 if damage >= at.vitality else min(4, damage - 1)
            features.append(_ATTACK_HARM_AND_CHANCE + 4 * harm + _likelihood(chance))
    return features


def migrating(p: Position, at: Prospect, direction: int, moves_left: int) -> list[int]:
    """The features of a herd that has paid to migrate, before its tile is turned up."""
    herd = p.herd()
    features = _in_turn(p, at, herd.place, _MIGRATING_WITH_MOVES + min(3, moves_left))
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


def _in_turn(p: Position, at: Prospect, place: int, moment: int) -> list[int]:
    features = [moment]
    _add_herd(features, p.herd(), at)
    _add_track(features, p, p.players)
    if p.season is not None and _SEASON + _SEASONS[p.season] not in features:
        features.append(_SEASON + _SEASONS[p.season])
    _add_map(features, p, p.turn, place, False)
    _add_carnivores(features, p, p.turn, at, place)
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
    features.append(_MOST_FOOD + _capped(species.food))
    features.append(_MOST_DRINK + _capped(species.drink))
    features.append(_MOST_VITALITY + _capped(species.vitality))
    features.append(_NEST + _BIOTOPES[species.nest])
    if species.ability is not None:
        features.append(_ABILITY + _ABILITIES[species.ability])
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
            hunt = min(_LATEST, (step - spaces + p.players - 1) // p.players)
        if space.icon is TrackIcon.GROWTH:
            regrowth = min(_LATEST, (step - spaces + p.players - 1) // p.players)
        elif step <= spaces and new_season is None:
            new_season = space.icon
    features.append(_TURNS_TO_REGROWTH + regrowth)
    features.append(_TURNS_TO_HUNT + hunt)
    features.append(_PLAYERS + p.players)
    if new_season is not None:
        features.append(_WARM_OR_COLD_COMING + int(new_season is TrackIcon.COLD))
    elif p.season is not None:
        features.append(_SEASON + _SEASONS[p.season])
    return regrowth == 0


def _cubes(p: Position, place: int, regrows: bool) -> int:
    return min(3, p.tile(place).food if regrows else p.cubes[place])


def _tile_kind(p: Position, herd: Herd, place: int, regrows: bool) -> int:
    tile = p.tile(place)
    cubes = _cubes(p, place, regrows)
    # A bare tile that will regrow well ranks just below one with a cube.
    kind = cubes + 1 if cubes else int(tile.food > 1)
    kind = 2 * kind + int(tile.water)
    kind = 2 * kind + int(tile.biotope is herd.species.nest)
    kind = 2 * kind + int(tile.site and place not in p.sites)
    return 2 * kind + int(tile.shelter)


def _add_map(features: list[int], p: Position, seat: int, place: int, regrows: bool) -> None:
    herd = p.herds[seat]
    walks = p.layout.walking_steps(place)
    nest = site = water = shelter = edge = rival = _FURTHEST
    near = further = 0
    for other, steps in enumerate(walks):
        if steps >= _FURTHEST:
            continue
        if steps < _RINGS:
            features.append(
                _TILE_BY_STEPS + steps * _TILE_KINDS + _tile_kind(p, herd, other, regrows)
            )
        if steps == 1:
            near = max(near, _cubes(p, other, regrows))
        elif steps == 2:
            further = max(further, _cubes(p, other, regrows))
        tile = p.tile(other)
        if steps < nest and tile.biotope is herd.species.nest:
            nest = steps
        if steps < site and tile.site and other not in p.sites:
            site = steps
        if steps < water and tile.water:
            water = steps
        if steps < shelter and tile.shelter:
            shelter = steps
        if steps < edge and is_at_edge(p, other):
            edge = steps
    for each in p.herds:
        if each is not herd:
            rival = min(rival, walks[each.place])
    first = _STEPS_TO_NEEDS
    for steps in (nest, site, water, shelter, edge, rival):
        features.append(first + steps)
        first += _FURTHEST + 1
    features.append(_MOST_CUBES_IN_ONE_AND_TWO_STEPS + 4 * near + further)
    features.append(_MAP_SIZE + min(7, len(walks) // 5))
    if not p.stack:
        features.append(_STACK_EMPTY)


def _add_carnivores(features: list[int], p: Position, seat: int, at: Prospect, place: int) -> None:
    herd = p.herds[seat]
    cover = attacks.camouflage(p, herd, place, False)
    cover_on_journey = herd.species.camouflage + herd.icons(CAMOUFLAGE) + _USUAL_COVER
    hunt_is_due = _TURNS_TO_HUNT in features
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
            features.append(_CARNIVORE_BY_STEPS + steps)
        if hunt_is_due and lair != place and p.layout.sight_steps(lair, place, 1) != FAR:
            is_prey = place == herd.place and hunting.prey_of(p, index) == seat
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
