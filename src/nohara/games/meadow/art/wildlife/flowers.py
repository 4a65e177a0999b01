"""Wild flowers."""

from collections.abc import Sequence

from nohara.art.draw import (
    GREEN,
    SOOT,
    WHITE,
    Look,
    Plan,
    blob,
    dark,
    dot,
    dots,
    faded,
    leaf,
    light,
    mirror,
    nums,
    oval,
    path,
    put,
    stroke,
)

_STALK = dark(GREEN, 0.1)
_BLADES = {
    "narrow": "M0 0q-4-20 0-38q3 18 0 38z",
    "broad": "M0 0q-13-14 0-32q13 18 0 32z",
    "toothed": "M0 0l-4-9 2 1-5-9 4 1-4-9 4 1 3-8 3 8 4-1-4 9 4-1-5 9 2-1z",
}


def _whorl(petal: str, count: int) -> str:
    """Copies of a petal all round the origin."""
    return "".join(put(petal, turn=index * 360 / count) for index in range(count))


def _leaves(look: Look, usual: str) -> str:
    blade = _BLADES[look.word("leaves", _BLADES, usual)]
    colour = look.colour("leaves", GREEN)
    outer, inner = path(blade, colour), path(blade, light(colour, 0.18))
    return put(mirror(put(outer, turn=58) + put(inner, scale=0.9, turn=24)), 55, 90)


def _clump(heads: Sequence[str]) -> str:
    """Three heads on their stalks: left, right and, largest, in the middle."""
    stalks = stroke("M55 90Q36 76 29 54M55 90Q76 76 81 54M55 90q3-30 1-58", _STALK, 1.6)
    left, right, middle = heads
    sides = put(left, 29, 54, 0.66, -18) + put(right, 81, 54, 0.62, 16)
    return stalks + sides + put(middle, 56, 30)


def flower(look: Look) -> str:
    """A round face of petals, like a daisy; `form=ragged` makes a cornflower."""
    petal, heart = look.colour("petal", WHITE), look.colour("heart", "#e8b430")
    if look.word("form", ("ragged",)):
        head = _whorl(path("M0-3l-6-13 4 2 2-6 2 6 4-2z", petal), 8) + dot(0, 0, 6.5, light(petal))
        head += dots("0,0 3,2 -3,2 2,-3 -2,-3", 1.5, heart)
    else:
        count = look.number("petals", 14, 4, 18)
        head = _whorl(oval(0, -11, min(8, 38 / count), 8.5, petal), count)
        head += dot(0, 0, 6.2, dark(heart, 0.15)) + dot(-0.6, -0.6, 5, heart)
    return _clump([head] * 3) + _leaves(look, "narrow")


def poppy(look: Look) -> str:
    petal = look.colour("petal", "#dd4230")
    head = oval(0, -8, 16, 11, dark(petal, 0.14)) + oval(0, 8, 16, 11, dark(petal, 0.08))
    head += mirror(blob("0,0! 8,-11 18,-9 20,3 13,12", petal)) + dot(0, 0, 6, SOOT)
    head += dot(0, 0, 2.8, "#9db56a") + dots("0,-8 6,-5 8,1 4,7 -4,7 -8,1 -6,-5", 0.7, SOOT)
    cup = blob("-17,-14! 0,-17 17,-14! 13,2 0,8 -13,2", dark(petal))
    cup += blob("-16,-10! -2,-10 9,0 0,8 -12,3", petal) + blob(
        "17,-12! 3,-8 -2,7! 12,3", light(petal, 0.1)
    )
    bud = stroke("M0 0q0-16 9-14q4 2 4 8", _STALK, 2.4) + oval(13, 1, 5, 8, light(GREEN))
    return _clump([cup, bud, head]) + _leaves(look, "toothed")


def dandelion(look: Look) -> str:
    petal = look.colour("petal", "#f5c62e")
    rays = "M0-18V18M-18 0H18M-13-13l26 26M13-13l-26 26M-7-17L7 17M7-17L-7 17M-17-7L17 7M17-7L-17 7"
    head = put(stroke(rays, dark(petal, 0.1), 3.2), turn=11) + put(
        stroke(rays, petal, 3.4), scale=0.9
    )
    head += put(stroke(rays, light(petal, 0.35), 3), scale=0.5) + dot(0, 0, 3, "#e8a020")
    clock = faded(dot(0, 0, 23, "#fff"), 0.6) + stroke(rays, "#fff", 1.2) + dot(0, 0, 4, "#a08a5c")
    seeds = stroke("M84 30l3-6m-3-2l3 2 3-1M92 38l3-5m-3-2l3 2 2 0", "#fff", 0.9)
    return _clump([head, clock, head]) + seeds + _leaves(look, "toothed")


