"""Ground cards of dry, sandy places."""

from nohara.art.draw import (
    BARK,
    GREEN,
    SOOT,
    WHITE,
    Look,
    blob,
    by_name,
    dots,
    edged,
    oval,
    path,
    put,
    stone,
    stroke,
    tuft,
)
from nohara.art.nature import bush, conifer
from nohara.games.meadow.art.scenery.props import (
    FOAM,
    HEARTWOOD,
    beetle,
    bird,
    butterfly,
    cattail,
    flock,
    frog,
    pool,
)
from nohara.games.meadow.art.scenery.scatter import dashes, grass, pebbles, specks
from nohara.games.meadow.art.scenery.settings import BLUE, close_up, hill, setting, shadow

_SHADE = "#d2a65c"
_MARRAM = "#87964f"


def _ant(x: float, y: float, turn: float) -> str:
    legs = stroke("M-2-3 2 3M2-3-2 3M0-3v6M4 0l2-2M4 0l2 2", "#4a2a20", 0.5)
    return put(
        legs + oval(-3.3, 0, 2.2, 1.5, "#4a2a20") + dots("0,0 3,0", 1.2, "#8a3a22"), x, y, turn=turn
    )


def _pit(x: float, y: float, scale: float) -> str:
    tones = ("#f8e4b4", "#dcb46e", "#c2964e", "#94692f")
    return put(
        "".join(
            oval(0, step * 1.5, 26 - step * 6, 17 - step * 4.2, tone)
            for step, tone in enumerate(tones)
        ),
        x,
        y,
        scale,
    )


def antlion_pits(look: Look) -> str:
    return (
        close_up(look, "sand")
        + _pit(72, 22, 0.7)
        + _pit(22, 44, 0.6)
        + _pit(60, 66, 1.3)
        + stroke("M58 74q-6-6-1-11M62 74q6-6 1-11", "#3a2820", 1.5)
        + oval(60, 74, 3.5, 2.4, "#3a2820")
        + _ant(50, 38, 50)
        + tuft(92, 46, 12, _MARRAM)
    )


def sand_cliff(look: Look) -> str:
    holes = "".join(
        oval(x, y, 3.6, 2.8, "#5c3e26")
        for x, y in ((46, 46), (60, 42), (74, 47), (88, 42), (56, 58), (80, 60))
    )
    return (
        setting(look, "sand", 72)
        + path("M30 30l70-8v62l-88 2q14-14 18-56z", "#e0b468")
        + stroke("M29 40q30-6 71-5M27 53q40-3 73 0M23 68q40-2 77 1", "#c4924a", 2)
        + hill((90, 82, 76, 80), "#f3dca6")
        + path("M26 32q0-7 12-8l62-8v12l-10 3-8-3-12 5-10-3-10 4-10-2z", "#86a850")
        + tuft(70, 21, 12, GREEN)
        + holes
        + flock(4, 48)
    )


def anthill(look: Look) -> str:
    return (
        setting(look, "sand", 58)
        + conifer(14, 60, 26, "#7fa070")
        + blob("20,82! 36,54 57,32 78,54 94,82! 57,87", "#a87440")
        + dashes((42, 48, 68, 80), 12, "l4-2", "#dcb070", 0.8)
        + dashes((32, 66, 80, 82), 11, "l3 2", "#74482a", 0.8)
        + oval(57, 43, 4, 2.6, "#3a2820")
        + _ant(66, 60, -120)
        + _ant(48, 66, -60)
        + _ant(80, 91, -150)
        + _ant(58, 93, -10)
    )


def inland_dune(look: Look) -> str:
    return (
        setting(look, "sand", 62, BLUE)
        + blob("0,72! 28,54 56,30! 80,50 100,58! 100,100! 0,100!", "#f7e2ac")
        + blob("56,30! 80,50 100,58! 100,100! 80,100! 52,68 61,46", _SHADE)
        + stroke("M14 72q10-6 24-4M24 62q8-5 18-4M24 82q12-5 24-2", "#e0c080", 1.1)
        + tuft(84, 74, 22, _MARRAM)
        + dots("44,94 48,92 52,91 56,88", 0.7, "#a87c48")
        + beetle(63, 84, 0.9, SOOT, 60)
    )


def sandy_track(look: Look) -> str:
    return (
        setting(look, "sand", 42, ground="#c9c47c")
        + path("M58 40Q40 56 0 78v22h96Q66 70 68 40z", "#f0d69e")
        + path("M61 41Q46 64 10 100h12q28-34 40-59zM65 41q-3 30 3 59h12Q66 70 66 41z", _SHADE)
        + grass((42, 76, 52, 98), 4, 8, _MARRAM)
        + conifer(84, 52, 34, "#5f8a58")
        + conifer(36, 44, 16, "#7fa070")
        + tuft(90, 80, 16, _MARRAM)
        + beetle(62, 74, 0.9, "#3f9a58")
    )


