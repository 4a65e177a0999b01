"""Fences, walls and hedges. A cell may colour their `wood` and `bloom`."""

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
    dots,
    faded,
    light,
    limb,
    mix,
    oval,
    path,
    stroke,
    tuft,
)
from nohara.art.nature import bush, conifer
from nohara.games.meadow.art.scenery.props import HEARTWOOD, MOSS, bird, rose, sheep, tree
from nohara.games.meadow.art.scenery.scatter import dashes, flowers, grass, leaves
from nohara.games.meadow.art.scenery.settings import BLUE, MORNING, hill, setting, treeline


def picket_fence(look: Look) -> str:
    wood = look.colour("wood", "#fffdf5")
    return (
        setting(look, "grass", 56, BLUE)
        + bush(74, 62, 34, "#6f9e4a")
        + path("M0 52h100v5H0zM0 72h100v5H0z", dark(wood, 0.22))
        + path("".join(f"M{x} 44l5-8 5 8v42h-10z" for x in range(5, 96, 16)), wood)
        + grass((2, 88, 94, 92), 10, 12, GREEN)
        + stroke("M66 90V52M82 90V62", GREEN, 1.4)
        + leaves((60, 66, 88, 84), 6, 10, (GREEN,))
        + flowers((62, 48, 86, 72), 5, 3.2, look.colour("bloom", "#e0709a"), "#f8e2a0")
    )


def stone_wall(look: Look) -> str:
    courses = "".join(
        box(x, y, 16, 9, mix("#8f8c86", "#d0c9b8", (x * 7 + y) % 5 / 4), 3.5)
        for row, y in enumerate((54, 64, 74))
        for x in range(row % 2 * -8, 100, 17)
    )
    return (
        setting(look, "grass", 44)
        + sheep(70, 40, 0.8)
        + box(0, 50, 100, 34, "#5f5a56")
        + courses
        + stroke("".join(f"M{x} 50l1-4" for x in range(3, 100, 7)), "#b0aba0", 6)
        + blob("50,45 62,41 78,44 72,51 60,50", MOSS)
        + grass((2, 86, 94, 90), 9, 10, GREEN)
        + flowers((66, 58, 88, 80), 5, 2.2, look.colour("bloom", "#8478d4"))
    )


def wattle_fence(look: Look) -> str:
    wood = look.colour("wood", "#b98a50")
    return (
        setting(look, "grass", 56, MORNING)
        + tree(78, 54, 40, "#9cb878")
        + box(0, 48, 100, 34, dark(wood, 0.5))
        + stroke(
            "".join(f"M0 {y}q10-4 20 0t20 0 20 0 20 0 20 0" for y in range(49, 82, 8)),
            dark(wood, 0.12),
            3.4,
        )
        + stroke("".join(f"M{x} 39v46" for x in range(10, 100, 20)), BARK, 3.4)
        + stroke(
            "".join(
                f"M{row % 2 * 20 - 22} {51 + row * 8}" + "q12 4 24 0m16 0" * 3 for row in range(4)
            ),
            light(wood, 0.15),
            3.6,
        )
        + grass((2, 88, 94, 92), 9, 11, GREEN)
        + flowers((54, 82, 92, 92), 4, 2.2, look.colour("bloom", "#f7d23e"))
    )


def field_gate(look: Look) -> str:
    wood = look.colour("wood", "#b98a50")
    return (
        setting(look, "grass", 50, BLUE)
        + path("M56 49h6q2 26 22 51H26q26-26 30-51z", "#e4d09c")
        + bush(4, 82, 34, "#4f8440")
        + bush(100, 82, 36, "#4f8440")
        + stroke("M26 48h56M26 56h56M26 63h56M26 70h56M26 77h56", wood, 2.8)
        + stroke("M27 46v33M81 46v33M27 77l27-29 27 29", dark(wood, 0.18), 3)
        + path("M18 42l3-3 4 3v44h-7zM84 42l3-3 4 3v44h-7z", BARK)
        + stroke("M22 50h9M22 75h9M79 57h8", SOOT, 1.5)
        + bird(64, 47, 0.8)
    )


