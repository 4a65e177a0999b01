"""Herbivores' meters, tile features, actions, seasons and traits."""

from nohara.art.draw import mirror, put
from nohara.art.icons import IconSet
from nohara.art.icons.pen import around, disc, pen, solid

_PIPS: dict[int, list[tuple[float, float]]] = {
    1: [(12, 12)],
    2: [(7, 17), (17, 7)],
    3: [(7, 17), (12, 12), (17, 7)],
    4: [(7, 7), (17, 7), (7, 17), (17, 17)],
    5: [(7, 7), (17, 7), (12, 12), (7, 17), (17, 17)],
    6: [(x, y) for x in (7.3, 16.7) for y in (6.5, 12, 17.5)],
}
_FOOTPRINT = pen("M0 4.5V-5.5M0 4.5l-4.3-6M0 4.5l4.3-6", 2.7) + solid(disc(0, 3.3, 2.6))
_CLAW = solid("M5-11Q4 3-5 11-4-2 5-11z")
_FIR = solid("M0-10 4.5-3.5h-2L6 2H3.5L7 7.5H1.3V11h-2.6V7.5H-7L-3.5 2H-6l3.5-5.5h-2z")


def _die(face: int) -> str:
    radius = 3 if face == 1 else 2.1
    body = "M6 1.5h12q4.5 0 4.5 4.5v12q0 4.5-4.5 4.5H6q-4.5 0-4.5-4.5V6q0-4.5 4.5-4.5z"
    return solid(body, *(disc(x, y, radius) for x, y in _PIPS[face]))


_BASIC = {
    "food": solid("M3.5 19Q1 4 22 2.5 23 21 6 20.5L3.5 23 2 21.5z", "M5.5 17.7 17 7.5 6.8 19z"),
    "drink": solid(
        "M12 1q8 10 8 14a8 8 0 0 1-16 0q0-4 8-14z", "M7 14.5q-.3 5.5 5 5.5-3.5-1.7-5-5.5z"
    ),
    "vitality": solid(
        "M12 22Q1.5 14.5 1.5 8.5a5.4 5.4 0 0 1 10.5-2 5.4 5.4 0 0 1 10.5 2q0 6-10.5 13.5z"
    ),
    "water": pen("".join(f"M2 {y}q2.5-3 5 0t5 0 5 0 5 0" for y in (6, 12, 18)), 2.6),
    "shelter": solid("M.5 21 3 10l6-6.5L17 5l5 7 1.5 9h-7q0-9.5-4.5-9.5T7.5 21z"),
    "site": pen("M6 21V2.5") + solid("M6 2.5h15L17 8l4 5.5H6z", disc(7, 21.5, 5, 1.6)),
    "mountain": solid(
        "M0 21 6.5 8l3 5L15 2.5 24 21z", "M15 6l-2.5 4.8 1.5-.8 1.2 1.7 1-1.7 1.2.8z"
    ),
    "camouflage": solid(
        "M.5 12Q7 3.5 15 5.3L12.6 7.7A4.4 4.4 0 0 0 7.7 12.6L4.3 16Q2 14.3.5 12z",
        "M23.5 12Q17 20.5 9 18.7l2.4-2.4a4.4 4.4 0 0 0 4.9-4.9L19.7 8q2.3 1.7 3.8 4z",
    )
    + pen("M3.5 20.5l17-17", 2.4),
    "weight": solid("M6 8h12l4 14H2z") + pen(disc(12, 5.3, 3), 2),
    "vision": solid("M.5 12Q12-2 23.5 12 12 26 .5 12z", disc(12, 12, 4.8), disc(12, 12, 1.6, 3.8)),
    "dice": put(put(_die(5), -12, -12), 12, 12, 0.9, 14),
    "nest": solid(
        "M4.7 11.8Q3.5 4.5 7.3 4t4.2 7.8zM12.5 11.8Q12.7 3 16.6 3.5t2.8 8.3z",
        "M.5 13h23Q22 22 12 22T.5 13z",
        "M4.5 15.2l8 2.7-.4 1.1zM11.5 15l8 .7-.3 1.2z",
    ),
    "egg": solid(
        "M12 1.5c4.5 0 8 7.5 8 13a8 8 0 0 1-16 0c0-5.5 3.5-13 8-13z",
        disc(14, 9, 1.3),
        disc(15.5, 15, 1.8),
        disc(9, 17, 1.1),
    ),
    "cube": solid("M12 1.5l9 5-9 5-9-5zM2.4 7.8l8.9 4.9V23l-8.9-5zM21.6 7.8V18l-8.9 5V12.7z"),
    "walk": put(_FOOTPRINT, 6.3, 16.5, turn=-6) + put(_FOOTPRINT, 17.5, 7.5, turn=8),
    "migrate": pen(disc(12, 12, 10), 2) + solid("M18 6l-3.7 8.3L6 18l3.7-8.3z", disc(12, 12, 1.3)),
    "grow": pen("M4.5 19.5v-2M12 19.5v-8M19.5 19.5v-15", 5.4),
    "leave": pen("M11 22V2.5")
    + solid("M11 2.5h12l-3 4.5 3 4.5H11z")
    + pen("M4.5 4v9M1.5 10.5l3 3.5 3-3.5M4 21.5h14"),
    "intimidate": solid(
        "M1 21V9q1-6 8-6l8 .5q2 1.5 1 4.5l-1.5 2.5-1.3-1.7-1.7 2.4-1.2-1.6L7.5 13"
        "l4.7 2.8 1.2-1.5 1.3 2.6 1.6-1.2.7 3.8q-6 1-9-1L7 21z",
        disc(7.5, 7.3, 1.3),
    )
    + pen("M20 9.5l2.5-2M19.5 13H23M20 16.5l2.5 2", 1.6),
    "warm": solid(disc(12, 12, 5.2)) + around(pen("M0-8.2v-2.6"), 8),
    "cold": around(pen("M0 0v-10.5M-3-9l3 3 3-3", 1.7), 6),
    "growth": pen("M12 22V12")
    + solid("M12 15Q2 16 1.5 6 12 5 12 15zM12 12Q12 2 22.5 2.5 23 12 12 12z"),
    "hunt": put(_CLAW, 5.5, 10, 0.85) + put(_CLAW, 12, 12, 1.08) + put(_CLAW, 18.5, 14, 0.85),
    "death": solid(
        "M3 11a9 9 0 0 1 18 0q0 5-4 6v5h-2.7v-3h-1v3h-2.6v-3h-1v3H7v-5q-4-1-4-6z",
        disc(8.3, 11.5, 2.4),
        disc(15.7, 11.5, 2.4),
    ),
    "desert": solid(
        "M.5 21Q5 18 8.5 11q3 4.5 7.5 7-4 1-6.5 3zM12 21q5-3.5 11.5-4v4z",
        disc(17.5, 7, 4),
    ),
    "grassland": pen("M2 21h20")
    + mirror(pen("M6.5 18v-7M4 18l-2-4.5M9 18l1.5-4", 1.8), 12)
    + pen("M12 9V3M9.5 9 8 5.5M14.5 9 16 5.5", 1.8),
    "shrub": solid(
        "M5 19a4.7 4.7 0 0 1 0-9.3 7.2 7.2 0 0 1 14 0 4.7 4.7 0 0 1 0 9.3h-5.7v-2.5"
        "l3-3.5-.8-.8L12 15l-3.5-2.8-.8.8 3 3.5V19z"
    )
    + pen("M5 21.5h14M12 18v3", 1.6),
    "forest": put(_FIR, 7.3, 12) + put(_FIR, 18.3, 14.5, 0.77),
}