def sandbar(look: Look) -> str:
    bar = "0,66! 30,56 66,50 94,52 76,62 92,76 70,92 0,100!"
    return (
        setting(look, "wetland", 36)
        + edged(blob(bar, "#f0d69e"), "#bcdcd4", 3)
        + stroke("M26 64q18-7 42-8M44 86q18 0 30-7", _SHADE)
        + specks((8, 66, 76, 90), 16, 0.6, "#a87c48")
        + tuft(22, 64, 16, _MARRAM)
        + bird(58, 78, 1.35, "#a08a68", WHITE)
        + stroke("M62 63l6 1", SOOT, 1.8)
    )


def _heather(x: float, y: float, scale: float) -> str:
    stems = stroke("M0 0l-12-12M0 0l-6-17M0 0v-20M0 0l7-17M0 0l13-11", "#5f7040", 1.2)
    bloom = stroke("M-9-9l-5-5M-4-12l-3-8M0-14v-9M5-12l3-8M9-8l6-5", "#a85aa0", 3.8)
    return put(
        stems + bloom + dots("-13,-13 -6,-18 0,-21 0,-16 7,-18 13,-11", 0.8, "#f0c4e4"), x, y, scale
    )


def heath(look: Look) -> str:
    return (
        setting(look, "sand", 48, "#f3e3e4")
        + bush(20, 56, 12, "#b887b4")
        + bush(62, 52, 9, "#b887b4")
        + bush(86, 56, 12, "#b887b4")
        + _heather(30, 76, 0.9)
        + _heather(68, 92, 1.5)
        + butterfly(54, 34, 1.2, "#6f94dc")
    )


def sand_puddle(look: Look) -> str:
    return (
        setting(look, "sand", 40)
        + pool(84, 50, 11, _SHADE, "#a4d0dc")
        + pool(52, 72, 40, _SHADE, "#a4d0dc")
        + tuft(20, 58, 18, _MARRAM)
        + oval(62, 75, 16, 3.5, "#d4ecee")
        + frog(62, 75, 1.4, "#94984e")
    )


def _pine(x: float, y: float, scale: float) -> str:
    spray = stroke("M0 0l-6-4M0 0l-4-7M0 0v-8M0 0l4-7M0 0l6-4M0 3l-5-1M0 3l5-1", "#3f7a50", 1.1)
    tips = (
        (0, -44, 0),
        (-11, -33, -40),
        (11, -33, 40),
        (-17, -17, -55),
        (17, -17, 55),
        (0, -24, 0),
    )
    boughs = stroke("M0 0v-44M-11-33 0-26l11-7M-17-17 0-10l17-7", "#8a5f3a", 1.6)
    return put(boughs + "".join(put(spray, u, v, turn=turn) for u, v, turn in tips), x, y, scale)


def pine_saplings(look: Look) -> str:
    return setting(look, "sand", 56) + _pine(24, 68, 0.6) + shadow(62, 89, 12) + _pine(62, 88, 1.3)


def lake_shore(look: Look) -> str:
    return (
        setting(look, "wetland", 38, BLUE)
        + blob("100,46! 74,56 58,70 24,78 0,88! 0,100! 100,100!", FOAM)
        + blob("100,49! 77,59 60,74 26,82 0,93! 0,100! 100,100!", "#f0d69e")
        + specks((52, 78, 96, 97), 12, 0.6, "#a87c48")
        + path("M46 66l40 3q-3 11-12 11l-16-1q-9-3-12-13z", "#b5503a")
        + oval(66, 68, 20, 3, HEARTWOOD, 4)
        + stroke("M62 65v5M72 66v5", BARK, 1.6)
        + cattail(18, 68, 26)
    )


def gravel_pit(look: Look) -> str:
    return (
        setting(look, "sand", 36)
        + path("M0 36h100v30L70 54H30L0 62z", "#dcb46e")
        + stroke("M0 46l32-3h38l30 6M0 54l30-5h40l30 9", "#bc8f4a", 1.4)
        + path("M0 33h100v5l-40-1-60 2z", "#9cb064")
        + blob("34,88! 52,66 66,54 80,66 98,88!", "#94928c")
        + pebbles((56, 62, 72, 74), 6, 5)
        + pebbles((42, 76, 88, 88), 12, 5)
        + stone(24, 74, 10)
        + stroke("M86 70l5-24m-3-1 6 1", BARK, 1.6)
    )


PLANS = by_name(
    antlion_pits,
    sand_cliff,
    anthill,
    inland_dune,
    sandy_track,
    sandbar,
    heath,
    sand_puddle,
    pine_saplings,
    lake_shore,
    gravel_pit,
)
