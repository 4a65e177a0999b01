"""Discovery cards, 150 x 100: small finds, seen close up."""

import math

from nohara.art.draw import (
    BARK,
    CREAM,
    GREEN,
    SOOT,
    WHITE,
    Look,
    blob,
    by_name,
    dark,
    dot,
    dots,
    edged,
    faded,
    leaf,
    light,
    limb,
    line,
    mirror,
    nums,
    oval,
    patch,
    path,
    put,
    stroke,
    tuft,
)
from nohara.games.meadow.art.scenery.props import beetle, butterfly
from nohara.games.meadow.art.scenery.scatter import dashes, leaves, pebbles, places, specks
from nohara.games.meadow.art.scenery.settings import WIDE, close_up, shadow, sky


def _bed(look: Look, terrain: str, ground: str) -> str:
    """Quiet ground with a pool of light, so that the find stands out."""
    return close_up(look, terrain, WIDE, ground) + faded(oval(80, 50, 56, 42, CREAM), 0.4)


def _feather(vane: str, bars: str, colour: str) -> str:
    """A feather lying along the x axis, its quill to the left."""
    return blob(vane, colour) + bars + stroke("M-58 2Q0-2 44 0", WHITE, 1.5)


def jay_feather(look: Look) -> str:
    vane = "-36,1! -26,-13 4,-17 34,-12 50,0 34,11 4,14 -26,11"
    bars = "".join(
        patch(vane, start, start + 0.16, f"{x + 3},0! {x},0!", "#22304f")
        + patch(vane, start + 0.16, start + 0.26, f"{x + 5},0! {x + 3},0!", "#d4ecfa")
        for start, x in ((1.1, -29), (1.5, -17), (1.9, -5), (2.3, 7), (2.7, 19), (3.1, 30))
    )
    under = patch(vane, 4, 8, "4,0", "#45444f") + stroke(
        "M-18 4l6 7M-2 4l7 8M16 4l7 6", "#6a6a78", 0.7
    )
    return _bed(look, "litter", "#d9b884") + put(
        _feather(vane, under + bars, look.colour("vane", "#4f9ce0")), 82, 50, 1.05, -20
    )


def owl_feather(look: Look) -> str:
    vane = "-36,1! -26,-14 4,-19 34,-14 56,-1! 40,11! 33,9! 34,14! 4,18 -26,14"
    bars = "".join(
        path(
            f"M{x} 0q3-9 9-{reach}h6q-6 7-8 {reach} 2 8 8 {reach - 1}h-6q-6-7-9-{reach - 1}z",
            "#7d5636",
        )
        for x, reach in ((-28, 16), (-11, 18), (6, 17), (23, 13))
    )
    down = stroke(
        "M-38 1q-2-8-9-11M-36 0q0-10-5-15M-38 2q-3 7-10 9M-35 2q0 9-6 13M-40 1l-9-5", WHITE, 1.4
    )
    return (
        sky(look, "#3d4a72", WIDE)
        + dot(84, 48, 40, "#52618c")
        + specks((4, 4, 146, 96), 22, 0.7, "#f8ecc0")
        + put(_feather(vane, bars + down, look.colour("vane", "#e4c48c")), 82, 50, turn=16)
    )


def birds_nest(look: Look) -> str:
    shell = look.colour("egg", "#8fd0d4")
    egg = (
        oval(0, 0, 8.5, 11, dark(shell, 0.15))
        + oval(-0.7, -0.7, 7.6, 10, shell)
        + dots("-3,-4 2,-6 3,0 -2,2", 0.7, BARK)
    )
    return (
        sky(look, "#dcecd0", WIDE)
        + leaves((4, 4, 146, 96), 16, 24, ("#c0dca8", "#aad090"))
        + limb("2,88 70,80 148,58", (10, 9, 5), BARK)
        + oval(80, 46, 38, 14, "#b48c54")
        + oval(80, 46, 31, 10, "#54402f")
        + put(egg, 65, 43, turn=-22)
        + put(egg, 95, 43, turn=22)
        + put(egg, 80, 43, 1.1)
        + path("M42 46q38 18 76 0-2 36-38 36T42 46z", "#96703f")
        + dashes((48, 55, 90, 68), 9, "q10 5 22 1", "#d4b074", 1.2)
        + dashes((56, 60, 88, 76), 7, "q9 2 18-3", BARK, 1.1)
        + stroke("M46 52 32 46M114 52l14-8M110 62l14 2", "#96703f", 1.2)
        + leaf(130, 63, 24, 10, GREEN, 0.38)
    )


