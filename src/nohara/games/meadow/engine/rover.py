"""Rover, the solo opponent, who follows a procedure (M21–M23)."""

from typing import Final

from nohara.games.meadow.engine import events, market
from nohara.games.meadow.engine.components import ACTION_TILES, WILD
from nohara.games.meadow.engine.layout import CLOCKWISE, NOTCHES, SIDES, SIZE
from nohara.games.meadow.engine.position import AT_CAMPFIRE, EVERYONE, ROVER, Piece, Position

COLOURS: Final = len(SIDES)
TILES_PER_COLOUR: Final = len(ACTION_TILES)


def assign_sides(p: Position) -> None:
    sides = list(range(COLOURS))
    p.rng.shuffle(sides)
    p.rover_sides = sides


def draft(p: Position) -> None:
    market.draft(p, ROVER, 0)


def shuffle_tiles(p: Position) -> None:
    pile = list(range(COLOURS * TILES_PER_COLOUR))
    p.rng.shuffle(pile)
    p.rover_pile = pile


def take_turn(p: Position) -> None:
    colour = p.rover_pile[-1] // TILES_PER_COLOUR
    tile = p.rover_pile[-1] % TILES_PER_COLOUR
    p.rover_pile = p.rover_pile[:-1]
    p.revealed = True
    if tile == WILD:
        blocks = p.free_campfire_notches > 0
        if blocks:
            p.put(Piece(ROVER, tile, AT_CAMPFIRE, colour + 1))
        events.rover_turned_wild(p, blocks)
        return
    notch = _free_notch(p, p.rover_sides[colour], tile + 1)
    p.put(Piece(ROVER, tile, notch, colour + 1))
    market.point(p, ROVER, tile, tile + 1, notch)


def show_cards(p: Position) -> None:
    """At the end, the card that Rover drew blind is turned up to be scored."""
    for card in p.rover_cards:
        p.known[card] = EVERYONE


def _free_notch(p: Position, side: int, number: int) -> int:
    """A round has fewer tiles than the market has notches, so there always is one."""
    step = CLOCKWISE.index(p.pack.board.notch_numbers.index(number, side * SIZE))
    while market.check_notch(p, CLOCKWISE[step % NOTCHES]) is not None:
        step += 1
    return CLOCKWISE[step % NOTCHES]
