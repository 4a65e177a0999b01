"""Landscape cards of wild country, 150 x 100."""

from nohara.art.draw import (
    GREEN,
    WHITE,
    Look,
    blob,
    box,
    by_name,
    dot,
    dots,
    edged,
    faded,
    line,
    oval,
    path,
    put,
    stone,
    stroke,
    tuft,
)
from nohara.art.nature import bush, cloud, conifer, fern, peak
from nohara.games.meadow.art.scenery.props import (
    FOAM,
    MOSS,
    SNOW,
    WATER,
    birch,
    cattail,
    flock,
    pool,
    toadstool,
    tree,
)
from nohara.games.meadow.art.scenery.scatter import dashes, flowers, grass, leaves
from nohara.games.meadow.art.scenery.settings import (
    BLUE,
    MORNING,
    WIDE,
    hills,
    sky,
    treeline,
    trunks,
)


def mountain_lake(look: Look) -> str:
    return (
        sky(look, "#cfe5ee", WIDE)
        + peak(44, 58, 34, "#a0b0c4")
        + peak(120, 58, 32, "#a0b0c4")
        + peak(82, 58, 48, "#8494b0")
        + treeline(57, "#5f9068", WIDE)
        + box(0, 60, WIDE, 40, "#68aac8")
        + path("M46 60h74L82 92z", "#5890b4")
        + path("M73 84h18l-9 8z", "#b4d8e8")
        + dashes((20, 64, 120, 90), 8, "h11", FOAM, 0.8)
        + hills(((86, 96, 99, 94, 78), "#5f9450"))
        + conifer(138, 88, 46)
        + conifer(122, 94, 30, "#3f7d54")
        + conifer(12, 90, 34)
    )


def winding_river(look: Look) -> str:
    river = "86,36! 66,42 96,52 50,66 58,84 40,100! 104,100! 102,82 80,68 116,53 78,42 92,36!"
    return (
        sky(look, MORNING, WIDE)
        + dot(92, 28, 11, "#fff8e4")
        + hills(((30, 24, 34, 32, 24), "#b8cca8"))
        + box(0, 36, WIDE, 64, "#a4c470")
        + hills(((66, 60, 70, 66), "#8cb660"))
        + edged(blob(river, WATER), "#eedcaa", 2.5)
        + stroke("M94 56h9M62 70h9M72 86h16M62 94h12", FOAM)
        + tree(46, 56, 18)
        + tree(128, 50, 15)
        + tree(124, 88, 32, "#4f8440")
        + tree(22, 70, 22)
    )


def birch_grove(look: Look) -> str:
    return (
        sky(look, "#cfe4c0", WIDE)
        + treeline(52, "#aacc8c", WIDE)
        + trunks(72, "#e4eed4", WIDE)
        + hills(((72, 68, 72, 68), "#8cb860"))
        + "".join(
            birch(x, y, y, width)
            for x, y, width in (
                (22, 80, 5),
                (48, 88, 7),
                (72, 77, 4),
                (98, 92, 9),
                (120, 79, 5),
                (138, 87, 6),
            )
        )
        + leaves((2, 2, 148, 26), 45, 12, ("#6fa444", "#9cc450", "#c8dc6c"))
        + grass((6, 84, 142, 98), 10, 8, GREEN)
        + flowers((56, 82, 134, 96), 6, 1.5, WHITE)
    )


def misty_marsh(look: Look) -> str:
    heron = (
        stroke("M0 0v-12M3 0 1-12", "#55606a", 0.8)
        + path("M-10-11q4-11 15-9 2 8-15 9z", "#7d8c9c")
        + stroke("M4-19q4-3 0-7t2-5", WHITE, 2.2)
        + path("M7-32l8 2-8 1z", "#e0a030")
    )
    return (
        sky(look, "#e0e4e4", WIDE)
        + dot(104, 26, 11, "#faf6e8")
        + treeline(46, "#b8c8c4", WIDE)
        + tree(46, 56, 32, "#9cb4ac", "#8ca098")
        + box(0, 56, WIDE, 44, "#a4c2c6")
        + oval(34, 70, 34, 4, "#8caa88")
        + oval(122, 64, 28, 3, "#9cb49c")
        + faded(stroke("M6 50h60M50 58h94M96 42h48M6 78h44", "#fff", 6), 0.55)
        + put(heron, 86, 86, 1.2)
        + stroke("M78 87h18", FOAM)
        + grass((112, 94, 144, 100), 6, 15, "#5f8860")
        + cattail(126, 98, 40)
        + cattail(138, 98, 48, 4)
    )


def autumn_wood(look: Look) -> str:
    return (
        sky(look, "#fbe8c4", WIDE)
        + treeline(40, "#ecc080", WIDE)
        + hills(((68, 64, 66, 62), "#c4904e"))
        + path("M78 64q-4 16-28 36h50q-14-18-14-36z", "#ecd09a")
        + tree(62, 66, 40, "#e8b43c")
        + conifer(98, 66, 46, "#5f7d4c")
        + tree(30, 80, 62, "#d9702c")
        + tree(120, 86, 72, "#bd4028")
        + leaves((8, 78, 142, 97), 21, 8)
        + leaves((62, 30, 94, 70), 4, 6)
    )


