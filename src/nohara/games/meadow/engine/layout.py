"""The shape of the market: its spaces, its notches, and where a tile points (M8, M23)."""

from typing import Final

from nohara.games.meadow.engine.components import EAST, NORTH, SOUTH, WEST

SIZE: Final = 4
SPACES: Final = 16
"""A space is `row * SIZE + column`, from the top left."""
NOTCHES: Final = 12
"""The left side downward, the bottom rightward, then the right side downward."""

ROW_NAMES: Final = "abcd"
SIDES: Final[tuple[str, ...]] = ("left", "bottom", "right")
CLOCKWISE: Final[tuple[int, ...]] = (8, 9, 10, 11, 7, 6, 5, 4, 3, 2, 1, 0)


def space_name(space: int) -> str:
    return f"{ROW_NAMES[space // SIZE]}{space % SIZE + 1}"


def notch_name(notch: int) -> str:
    side, line = notch // SIZE, notch % SIZE
    return f"{SIDES[side]}-{str(line + 1) if side == 1 else ROW_NAMES[line]}"


def space_reached(notch: int, count: int) -> int:
    """The nearest card counts as 1."""
    side, line = notch // SIZE, notch % SIZE
    if side == 0:
        return line * SIZE + count - 1
    if side == 1:
        return (SIZE - count) * SIZE + line
    return line * SIZE + SIZE - count


def feeding_deck(column: int, second_half: bool) -> int:
    if column == 0:
        return WEST
    if column == SIZE - 1:
        return EAST
    return NORTH if second_half else SOUTH
