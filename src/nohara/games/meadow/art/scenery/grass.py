"""Ground cards of open grassland."""

import math

from nohara.art.draw import (
    BARK,
    GREEN,
    SOOT,
    WHITE,
    Look,
    blob,
    box,
    by_name,
    dark,
    dot,
    dots,
    light,
    mirror,
    oval,
    path,
    put,
    stone,
    stroke,
)
from nohara.art.nature import bush
from nohara.games.meadow.art.scenery.props import (
    FOAM,
    HEARTWOOD,
    STRAW,
    TIMBER,
    WATER,
    beetle,
    butterfly,
    cattail,
    frog,
    grub,
    sheep,
    toadstool,
    tree,
)
from nohara.games.meadow.art.scenery.scatter import flowers, grass, leaves, places
from nohara.games.meadow.art.scenery.settings import (
    BLUE,
    MORNING,
    close_up,
    distance,
    hill,
    setting,
    shadow,
    sky,
)


def green_turf(look: Look) -> str:
    return (
        setting(look, "grass", 52)
        + tree(78, 51, 18, "#7fae5e")
        + hill((76, 68, 72, 66), "#84b058")
        + grass((4, 78, 92, 98), 12, 15, GREEN)
        + flowers((30, 64, 92, 90), 6, 2.8, WHITE)
        + flowers((8, 56, 90, 68), 6, 1.4, "#f7d84e")
    )


def _molehill(x: float, y: float, scale: float) -> str:
    earth = blob("-22,0! -12,-11 0,-16 12,-11 22,0! 0,3", "#7d5636")
    return put(earth + dots("-11,-4 -4,-10 3,-3 9,-7 14,-1 -3,-1", 1.1, "#a87c50"), x, y, scale)


def molehills(look: Look) -> str:
    mole = (
        blob("54,72 54,56 62,49 73,52! 69,59 70,72", "#4a4450")
        + dot(73, 52, 2, "#f0a0a0")
        + dot(64, 54, 0.8, SOOT)
    )
    return (
        setting(look, "grass", 42)
        + _molehill(82, 52, 0.5)
        + _molehill(26, 60, 0.75)
        + mole
        + _molehill(62, 85, 1.3)
        + oval(53, 67, 4, 2.8, "#f0b4a8", -30)
        + oval(71, 67, 4, 2.8, "#f0b4a8", 30)
    )


def _nettle(x: float, y: float, scale: float, colour: str) -> str:
    teeth = (
        "M0 0q1-7 7-7l1 1 3-1v1.5l3-.3v1.6l3 .2-.3 1.5L23 0l-6.3 2.5.3 1.5-3 .2v1.6l-3-.3V7L8 6 "
        "7 7Q1 7 0 0z"
    )
    blade = path(teeth, colour) + stroke("M-2 0h19M4 0l4-4M4 0l4 4", light(colour, 0.35), 0.6)
    side = "".join(
        put(blade, 2, -24 - step * 15, 0.95 - step * 0.22, 30 - step * 32) for step in range(3)
    )
    return put(stroke("M0 0v-54", dark(colour), 1.4) + mirror(side), x, y, scale)


def nettle_patch(look: Look) -> str:
    return (
        setting(look, "grass", 60)
        + _nettle(20, 78, 0.7, "#5f9650")
        + _nettle(86, 76, 0.6, "#5f9650")
        + _nettle(55, 96, 1.2, "#356e3c")
        + grub(70, 68, 0.7, "#d8dc70")
    )


def _tussock(x: float, y: float, scale: float) -> str:
    back = "M0 0Q-6-22-22-16M0 0q-4-28-14-30M0 0q0-20 1-36M0 0q4-28 15-29"
    front = "M-3 0q-6-14-20-6M3 0q6-14 20-7M2 0q6-22 20-18M-1 0q-2-16-7-24M1 0q2-16 7-25"
    art = oval(0, -1, 11, 4, "#7d7a3c") + stroke(back, "#d2c064", 1.8) + stroke(front, "#4f8038", 2)
    return put(art, x, y, scale)


def tussocks(look: Look) -> str:
    return (
        setting(look, "grass", 48)
        + _tussock(82, 58, 0.55)
        + _tussock(26, 66, 0.8)
        + _tussock(62, 90, 1.4)
        + beetle(88, 90, 0.8)
    )


def pasture(look: Look) -> str:
    hide = "#8a5232"
    cow = (
        stroke("M31 56q-5 6-4 16", WHITE, 1.5)
        + stroke("M41 68v14M62 68v14", "#d9d2c0", 4)
        + oval(45, 72, 4, 3, "#f0b4a8")
        + stroke("M35 68v16M68 68v16", WHITE, 4.5)
        + stroke("M34 85h2M67 85h2", SOOT, 3)
        + box(30, 50, 43, 22, WHITE, 8)
        + path("M38 50h14q2 10-6 11t-8-11zM52 72q0-10 8-9t6 9z", hide)
        + stroke("M71 44q-3-2-2-5M81 44q3-2 2-5", HEARTWOOD, 1.6)
        + oval(76, 48, 12, 2.4, hide)
        + box(69.5, 43, 13, 18, hide, 6)
        + path("M74 43h4l1 14h-6z", WHITE)
        + oval(76, 59, 6.5, 4.2, "#f0b4a8")
        + dots("72,51 80,51 74,59 78,59", 0.9, SOOT)
    )
    return (
        setting(look, "grass", 50, BLUE)
        + stroke("M0 46h100M0 51h100M8 43v11M28 43v11M90 42v11", TIMBER, 1.2)
        + shadow(52, 86, 22)
        + cow
    )


