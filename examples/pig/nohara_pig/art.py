"""The die's faces, and the picture on the home page."""

from nohara.art.covers import landscape
from nohara.art.draw import box, put
from nohara.art.icons import IconSet
from nohara.art.icons.pen import disc, solid

# On a grid of three by three, read like a page.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def _pips(face: int) -> str:
    places = [divmod(int(pip), 3) for pip in _PIPS[face]]
    return solid(*(disc(6 + 6 * column, 6 + 6 * row, 2.2) for row, column in places))


ICONS = IconSet({f"die-{face}": _pips(face) for face in _PIPS})


def cover() -> str:
    die = box(0, 0, 24, 24, "#fffaf0", 4) + f'<g color="#2d2a22">{_pips(5)}</g>'
    return landscape("#fbe3dc", ("#c5dca8", "#a5c884", "#84b166"), "", put(die, 232, 90, 6.5, -12))
