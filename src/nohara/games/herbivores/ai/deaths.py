"""The chance that a move kills the mover's herd before it can act again.

A death refills vitality, which can pay. But a herd may not be let die on purpose.
"""

from nohara.games.herbivores.ai import outcomes
from nohara.games.herbivores.ai.evaluation import Prospect
from nohara.games.herbivores.engine import attacks, hunting, moving, seasons, turns
from nohara.games.herbivores.engine.components import HEALING, INCOME, UPKEEP, Season, TrackIcon
from nohara.games.herbivores.engine.layout import NOWHERE
from nohara.games.herbivores.engine.position import Position


def on_walking(p: Position, at: Prospect, place: int) -> float:
    """`at` is the herd once it has paid for the walk."""
    tile = p.tile(place)
    lost = max(0, moving.food_penalty(p, tile) - at.food) + moving.vitality_penalty(p, tile)
    cover = attacks.camouflage(p, p.herd(), place, True)
    return _by_attacks(p, p.carnivores_on(place), cover, at.vitality - lost)


def _by_attacks(p: Position, foes: list[int], cover: int, vitality: int) -> float:
    if vitality <= 0 or not foes:
        return float(vitality <= 0)
    foe = p.pack.carnivores[foes[0]]
    hit = attacks.chance_of_hit(p.herd(), cover, foe)
    if_hit = _by_attacks(p, foes[1:], cover, vitality - attacks.damage(p.herd(), foe))
    return hit * if_hit + (1 - hit) * _by_attacks(p, foes[1:], cover, vitality)


def on_migrating(p: Position, at: Prospect) -> float:
    """By the card, on a tile like the herd's present one, or by the season."""
    cover = attacks.current_camouflage(p, p.turn)
    chance = 0.0
    if any(
        outcomes.damage_of(p, card) >= at.vitality for card in range(len(p.pack.migration_cards))
    ):
        for draw in outcomes.draws(p):
            if outcomes.damage_of(p, draw.card) >= at.vitality:
                chance += draw.chance * outcomes.chance_of_damage(p, draw.card, cover)
    if at.vitality == 1:
        harmful = [tile for tile in p.stack if moving.vitality_penalty(p, p.pack.tiles[tile])]
        chance += (1 - chance) * len(harmful) / len(p.stack)
    return chance


def in_hunt(p: Position, at: Prospect) -> float:
    """If the herds stay where they are until the next hunt, and that is before its next turn."""
    if not seasons.is_hunt_within(p, p.players):
        return 0.0
    herd = p.herd()
    foes: list[int] = []
    for index, lair in enumerate(p.carnivores):
        if lair != NOWHERE and p.layout.sight_steps(lair, herd.place, 1) <= 1:
            prey = hunting.prey_of(p, index)
            if prey >= 0 and hunting.strikes_at(p, index, prey) == herd.place:
                foes.append(index)
    return _by_attacks(p, foes, attacks.camouflage(p, herd, herd.place, False), at.vitality)


def starves(p: Position, at: Prospect) -> bool:
    """Whether the herd's next upkeep kills it, whatever season comes."""
    if turns.is_last_round(p):
        return False
    season = p.season
    for step in range(p.players):
        icon = seasons.space_ahead(p, step + 1).icon
        if icon is not None and icon is not TrackIcon.GROWTH:
            season = None
    herd = p.herd()
    vitality = at.vitality
    if p.tile(herd.place).shelter and season is not Season.ROCKSLIDE:
        vitality = min(
            herd.species.vitality, vitality + turns.SHELTER_HEALING + herd.icons(HEALING)
        )
    food = min(herd.species.food, at.food + herd.icons(INCOME))
    eaten = 1 + herd.icons(UPKEEP) + int(season is Season.COLD_NIGHTS)
    return max(0, eaten - food) + max(0, turns.DRINK_UPKEEP - at.drink) >= vitality
