"""The season track (H7, H29)."""

from nohara.games.herbivores.engine import events, hunting
from nohara.games.herbivores.engine.components import Biotope, Season, TrackIcon, TrackSpace
from nohara.games.herbivores.engine.position import NONE, Position


def space_ahead(p: Position, steps: int) -> TrackSpace:
    return p.pack.track[(p.season_space + steps) % len(p.pack.track)]


def is_hunt_within(p: Position, spaces: int) -> bool:
    return any(space_ahead(p, step + 1).hunt for step in range(spaces))


def advance(p: Position) -> None:
    p.season_space = (p.season_space + 1) % len(p.pack.track)
    space = space_ahead(p, 0)
    if space.icon is TrackIcon.GROWTH:
        p.cubes = p.layout.printed_food.copy()
        events.plants_grew(p)
    elif space.icon is not None:
        _discard_active_card(p)
        _draw(p, space.icon is TrackIcon.WARM)
    if space.hunt:
        hunting.hunt(p)


def _discard_active_card(p: Position) -> None:
    if p.season_card == NONE:
        return
    if p.pack.season_cards[p.season_card].warm:
        p.warm = p.warm.with_discard(p.season_card)
    else:
        p.cold = p.cold.with_discard(p.season_card)


def _draw(p: Position, warm: bool) -> None:
    deck = (p.warm if warm else p.cold).ready(p.rng)
    if warm:
        p.warm = deck.without_top()
    else:
        p.cold = deck.without_top()
    p.revealed = True
    p.season_card = deck.top()
    p.season = p.pack.season_cards[p.season_card].effect
    events.season_changed(p)
    if p.season is Season.RAINY_SEASON:
        _rain(p)


def _rain(p: Position) -> None:
    for place, plot in enumerate(p.layout.plots):
        tile = plot.tile
        lush = tile.biotope is Biotope.SHRUB or tile.biotope is Biotope.FOREST
        if lush and p.cubes[place] < tile.food:
            p.cubes[place] += 1
