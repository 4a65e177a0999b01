"""The six carnivores, each in a pose of its own."""

from nohara.art.draw import Look, along, blob, by_name, dots, leaf, limb, oval, patch, path, put
from nohara.games.herbivores.art.anatomy import (
    Hide,
    arm,
    glare,
    hind_leg,
    jaws,
    scutes,
    stripes,
    trunk,
)


def torvosaurus(look: Look) -> str:
    """The heaviest, roaring with long jaws wide open."""
    hide = Hide.of(look, "#a3352a", "#40222a")
    body = (
        "1,42! 28,42 58,33 88,25 114,27 131,22 148,13! 160,41! 149,52 138,66 116,76 90,72 62,58 "
        "30,50"
    )
    skull = "-11,2 -9,-12 3,-18 18,-16 36,-13 44,-8 44,0! 4,0! -3,4"
    head = (
        jaws(skull, 44, 34, hide)
        + patch(skull, 1, 4.6, "22,-12.5 4,-14", hide.accent)
        + glare(8, -10, hide)
    )
    return (
        hind_leg(92, 54, "push", 33, hide.far)
        + arm(141, 54, 0.95, -30, hide.far)
        + scutes(body, 0.8, 5.7, 18, 3.5, hide.accent)
        + trunk(body, 7, "32,48 64,53 92,64 116,67 135,58 146,45", hide)
        + patch(body, 0, 6, "132,30 114,35 88,34 58,40 28,45", hide.accent)
        + hind_leg(95, 53, "step", 38, hide.near)
        + arm(131, 57, 1.1, 0, hide.near)
        + put(head, 153, 29, turn=-12)
    )


def allosaurus(look: Look) -> str:
    """Tiger-striped and charging, with a horn over each eye."""
    hide = Hide.of(look, "#dc7a2c", "#b4241f")
    body = (
        "2,16! 28,29 58,35 88,33 112,38 132,36 152,25! 161,47! 147,54 134,66 112,70 88,64 58,50 "
        "26,36"
    )
    skull = "-9,2 -8,-11 3,-17 15,-16 29,-12 37,-7 38,0! 4,0! -3,4"
    head = (
        path("M2-15l5-10 5 10z", hide.marks)
        + jaws(skull, 38, 22, hide)
        + blob("6,-14! 13,-26! 18,-17 34,-11! 20,-12", hide.accent)
        + glare(8, -9.5, hide)
    )
    return (
        hind_leg(94, 52, "kick", 27, hide.far)
        + arm(139, 56, 1.1, -45, hide.far)
        + trunk(body, 7, "28,34 60,46 90,57 112,62 132,58 146,48", hide)
        + stripes(body, 0.6, 5.5, (4, 6, 8, 11, 15, 18, 19, 17, 14, 12), hide.marks)
        + hind_leg(97, 53, "reach", 31, hide.near)
        + arm(130, 58, 1.25, -10, hide.near)
        + put(head, 158, 39, turn=4)
    )


def megalosaurus(look: Look) -> str:
    """Thickset and blotched, following a scent with its head low."""
    hide = Hide.of(look, "#6f7a38", "#d9c46a")
    body = (
        "3,22! 28,30 56,28 84,25 110,30 134,42 157,50! 152,76! 138,74 124,76 106,75 82,66 56,49 "
        "26,38"
    )
    skull = "-10,2 -9,-13 3,-19 18,-18 34,-16 41,-9 41,0! 4,0! -3,4"
    blotches = (
        (40, 35, 3),
        (54, 35, 4),
        (68, 35, 5),
        (84, 33, 5),
        (101, 36, 5.5),
        (117, 43, 5.5),
        (132, 50, 4.5),
        (143, 56, 3),
        (72, 46, 3),
        (116, 56, 3.5),
    )
    return (
        hind_leg(92, 54, "step", 32, hide.far)
        + scutes(body, 2, 5.7, 10, 5, hide.accent)
        + trunk(body, 7, "28,36 58,45 84,59 108,67 126,68 140,67", hide)
        + "".join(oval(x, y, size, size * 0.62, hide.marks, 20) for x, y, size in blotches)
        + hind_leg(90, 53, "push", 37, hide.near)
        + arm(125, 68, 1, 20, hide.near)
        + put(jaws(skull, 41, 1, hide) + glare(8, -11, hide), 155, 68, turn=17)
    )


