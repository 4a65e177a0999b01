"""Walking and migrating (H11–H15)."""

from typing import Final

from nohara.core.messages import Objection
from nohara.core.state import NOBODY
from nohara.games.herbivores.engine import attacks, death, events, paying
from nohara.games.herbivores.engine.components import (
    EXTRA_WALK,
    GRASSLAND_STRIDE,
    WATER_STRIDE,
    Ability,
    Biotope,
    Journey,
    Season,
    Tile,
)
from nohara.games.herbivores.engine.layout import DX, DY, NO_RIDGE, NOWHERE, Plot
from nohara.games.herbivores.engine.position import EMPTY, Decision, Position

NO_MOVES_LEFT: Final = Objection("H6", "no-moves-left")
ONLY_WALKS_LEFT: Final = Objection("H6", "only-walks-left")
NO_TILE: Final = Objection("H11", "no-tile")
RIDGE: Final = Objection("H13", "ridge")
FATAL_SEASON: Final = Objection("H9", "fatal-season")
SPACE_TAKEN: Final = Objection("H12", "space-taken")
STACK_EMPTY: Final = Objection("H12", "stack-empty")
NOT_DRAWN: Final = Objection("H14", "not-drawn")


def vitality_penalty(p: Position, tile: Tile) -> int:
    """What the season takes from a herd that enters the tile."""
    season = p.season
    if season is Season.QUICKSAND:
        return int(tile.water)
    if season is Season.FOREST_FIRE:
        return int(tile.biotope is Biotope.FOREST)
    if season is Season.SANDSTORM:
        return int(tile.biotope is Biotope.DESERT)
    if season is Season.ERUPTION:
        return int(tile.mountain)
    return 0


def food_penalty(p: Position, tile: Tile) -> int:
    if p.season is Season.SNOWFALL:
        touched = tile.biotope is Biotope.GRASSLAND or tile.biotope is Biotope.DESERT
    elif p.season is Season.EXTREME_DROUGHT:
        touched = tile.biotope is Biotope.SHRUB or tile.biotope is Biotope.FOREST
    else:
        return 0
    return int(touched and paying.feels_weather(p.herd()))


def walking_vitality_cost(p: Position, tile: Tile) -> int:
    drink = paying.drink_cost(p, paying.WALKING)
    return paying.shortfall(p.herd(), food_penalty(p, tile), drink) + vitality_penalty(p, tile)


def check_walking(p: Position) -> Objection | None:
    """What stops a walk in any direction."""
    if not p.moves_left and not p.unused_icons(EXTRA_WALK):
        return NO_MOVES_LEFT
    return paying.check(p, paying.WALKING)


def check_walking_to(p: Position, direction: int) -> Objection | None:
    herd = p.herd()
    place = p.layout.neighbour(herd.place, direction)
    if place == NOWHERE:
        return NO_TILE
    if p.layout.ridge_blocks(herd.place, direction):
        return RIDGE
    # A walk and its penalty come to 2 vitality at most.
    if herd.vitality <= 2 and walking_vitality_cost(p, p.tile(place)) >= herd.vitality:
        return FATAL_SEASON
    return None


def walk(p: Position, direction: int) -> None:
    if p.unused_icons(EXTRA_WALK):
        p.use_icons(EXTRA_WALK, 1)
    else:
        p.moves_left -= 1
    herd = p.herd()
    herd.place = p.layout.neighbour(herd.place, direction)
    events.moved(p, "H11", "walked", direction)
    paying.pay(p, paying.WALKING)
    tile = p.tile(herd.place)
    if tile.biotope is Biotope.GRASSLAND:
        _stride(p, GRASSLAND_STRIDE)
    if tile.water:
        _stride(p, WATER_STRIDE)
    _take_season_penalty(p, tile)
    attacks.threaten(p, p.turn, p.carnivores_on(herd.place))


def _stride(p: Position, trait: int) -> None:
    if p.unused_icons(trait):
        p.use_icons(trait, 1)
        p.moves_left += 1
        events.gained_move(p)


def _take_season_penalty(p: Position, tile: Tile) -> None:
    if vitality_penalty(p, tile):
        events.hurt_by_season(p)
        death.hurt(p, p.turn, 1, "season")
    elif food_penalty(p, tile):
        paying.lose(p, 1, 0, "season")


def check_migrating(p: Position) -> Objection | None:
    """What stops a migration in any direction."""
    if not p.stack:
        return STACK_EMPTY
    if not p.moves_left:
        return ONLY_WALKS_LEFT if p.unused_icons(EXTRA_WALK) else NO_MOVES_LEFT
    return paying.check(p, paying.MIGRATING)


def check_migrating_to(p: Position, direction: int) -> Objection | None:
    place = p.herd().place
    if p.layout.neighbour(place, direction) != NOWHERE:
        return SPACE_TAKEN
    return RIDGE if p.layout.ridge_blocks(place, direction) else None


def migrate(p: Position, direction: int) -> None:
    p.moves_left -= 1
    p.revealed = True
    herd = p.herd()
    tile = p.pack.tiles[p.stack.pop()]
    herd.place = _lay(p, tile, p.layout.plots[herd.place], direction)
    events.moved(p, "H12", "migrated", direction)
    paying.pay(p, paying.MIGRATING)
    _take_season_penalty(p, tile)
    if herd.species.ability is Ability.CAUTIOUS:
        p.drawn = sorted([_draw(p), _draw(p)])
        events.drew_two(p)
        p.ask(p.turn, Decision.RESOLVE)
    else:
        _resolve(p, _draw(p))


def _lay(p: Position, tile: Tile, origin: Plot, direction: int) -> int:
    if p.layout.shared:
        p.layout = p.layout.copy()
    ridge = direction if tile.mountain else NO_RIDGE
    p.cubes.append(tile.food)
    return p.layout.lay(Plot(tile, origin.x + DX[direction], origin.y + DY[direction], ridge))


def _draw(p: Position) -> int:
    deck = p.migration.ready(p.rng)
    p.migration = deck.without_top()
    p.top_known_to = NOBODY
    return deck.top()


def check_choice(p: Position, card: int) -> Objection | None:
    return None if card in p.drawn else NOT_DRAWN


def choose(p: Position, card: int) -> None:
    p.migration = p.migration.with_top(p.drawn[1] if p.drawn[0] == card else p.drawn[0])
    p.top_known_to = p.turn
    p.drawn = EMPTY
    _resolve(p, card)


def _resolve(p: Position, card: int) -> None:
    events.resolved(p, card)
    drawn = p.pack.migration_cards[card]
    if drawn.journey is Journey.CARNIVORE:
        p.put_carnivore(drawn.carnivore, p.herd().place)
        attacks.threaten(p, p.turn, [drawn.carnivore])
        return
    p.migration = p.migration.with_discard(card)
    if drawn.journey is Journey.DANGEROUS:
        death.hurt(p, p.turn, 1, "journey")