def hedgerow(look: Look) -> str:
    return (
        setting(look, "grass", 62)
        + treeline(42, "#3f7540")
        + treeline(58, "#4f8844")
        + leaves((4, 38, 96, 76), 24, 9, ("#6fa44c", "#8cba58"))
        + hill((84, 82, 84, 80), "#9cc068")
        + flowers((10, 42, 60, 64), 5, 2, look.colour("bloom", WHITE))
        + dashes((44, 44, 90, 72), 6, "h0m4 1h0m-2 3h0", "#d6382e", 3.8)
        + grass((2, 86, 94, 96), 8, 9, GREEN)
    )


def rail_fence(look: Look) -> str:
    wood = look.colour("wood", "#94663c")
    return (
        setting(look, "grass", 52, MORNING)
        + conifer(22, 54, 24, "#7fa070")
        + limb("12,50 12,70", (4, 4), dark(wood))
        + limb("42,48 42,78", (6, 6), dark(wood))
        + limb("82,42 82,88", (9, 9), dark(wood))
        + oval(82, 40, 4.2, 2.2, HEARTWOOD)
        + oval(42, 46.5, 2.8, 1.4, HEARTWOOD)
        + limb("2,54 44,55 95,53", (3, 5, 8), wood)
        + limb("2,63 44,68 95,74", (3, 5, 8), wood)
        + stroke("M50 54h20M54 69l18 2M20 54h12", light(wood, 0.3), 0.9)
        + dots("42,55 42,68 82,53 82,72", 1, SOOT)
        + tuft(80, 93, 16, GREEN)
        + tuft(42, 82, 11, GREEN)
    )


def sand_fence(look: Look) -> str:
    wood = look.colour("wood", "#8f7458")
    slats = "".join(
        f"M{x} {62 + x // 4}l{x % 3 - 1}-{18 + x // 4 + x % 4}" for x in range(8, 98, 7)
    )
    return (
        setting(look, "sand", 52, BLUE)
        + faded(
            stroke("".join(f"M{x} {64 + x // 4}l-12 10" for x in range(15, 98, 7)), BARK, 2.4), 0.18
        )
        + stroke(slats, wood, 3.2)
        + stroke("M4 48q44 6 94 4M4 57q44 10 94 17", "#4f4640", 0.7)
        + blob("40,82! 64,74 84,78 100,76! 100,96! 70,92", "#f7e2ac")
        + tuft(84, 92, 20, "#87964f")
    )


def rose_arch(look: Look) -> str:
    bloom = look.colour("bloom", "#dc4f74")
    arch = "M30 88V46a26 26 0 0 1 52 0v42"
    places_of_roses = (
        (30, 66, 4),
        (29, 48, 5),
        (38, 28, 4.5),
        (54, 19, 5.5),
        (70, 24, 4.5),
        (81, 39, 5.5),
        (83, 57, 4),
        (80, 73, 5),
    )
    return (
        setting(look, "grass", 64, "#fbe8e0")
        + path("M52 63h8l18 37H34z", "#e8d4a4")
        + stroke(arch, look.colour("wood", WHITE), 9)
        + stroke("M30 76V46a26 26 0 0 1 52 0v36", "#4a8040", 6)
        + leaves((24, 36, 36, 78), 8, 10, ("#3f7540", "#79a843"))
        + leaves((76, 36, 88, 82), 8, 10, ("#3f7540", "#79a843"))
        + leaves((36, 16, 76, 28), 8, 10, ("#3f7540", "#79a843"))
        + "".join(rose(x, y, size, light(bloom, y % 2 * 0.35)) for x, y, size in places_of_roses)
    )


PLANS = by_name(
    picket_fence, stone_wall, wattle_fence, field_gate, hedgerow, rail_fence, sand_fence, rose_arch
)
