"""Things that people put in gardens and fields."""

from nohara.art.draw import (
    BARK,
    GREEN,
    SOOT,
    Look,
    blob,
    box,
    by_name,
    dark,
    dot,
    dots,
    light,
    oval,
    patch,
    path,
    put,
    stroke,
    tuft,
)
from nohara.art.nature import conifer
from nohara.games.meadow.art.scenery.props import HEARTWOOD, SNOW, STRAW, TIMBER, bird, frog
from nohara.games.meadow.art.scenery.scatter import dashes, flowers, leaves, specks
from nohara.games.meadow.art.scenery.settings import BLUE, setting, shadow

_SOIL = "#7d5636"


def _bee(x: float, y: float) -> str:
    art = (
        oval(-1, -3, 1.6, 2.6, "#fff", -20)
        + oval(0, 0, 3.6, 2.4, "#f6c343")
        + stroke("M-1.5-2v4M1-2v4", SOOT, 0.9)
        + dot(3.4, 0, 1.5, SOOT)
    )
    return put(art, x, y, turn=-15)


def beehive(look: Look) -> str:
    straw = look.colour("straw", "#dfae4c")
    coils = "M52 34h8M45 40h22M41 47h30M39 54h34M38 61h36M38 68h36"
    return (
        setting(look, "grass", 64)
        + stroke("M38 76l-3 12M74 76l3 12", BARK, 3)
        + stroke(coils, dark(straw, 0.25), 9)
        + stroke(coils, straw, 6)
        + box(29, 72, 54, 4, TIMBER, 1)
        + path("M51 72v-4a5 5 0 0 1 10 0v4z", "#4f3526")
        + _bee(84, 44)
        + _bee(22, 52)
        + _bee(74, 28)
        + flowers((48, 82, 94, 94), 6, 2.2, "#a884d4")
    )


def nest_box(look: Look) -> str:
    wood = look.colour("wood", "#dcb070")
    return (
        setting(look, "grass", 80)
        + path("M40 0h26l3 100H36z", BARK)
        + stroke("M46 4v14M60 78v16M44 80v12", dark(BARK, 0.3), 1.2)
        + leaves((56, 4, 96, 22), 10, 15, (GREEN, "#86ae4a"))
        + path("M36 42l17-15 17 15-3 32H39z", wood)
        + stroke("M46 36v37M60 36v37", dark(wood, 0.12), 0.7)
        + stroke("M32 45l21-19 21 19", look.colour("roof", "#3f7480"), 4.5)
        + dot(53, 49, 6, "#3a2820")
        + stroke("M53 64h30", dark(wood, 0.4), 2)
        + put(bird(0, 0, 1.1, "#5a8fc0", "#f6d44e"), 76, 63, flip=True)
    )


def woodpile(look: Look) -> str:
    ends = [
        (26 + row * 7 + step * 14, 79 - row * 12) for row in range(4) for step in range(5 - row)
    ]
    centres = " ".join(f"{x},{y}" for x, y in ends)
    return (
        setting(look, "litter", 64)
        + shadow(54, 86, 36)
        + dots(centres, 7.4, BARK)
        + dots(centres, 6, HEARTWOOD)
        + dots(centres, 3.6, "#c49c60")
        + dots(centres, 2.8, HEARTWOOD)
        + dots(centres, 0.8, "#a87c48")
        + stroke("M62 32l24-12", TIMBER, 2.4)
        + path("M60 28l6-3 6 12-9 3z", "#7d8694")
    )


def vegetable_patch(look: Look) -> str:
    cabbage = (
        dots("-6,0 6,0 -4,-5 4,-5", 5, "#4f9060")
        + dot(0, -3, 6, "#a8d08c")
        + stroke("M-4-6q5 1 5 8M4-6 0-3", "#6fa870", 0.7)
    )
    carrot = path("M-3 0q3-3 6 0L1 7h-2z", "#ec7c2c") + tuft(0, -1, 12, "#5f9e42")
    return (
        setting(look, "grass", 42)
        + path("M14 46h76l10 40v14H0V86z", _SOIL)
        + stroke("M10 66h84M2 90h96", dark(_SOIL, 0.25), 3)
        + stroke("M56 50l8-30 8 30M72 50l8-30 8 30M60 24h24", HEARTWOOD, 1.2)
        + leaves((58, 28, 86, 48), 10, 8, (GREEN, "#79a843"))
        + specks((58, 32, 86, 46), 5, 2, "#dd4230")
        + "".join(put(carrot, x, 62) for x in range(20, 92, 14))
        + "".join(put(cabbage, x, 85, 1.15) for x in (24, 52, 80))
    )


