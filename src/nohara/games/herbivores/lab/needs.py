"""What a herd needs of the map, and how far it has to walk there."""

from nohara.games.herbivores.engine.components import ADULT, TOKENS, Tile
from nohara.games.herbivores.engine.herd import Herd
from nohara.games.herbivores.engine.layout import FAR
from nohara.games.herbivores.engine.position import Position

SITE, NEST, WATER, FOOD = "site", "nest", "water", "food"


def goal(herd: Herd) -> str | None:
    """What it must find next: a place to nest, or one to leave a generation."""
    if herd.tokens() == TOKENS:
        return None
    return SITE if len(herd.lineage.living) + herd.nest > 1 else NEST


def is_ready(herd: Herd) -> bool:
    """Whether only a site is lacking for its next token."""
    return goal(herd) == SITE and herd.lineage.growth >= ADULT


def offers(tile: Tile, herd: Herd, need: str) -> bool:
    """When it is newly laid."""
    if need == NEST:
        return tile.biotope is herd.species.nest
    return {SITE: tile.site, WATER: tile.water, FOOD: tile.food > 0}[need]


def is_met(p: Position, place: int, herd: Herd, need: str) -> bool:
    if need == FOOD:
        return p.cubes[place] > 0
    return offers(p.tile(place), herd, need) and not (need == SITE and place in p.sites)


def steps_to(p: Position, origin: int, herd: Herd, need: str) -> int:
    """FAR if no tile on the table meets the need."""
    steps = enumerate(p.layout.walking_steps(origin))
    return min((count for place, count in steps if is_met(p, place, herd, need)), default=FAR)