def acorns(look: Look) -> str:
    nut = look.colour("nut", "#c4803a")
    acorn = (
        blob("-12,0! -12,16 0,29! 12,16 12,0!", nut)
        + line("-7,7 -7,15 -3,22", light(nut, 0.45), 2)
        + blob("-15,3! -11,-8 0,-11 11,-8 15,3!", BARK)
        + stroke("M0-10l2-8", BARK, 2.5)
        + stroke("M-11 0q2 2 4 0t4 0 4 0 4 0 5 0M-8-5q2 2 4 0t4 0 4 0 4 0", "#a88458", 0.8)
    )
    half = path("M0 0q-14-6-7-14-16-8-6-16-14-12 0-16-4-12 6-12 1-8 7-9z", "#93a040")
    return (
        _bed(look, "litter", "#dcbc88")
        + put(
            mirror(half) + stroke("M0 8v-70M-9-22l9 8 9-8M-10-40l10 9 10-9", "#66742c"),
            60,
            66,
            1.1,
            62,
        )
        + put(acorn, 62, 42, 1.15, 18)
        + put(acorn, 94, 54, 1.05, -32)
    )


def _spiral(radius: float, turns: float, shrink: float) -> list[tuple[float, float]]:
    """Twelve points a turn, from the rim at (radius, 0) inwards."""
    return [
        (
            radius * shrink ** (step / 12) * math.cos(step * math.tau / 12),
            -radius * shrink ** (step / 12) * math.sin(step * math.tau / 12),
        )
        for step in range(int(turns * 12) + 1)
    ]


