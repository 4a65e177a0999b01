"""Eating and drinking (H16)."""

from typing import Final

from nohara.core.messages import Objection
from nohara.games.herbivores.engine import events
from nohara.games.herbivores.engine.components import Ability, Biotope, Season
from nohara.games.herbivores.engine.position import Position

NO_CUBES: Final = Objection("H16", "no-cubes")
TOO_FEW_CUBES: Final = Objection("H16", "too-few-cubes")
NOT_HUNGRY: Final = Objection("H16", "not-hungry")
PAST_FULL: Final = Objection("H16", "past-full")
NOT_TALL: Final = Objection("tall", "not-tall")
BONUS_USED: Final = Objection("tall", "bonus-used")
BONUS_NEEDS_GRASSLAND: Final = Objection("tall", "bonus-needs-grassland")
NO_WATER: Final = Objection("H16", "no-water")
NOT_THIRSTY: Final = Objection("H16", "not-thirsty")
FROZEN: Final = Objection("frozen-lake", "frozen")


def check_eating(p: Position, cubes: int, bonus: bool) -> Objection | None:
    herd = p.herd()
    if bonus:
        if herd.species.ability is not Ability.TALL:
            return NOT_TALL
        if p.bonus_eaten:
            return BONUS_USED
        if p.tile(herd.place).biotope is not Biotope.GRASSLAND:
            return BONUS_NEEDS_GRASSLAND
    present = p.cubes[herd.place]
    if cubes > present:
        return TOO_FEW_CUBES if present else NO_CUBES
    room = herd.species.food - herd.food
    if cubes + int(bonus) > room:
        return PAST_FULL if room else NOT_HUNGRY
    return None


def eat(p: Position, cubes: int, bonus: bool) -> None:
    herd = p.herd()
    food = cubes + int(bonus)
    p.cubes[herd.place] -= cubes
    herd.food += food
    if bonus:
        p.bonus_eaten = True
    events.ate(p, cubes, food)


def check_drinking(p: Position) -> Objection | None:
    herd = p.herd()
    if not p.tile(herd.place).water:
        return NO_WATER
    if p.season is Season.FROZEN_LAKE:
        return FROZEN
    return NOT_THIRSTY if herd.drink == herd.species.drink else None


def drink(p: Position) -> None:
    herd = p.herd()
    events.drank(p, herd.species.drink - herd.drink)
    herd.drink = herd.species.drink
