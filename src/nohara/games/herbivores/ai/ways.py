"""The most food that a herd can pick up on a turn's walk, for each thing that it may walk to."""

from typing import Final

from nohara.games.herbivores.ai.distances import is_at_edge
from nohara.games.herbivores.engine.herd import Herd
from nohara.games.herbivores.engine.layout import NOWHERE
from nohara.games.herbivores.engine.position import Position

# Water and a site may lie anywhere on the way; the others are where it ends.
_WATER: Final = 1
_SITE: Final = 2
_NEST: Final = 4
_SHELTER: Final = 8
_EDGE: Final = 16
"""With a move left, in which to migrate."""
_GOALS: Final = [
    0,
    _WATER,
    _SITE,
    _NEST,
    _SHELTER,
    _EDGE,
    _WATER | _SITE,
    _WATER | _NEST,
    _WATER | _EDGE,
    _SITE | _NEST,
    _SITE | _EDGE,
]
GOALS: Final = len(_GOALS)
_GOALS_MET: Final = [
    [index for index, goal in enumerate(_GOALS) if not goal & ~reached]
    for reached in range(2 * _EDGE)
]


class _Ways:
    def __init__(self, p: Position, herd: Herd, regrows: bool) -> None:
        self.p = p
        self.nest = herd.species.nest
        self.cubes = p.layout.printed_food if regrows else p.cubes
        self.best = [-1] * GOALS

    def walk(self, place: int, came_from: int, moves: int, cubes: int, passed: int) -> None:
        p = self.p
        tile = p.tile(place)
        cubes += self.cubes[place]
        if tile.water:
            passed |= _WATER
        if tile.site and place not in p.sites:
            passed |= _SITE
        reached = passed | (_NEST if tile.biotope is self.nest else 0)
        if tile.shelter:
            reached |= _SHELTER
        if moves and is_at_edge(p, place):
            reached |= _EDGE
        best = self.best
        for index in _GOALS_MET[reached]:
            if cubes > best[index]:
                best[index] = cubes
        for way in range(4 if moves else 0):
            further = p.layout.step(place, 2 * way)
            if further != NOWHERE and further != came_from:
                self.walk(further, place, moves - 1, cubes, passed)


def best_ways(p: Position, herd: Herd, moves: int, regrows: bool) -> list[int]:
    """The cubes for each goal, or -1 where so many moves do not reach it."""
    ways = _Ways(p, herd, regrows)
    ways.walk(herd.place, NOWHERE, moves, 0, 0)
    return ways.best
