"""Ground cards of stony places."""

from nohara.art.draw import (
    Look,
    blob,
    box,
    by_name,
    dark,
    dot,
    dots,
    oval,
    patch,
    path,
    put,
    stone,
    stroke,
)
from nohara.art.nature import bush, conifer, fern
from nohara.games.meadow.art.scenery.props import MOSS, butterfly, frog, grub, toadstool, tree
from nohara.games.meadow.art.scenery.scatter import dashes, flowers, pebbles, places
from nohara.games.meadow.art.scenery.settings import BLUE, distance, hill, setting, shadow, sky

_GREY = "#a7a49b"
_SHADE = "#7b7976"
_LIT = "#cfcabc"


def flat_stone(look: Look) -> str:
    louse = oval(0, 0, 5.5, 3.4, "#8c92a0") + stroke(
        "M-3-2v4M-1-3v6M1-3v6M3-2v4M5-1l3-2M5 1l3 2", "#4a4e5a", 0.5
    )
    return (
        setting(look, "rock", 44)
        + oval(56, 76, 36, 14, "#5c4230")
        + blob("10,70! 14,56 44,34 76,28 88,36 80,48 44,64", _SHADE)
        + blob("11,64 20,50 46,31 76,25 86,32 74,44 40,60", _LIT)
        + stroke("M34 50l12-4 6-8M62 38l10-3", _GREY)
        + stone(88, 74, 9)
        + grub(62, 80, 1.05)
        + put(louse, 40, 80, turn=-20)
    )


def crevice(look: Look) -> str:
    return (
        sky(look, _GREY)
        + path("M0 0h46L30 34 0 48zM100 30 74 50l6 30 20 8z", _LIT)
        + path("M0 72l32-12 14 40H0zM70 0h30v18L66 30z", "#94928c")
        + path("M50 0h14l-2 24 10 22-6 24 4 30H50l-8-32 4-24-4-18z", _SHADE)
        + path("M55 0h5l-3 25 10 22-7 23 2 30h-6l-8-32 4-24-4-18z", "#352c30")
        + stroke("M44 44 28 50 14 46M70 66l14-4 8 4M22 78l8 10", _SHADE)
        + fern(58, 84, 24)
        + flowers((66, 22, 84, 38), 3, 2.2, "#e890b4")
        + grub(56, 52, 0.6)
    )


