"""Landscape cards of farmed country, 150 x 100."""

from nohara.art.draw import (
    BARK,
    GREEN,
    SOOT,
    Look,
    box,
    by_name,
    dot,
    dots,
    leaf,
    nums,
    oval,
    path,
    put,
    stroke,
)
from nohara.art.nature import cloud, conifer
from nohara.games.meadow.art.scenery.props import SNOW, flock, hamlet_house, sheep, tree
from nohara.games.meadow.art.scenery.scatter import dashes, flowers, specks
from nohara.games.meadow.art.scenery.settings import BLUE, WIDE, hills, sky

_RED_ROOF = "#bd5136"


def _rows(top: int, width: int, colour: str) -> str:
    """Crop rows that widen towards us from a vanishing point."""
    return path(
        "".join(
            f"M{75 + step * 9} {top}h2L{nums(75 + step * 28 + width, 100)}h{-2 * width}z"
            for step in range(-7, 8)
        ),
        colour,
    )


def wheat_field(look: Look) -> str:
    ear = stroke("M0 0v-36", "#b98a2c") + stroke(
        "".join(f"M-2.5 {y - 3}l2.5 3 2.5-3" for y in range(-22, -38, -4)), "#fbe6a0", 2.2
    )
    return (
        sky(look, BLUE, WIDE)
        + cloud(64, 24, 0.7)
        + cloud(122, 18, 0.5)
        + hills(((46, 40, 46, 42), "#a8c488"))
        + tree(108, 51, 24)
        + hamlet_house(88, 50, 0.7, _RED_ROOF)
        + hills(((52, 48, 50, 52), "#eec85c"), ((70, 62, 68, 74), "#dca83c"))
        + dashes((4, 72, 146, 98), 26, "l1-5", "#f3d474")
        + "".join(
            put(ear, x, 102, scale, turn)
            for x, scale, turn in ((104, 1, -8), (116, 1.25, 2), (128, 1.1, 8), (139, 1.3, 6))
        )
        + flowers((50, 78, 92, 92), 3, 2.4, "#dd4230", SOOT)
    )


def rolling_hills(look: Look) -> str:
    return (
        sky(look, "#d4e9ec", WIDE)
        + cloud(108, 22, 0.7)
        + hills(((44, 32, 44, 36, 42), "#b0cfb0"), ((46, 54, 44, 50, 60), "#a8c870"))
        + tree(78, 46, 17)
        + hills(((74, 66, 66, 54, 50), "#c9d470"))
        + dots("100,58 106,56 112,54 118,53 124,52", 3, "#5f9242")
        + hills(((66, 70, 80, 86, 78), "#79ac54"))
        + tree(126, 86, 34, "#4f8440")
        + sheep(62, 88)
        + sheep(88, 93, 1.1)
        + sheep(92, 72, 0.7)
    )


def lavender_field(look: Look) -> str:
    return (
        sky(look, "#f6e2e0", WIDE)
        + dot(58, 30, 11, "#fff6e4")
        + hills(((42, 34, 42, 32, 38), "#c4b8d4"))
        + box(0, 50, WIDE, 50, "#7f9460")
        + _rows(50, 11, "#8f6cc0")
        + _rows(50, 4, "#b094dc")
        + specks((4, 66, 146, 98), 30, 0.9, "#dcccf0")
        + hamlet_house(104, 50, 1.1, "#c9704a")
        + oval(124, 38, 3.5, 13, "#3f6b48")
        + oval(132, 41, 3, 10, "#3f6b48")
        + tree(24, 51, 16)
    )


def _village(roofs: tuple[str, str], wall: str, pane: str) -> str:
    church = (
        box(80, 34, 10, 28, wall) + path("M78 35l7-19 7 19z", roofs[1]) + dot(85, 41, 2.2, pane)
    )
    homes = ((62, 60, 0.9), (104, 61, 1), (42, 68, 1), (82, 71, 1.2), (120, 73, 1.2))
    return church + "".join(
        hamlet_house(x, y, scale, roofs[index % 3 == 1], wall, pane)
        for index, (x, y, scale) in enumerate(homes)
    )


def village(look: Look) -> str:
    return (
        sky(look, "#d4e9ec", WIDE)
        + cloud(124, 22, 0.6)
        + hills(((46, 36, 46, 38, 44), "#b4d0b4"), ((68, 58, 54, 62), "#a4c470"))
        + tree(134, 64, 22)
        + tree(24, 66, 20)
        + _village((_RED_ROOF, "#6a5a70"), "#f7edd6", "#5a6470")
        + hills(((76, 80, 78, 82), "#84b058"))
        + path("M98 78q-2 10-36 22h34q14-12 8-22z", "#ecd9a8")
        + flock(44, 26)
    )


def snowy_village(look: Look) -> str:
    return (
        sky(look, "#34446f", WIDE)
        + dot(122, 20, 8, "#f8ecc0")
        + hills(((46, 36, 46, 38, 44), "#5f729f"), ((68, 58, 54, 62), "#b8c8e2"))
        + conifer(138, 66, 26, "#33566a")
        + conifer(22, 68, 26, "#33566a")
        + _village((SNOW, "#dfe9f5"), "#9a6c58", "#fbd860")
        + hills(((76, 80, 78, 82), "#e6eef8"))
        + dot(106, 89, 5.5, "#fff")
        + dot(106, 81, 3.8, "#fff")
        + stroke("M103 84h6l1 3", "#d6382e", 1.5)
        + dots("105,80 108,80", 0.5, SOOT)
        + specks((4, 4, 146, 70), 28, 0.9, "#fff")
    )


def vineyard(look: Look) -> str:
    vines = "".join(
        put(
            stroke("M0 0v-9M-7-8H9", BARK)
            + dots("-4,-10 0,-12 4,-10", 3.4, "#6f9e42")
            + dots("-1,-13 3,-11", 1.6, "#9cc058")
            + path("M1-8h4l-2 5z", "#6a3a84"),
            x,
            y + (75 - x) // 12,
            scale,
        )
        for y, scale, gap in ((59, 0.7, 12), (73, 1.05, 18), (94, 1.5, 26))
        for x in range(8, 148, gap)
    )
    bunch = dots("-6,0 0,-1 6,0 -4,6 3,6 8,5 -1,12 5,11 2,17", 3.7, "#6a3a84") + dots(
        "-7,-1 -1,-2 -5,5 2,5 -2,11 1,16", 0.9, "#c4a0d8"
    )
    return (
        sky(look, "#fbeac4", WIDE)
        + hills(((40, 34, 42, 38), "#c4cc9c"))
        + hamlet_house(72, 45, 0.9, "#c9704a")
        + hills(((54, 45, 48, 60), "#d9b878"))
        + vines
        + stroke("M150 10q-24 0-44 12M124 15v16", BARK, 2)
        + put(bunch, 123, 34, 1.4)
        + leaf(124, 16, 22, -95, GREEN, 0.5)
        + leaf(128, 14, 22, 120, "#79a843", 0.5)
    )


PLANS = by_name(wheat_field, rolling_hills, lavender_field, village, snowy_village, vineyard)
