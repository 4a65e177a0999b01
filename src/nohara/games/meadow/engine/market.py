"""Taking cards from the market, refilling it, and half time (M4, M7, M8)."""

from typing import Final

from nohara.core.messages import Objection
from nohara.games.meadow.engine import events
from nohara.games.meadow.engine.components import NORTH
from nohara.games.meadow.engine.layout import SIZE, SPACES, feeding_deck, space_reached
from nohara.games.meadow.engine.position import EVERYONE, NONE, ROVER, Position

NOTCH_TAKEN: Final = Objection("M5", "notch-taken")


def refill(p: Position, space: int) -> None:
    p.market[space] = p.draw(feeding_deck(space % SIZE, p.is_second_half()), EVERYONE)


def fill(p: Position) -> None:
    for space in range(SPACES):
        refill(p, space)


def _receive(p: Position, seat: int, card: int) -> None:
    if seat == ROVER and p.is_solo():
        p.rover_cards = [*p.rover_cards, card]
    else:
        p.give(seat, card)


def take(p: Position, seat: int, space: int) -> None:
    """An empty space gives nothing, and stays empty until half time."""
    if p.market[space] != NONE:
        _receive(p, seat, p.market[space])
        refill(p, space)


def draw_blind(p: Position, seat: int, deck: int) -> None:
    card = p.draw(deck, 1 << seat if seat < p.players else 0)
    if card != NONE:
        _receive(p, seat, card)
        events.drew_blind(p, seat, card)


def draft(p: Position, seat: int, row: int) -> None:
    first = row * SIZE
    events.drafted(p, seat, row, [card for card in p.market[first : first + SIZE] if card != NONE])
    draw_blind(p, seat, NORTH)
    for space in range(first, first + SIZE):
        take(p, seat, space)


def check_notch(p: Position, notch: int) -> Objection | None:
    return NOTCH_TAKEN if p.taken_notches >> notch & 1 else None


def point(p: Position, seat: int, tile: int, number: int, notch: int) -> None:
    """Take the card that a tile just placed in the notch points at."""
    space = space_reached(notch, number)
    events.placed_at_market(p, seat, tile, notch, space)
    take(p, seat, space)


def place(p: Position, tile: int, number: int, notch: int) -> None:
    p.put_own(tile, notch)
    point(p, p.mover, tile, number, notch)
    p.plays_left = 1


def half_time(p: Position) -> None:
    events.half_time(p)
    cards = [card for card in p.market if card != NONE]
    p.rng.shuffle(cards)
    for card in cards:
        p.put_under(card, 0)
    fill(p)