def scree(look: Look) -> str:
    stones = "".join(
        stone(x, y, 1 + y // 16 + x % 4 * y // 60, (_GREY, "#b9b3a6", "#8f8f8d")[x % 3])
        for x, y in places((6, 34, 94, 98), 34)
        if y > 88 - x * 0.68
    )
    return (
        distance(look, "rock", 62, BLUE)
        + path("M62 40 70 12l12-6 18 4v40z", _SHADE)
        + path("M62 40 70 12l12-6-4 30z", _GREY)
        + path("M0 82l66-48 34-8v74H0z", "#c4c0b4")
        + stones
    )


def shingle(look: Look) -> str:
    return (
        setting(look, "wetland", 32)
        + hill((56, 50, 44, 42), "#a8a69c")
        + pebbles((4, 52, 94, 62), 14, 6)
        + pebbles((4, 66, 90, 95), 17, 11, "#b8b0a4")
        + oval(64, 70, 14, 6, "#7d8694")
        + oval(64, 62, 10, 4.5, "#d9d2c0")
        + oval(65, 55, 7, 3.5, "#a8846c")
        + oval(64, 50, 4, 2.5, "#7d8694")
    )


def sunny_slab(look: Look) -> str:
    rays = "".join(
        put(stroke("M0-14v-4", "#f6c343", 1.8), 74, 22, turn=turn) for turn in range(0, 360, 45)
    )
    return (
        sky(look, "#fdf0c8")
        + rays
        + dot(74, 22, 10, "#f6c343")
        + hill((58, 52, 56, 50), "#c4c4a4")
        + path("M6 66l62 6 28-14v14L70 90 8 80z", _SHADE)
        + path("M6 66l28-20 46 2 16 10-28 16z", "#e2d9c2")
        + stroke("M22 62l12-4 4-6M68 74l2 14", _GREY)
        + flowers((76, 82, 94, 94), 4, 1.8, "#f7d23e")
        + butterfly(58, 57, 1.5, "#d9622c")
    )


def chalk_slope(look: Look) -> str:
    return (
        sky(look, BLUE)
        + hill((66, 62, 64, 60), "#b4cfa4")
        + blob("0,74! 30,48 62,26 100,18! 100,100! 0,100!", "#a4bf6c")
        + path("M14 84l20-30 14-6 16-14 36-8v62L56 94z", "#f8f4e6")
        + path("M48 48l-4 42-8-2zM72 32l-2 58-9 2zM92 28l-2 60h-8z", "#d9d6c8")
        + dashes((44, 54, 92, 80), 7, "h3", _SHADE, 1.3)
        + hill((88, 90, 86, 82), _GREY)
        + pebbles((30, 86, 94, 96), 8, 5, "#eeeadc")
        + butterfly(42, 28, 1.2, "#4f84dc")
    )


def _lichen(x: float, y: float, scale: float, colour: str) -> str:
    crust = dots("-3,-4 2,-5 6,-2 8,2 3,4 -2,3 -7,2 -6,-1 0,0", 2.6, colour)
    return put(
        crust + dots("-3,-1 1,-2 4,1 0,2", 0.7, dark(colour)) + dots("12,-3 -9,7", 1.2, colour),
        x,
        y,
        scale,
        x,
    )


def lichen_boulder(look: Look) -> str:
    boulder = "14,82! 12,66 26,46! 50,33 74,38! 90,58 92,80! 56,88"
    return (
        setting(look, "rock", 60)
        + shadow(54, 84, 39)
        + blob(boulder, "#93918e")
        + patch(boulder, 2, 4, "58,50!", _LIT)
        + patch(boulder, 4, 7, "64,68 58,50!", _SHADE)
        + _lichen(38, 58, 1.3, "#e8b030")
        + _lichen(74, 62, 1.1, "#bcd4a8")
        + _lichen(54, 41, 0.7, "#e0802c")
        + _lichen(48, 76, 0.8, "#bcd4a8")
        + toadstool(84, 92, 13)
    )


def quarry_pool(look: Look) -> str:
    return (
        sky(look, BLUE)
        + conifer(72, 20, 17, "#5f8a58")
        + path("M0 24h28v8h26V20h46v80H0z", _LIT)
        + path("M0 42h20v8h44V38h36v62H0z", _GREY)
        + path("M20 42l6 4v18h-6zM54 20l6 4v26h-6zM82 38l6 4v22h-6z", _SHADE)
        + stroke("M0 54h18M30 57h48M64 29h30M40 34v14", _SHADE, 0.7)
        + box(0, 64, 100, 36, "#4fa8ac")
        + dashes((4, 68, 88, 84), 6, "h9", "#a4dcd8")
        + path("M0 88l30 4 18-2 4-10h32l16 8v12H0z", _GREY)
        + path("M52 80h32l8 4H50z", _LIT)
        + frog(68, 81, 1.15)
    )


def crag(look: Look) -> str:
    return (
        setting(look, "rock", 76, BLUE)
        + path("M20 92l8-28 10-4 4-20 32-2 6 22 8 6 6 26z", _GREY)
        + path("M62 39l12-1 6 22 8 6 6 26H66l-8-28z", _SHADE)
        + path("M42 40l10-1-6 24-16 6-2-5 10-4z", _LIT)
        + path("M40 42q16-8 35-4l-6 6-8-2-8 4z", MOSS)
        + conifer(52, 41, 34)
        + conifer(67, 40, 23, "#3f7d54")
        + tree(84, 66, 17)
        + bush(36, 94, 12)
    )


PLANS = by_name(
    flat_stone, crevice, scree, shingle, sunny_slab, chalk_slope, lichen_boulder, quarry_pool, crag
)
