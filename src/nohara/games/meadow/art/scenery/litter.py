"""Ground cards of the woodland floor."""

from nohara.art.draw import (
    BARK,
    CREAM,
    GREEN,
    WHITE,
    Look,
    blob,
    box,
    by_name,
    dark,
    leaf,
    mirror,
    oval,
    path,
    put,
    stroke,
    tuft,
)
from nohara.art.nature import conifer, fern
from nohara.games.meadow.art.scenery.props import (
    HEARTWOOD,
    MOSS,
    beetle,
    grub,
    log,
    toadstool,
    tree,
)
from nohara.games.meadow.art.scenery.scatter import AUTUMN, dashes, flowers, leaves, specks
from nohara.games.meadow.art.scenery.settings import close_up, distance, hill, setting, shadow


def _oak_leaf(x: float, y: float, scale: float, turn: float, colour: str) -> str:
    half = path("M0 0q-6-3-3-6-7-4-2-7-5-5 0-6 0-5 5-6z", colour)
    return put(mirror(half) + stroke("M0 2v-23", dark(colour), 0.8), x, y, scale, turn)


def fallen_leaves(look: Look) -> str:
    return (
        close_up(look, "litter")
        + leaves((6, 6, 94, 94), 15, 22)
        + _oak_leaf(36, 66, 1.9, -18, "#f0bf4c")
        + _oak_leaf(50, 84, 2, 48, "#b5402a")
        + beetle(66, 30, 1.3)
    )


def leaf_mould(look: Look) -> str:
    return (
        setting(look, "litter", 36)
        + hill((50, 47, 51, 48), "#6b4a32")
        + hill((76, 80, 74, 78), "#523828")
        + specks((3, 56, 97, 97), 26, 0.9, "#9a7248")
        + stroke("M26 50q2 12-5 22M25 60l7 8M86 50q-4 10 0 18M84 58l-6 4", "#d9bf90", 0.9)
        + leaves((4, 40, 96, 50), 18, 15)
        + oval(60, 74, 19, 14, "#3a2820")
        + grub(60, 80, 1.35)
    )


def rotten_log(look: Look) -> str:
    return (
        setting(look, "litter", 48)
        + shadow(52, 81, 36)
        + path("M6 50l8 3-4-8 16 1 4-8 6 1-1 8 37 3v33L12 74l5-5-11-3 7-6z", "#7d5636")
        + stroke("M22 54l22 2M30 63l26 3M20 69l16 2M48 54l12 1", "#523828", 1.3)
        + oval(73, 66, 15, 17, "#c79a5c")
        + blob("73,53 82,58 84,70 75,79 65,74 63,61", "#3a2820")
        + grub(74, 76, 0.8)
        + specks((62, 82, 92, 90), 9, 1, HEARTWOOD)
        + leaves((8, 80, 56, 94), 6, 15)
    )


def leaf_drift(look: Look) -> str:
    return (
        setting(look, "litter", 62)
        + blob("4,92! 24,68 56,48 82,60 98,92!", "#8f4a2a")
        + leaves((40, 50, 76, 66), 9, 15)
        + leaves((14, 66, 90, 92), 24, 16)
        + stroke("M26 40q18 2 24-10t-8-6 14 6 26-14", CREAM, 1.2)
        + _oak_leaf(62, 40, 0.7, 60, AUTUMN[1])
        + leaf(82, 38, 12, 20, AUTUMN[0], 0.4)
        + leaf(58, 16, 11, 80, AUTUMN[2], 0.4)
    )


def loose_bark(look: Look) -> str:
    galleries = "M60 26v40" + "".join(f"M51 {y + 3}q9-5 18 0" for y in range(29, 64, 7))
    return (
        setting(look, "litter", 72)
        + path("M36 0h46q-2 70 10 90H26Q38 70 36 0z", BARK)
        + stroke("M42 4v22M52 2v10M74 4v16M41 40l-2 30M78 56l3 24M58 78v8", dark(BARK, 0.35), 1.4)
        + path("M48 22l7-6 6 4 8-5 4 10-1 46-8 4-16-4z", HEARTWOOD)
        + stroke(galleries, "#a87c48", 1)
        + path("M68 72q8-20 8-46l8 5 8-3q0 30-17 48z", "#9a6c42")
        + path("M10 88l16-8 20 6-12 8z", "#8a5f3a")
        + beetle(58, 56, 1.2, "#a8402a", -15)
    )


def old_stump(look: Look) -> str:
    return (
        setting(look, "litter", 52)
        + shadow(54, 85, 34)
        + path("M30 46h50q-1 26 14 38l-18-2-6 7-12-6-16 5-4-6-22 2q15-12 14-38z", BARK)
        + stroke("M38 58l-2 16M50 60v16M63 60l2 18M73 56l3 14", dark(BARK, 0.35), 1.4)
        + oval(55, 46, 25, 11, "#8a6238")
        + oval(55, 46, 22.5, 9.3, HEARTWOOD)
        + stroke("M39 46a16 6 0 1 0 0-.1M46 46a9 3 0 1 0 0-.1M55 46l12 8", "#b98f56", 0.9)
        + fern(14, 74, 14)
        + beetle(66, 68, 1.1, "#3f9a78", -20)
    )


