"""Ground cards of water and marsh."""

from nohara.art.draw import (
    BARK,
    Look,
    blob,
    by_name,
    dots,
    faded,
    leaf,
    line,
    oval,
    path,
    put,
    ring,
    stone,
    stroke,
    tuft,
)
from nohara.art.nature import fern
from nohara.games.meadow.art.scenery.props import (
    FOAM,
    MOSS,
    TIMBER,
    WATER,
    beetle,
    cattail,
    frog,
    pool,
    toadstool,
)
from nohara.games.meadow.art.scenery.scatter import dashes, flowers, leaves, specks
from nohara.games.meadow.art.scenery.settings import MORNING, setting, trunks

_MUD = "#85684a"
_SEDGE = "#5f9048"


def muddy_bank(look: Look) -> str:
    prints = "".join(
        f"M{x} {y}l-5-2m5 2-3-5m3 5 1-5" for x, y in ((58, 70), (70, 74), (72, 86), (86, 88))
    )
    return (
        setting(look, "wetland", 36)
        + blob("100,40! 66,50 42,66 30,86 6,100! 100,100!", "#a88c68")
        + blob("100,44! 70,54 48,68 38,88 22,100! 100,100!", _MUD)
        + oval(82, 62, 9, 2.4, "#a4c8cc")
        + stroke(prints, "#4f3a2a", 1.1)
        + line("44,92 49,86 55,91 61,88", "#e89c90", 2.4)
        + cattail(88, 50, 36)
        + tuft(74, 53, 15, _SEDGE)
    )


def brook(look: Look) -> str:
    return (
        setting(look, "grass", 30)
        + blob("52,29! 30,40 28,52 0,68! 0,100! 100,100! 96,78 76,56 62,42 70,29!", WATER)
        + stroke("M48 40q-2 6 4 12M36 70q-6 8-16 12M58 80q0 8-6 14M74 78q3 6 1 12", FOAM, 1.2)
        + oval(54, 69, 30, 4, "#b4dce4")
        + stone(34, 68, 7)
        + stone(52, 70, 8, "#b9b3a6")
        + stone(71, 68, 7)
        + tuft(88, 62, 20, _SEDGE)
        + flowers((8, 44, 26, 58), 3, 1.8, "#f7d23e")
    )


def reed_bed(look: Look) -> str:
    reed = (
        stroke("M0 0q0-30 3-52", "#a89448", 1.1)
        + path("M0-18q6-10 14-10-8 4-14 12zM1-30q-4-8-11-9 7 4 11 11z", "#8aa04c")
        + leaf(3, -50, 16, 28, "#9a7260", 0.22)
    )
    return (
        setting(look, "wetland", 62, MORNING)
        + dashes((2, 64, 98, 68), 40, "q1-14 3-26", "#c4b068", 1.3)
        + "".join(
            put(reed, x, y, scale)
            for x, y, scale in (
                (20, 76, 0.75),
                (34, 80, 0.95),
                (72, 78, 0.9),
                (48, 86, 1.1),
                (84, 88, 1.05),
                (62, 92, 1.2),
            )
        )
        + stroke("M43 87h10M56 93h12M79 89h10", FOAM)
    )


def ditch(look: Look) -> str:
    return (
        setting(look, "grass", 36)
        + path("M54 35h12l30 65H14z", _MUD)
        + path("M57 35h6l23 65H24z", WATER)
        + stroke("M4 46l38-6M2 58l36-10M96 46l-18-6", "#79a350", 1.6)
        + path("M32 54h54l2 6H30z", TIMBER)
        + path("M30 60h58v2.5H30z", BARK)
        + specks((36, 84, 48, 97), 7, 1.3, "#a4cc60")
        + ring(62, 80, 10, FOAM, 0.7)
        + beetle(62, 80, 1.1, "#4a5a2c")
        + cattail(90, 92, 34)
    )


