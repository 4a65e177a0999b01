"""Where each piece lies on the paper.

Pieces of one size touch, so that one cut serves two. Each block of them is centred between the
long edges, and a sheet is turned over about those.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from nohara.table.printing.pieces import LARGEST, Piece, Size

_GAP = 10
"""Between two blocks: room for the marks of both."""
_MARK_FROM, _MARK_TO = 1, 4
"""A cut mark's ends, measured from its block."""

Line = tuple[float, float, float, float]


class Place(NamedTuple):
    """In millimetres from the page's top left corner."""

    left: float
    top: float
    width: float
    height: float

    def behind(self, paper: Size) -> "Place":
        return self._replace(left=paper.width - self.left - self.width)


@dataclass
class Sheet:
    """The front of one sheet of paper. Its marks serve the back too."""

    pieces: list[tuple[Place, Piece]] = field(default_factory=list)
    marks: list[Line] = field(default_factory=list)


def lay_out(pieces: Iterable[Piece], paper: Size) -> list[Sheet]:
    by_size: dict[Size, list[Piece]] = {}
    for piece in pieces:
        by_size.setdefault(piece.size, []).append(piece)
    sheets: list[Sheet] = []
    margin, used = (paper.height - LARGEST.height) / 2, LARGEST.height
    for size, waiting in by_size.items():
        if size.width > LARGEST.width or size.height > LARGEST.height:
            raise ValueError(f"a piece of {size} is larger than {LARGEST}")
        columns = min(int(LARGEST.width // size.width), len(waiting))
        while waiting:
            if used + size.height > LARGEST.height:
                sheets.append(Sheet())
                used = 0
            fit = columns * int((LARGEST.height - used) // size.height)
            block, waiting = waiting[:fit], waiting[fit:]
            rows = -(-len(block) // columns)
            left, top = (paper.width - columns * size.width) / 2, margin + used
            xs = [left + column * size.width for column in range(columns + 1)]
            ys = [top + row * size.height for row in range(rows + 1)]
            places = (Place(x, y, *size) for y in ys[:-1] for x in xs[:-1])
            sheets[-1].pieces += zip(places, block, strict=False)
            sheets[-1].marks += _marks(xs, ys)
            used += rows * size.height + _GAP
    return sheets


def _marks(xs: list[float], ys: list[float]) -> Iterator[Line]:
    for end, outward in ((0, -1), (-1, 1)):
        near, far = outward * _MARK_FROM, outward * _MARK_TO
        yield from ((x, ys[end] + near, x, ys[end] + far) for x in xs)
        yield from ((xs[end] + near, y, xs[end] + far, y) for y in ys)