def thistle(look: Look) -> str:
    petal, husk = look.colour("petal", "#b257a8"), "#6f9564"
    head = path("M-5-2l-12-13 7 3-2-8 6 5 2-8 4 7 4-7 2 8 6-5-2 8 7-3L5-2z", petal)
    head += stroke("M-2-3l-5-10M0-3v-11M2-3l5-10", light(petal, 0.4), 0.8) + oval(0, 6, 9, 10, husk)
    head += stroke("M-7 2l-6-3M-8 8l-6-1M-6 13l-6 2M7 2l6-3M8 8l6-1M6 13l6 2", husk, 1.1)
    head += stroke("M-5 4l2-3 3 3 3-3 2 3M-6 10l3-3 3 3 3-3 3 3", light(husk, 0.5), 0.8)
    return _clump([head] * 3) + _leaves(look, "toothed")


def bellflower(look: Look) -> str:
    """Nodding bells; `form=drop` makes a snowdrop."""
    petal = look.colour("petal", "#8a84d6")
    if look.word("form", ("drop",)):
        bell = oval(0, 13, 4, 7, "#dfe9d0") + stroke("M-2 18l2-2 2 2", GREEN, 1.4)
        bell += mirror(blob("1,4! 9,10 11,24! 4,17", petal)) + oval(0, 2, 3, 4, GREEN)
    else:
        bell = blob("0,0 7,4 9,15 14,23! 6,21! 0,26! -6,21! -14,23! -9,15 -7,4", petal)
        bell += blob("0,1! 4,12 0,26! -4,12", light(petal)) + path("M0-2l6 6-6-2-6 2z", GREEN)
    stalks = "M54 90Q48 40 54 20q8-14 16 0M53 90Q46 56 40 40q-8-10-11 4M56 90q6-24 14-36q9-8 11 3"
    art = stroke(stalks, _STALK, 1.3) + put(bell, 70, 20, 1.05, -14)
    return art + put(bell, 29, 44, 0.85, 12) + put(bell, 81, 57, 0.7, -12) + _leaves(look, "narrow")


def flower_spike(look: Look) -> str:
    petal = look.colour("petal", "#c95a9e")
    tube = path("M-2 0q-3 6-3 14H5q0-8-3-14z", petal) + oval(0, 14, 5.2, 3.2, light(petal, 0.55))
    tube += oval(0, 13.4, 3, 1.7, dark(petal, 0.3))
    spike = stroke("M0 0q-2-40 2-82", _STALK, 2) + dots("2,-82 0,-78 4,-76", 1.8, light(GREEN, 0.4))
    for row in range(6):
        size, y = 1.05 - row * 0.12, -38 - row * (9 - row * 0.35)
        spike += (
            put(tube, -1, y, size, 38) + put(tube, 1, y - 2, size, -40) + put(tube, 0, y, size, -4)
        )
    return put(spike, 62, 90) + put(spike, 36, 90, 0.66, -8) + _leaves(look, "broad")


def iris(look: Look) -> str:
    petal = look.colour("petal", "#f3c92e")
    half = blob("0,2! 9,-5 19,-1 22,12 14,13 8,4", dark(petal, 0.08))
    half += blob("0,2! 3,-10 10,-15! 8,-4", light(petal))
    head = oval(0, 14, 3, 10, GREEN) + mirror(half) + blob("0,0! -4,-10 0,-19! 4,-10", petal)
    head += blob("0,-1! 8,8 6,18 0,21 -6,18 -8,8", petal)
    head += stroke("M0 4v8M-1 5l-3 6M1 5l3 6", "#a5702a", 0.7)
    swords = "".join(
        path(f"M{x} 90q-3-30 {nums(lean, -height)}q{nums(5 - lean, 30, 6 - lean, height)}z", colour)
        for x, lean, height, colour in (
            (38, -14, 52, GREEN),
            (46, -6, 44, light(GREEN)),
            (62, 6, 42, GREEN),
            (70, 18, 34, light(GREEN)),
        )
    )
    art = stroke("M56 90V36M68 90l12-34", _STALK, 2) + swords
    return art + put(head, 56, 28, 1.1) + put(head, 81, 54, 0.55, 12)


def orchid(look: Look) -> str:
    pouch, sepal = look.colour("petal", "#f3cf3a"), look.colour("sepal", "#7d3038")
    head = leaf(0, 0, 23, 0, sepal, 0.28) + leaf(0, 0, 27, 180, sepal, 0.2)
    head += mirror(blob("0,-2! 11,-3 19,3 28,12! 17,7 10,2 0,2!", sepal))
    head += (
        oval(0, 12, 9.5, 12, pouch)
        + oval(0, 6, 5, 4, dark(pouch, 0.35))
        + oval(0, 2, 2.6, 3, WHITE)
    )
    head += stroke("M-6 13q0 5 3 8", light(pouch, 0.6), 1.5)
    art = (
        stroke("M55 90q-2-30 3-58", _STALK, 2.2)
        + leaf(55, 74, 34, 56, GREEN)
        + leaf(54, 70, 30, -56, GREEN)
    )
    return art + _leaves(look, "broad") + put(head, 58, 30, 1.05, 6)


PLANS: dict[str, Plan] = {
    "flower": flower,
    "poppy": poppy,
    "dandelion": dandelion,
    "thistle": thistle,
    "bellflower": bellflower,
    "flower-spike": flower_spike,
    "iris": iris,
    "orchid": orchid,
}
