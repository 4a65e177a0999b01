"""Buildings. A cell may colour their `wall` and `roof`."""

from nohara.art.draw import (
    BARK,
    GREEN,
    SOOT,
    WHITE,
    Look,
    box,
    by_name,
    dark,
    dot,
    dots,
    faded,
    light,
    nums,
    path,
    put,
    ring,
    stroke,
    tuft,
)
from nohara.art.nature import bush, conifer
from nohara.games.meadow.art.scenery.props import (
    FOAM,
    HEARTWOOD,
    STRAW,
    TIMBER,
    WATER,
    cattail,
    tree,
)
from nohara.games.meadow.art.scenery.scatter import flowers, grass, pebbles
from nohara.games.meadow.art.scenery.settings import BLUE, MORNING, hill, setting, shadow

_PLASTER = "#f7edd6"
_LAMP = "#f8d878"


def _window(x: float, y: float, frame: str = WHITE, glass: str = "#7fb0c4") -> str:
    return put(box(-5, -5, 10, 10, glass) + stroke("M-5-5H5V5H-5zM0-5V5M-5 0H5", frame, 1.1), x, y)


def _door(x: float, y: float, colour: str) -> str:
    return put(path("M-5 0v-13a5 5 0 0 1 10 0V0z", colour) + dot(2.6, -8, 0.8, _LAMP), x, y)


def _smoke(x: float, y: float) -> str:
    return faded(
        dot(x, y, 2.5, "#fff") + dot(x + 4, y - 5, 3.5, "#fff") + dot(x + 11, y - 9, 4.5, "#fff"),
        0.85,
    )


def _gable(eaves: float, top: float, half: float, colour: str, width: float = 5) -> str:
    """The edge of a roof whose gable faces us, centred on x = 56."""
    return stroke(f"M{nums(56 - half, eaves, 56, top, 56 + half, eaves)}", colour, width)


def cottage(look: Look) -> str:
    roof = look.colour("roof", "#bd5136")
    tiles = "".join(
        f"M{x} {y}" + "q3 3 6 0" * count for x, y, count in ((30, 37, 8), (27, 43, 9), (24, 49, 10))
    )
    return (
        setting(look, "grass", 68)
        + path("M49 80h10l9 20H44z", "#e8d4a4")
        + box(66, 22, 8, 14, "#9a6a50")
        + _smoke(71, 18)
        + box(24, 52, 60, 29, look.colour("wall", _PLASTER))
        + faded(box(24, 55, 60, 3, BARK), 0.2)
        + path("M17 56l13-25h48l13 25z", roof)
        + stroke(tiles, dark(roof), 0.8)
        + _window(36, 66, "#3f7480")
        + _window(72, 66, "#3f7480")
        + _door(54, 81, "#3f7480")
        + bush(84, 85, 12)
        + bush(24, 84, 10)
        + flowers((66, 76, 90, 83), 4, 1.5, "#ee8cac")
    )


def farmhouse(look: Look) -> str:
    roof = look.colour("roof", "#c49c54")
    return (
        setting(look, "grass", 68, MORNING)
        + box(20, 56, 68, 26, look.colour("wall", _PLASTER))
        + stroke("M20 58v24h68V58M36 58v24M72 58v24M20 74h16M72 74h16", BARK, 1.6)
        + box(45, 62, 18, 20, _LAMP)
        + stroke("M45 62v20M54 62v20M63 62v20M45 68h18M45 75h18", BARK, 0.9)
        + path("M10 60q16-14 24-36h40q8 22 24 36z", roof)
        + stroke("M38 28 22 56M46 28l-8 28M54 28v28M62 28l8 28M70 28l16 28", dark(roof, 0.14), 0.9)
        + path("M10 59h88l-4 5H14z", dark(roof, 0.25))
        + box(31, 20, 46, 6, "#54443c", 2)
        + stroke("M39 18v8M49 18v8M59 18v8M69 18v8", "#54443c", 2)
        + dots("78,67 78,71 83,67 83,71", 1.6, "#e8762c")
        + hill((92, 88, 90, 88), "#94c4c4")
        + grass((6, 94, 92, 98), 9, 6, GREEN)
    )


def log_cabin(look: Look) -> str:
    wall = look.colour("wall", "#a8703f")
    rows = range(55, 84, 5)
    return (
        setting(look, "litter", 70, "#e3ebcc")
        + conifer(14, 74, 46, "#4f8458")
        + conifer(88, 72, 58)
        + box(68, 26, 7, 18, "#8f8f8d")
        + _smoke(72, 22)
        + path("M30 83V52l26-22 26 22v31z", dark(wall, 0.3))
        + stroke("".join(f"M28 {y}h56" for y in rows) + "M34 50h44M40 45h32M46 40h20", wall, 4.2)
        + dots(" ".join(f"{x},{y}" for x in (30, 82) for y in rows), 2.1, HEARTWOOD)
        + _gable(53, 29, 32, look.colour("roof", "#4a5a44"))
        + _window(68, 65, HEARTWOOD, _LAMP)
        + _door(47, 83, "#4f3526")
    )