def sea_dunes(look: Look) -> str:
    return (
        sky(look, BLUE, WIDE)
        + cloud(62, 24, 0.6)
        + box(0, 42, WIDE, 58, "#4f9cc0")
        + hills(
            ((58, 56, 60, 54), "#84c8d0"), ((68, 64, 68, 62), FOAM), ((71, 68, 71, 66), "#e4c68c")
        )
        + dashes((6, 46, 110, 54), 6, "q3-2 6 0", FOAM, 0.8)
        + path("M80 43V29l9 14zM78 43V33l-6 10z", WHITE)
        + hills(((70, 78, 90, 62, 54), "#f7e2ac"))
        + blob("150,54! 132,56! 128,76 104,100! 150,100!", "#e0bc78")
        + tuft(118, 64, 20, "#87964f")
        + tuft(138, 78, 24, "#74884a")
        + tuft(28, 80, 16, "#87964f")
        + flock(108, 22)
    )


def waterfall(look: Look) -> str:
    return (
        sky(look, "#d8ecdf", WIDE)
        + treeline(20, "#8cb884", WIDE)
        + path("M0 30l40-8 26 2h30l24-6 30 8v60H0z", "#8a8a88")
        + path("M48 23l18 1v56H42l8-28zM96 24l14-4-4 30 8 30H96z", "#66686c")
        + stroke("M8 46l24-4M14 62l20 2M118 42l24 4M122 60h20", "#66686c", 1.2)
        + box(0, 76, WIDE, 24, "#58a4b8")
        + path("M66 23h30q4 24 4 56H62q0-32 4-56z", "#b4e0ec")
        + stroke("M71 26l-2 30M79 34v38M86 25l1 24M93 42l1 30M70 62v12", "#fff", 1.6)
        + dots("60,80 69,78 78,81 87,78 96,80 103,81", 5.5, "#f4fbfa")
        + stroke("M52 90h20M86 92h24", FOAM)
        + bush(36, 28, 16)
        + conifer(128, 26, 25)
        + stone(130, 96, 15)
        + fern(138, 84, 16)
        + stone(22, 92, 12)
    )


def snowy_peaks(look: Look) -> str:
    return (
        sky(look, "#8fbce0", WIDE)
        + path("M0 62l30-32 18 16L82 8l28 36 14-14 26 30v40H0z", SNOW)
        + path(
            "M82 8l28 36-8 36H76l10-28-8-16zM30 30l18 16-12 30-10-22zM124 30l26 30v20h-26l4-26z",
            "#b0c4e0",
        )
        + path("M0 70l16-10 10 6 16-10 12 8 14-14 10 12 14-8 14 8 14-6 12 10 18-4v38H0z", "#6f7f9c")
        + cloud(124, 78, 0.8, "#eaf1f8")
        + hills(((82, 88, 84, 90), "#4f7868"))
        + "".join(conifer(x, 100, 18 + x % 5 * 3, "#2f5a4c") for x in (12, 28, 101, 118, 139))
        + flock(108, 16, "#33405a")
    )


def ancient_forest(look: Look) -> str:
    giant = path(
        "M-16 0h32q-4 50 4 68 6 12 18 18l-22-4-8 8-10-8-16 6-4-6-16 2q14-8 18-20 8-20 4-64z",
        "#54402f",
    )
    return (
        sky(look, "#8cb488", WIDE)
        + trunks(76, "#66946f", WIDE)
        + hills(((74, 70, 74, 68), "#47784a"))
        + faded(path("M40 0h14L34 90H4zM62 0h8L62 90H46z", "#fdf6c8"), 0.35)
        + put(giant, 22, 0, 0.85)
        + put(
            giant
            + stroke("M-8 10q2 30-4 54M4 4v30M8 44q0 16 8 28", "#3a2c24", 1.4)
            + line("-14,78 -4,66 -10,50 -12,34 -6,22", GREEN)
            + leaves((-15, 24, -3, 74), 10, 8, (GREEN, MOSS))
            + oval(2, 44, 4, 7, "#2a201c"),
            100,
            0,
            1.08,
        )
        + dots("8,2 34,4 62,-2 88,2 114,4 142,4", 15, "#2c5a3c")
        + leaves((4, 8, 146, 22), 18, 10, ("#3f7548", "#5f9650"))
        + fern(62, 94, 17, "#8cbc5c")
        + fern(138, 98, 15, "#8cbc5c")
        + toadstool(82, 97, 10, "#dd4230")
    )


def rainbow(look: Look) -> str:
    bands = ("#e8685a", "#f4a04c", "#f8dc68", "#84c478", "#68a8dc", "#9a84cc")
    return (
        sky(look, "#c4d8e6", WIDE)
        + "".join(
            stroke(
                f"M{24 + step * 4} 72a{56 - step * 4} {56 - step * 4} 0 0 1 {112 - step * 8} 0",
                colour,
                4.3,
            )
            for step, colour in enumerate(bands)
        )
        + dashes((116, 30, 146, 52), 8, "l-2 5", "#8ca4bc", 0.8)
        + cloud(128, 28, 0.85, "#98acc0")
        + cloud(30, 62, 0.8)
        + hills(((68, 64, 70, 62), "#a8cc78"), ((80, 82, 76, 80), "#80b258"))
        + tree(82, 71, 20)
        + pool(100, 88, 20, "#6fa04c", "#b4dcec")
    )


PLANS = by_name(
    mountain_lake,
    winding_river,
    birch_grove,
    misty_marsh,
    autumn_wood,
    sea_dunes,
    waterfall,
    snowy_peaks,
    ancient_forest,
    rainbow,
)
