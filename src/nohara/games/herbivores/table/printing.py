"""Everything that Herbivores is played with but the dice, to print and cut out."""

from collections.abc import Iterator

from markupsafe import Markup

from nohara.games.herbivores.art.pictures import TILE_VARIANTS
from nohara.games.herbivores.engine.components import MAX_PLAYERS, TOKENS
from nohara.games.herbivores.table.context import Table
from nohara.table.printing.pieces import LARGEST, Piece, Printing, Size

_TILE = Size(63, 63)
_BOARD = Size(LARGEST.width, 88)
_TOKEN = Size(18, 18)
_CUBE = Size(9, 9)
_LIVING_GENERATIONS = 3
_SPACES_ON_A_BOARD = 16


def _pieces(table: Table, card: Size) -> Iterator[Piece]:
    yield from _cards(table, card)
    yield from _tiles(table)
    yield from _boards(table)
    yield from _tokens(table)
    draw = table.macros("herbivores/print.html")
    yield _piece(table, "aid", LARGEST, draw.aid())


def _piece(table: Table, kind: str, size: Size, front: Markup, back: str = "") -> Piece:
    return Piece(table.words(f"print.game.kind.{kind}"), size, front, Markup(back))


def _cards(table: Table, size: Size) -> Iterator[Piece]:
    draw, pack = table.macros("herbivores/print.html"), table.pack
    for species in pack.species:
        for card in species.cards:
            sides = draw.generation(card, species), draw.legacy(card, species)
            yield _piece(table, "generation", size, *sides)
    for journey in pack.migration_cards:
        sides = draw.migration(journey), draw.back("migrate")
        yield from [_piece(table, "migration", size, *sides)] * journey.copies
    for season in pack.season_cards:
        sides = draw.season(season.effect.value), draw.back("warm" if season.warm else "cold")
        yield from [_piece(table, "season", size, *sides)] * season.copies


def _tiles(table: Table) -> Iterator[Piece]:
    draw, start = table.macros("herbivores/print.html"), table.pack.start_tile
    yield _piece(table, "start", _TILE, draw.tile(start, 0), draw.start_back())
    for tile in table.pack.tiles:
        for copy in range(tile.copies):
            front = draw.tile(tile, copy % TILE_VARIANTS)
            yield _piece(table, "tile", _TILE, front, draw.tile_back())


def _boards(table: Table) -> Iterator[Piece]:
    draw, pack = table.macros("herbivores/print.html"), table.pack
    for species in pack.species:
        # An owner's picture of the whole board is of another shape, and so goes on the back.
        back = table.uncropped(f"full-species-{species.id}")
        yield _piece(table, "board", _BOARD, draw.board(species), back)
    spaces = list(enumerate(pack.track))
    for first in range(0, len(spaces), _SPACES_ON_A_BOARD):
        front = draw.track(spaces[first : first + _SPACES_ON_A_BOARD], len(spaces) - 1)
        yield _piece(table, "track", _BOARD, front)


def _tokens(table: Table) -> Iterator[Piece]:
    draw, pack = table.macros("herbivores/print.html"), table.pack

    def alike(kind: str, size: Size, side: Markup, count: int = 1) -> list[Piece]:
        return [_piece(table, kind, size, side, side)] * count

    for species in pack.species:
        yield from alike("herd", _TOKEN, draw.dinosaur("species", species))
    for foe in pack.carnivores:
        yield from alike("carnivore", _TOKEN, draw.dinosaur("carnivore", foe))
    for seat in range(MAX_PLAYERS):
        yield from alike("token", _TOKEN, draw.own("site", seat), TOKENS)
        yield from alike("nest", _TOKEN, draw.own("nest", seat))
    yield from alike("marker", _TOKEN, draw.token("warm"))
    for seat in range(MAX_PLAYERS):
        for meter in ("food", "drink", "vitality"):
            yield from alike("meter", _CUBE, draw.own(meter, seat))
        yield from alike("stage", _CUBE, draw.own("grow", seat), _LIVING_GENERATIONS)
    food = pack.start_tile.food + sum(tile.food * tile.copies for tile in pack.tiles)
    yield from alike("cube", _CUBE, draw.token("cube"), food)


PRINTING = Printing(_pieces, ("faces.css", "print.css"))