def _trefoil(x: float, y: float, scale: float, turn: float) -> str:
    leaflet = path("M0 0C-11-9-4-14 0-13 4-14 11-9 0 0z", "#3f8446") + stroke(
        "M-3-6l3-2 3 2", "#a8d08c", 0.8
    )
    return put("".join(put(leaflet, turn=angle) for angle in (0, 120, 240)), x, y, scale, turn)


def clover_patch(look: Look) -> str:
    head = dot(0, 0, 8, "#d9709a") + stroke(
        "M0 5v-3M-4 3l-1-3M4 3l1-3M-2-2l-1-3M2-2l1-3", "#f6c4d4", 1.6
    )
    return (
        close_up(look, "grass")
        + "".join(
            _trefoil(x, y, 0.7 + x % 3 * 0.12, x * 7 % 120) for x, y in places((10, 14, 90, 90), 10)
        )
        + put(head, 40, 48, 1.2)
        + put(head, 74, 72, 1.3)
        + butterfly(70, 30, 1.5, "#f9dc58")
    )


def field_margin(look: Look) -> str:
    return (
        setting(look, "grass", 40, BLUE)
        + path("M0 42l70-3Q44 56 0 80z", STRAW)
        + stroke("M0 50l40-9M0 60l52-20M0 70q36-14 61-30", "#c4922e", 1.2)
        + grass((36, 66, 94, 98), 12, 18, GREEN)
        + flowers((60, 46, 94, 62), 4, 1.7, "#5a7fd0", "#2f4a90")
        + flowers((36, 62, 90, 88), 5, 3.6, "#dd4230", SOOT)
        + butterfly(56, 30, 1.3, "#f08c30")
    )


def fairy_ring(look: Look) -> str:
    angles = sorted((step * math.tau / 11 for step in range(11)), key=math.sin)
    caps = "".join(
        toadstool(
            round(54 + 33 * math.cos(a)),
            round(71 + 16 * math.sin(a)),
            round(15 + 4 * math.sin(a)),
            "#d9985a",
        )
        for a in angles
    )
    return (
        setting(look, "grass", 42, "#e9dcec")
        + oval(54, 70, 40, 20, "#6f9e4a")
        + oval(54, 69, 26, 11, "#aacb74")
        + caps
    )


def dewy_grass(look: Look) -> str:
    drop = (
        dot(0, 0, 3.6, "#cdeef4")
        + path("M-3 1q3 3 6 0-1 3-3 3t-3-3z", "#8cc4d8")
        + dot(-1, -1.2, 1, "#fff")
    )
    return (
        sky(look, MORNING)
        + dot(66, 44, 22, "#fff6dc")
        + hill((74, 68, 72, 66), "#b4d088")
        + path(
            "M8 100Q8 50 34 24 18 56 18 100zM78 100q0-50 16-76-8 40-6 76zM44 100Q44 60 26 "
            "44q28 16 27 56z",
            "#86b458",
        )
        + path(
            "M24 100Q30 30 80 20 40 40 35 100zM50 100q8-44 46-42-28 8-35 42zM0 100V70q8 10 10 30z",
            "#4f8c3e",
        )
        + grass((4, 98, 92, 100), 9, 15, "#3f7536")
        + put(drop, 76, 26, 1.3)
        + put(drop, 47, 39)
        + put(drop, 34, 62, 0.9)
        + put(drop, 92, 63, 0.9)
        + frog(72, 65, 1.15)
    )


def scrub(look: Look) -> str:
    return (
        setting(look, "grass", 56)
        + tree(32, 66, 36, "#86ae4a")
        + bush(84, 68, 20, "#6f9e4a")
        + stroke("M62 82V34M62 60l-9-12M62 52l10-12", BARK, 1.8)
        + leaves((48, 22, 78, 48), 15, 11, ("#4f8440", "#79a843", "#a4c458"))
        + bush(42, 84, 22, "#4f8440")
        + bush(76, 90, 19, "#5f9242")
        + flowers((34, 70, 50, 80), 4, 1.3, WHITE)
    )


def water_meadow(look: Look) -> str:
    return (
        setting(look, "grass", 42)
        + tree(80, 44, 24, "#8ab478")
        + blob("100,50! 56,52 40,58 62,67 44,78 0,84! 0,100! 60,96 92,76 76,61 100,56!", WATER)
        + stroke("M54 57h10M68 76h12M38 88h16", FOAM)
        + cattail(90, 96, 38)
        + grass((6, 58, 36, 76), 4, 12, GREEN)
        + flowers((8, 52, 38, 72), 6, 2, "#f7d23e")
    )


def stony_pasture(look: Look) -> str:
    return (
        distance(look, "rock", 46)
        + hill((56, 48, 44, 48), "#9cc068")
        + grass((4, 60, 92, 97), 10, 6, "#79a350")
        + stone(26, 64, 12)
        + stone(86, 56, 7)
        + sheep(58, 62, 1.6)
        + stone(72, 90, 18)
        + stone(46, 88, 8, "#b9b3a6")
    )


PLANS = by_name(
    green_turf,
    molehills,
    nettle_patch,
    tussocks,
    pasture,
    clover_patch,
    field_margin,
    fairy_ring,
    dewy_grass,
    scrub,
    water_meadow,
    stony_pasture,
)
