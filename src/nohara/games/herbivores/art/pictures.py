"""Every picture of Herbivores, as SVG inner markup for the view box named beside it."""

from nohara.art.draw import parse_picture
from nohara.games.herbivores.art import events, hunters, plant_eaters, tiles

DINOSAUR_VIEW_BOX = "0 0 200 110"
TILE_VIEW_BOX = "0 0 100 100"
RIDGE_VIEW_BOX = TILE_VIEW_BOX
SEASON_VIEW_BOX = "0 0 100 100"
MIGRATION_VIEW_BOX = "0 0 100 100"
NEST_VIEW_BOX = "0 0 100 100"

TILE_VARIANTS = 4
"""How many looks each kind of tile has."""

PLANS = plant_eaters.PLANS | hunters.PLANS


def dinosaur_picture(picture: str, carnivore: bool) -> str:
    """A dinosaur facing right, on no background, from a cell such as ``allosaurus skin=#567``.

    The colours are `skin`, `belly`, `marks` and `accent`. A cell that names no known plan gets a
    typical hunter or plant-eater.
    """
    look = parse_picture(picture)
    fallback = hunters.allosaurus if carnivore else plant_eaters.camptosaurus
    return PLANS.get(look.plan, fallback)(look)


def tile_picture(biotope: str | None, water: bool, shelter: bool, variant: int) -> str:
    """A tile's ground; `None` is the start tile. Water lies lower left, a shelter upper right."""
    return tiles.tile(biotope, water, shelter, variant % TILE_VARIANTS)


def ridge_picture() -> str:
    """A ridge along a tile's north edge, to be laid over the tile and turned about its middle."""
    return tiles.ridge()


def season_picture(card_id: str) -> str:
    """A season card's scene; an unknown card shows open country."""
    return events.SEASONS.get(card_id, events.calm)()


def migration_picture(kind: str) -> str:
    """The scene of a `safe` or `dangerous` migration card."""
    return events.MIGRATIONS.get(kind, events.calm)()


def nest_picture() -> str:
    """A nest with eggs, on no background."""
    return events.nest()