def stone_hut(look: Look) -> str:
    wall, roof = look.colour("wall", "#a8a49a"), look.colour("roof", "#5f6672")
    return (
        setting(look, "rock", 68)
        + shadow(56, 84, 32)
        + box(26, 52, 60, 32, dark(wall, 0.3), 2)
        + pebbles((29, 57, 80, 80), 30, 6, wall)
        + path("M18 56 50 26h12l32 30z", roof)
        + stroke(
            "M43 34h26M35 41h42M28 48h56M50 34v7M62 34v7M42 41v7M56 41v7M70 41v7M36 48v7M50 "
            "48v7M64 48v7M78 48v7",
            light(roof, 0.25),
            0.8,
        )
        + box(50, 22, 12, 5, wall, 2)
        + box(50, 65, 13, 19, "#4f3526")
        + box(47, 62, 19, 4, light(wall, 0.5), 1)
        + box(72, 64, 6, 6, _LAMP)
        + tuft(88, 88, 12, GREEN)
    )


def windmill(look: Look) -> str:
    wall = look.colour("wall", "#c4764e")
    sail = box(1, -33, 9, 25, WHITE) + stroke(
        "M0 0v-34M1-33h9v25H1M1-27h9M1-21h9M1-15h9", BARK, 0.8
    )
    return (
        setting(look, "grass", 74, BLUE)
        + path("M40 88l8-46h18l8 46z", wall)
        + path("M60 42h6l8 46H63z", dark(wall, 0.15))
        + path("M45 44q1-14 12-15 11 1 12 15z", look.colour("roof", "#55505a"))
        + _door(56, 88, "#4f3526")
        + "".join(put(sail, 57, 39, turn=turn) for turn in (35, 125, 215, 305))
        + dot(57, 39, 2.6, SOOT)
        + flowers((76, 80, 94, 94), 5, 1.7, "#dd4230", SOOT)
    )


def barn(look: Look) -> str:
    wall = look.colour("wall", "#b0432f")
    return (
        setting(look, "grass", 68)
        + path("M26 84V52l10-19 20-10 20 10 10 19v32z", wall)
        + stroke("M32 46v38M39 33v51M73 33v51M80 46v38", dark(wall, 0.15), 0.8)
        + stroke("M23 55l12-23 21-11 21 11 12 23", look.colour("roof", "#55505a"), 4)
        + box(50, 36, 12, 13, "#4f3526")
        + path("M50 49q6-10 12 0l-2 4-3-3-3 4z", STRAW)
        + stroke("M42 83V59h28v24M56 59v24M42 59l14 24 14-24M42 83l14-24 14 24", WHITE, 1.5)
        + dot(84, 83, 9, STRAW)
        + stroke("M84 83q3-1 2 2t-6-1 3-6 7 5", "#b98a2c", 0.9)
    )


def boathouse(look: Look) -> str:
    wall = look.colour("wall", "#4f8090")
    return (
        setting(look, "wetland", 60)
        + stroke("M32 70v10M80 70v10M90 72v8M98 72v8", BARK, 2.4)
        + path("M30 74V46l26-20 26 20v28z", wall)
        + stroke("M30 52h52M30 59h52M30 66h52M34 45h44M42 38h28", dark(wall, 0.15), 0.8)
        + path("M42 74V60a14 12 0 0 1 28 0v14z", "#2c3a44")
        + _gable(48, 25, 31, look.colour("roof", "#7d4a36"))
        + ring(56, 39, 3.2, WHITE, 2)
        + box(80, 70, 20, 3, TIMBER)
        + path("M40 77h40q-4 10-12 10H48q-6-3-8-10z", "#c9502f")
        + stroke("M40 77h40M42 89h32", WHITE, 1.5)
        + stroke("M56 72l18 20", HEARTWOOD, 1.4)
        + cattail(14, 78, 30)
    )


def chapel(look: Look) -> str:
    wall, roof = look.colour("wall", WHITE), look.colour("roof", "#6a5a70")
    return (
        setting(look, "grass", 70, "#e6dff0")
        + tree(86, 76, 36)
        + path("M51 84h10l8 16H44z", "#d9d2c0")
        + box(50, 26, 12, 18, wall)
        + path("M47 27l9-15 9 15z", roof)
        + stroke("M56 13V5M53 8h6", "#b98a2c", 1.2)
        + path("M53 36v-4a3 3 0 0 1 6 0v4z", "#b98a2c")
        + path("M36 85V58l20-18 20 18v27z", wall)
        + _gable(60, 40, 23, roof, 4)
        + dot(56, 56, 4.5, "#5a8fc8")
        + stroke("M52 56h8M56 52v8", _LAMP, 0.9)
        + _door(56, 85, BARK)
        + flowers((68, 82, 90, 92), 4, 1.6, "#f7d84e")
    )


def watermill(look: Look) -> str:
    spokes = "".join(
        put(stroke("M0-20v40", BARK, 1.6) + stroke("M-2-20h4M-2 20h4", BARK, 2.4), turn=turn)
        for turn in range(0, 180, 30)
    )
    return (
        setting(look, "grass", 62)
        + box(22, 46, 48, 36, look.colour("wall", _PLASTER))
        + box(22, 68, 48, 14, "#a7a49b")
        + stroke("M22 48v20h48M38 48v20M54 48v20", BARK, 1.4)
        + path("M15 50l12-24h38l12 24z", look.colour("roof", "#8a5a40"))
        + _window(30, 58, BARK, _LAMP)
        + hill((88, 82, 80, 78), WATER)
        + path("M76 41h24v5H76z", TIMBER)
        + stroke("M99 41H78q-4 1-5 6", "#a4d8e8", 2.4)
        + put(ring(0, 0, 16, TIMBER, 4) + spokes + dot(0, 0, 3, SOOT), 70, 66)
        + dots("56,86 62,87 68,88 75,87 82,85", 3.2, FOAM)
    )


PLANS = by_name(
    cottage, farmhouse, log_cabin, stone_hut, windmill, barn, boathouse, chapel, watermill
)