def needle_bed(look: Look) -> str:
    cone = oval(0, 0, 11, 6.5, BARK) + stroke("M-6-4q3 4 0 8M-1-5q3 5 0 10M4-5q3 5 0 10", "#b98f56")
    return (
        distance(look, "litter", 50, "#e6e8c8")
        + conifer(24, 56, 54, "#6f9468")
        + conifer(78, 56, 62, "#4f7d58")
        + hill((54, 50, 52, 50), "#a8703f")
        + dashes((2, 60, 88, 96), 20, "l9-4m-9 4 10 0", "#dba860", 0.7)
        + dashes((12, 58, 98, 94), 16, "l-8-3m8 3-9 2", "#74482a", 0.7)
        + put(cone, 38, 70, turn=-20)
        + toadstool(66, 86, 26, "#e0902e")
        + toadstool(84, 90, 16, "#e0902e")
    )


def mossy_log(look: Look) -> str:
    return (
        setting(look, "litter", 54, "#e3ebcc")
        + fern(80, 58, 22)
        + shadow(52, 84, 34)
        + log(52, 70, 1.15, -8)
        + blob("9,68 18,59 46,55 78,51! 72,60 63,60 57,68 47,64 38,72 28,68 18,74", MOSS)
        + specks((20, 58, 62, 64), 9, 0.8, "#b5d06a")
        + toadstool(46, 57, 19, "#d9b27a")
        + toadstool(60, 55, 13, "#d9b27a")
        + leaves((40, 86, 94, 95), 5, 14)
    )


def _seedling(x: float, y: float, scale: float) -> str:
    shoots = "".join(
        _oak_leaf(0, -24, size, turn, colour)
        for size, turn, colour in ((0.8, -65, GREEN), (0.85, 62, GREEN), (0.95, -3, "#7fae48"))
    )
    acorn = oval(4, 0, 6, 4, "#c98a3c") + path("M6-4.5a5 4.6 0 0 1 0 9z", BARK)
    return put(stroke("M0 0q-3-10 0-24", "#6f7a34", 1.8) + shoots + acorn, x, y, scale)


def oak_seedlings(look: Look) -> str:
    return setting(look, "litter", 58) + _seedling(24, 70, 0.7) + _seedling(62, 86, 1.35)


def coppice(look: Look) -> str:
    rods = "M50 82Q44 50 22 22M53 82Q50 46 42 12M56 82V8M59 82q4-38 14-70M62 82q8-32 28-56"
    return (
        setting(look, "litter", 66)
        + leaves((22, 8, 92, 36), 18, 17, ("#5b8a3c", "#86ae4a"))
        + stroke(rods, "#85603c", 2.6)
        + leaves((20, 12, 92, 46), 12, 14, ("#6f9e42", "#aac458"))
        + blob("38,88! 46,78 66,78 74,88!", BARK)
        + dashes((34, 38, 84, 50), 5, "v6", "#e8c850", 1.8)
    )


def forest_edge(look: Look) -> str:
    return (
        setting(look, "grass", 54)
        + blob("100,50! 56,54! 62,68 46,84 50,100! 100,100!", "#b98a58")
        + tree(60, 58, 40, "#dfa03a")
        + conifer(88, 62, 58)
        + tree(76, 76, 52, "#c9682c")
        + leaves((56, 76, 94, 96), 10, 12)
        + tuft(38, 78, 16, GREEN)
        + flowers((8, 60, 40, 72), 4, 1.6, WHITE)
    )


def ravine(look: Look) -> str:
    return (
        setting(look, "litter", 50)
        + path("M0 26l22 4 12 16 2 20-14 16L0 92zM100 18l-22 6-12 20-2 22 16 18 20 8z", "#989690")
        + path("M22 30l12 16 2 20-14 16-4-26zM78 24 66 44l-2 22 16 18 2-30z", "#73726f")
        + stroke("M2 48l12 2M4 66l10-2M86 42l12-3M86 64l12 2", "#73726f")
        + tree(86, 24, 24, AUTUMN[1])
        + put(box(-30, -2, 60, 4, BARK, 2), 50, 32, turn=-8)
        + leaves((40, 58, 60, 76), 6, 9)
        + leaves((22, 80, 84, 96), 12, 15)
    )


PLANS = by_name(
    fallen_leaves,
    leaf_mould,
    rotten_log,
    leaf_drift,
    loose_bark,
    old_stump,
    needle_bed,
    mossy_log,
    oak_seedlings,
    coppice,
    forest_edge,
    ravine,
)