def flower_bed(look: Look) -> str:
    tulips = "".join(
        put(
            stroke("M0 0v-22", GREEN, 1.3)
            + path("M0 0q-7-6-7-16 5 5 7 16 2-9 7-13 0 8-7 13z", GREEN)
            + path("M-5-32l3 3 2-4 2 4 3-3q2 11-5 11t-5-11z", colour),
            x,
            y,
            1.1,
        )
        for x, y, colour in (
            (36, 66, "#f6c343"),
            (56, 62, "#dd4230"),
            (76, 66, "#f0a0bc"),
            (24, 76, "#9a6cc4"),
            (46, 77, "#fffdf5"),
            (66, 77, "#f08c30"),
            (86, 76, "#dd4230"),
        )
    )
    return (
        setting(look, "grass", 54)
        + oval(55, 74, 42, 13, _SOIL)
        + tulips
        + flowers((26, 76, 84, 80), 6, 2, "#5a7fd0")
        + path("M12 76q43 16 86 0v8q-43 18-86 0z", "#bd6a48")
        + stroke("M24 80v8M38 83v8M54 84v8M70 83v8M86 80v8", "#f0d4b4", 0.9)
    )


def old_well(look: Look) -> str:
    return (
        setting(look, "grass", 62)
        + oval(56, 64, 24, 6, "#c4bfb2")
        + oval(56, 64, 18, 3.6, "#2c3a44")
        + stroke("M35 64V32M77 64V32M35 42h49v6h5", BARK, 2.8)
        + stroke("M52 42h8", HEARTWOOD, 5)
        + stroke("M56 42v8M51 54l5-5 5 5", "#54443c", 0.9)
        + path("M50 54h12l-2 9h-8z", TIMBER)
        + path("M25 36l12-17h38l12 17z", look.colour("roof", "#8a5a40"))
        + path("M32 64q24 10 48 0v20q-24 10-48 0z", "#a09c94")
        + stroke(
            "M32 71q24 10 48 0M32 78q24 10 48 0M44 68v7M60 69v7M73 67v7M38 73v7M52 76v7M67 "
            "75v7M46 82v6M62 83v5",
            "#6f6c68",
            0.9,
        )
        + frog(85, 91, 0.9)
    )


def haystack(look: Look) -> str:
    hay = look.colour("straw", STRAW)
    stack = "24,84! 27,58 42,36 54,27! 66,36 81,58 84,84! 54,87"
    return (
        setting(look, "grass", 60, BLUE, "#c4c470")
        + put(blob(stack, light(hay, 0.2)), 0, 38, 0.3)
        + shadow(54, 86, 30)
        + stroke("M54 30V16", BARK, 2)
        + blob(stack, hay)
        + patch(stack, 3, 6.6, "68,62", dark(hay, 0.12))
        + dashes((36, 46, 70, 76), 14, "l-1 6", "#b98a2c", 0.8)
        + dashes((34, 48, 62, 78), 9, "l-2 5", "#f8e09a", 0.8)
        + stroke("M90 88 80 50M76 42l2 9 5-1-2-9M78.5 41l2 9", BARK, 1.3)
    )


def scarecrow(look: Look) -> str:
    coat = look.colour("coat", "#4f78a8")
    return (
        setting(look, "grass", 62, ground=STRAW)
        + stroke("M55 92V44M22 49h66", BARK, 2.6)
        + put(tuft(0, 0, 11, "#f3d474"), 30, 50, turn=-90)
        + put(tuft(0, 0, 11, "#f3d474"), 80, 50, turn=90)
        + path("M29 44h52v11l-15 1 3 20-7-3-4 4-5-4-5 4-7-2 3-19-15-1z", coat)
        + box(57, 60, 7, 7, "#e8a040")
        + dot(55, 34, 9.5, "#f6e8c4")
        + path("M47 42h16l-8 9z", "#d6382e")
        + path("M38 29l10-3q1-9 7-9t7 9l10 3q-17 3-34 0z", "#b98a3c")
        + dots("51.5,34 58.5,34", 1.1, SOOT)
        + stroke("M51 38q4 3 8 0", SOOT, 0.8)
        + bird(76, 44, 0.8, "#3a3844", "#55525c")
    )


def bird_table(look: Look) -> str:
    return (
        setting(look, "snow", 72)
        + conifer(16, 74, 34, "#7fa098")
        + stroke("M56 92V62M56 76l-10-12M56 76l10-12M36 62V38M76 62V38", BARK, 3)
        + box(28, 60, 56, 5, TIMBER, 1)
        + stroke("M28 40l28-16 28 16", BARK, 5)
        + stroke("M28 36l28-16 28 16", SNOW, 5)
        + dots("62,59 65,58 68,59 71,59", 1.2, STRAW)
        + bird(50, 60, 1.1)
        + stroke("M80 65v7", SOOT, 0.6)
        + dot(80, 75, 4, "#dcb070")
        + oval(56, 92, 10, 2.5, SNOW)
        + specks((4, 6, 96, 70), 16, 1, "#fff")
    )


PLANS = by_name(
    beehive,
    nest_box,
    woodpile,
    vegetable_patch,
    flower_bed,
    old_well,
    haystack,
    scarecrow,
    bird_table,
)