def ceratosaurus(look: Look) -> str:
    """Rearing up, with a blade on its nose and bony studs down its back."""
    hide = Hide.of(look, "#565d6c", "#ea5a30")
    body = (
        "6,84! 30,73 58,60 86,48 108,40 122,30 133,18! 149,37! 142,48 135,64 118,77 94,80 66,80 "
        "34,84"
    )
    skull = "-9,2 -8,-11 3,-17 15,-16 28,-13 35,-7 35,0! 4,0! -3,4"
    head = (
        blob("19,-13! 24,-27! 31,-20 32,-9!", hide.accent)
        + blob("4,-15! 9,-23! 14,-14!", hide.accent)
        + jaws(skull, 35, 26, hide)
        + glare(8, -9.5, hide)
    )
    return (
        hind_leg(98, 62, "push", 31, hide.far)
        + scutes(body, 0.4, 5.7, 19, 4.5, hide.accent)
        + trunk(body, 7, "36,81 66,75 94,73 115,69 129,58 137,43", hide)
        + stripes(body, 1, 4.5, (6, 9, 11, 12, 13, 12), hide.marks)
        + hind_leg(100, 62, "step", 35, hide.near)
        + arm(131, 57, 0.8, -25, hide.near)
        + put(head, 141, 30, turn=-5)
    )


def marshosaurus(look: Look) -> str:
    """Lean and masked, with a ringed tail, glancing over its shoulder."""
    hide = Hide.of(look, "#2f8588", "#f0dfae")
    body = (
        "12,30! 32,46 60,52 90,47 116,49 136,46 144,36 141,22! 153,15 161,23 164,38 158,56 142,70 "
        "118,74 92,69 60,62 28,54"
    )
    skull = "-8,2 -8,-9 2,-14 14,-13 28,-9 35,-5 35,0! 4,0! -3,4"
    head = (
        jaws(skull, 35, 12, hide)
        + blob("-7,-9! 6,-12.5 22,-8! 8,-4.5 -7,-3!", hide.marks)
        + glare(7, -8, hide)
    )
    rings = "".join(
        patch(body, start, start + 0.2, inside, hide.accent)
        for start, inside in (
            (0.4, "20,47! 17,43!"),
            (0.9, "32,55.5! 27,53!"),
            (1.3, "44,59! 38,57.5!"),
            (1.75, "57,61! 51,60!"),
        )
    )
    return (
        hind_leg(108, 62, "lift", 27, hide.far)
        + arm(150, 60, 0.95, -35, hide.far)
        + trunk(body, 9.3, "30,53 62,59 94,64 118,67 139,63 153,52 158,36", hide)
        + rings
        + dots("76,54 86,53 98,51 112,53 123,54 133,52 142,48 128,59", 1.6, hide.accent)
        + hind_leg(102, 61, "stand", 30, hide.near)
        + arm(141, 64, 1.05, 0, hide.near)
        + put(head, 149, 22, turn=-4, flip=True)
    )


def ornitholestes(look: Look) -> str:
    """Small and feathered, darting along with plumed arms and tail."""
    hide = Hide.of(look, "#7a5540", "#f1b93c")
    body = (
        "34,42! 58,52 82,56 102,53 120,56 132,51 137,39 144,30! 154,41! 148,48 144,62 130,74 "
        "110,76 88,68 58,58"
    )
    skull = "-9,3 -8,-10 3,-15 15,-12 27,-6 30,0! 4,0! -3,5"
    plumes = "".join(
        leaf(
            *along(body, step * 0.24),
            22 - step * 2,
            -66 + side * (14 + step * 7),
            hide.marks if step % 2 else hide.accent,
            0.2,
        )
        for step in range(6)
        for side in (-1, 1)
    )
    crest = "".join(leaf(0, -8, 21, turn, hide.accent, 0.17) for turn in (-95, -70, -45, -20))
    wing = "".join(
        leaf(
            126 + step * 4,
            66 + step * 1.5,
            15 + step,
            235 - step * 14,
            hide.marks if step % 2 else hide.accent,
            0.22,
        )
        for step in range(6)
    )
    return (
        plumes
        + hind_leg(104, 66, "kick", 22, hide.far)
        + scutes(body, 2, 5.4, 12, 2.5, hide.skin)
        + trunk(body, 8, "60,56 90,64 110,69 127,66 138,57 143,45", hide)
        + hind_leg(106, 66, "step", 25, hide.near)
        + wing
        + limb("126,62 132,69 147,72", (8, 6, 3), hide.near)
        + put(crest + jaws(skull, 30, 16, hide) + glare(6, -8, hide), 148, 37, 0.8)
    )


PLANS = by_name(torvosaurus, allosaurus, megalosaurus, ceratosaurus, marshosaurus, ornitholestes)