def _through(points: list[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def snail_shell(look: Look) -> str:
    shell = look.colour("shell", "#f0cc70")
    rim = _spiral(36, 3, 0.5)
    art = (
        blob(_through(rim[:13]) + "!", shell)
        + line(_through(_spiral(28, 2.5, 0.5)), "#9a5a30", 3)
        + line(_through(rim), dark(shell, 0.45), 1.2)
        + oval(27, 0, 10.5, 6, WHITE)
        + oval(27, 0.5, 8.3, 4.2, "#6b4a32")
    )
    return (
        _bed(look, "grass", "#a8c878")
        + shadow(80, 80, 28)
        + put(art, 78, 52, 1.2, 42)
        + tuft(128, 86, 28, GREEN)
    )


def ammonite(look: Look) -> str:
    fossil = look.colour("shell", "#dcb87c")
    coil = _spiral(36, 3.5, 0.55)
    ribs = "".join(f"M{nums(x, y)}L{nums(x * 0.57, y * 0.57)}" for x, y in coil[:30])
    whorl = blob(_through(coil[:13]) + "!", fossil) + stroke(ribs, dark(fossil, 0.2), 1.2)
    art = (
        whorl
        + put(stroke(ribs, dark(fossil, 0.2), 1.2), scale=0.975, turn=-15)
        + line(_through(coil), dark(fossil, 0.5), 1.5)
    )
    return (
        close_up(look, "sand", WIDE)
        + path("M28 34l22-22 56-2 28 24-4 44-32 16-54-4-18-22z", "#74726f")
        + path("M28 30 50 8l56-2 26 24-4 42-32 16-52-4-18-20z", "#a09d96")
        + put(art, 78, 48, 1.15, 50)
    )


def pine_cone(look: Look) -> str:
    """A cone that a squirrel has half stripped."""
    scale = path("M-2-5q9-1 12 5-3 6-12 5z", "#8a5a34") + path("M6-3 10 0 6 3z", "#d4a468")
    rows = (
        (38, (0,)),
        (32, (-4, 4)),
        (25, (-8, 8, 0)),
        (18, (-11, 11, -4, 4)),
        (11, (-13, 13, -7, 7, 0)),
        (4, (-11, 11, -4, 4)),
        (-3, (-7, 7, 0)),
    )
    tip = "".join(put(scale, x, y, turn=y * 1.2) for x, across in rows for y in across)
    stubs = "".join(f"M{x}-6l-3 6 3 6" for x in range(-28, 2, 6))
    core = limb("-40,0 -24,0 4,0", (4, 9, 11), "#c4904e") + stroke(stubs, "#8a5a34", 1.5)
    return (
        _bed(look, "litter", "#cfb080")
        + put(core + edged(tip, "#54402f", 0.6), 76, 48, 1.15, -16)
        + "".join(put(scale, x, y, 0.9, x * 9 % 360) for x, y in places((52, 72, 116, 88), 5))
    )


def four_leaf_clover(look: Look) -> str:
    green = look.colour("leaf", "#3f9048")
    leaflet = (
        path("M0 0C-23-22-10-37 0-28 10-37 23-22 0 0z", green)
        + path("M0 0v-28C10-37 23-22 0 0z", dark(green, 0.12))
        + stroke("M-8-15l8-4 8 4", "#b8e0a0", 1.5)
    )
    return (
        _bed(look, "grass", "#b4d488")
        + stroke("M80 46q2 28 22 46", dark(green, 0.15), 2.6)
        + "".join(put(leaflet, 80, 45, 1.1, turn) for turn in (25, 115, 205, 295))
        + beetle(122, 66, 1.2, "#dd4230", -40)
    )


def horseshoe(look: Look) -> str:
    iron = look.colour("iron", "#6f6a6c")
    shoe = "M-20-32h-10v7l2 2C-42 10-24 34 0 34s42-24 28-57l2-2v-7H16C30 4 16 21 0 21S-30 4-16-32z"
    art = (
        put(path(shoe, dark(iron, 0.45)), 1.5, 2.5)
        + path(shoe, iron)
        + dots("-27,-2 -25,4 20,19 15,24 24,-22", 3.2, "#a8643a")
        + dots("-25,-14 -26,0 -20,16 25,-14 26,0 20,16", 1.6, "#2f2b2e")
        + stroke("M-12 26q12 6 22 1", light(iron, 0.45), 1.4)
    )
    return (
        _bed(look, "sand", "#dcc08c")
        + put(art, 80, 48, 1.1, 14)
        + tuft(126, 84, 26, GREEN)
        + tuft(34, 60, 16, GREEN)
    )


def chrysalis(look: Look) -> str:
    husk = look.colour("shell", "#d9b468")
    case = "0,0! 6,8 10,20 15,30! 10,38 12,47! 5,53 2,60! -4,54 -11,42 -12,26 -7,10"
    art = (
        blob(case, husk)
        + patch(case, 0, 7, "4,40 3,18", dark(husk, 0.12))
        + stroke(
            "M-5 8q5 2 10 0M-8 14q8 3 16 0M-10 20q10 3 19 0M-9 27q-1 16 7 25M-5 28q0 10 3 16",
            dark(husk, 0.35),
            0.8,
        )
        + path("M3 29l4 8-2 5 2 5-5 9-1-10-2-5z", dark(husk, 0.65))
        + dots("-7,24 -1,25 6,24", 1, "#fff3c0")
    )
    return (
        sky(look, "#dcecd8", WIDE)
        + leaves((4, 30, 146, 96), 12, 26, ("#c4e0b4", "#b0d4a0"))
        + stroke("M74 18v8", SOOT, 1.5)
        + limb("2,26 70,17 148,14", (6, 5, 3), BARK)
        + leaf(102, 15, 26, 125, GREEN, 0.36)
        + put(art, 74, 25, 1.1)
        + butterfly(120, 62, 1.7)
    )


def wolf_tracks(look: Look) -> str:
    mud = "#6b5038"
    half = (
        oval(4.5, -9, 3.6, 6, mud, 6)
        + oval(11.5, 0, 3.4, 5.5, mud, 20)
        + path("M3.5-16l1.5-5 1.5 5zM12.5-6l3-4.5v5.5z", mud)
    )
    paw = mirror(half) + blob("0,1 6,7 9,14 4,16 0,14.5 -4,16 -9,14 -6,7", mud)
    return (
        _bed(look, "sand", "#d4b888")
        + put(paw, 24, 66, 0.85, 66)
        + put(paw, 70, 42, 1.25, 66)
        + put(paw, 116, 58, 1.25, 70)
        + pebbles((60, 82, 140, 94), 4, 5)
    )


def frogspawn(look: Look) -> str:
    spots = [(0, 0)] + [
        (
            round(radius * 1.15 * math.cos(step * math.tau / count)),
            round(radius * math.sin(step * math.tau / count)),
        )
        for radius, count in ((14, 6), (27, 13))
        for step in range(count)
    ]
    egg = (
        dot(0, 0, 7.6, "#e4f4f0")
        + dot(0, 0, 6.8, "#a8d4d0")
        + dot(0, 0, 2.4, SOOT)
        + dot(-3, -3.5, 1, "#fff")
    )
    tadpole = path("M0-2q-8-2-11 2t-8 0q5 7 10 3t9-1z", SOOT) + oval(3, 0, 5, 3.8, SOOT)
    return (
        close_up(look, "wetland", WIDE, "#5fa0ac")
        + leaves((4, 70, 146, 98), 8, 24, ("#4a8c78",))
        + "".join(put(egg, 76 + x, 48 + y) for x, y in spots)
        + put(tadpole, 130, 78, turn=-30)
        + put(tadpole, 134, 24, 0.8, 20)
    )


PLANS = by_name(
    jay_feather,
    owl_feather,
    birds_nest,
    acorns,
    snail_shell,
    ammonite,
    pine_cone,
    four_leaf_clover,
    horseshoe,
    chrysalis,
    wolf_tracks,
    frogspawn,
)
