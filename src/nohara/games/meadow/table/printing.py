"""Everything that Meadow is played with, to print and cut out."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest

from markupsafe import Markup

from nohara.games.meadow.engine import layout
from nohara.games.meadow.engine.components import (
    ACTION_TILES,
    DECKS,
    MAX_PLAYERS,
    START,
    SYMBOLS,
)
from nohara.games.meadow.table.context import Table
from nohara.table.printing.pieces import LARGEST, Piece, Printing, Size

_TOKEN = Size(18, 18)
_EDGE_DEPTH = 28
_AID = Size(LARGEST.width, 127)


def _pieces(table: Table, card: Size) -> Iterator[Piece]:
    yield from _cards(table, card)
    yield from _campfires(table)
    yield from _market(table, Size(card.width, _EDGE_DEPTH))
    yield from _tokens(table)
    draw = table.macros("meadow/print.html")
    yield _piece(table, "aid", _AID, draw.aid(), draw.glossary(SYMBOLS))


def _piece(table: Table, kind: str, size: Size, front: Markup, back: str = "") -> Piece:
    return Piece(table.words(f"print.game.kind.{kind}"), size, front, Markup(back))


def _cards(table: Table, size: Size) -> Iterator[Piece]:
    draw = table.macros("meadow/print.html")
    cards = [card for card in table.pack.cards if card.deck != START]
    for card in sorted(cards, key=lambda card: (card.envelope, card.deck)):
        yield _piece(table, "card", size, draw.front(card), draw.back(DECKS[card.deck]))
    sides = map(draw.front, table.pack.starting_sides)
    yield from [_piece(table, "start", size, *sides)] * MAX_PLAYERS


def _market(table: Table, size: Size) -> Iterator[Piece]:
    """The market is larger than a sheet, so it is an edge that is laid around its cards."""
    draw = table.macros("meadow/print.html")
    for column in range(layout.SIZE):
        decks = [DECKS[layout.feeding_deck(column, half)] for half in (False, True)]
        yield _piece(table, "market", size, draw.column(column + 1, *decks))
    for notch, number in enumerate(table.pack.board.notch_numbers):
        side, _, line = layout.notch_name(notch).partition("-")
        yield _piece(table, "market", size, draw.notch(side, line.upper(), number))


def _tokens(table: Table) -> Iterator[Piece]:
    draw, pack = table.macros("meadow/print.html"), table.pack
    # Rover takes a whole set in each of three colours, whatever the players get.
    tiles = Counter(range(len(ACTION_TILES)))
    for setup in pack.setups.values():
        tiles |= Counter(setup.tiles)
    for seat in range(MAX_PLAYERS):
        for tile in sorted(tiles.elements()):
            front = draw.tile(ACTION_TILES[tile], seat)
            yield _piece(table, "tile", _TOKEN, front, draw.token("bench"))
        for points in pack.board.bonus_tokens:
            yield _piece(table, "bonus", _TOKEN, *[draw.bonus(points, seat)] * 2)
    for goal in pack.goals:
        front = draw.goal(SYMBOLS[goal.symbol], goal.envelope)
        yield _piece(table, "goal", _TOKEN, front, draw.token("campfire"))
    road = _piece(table, "road", _TOKEN, draw.token("road"), draw.used_road())
    yield from [road] * pack.board.roads
    for kind, glyph in (("round", "hourglass"), ("starter", "crown")):
        yield _piece(table, kind, _TOKEN, *[draw.token(glyph)] * 2)


def _campfires(table: Table) -> Iterator[Piece]:
    draw = table.macros("meadow/print.html")
    fires = [
        draw.campfire(
            players, setup, [ACTION_TILES[at] for at in setup.tiles], _ring(2 * setup.goals)
        )
        for players, setup in sorted(table.pack.setups.items())
    ]
    for front, back in zip_longest(fires[::2], fires[1::2], fillvalue=""):
        yield _piece(table, "campfire", LARGEST, Markup(front), back)


def _ring(count: int) -> list[tuple[float, float]]:
    """Points on a circle of radius 1, clockwise from the top."""
    angles = (math.tau * at / count for at in range(count))
    return [(math.sin(angle), -math.cos(angle)) for angle in angles]


PRINTING = Printing(_pieces, ("card.css", "print.css"))