def sedge_fen(look: Look) -> str:
    clump = (
        oval(0, 0, 13, 3.5, "#5a7040")
        + tuft(-5, 0, 22, "#86ac50")
        + tuft(5, 0, 20, "#86ac50")
        + tuft(0, 1, 27, "#4a8040")
        + stroke("M2-27v-4M-14-19l-2-3M15-22l2-3", BARK, 2)
    )
    return setting(look, "wetland", 42) + "".join(
        put(clump, x, y, scale)
        for x, y, scale in ((52, 50, 0.45), (84, 56, 0.65), (24, 66, 0.85), (64, 88, 1.4))
    )


def _lily_pad(x: float, y: float, scale: float) -> str:
    return put(
        path("M0 0l14 4A16 7 0 1 1 16-1z", "#4f9455")
        + stroke("M0 0l-10-3M0 0l-8 4M0 0l3-5", "#7fb870", 0.6),
        x,
        y,
        scale,
    )


def lily_pond(look: Look) -> str:
    petals = "".join(
        leaf(0, 0, 19, turn, colour, 0.32)
        for turn, colour in (
            (-75, "#ee9cb8"),
            (75, "#ee9cb8"),
            (-42, "#f6bcd0"),
            (42, "#f6bcd0"),
            (0, "#fde0e8"),
        )
    )
    return (
        setting(look, "wetland", 28, ground="#62a8bc")
        + _lily_pad(46, 38, 0.6)
        + _lily_pad(76, 50, 1.1)
        + _lily_pad(20, 58, 0.9)
        + _lily_pad(58, 80, 1.8)
        + put(petals + oval(0, -2, 4, 2.5, "#f6c343"), 56, 80, 1.15)
        + frog(76, 51, 1)
    )


def spring(look: Look) -> str:
    return (
        setting(look, "grass", 52, "#dcebd4")
        + pool(54, 80, 42, "#8f948c")
        + stone(56, 68, 32, "#94968f")
        + stone(26, 72, 13)
        + stone(84, 72, 12)
        + blob("34,42 48,29 74,35 80,46 64,40 48,38", MOSS)
        + oval(56, 49, 8, 5, "#352c30")
        + oval(56, 79, 13, 3.5, FOAM)
        + path("M51 50h10q3 12 2 29H49q-1-17 2-29z", "#a4d8e8")
        + stroke("M54 54v14M59 62v14", "#fff", 0.9)
        + fern(24, 60, 15)
        + frog(83, 60, 0.8)
    )


def peat_bog(look: Look) -> str:
    cotton = stroke("M0 0q2-12 0-26", "#6f7a3c", 0.9) + dots(
        "0,-28 3,-27 1,-30 5,-29", 2.6, "#fffdf6"
    )
    return (
        setting(look, "wetland", 42, "#e4e4ec", "#527684")
        + oval(22, 52, 22, 5, "#a8a850")
        + oval(80, 56, 20, 5, "#b4704c")
        + blob("22,92 36,74 62,68 88,76 96,92 60,98", "#93ac48")
        + flowers((36, 78, 88, 92), 10, 2, "#b8584a", "#dc9468")
        + put(cotton, 24, 52, 0.7)
        + put(cotton, 44, 76, 1.2)
        + put(cotton, 84, 56, 0.9)
        + toadstool(66, 76, 20, "#d98a30")
    )


def alder_carr(look: Look) -> str:
    alder = path("M-12 0q8-5 8-16l-3-50h5l3 44 5-44h4L6-16q0 11 8 16L4-3 1 1l-4-4z", "#54443c")
    return (
        setting(look, "wetland", 58, "#dcebd4", "#6aa4a8")
        + trunks(58, "#94ac94")
        + faded(stroke("M27 72v14M67 86v12", "#33484c", 7), 0.3)
        + put(alder, 26, 70, 0.9)
        + put(alder, 66, 85, 1.15)
        + dots("10,8 30,12 50,6 68,12 88,10", 13, "#3f7548")
        + leaves((6, 6, 94, 28), 14, 10, ("#5f9650", "#86b45c"))
        + stroke("M48 87h36M12 72h28", FOAM)
        + tuft(90, 76, 16, _SEDGE)
    )


PLANS = by_name(
    muddy_bank, brook, reed_bed, ditch, sedge_fen, lily_pond, spring, peat_bog, alder_carr
)