_PLUS = pen("M12 3.5v17M3.5 12h17", 5.5)
_MINUS = pen("M3.5 12h17", 5.5)


def _qualified(subject: str, qualifier: str) -> str:
    """An icon with a smaller drawing at its lower right."""
    return put(_BASIC[subject], scale=0.68) + put(qualifier, 12.5, 12.5, 0.48)


def _stride(ground: str) -> str:
    return put(_FOOTPRINT, 7, 8) + pen("M15 4l4.5 4-4.5 4") + ground


_TRAITS = (
    {
        "upkeep": _qualified("food", _MINUS),
        "income": _qualified("food", _PLUS),
        "intimidation": _qualified("dice", _PLUS),
        "weight": _qualified("weight", _PLUS),
        "camouflage": _qualified("camouflage", _PLUS),
        "shelter-camouflage": _qualified("camouflage", _BASIC["shelter"]),
        "healing": _qualified("vitality", _PLUS),
        "extra-walk": _qualified("walk", _PLUS),
        "grassland-stride": _stride(
            solid("M2 23 1 17l4 3.5L7 16l2.5 4.5L12 16l2.5 4.5L17 16l2 4.5 4-3.5-1 6z")
        ),
        "water-stride": _stride(pen("M2 20q2.5-3 5 0t5 0 5 0 5 0", 2.6)),
    }
    | {
        f"{action}-{meter}": _qualified(action, _BASIC[meter])
        for action, meter in (
            ("nest", "food"),
            ("nest", "drink"),
            ("walk", "drink"),
            ("migrate", "drink"),
            ("intimidate", "drink"),
        )
    }
    | {
        f"grow-{meter}": put(_BASIC["grow"], 6.5, 6.5, 0.74) + put(_BASIC[meter], scale=0.54)
        for meter in ("food", "drink")
    }
)

_SHAPES = (
    _BASIC
    | {f"die-{face}": _die(face) for face in _PIPS}
    | {f"trait-{trait}": icon for trait, icon in _TRAITS.items()}
)

_COLOURS = {
    "food": "#3f7a24",
    "drink": "#1f72a6",
    "vitality": "#bd3a32",
    "water": "#1f72a6",
    "shelter": "#5d5348",
    "site": "#6b5227",
    "mountain": "#5d5348",
    "camouflage": "#3e6248",
    "weight": "#55525c",
    "vision": "#6a3f2b",
    "dice": "#9a4630",
    "nest": "#80552e",
    "egg": "#80552e",
    "cube": "#3f7a24",
    "walk": "#6b5227",
    "migrate": "#6b5227",
    "grow": "#6b5227",
    "leave": "#6b5227",
    "intimidate": "#9a4630",
    "warm": "#a85a08",
    "cold": "#2569a8",
    "growth": "#3f7a24",
    "hunt": "#9c2a1f",
    "death": "#484a52",
    "desert": "#96690f",
    "grassland": "#6f7519",
    "shrub": "#4f7526",
    "forest": "#2a6136",
}

ICONS = IconSet(_SHAPES, _COLOURS)
