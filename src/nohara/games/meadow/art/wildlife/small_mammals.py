"""Rodents, hares, insect eaters and their like."""

import math

from nohara.art.draw import (
    BARK,
    SOOT,
    WHITE,
    Look,
    Plan,
    blob,
    dark,
    dot,
    dots,
    eye,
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
)
from nohara.games.meadow.art.wildlife.setting import grass, perch, ripples, shadow

_PINK = "#e3a898"


def _whiskers(x: float, y: float) -> str:
    return put(stroke("M0 0l9-3M0 0l9 2M0 0l6 5", "#5c4a42", 0.3), x, y)


def _ear(x: float, y: float, length: float, width: float, turn: float, coat: str) -> str:
    ear = oval(0, -length, width, length, coat) + oval(0.3, -length, width / 2, length * 0.7, _PINK)
    return put(ear, x, y, turn=turn)


def hare(look: Look) -> str:
    """Crouching like a rabbit, or at full stretch with `pose=running`."""
    coat, belly = look.colour("coat", "#a98a62"), look.colour("belly", "#f1e6d0")
    if look.word("pose", ("running",)):
        body = "22,54 34,44 52,45 66,44 71,54 60,63 46,61 32,64"
        art = shadow(50, 84, 26) + limb("62,58 71,70 80,75", (8, 4, 3), dark(coat))
        art += limb("32,58 25,72 12,79", (11, 5, 3.5), dark(coat)) + dot(21, 48, 4.5, belly)
        art += blob(body, coat) + patch(body, 4, 6.6, "52,57", belly)
        art += limb("33,53 24,64 16,65 7,71", (18, 9, 4.5, 4), dark(coat, 0.08))
        art += limb("63,54 76,62 88,63", (10, 4.5, 3.4), coat)
        art += _ear(72, 37, 13, 3.2, -22, dark(coat)) + _ear(70, 38, 14, 3.6, -48, coat)
        art += oval(51, 21, 1.8, 3, SOOT, -48) + oval(63, 15, 1.7, 2.6, SOOT, -22)
        art += blob("64,42 71,34 81,36 89,45 84,50 70,50", coat) + dot(88, 45, 1.2, "#5c3a35")
        return art + eye(78, 41, 1.5, "#e2b45a") + grass(86, 88)
    body = "26,68 33,54 50,49 66,52 72,66 66,81 48,83 31,81"
    art = shadow(52, 84, 28) + dot(24, 74, 6, WHITE) + blob(body, coat)
    art += patch(body, 3.2, 4.6, "63,68 61,58", belly) + oval(43, 71, 14, 11, dark(coat, 0.1), -15)
    art += stroke("M42 82h13M65 74l2 8h4", light(coat, 0.2), 4.5)
    art += _ear(70, 41, 11, 4, 6, dark(coat)) + _ear(65, 42, 12, 4.4, -20, coat)
    art += blob("58,48 65,38 76,39 84,50 80,57 66,59", coat) + oval(79, 54, 4.5, 3, belly)
    art += eye(73, 46, 1.9, belly) + dot(83, 50.5, 1.3, "#b5756a")
    return art + _whiskers(80, 53) + grass(86, 88)


def squirrel(look: Look) -> str:
    coat, belly = look.colour("coat", "#bf5f2b"), look.colour("belly", WHITE)
    body = "56,42 68,46 70,62 65,77 50,81 37,78 34,65 42,50"
    tail = "42,79! 23,74 18,58 23,44 17,38 10,40! 14,25 29,20 41,32 39,50 44,64"
    art = perch(look) + blob(tail, dark(coat, 0.1))
    art += line("34,72 27,59 32,41 26,29", light(coat, 0.22), 4)
    art += leaf(68, 31, 17, 6, dark(coat), 0.2) + blob(body, coat)
    art += patch(body, 0.6, 3.3, "60,62", belly) + oval(48, 70, 12, 10, dark(coat, 0.12), -15)
    art += oval(57, 79, 10, 2.4, dark(coat)) + leaf(62, 33, 19, -14, coat, 0.22)
    art += blob("55,37 62,29 73,30 81,38 82,43 75,48 62,48", coat)
    art += oval(78, 57, 3.8, 4.8, "#b9803c") + oval(78, 53.5, 4.4, 2.4, BARK)
    art += limb("59,53 67,59 75,58", (7, 5, 3.5), dark(coat, 0.12))
    return art + eye(71, 37, 1.9, light(coat, 0.7)) + dot(82, 41.5, 1.3, "#5c3a35")


def _mouse(look: Look) -> str:
    """A tailless mouse whose feet are at the origin."""
    coat, belly = look.colour("coat", "#94704d"), look.colour("belly", WHITE)
    snout = {"long": 36, "blunt": 28}.get(look.word("snout", ("long", "blunt")), 31)
    ear = look.number("ears", 5, 2, 8)
    body = "-23,-11 -17,-26 -2,-30 13,-23 15,-8 4,-2 -17,-2"
    head = f"4,-22 11,-31 21,-29 {snout - 4},-23 {snout},-19 21,-12 9,-12"
    art = blob(body, coat) + patch(body, 3.4, 5.6, "2,-9", belly)
    art += oval(-11, -10, 10, 9, dark(coat, 0.12)) + stroke("M-12 0h8M9-5l2 5h3", _PINK, 2)
    art += _ear(17, -27, ear * 0.9, ear * 0.8, 10, dark(coat)) + blob(head, light(coat, 0.08))
    art += patch(head, 4, 5.8, "20,-16", belly) + _ear(
        10, -24, ear, ear * 0.9, -24, dark(coat, 0.1)
    )
    art += dot(snout, -19.5, 1.4, "#c9776e") + _whiskers(snout - 5, -18)
    return art + eye(20, -23, look.number("eyes", 2, 1, 3) * 0.6 + 0.6)


def mouse(look: Look) -> str:
    """On the ground or a perch, or climbing with `on=wheat`."""
    if look.word("on", ("wheat",)):
        grains = "".join(oval(2.4, -y, 2, 3.8, "#d9a53c", 25) for y in range(0, 26, 5))
        ear = mirror(grains + stroke("M2-22l3-11M4-12l5-10", "#d9a53c", 0.5))
        art = stroke("M44 100q14-30 32-64M88 100q-3-20 0-38", "#b98f34", 1.8)
        art += put(ear, 76, 36, turn=24) + put(ear, 88, 64, 0.8, 6)
        art += line("42,74 43,84 52,88 55,83 49,82", "#c79a86", 1.5)
        return art + put(_mouse(look), 61, 65, 0.95, -52)
    short = look.word("tail", ("short",))
    tail = line(
        "-22,-7 -28,-6 -32,-10" if short else "-22,-7 -30,-8 -33,-17 -29,-28", "#c79a86", 1.5
    )
    return perch(look, "ground") + put(tail + _mouse(look), 48, 80, 1.18)


def sleeping_mouse(look: Look) -> str:
    """Curled up in a nest of leaves."""
    coat, belly = look.colour("coat", "#dd9f4a"), look.colour("belly", WHITE)
    art = perch(look, "berries")
    art += "".join(leaf(54, 56, 44, turn, "#8a9a48") for turn in (-80, 60, 250))
    art += dot(54, 54, 32, "#96703f") + dot(54, 53, 27, dark(BARK, 0.2))
    art += dot(53, 53, 23, coat) + oval(58, 58, 12, 11, belly)
    art += _ear(52, 39, 4.4, 4.2, -40, dark(coat, 0.12)) + _ear(66, 35, 4, 4, 20, dark(coat, 0.12))
    art += oval(63, 45, 14, 11.5, light(coat, 0.15), 30) + dot(72, 54, 1.6, "#c9776e")
    art += stroke("M58 46q2 4 6 2M69 43q2 2 4 0", dark(coat, 0.7), 1.1)
    art += stroke("M56 59l4-1M63 61l3-2", _PINK, 2.6)
    return art + limb("36,64 48,73 64,72 76,62", (7, 11, 11, 7), dark(coat, 0.14))


def hedgehog(look: Look) -> str:
    spines, face = look.colour("coat", "#6b5340"), look.colour("face", "#dcc39a")

    def coat(radius: float, colour: str) -> str:
        angles = [(math.radians(168 + step * 6), radius - step % 2 * 6) for step in range(33)]
        tips = (nums(round(46 + math.cos(a) * r), round(72 + math.sin(a) * r)) for a, r in angles)
        return path(f"M46 79L{' '.join(tips)}z", colour)

    art = shadow(50, 82, 34) + stroke("M32 76v5h4M62 76l1 5h4", dark(face, 0.5), 3.5)
    art += oval(48, 73, 28, 7, face) + coat(37, dark(spines, 0.25)) + coat(29, spines)
    quills = "M24 64l-4-3M31 55l-3-4M41 50l-1-5M52 50l1-5M35 67l-4-3M43 60l-2-5M53 60l1-5M61 54l3-4"
    art += stroke(quills, light(spines, 0.6)) + blob(
        "60,66 66,56 76,58 83,65 92,68 83,75 66,78", face
    )
    art += _ear(66, 62, 3, 3, -20, dark(face)) + eye(77, 65, 1.7) + dot(91, 68, 2.2, SOOT)
    return art + leaf(74, 90, 16, 70, "#c9682c") + leaf(42, 40, 15, 50, "#dfa03a")


def mole(look: Look) -> str:
    coat, soil = look.colour("coat", "#4a444f"), "#80593a"
    art = oval(54, 72, 26, 7, dark(soil, 0.4))
    art += blob("35,76! 36,52 45,36 58,30 72,28! 69,40 72,56 73,76!", coat)
    art += oval(57, 60, 9, 13, light(coat, 0.12)) + limb("68,32 74,28 78,25", (7, 5, 4), _PINK)
    art += eye(60, 37, 1, light(coat, 0.25)) + _whiskers(72, 33)
    art += blob("8,92! 20,78 34,71 54,75 74,71 88,80 98,92! 54,95", soil)
    hand = oval(0, 0, 7, 5.5, _PINK) + stroke(
        "M-5 3l-2 6M-2 4l-1 7M2 4l1 7M5 3l2 6", "#f6dfd0", 1.8
    )
    art += put(hand, 36, 67, turn=25) + put(hand, 73, 67, turn=-25)
    return art + dots("26,84 48,84 60,88 70,83 84,86 54,80", 1.4, dark(soil, 0.3))


def stoat(look: Look) -> str:
    coat, belly = look.colour("coat", "#a8693a"), look.colour("belly", WHITE)
    body = "54,28 66,28 67,42 68,58 65,74 56,81 44,79 43,68 51,56 54,42"
    art = perch(look, "rock") + limb("46,75 34,75 25,67", (6, 5, 5), coat)
    art += limb("26,68 22,62 21,54", (5.5, 6, 2), SOOT) + blob(body, coat)
    art += patch(body, 1, 4.7, "58,64 59,46 58,34", belly) + oval(58, 80, 7, 2, light(coat, 0.5))
    art += limb("57,45 63,51 64,56", (5, 4, 3), coat) + limb("67,45 71,49 71,54", (3, 3.5, 3), coat)
    head = "0,-8 8,-6 10,1 5,7 0,9 -5,7 -10,1 -8,-6"
    face = mirror(dot(8, -6, 3.8, coat) + dot(8, -6, 2, _PINK)) + blob(head, coat)
    face += patch(head, 2.2, 5.8, "-4,4 0,3 4,4", belly) + eye(-4, 0, 1.5) + eye(4, 0, 1.5)
    return art + put(face + oval(0, 4, 1.6, 1.2, SOOT), 61, 24, 1.15, 8)


def marmot(look: Look) -> str:
    coat = look.colour("coat", "#9a7c58")
    body = "48,30 52,19 63,16 74,22 76,29 69,36 73,52 74,70 64,81 44,81 36,68 41,48"
    art = perch(look, "rock") + limb("42,76 30,78 20,73", (8, 7, 4), dark(coat, 0.45))
    art += blob(body, coat) + patch(body, 5, 8.4, "56,66 58,46", look.colour("belly", "#d6b074"))
    art += patch(body, 0.7, 2.8, "62,22", dark(coat, 0.3)) + oval(72, 28, 4.6, 4, light(coat, 0.6))
    art += dot(52, 22, 2.8, dark(coat, 0.4)) + path("M71 31h3v4h-3z", "#f3d9a0")
    art += limb("54,43 61,52 67,54", (9, 6, 4), dark(coat, 0.15)) + oval(
        48, 72, 10, 9, dark(coat, 0.1)
    )
    art += stroke("M50 80h9M66 80h6M67 54l2 2", dark(coat, 0.55), 3)
    return art + eye(65, 23.5, 1.5) + oval(75, 25, 1.8, 1.4, SOOT)


def beaver(look: Look) -> str:
    coat, wood = look.colour("coat", "#7a5236"), "#e6c998"
    art = ripples(46, 89) + oval(62, 82, 36, 5, "#9c8a5c")
    art += path("M79 83V62l6-10-6-10V0h14v42l-6 10 6 10v21z", wood)
    art += path("M79 0h14v41l-7-3-7 3zM79 63l7 3 7-3v20H79z", "#8d8570")
    art += oval(20, 76, 15, 6.5, "#4a3f42", 12) + stroke(
        "M11 71l4 8M17 71l4 9M23 72l4 9M9 74l22 5", "#756a6a", 0.6
    )
    art += blob("28,70 34,52 50,42 58,33 70,33 79,42 77,50 69,55 68,70 60,81 38,81", coat)
    art += oval(45, 70, 13, 11, dark(coat, 0.13)) + oval(55, 81, 9, 2.2, "#4a3f42")
    art += path("M74 49h4v7h-4z", "#e8913a") + oval(74, 47, 5, 3.8, light(coat, 0.35))
    art += limb("59,58 69,64 78,64", (9, 6, 4), dark(coat, 0.15)) + dot(
        58, 36, 2.8, dark(coat, 0.4)
    )
    art += stroke("M72 82l3-1M84 86l3 1M68 87l2 1", wood, 1.5)
    return art + eye(69, 40, 1.5) + oval(78, 43, 2.2, 1.8, SOOT)


def bat(look: Look) -> str:
    coat = look.colour("coat", "#b0906c")
    skin = look.colour("wing", dark(coat, 0.25))
    half = path("M3-2l11-3 9-13q14 2 22 16q-8-2-10 8q-9-4-13 6q-8-3-12 6l-10 6z", skin)
    half += stroke("M4-1l10-4 9-13 12 24M23-18l-1 30M23-18l1-3", light(coat, 0.2), 0.9)
    half += _ear(3, -9, look.number("ears", 11, 3, 12), 4.2, 18, coat)
    art = mirror(half) + oval(0, 7, 7, 12, coat) + oval(0, 8, 4.4, 8, light(coat, 0.45))
    art += dot(0, -6, 6.6, coat) + eye(-2.8, -7, 1.2) + eye(2.8, -7, 1.2)
    return put(art + oval(0, -3.4, 1.8, 1.2, "#8a5a52"), 52, 52, 1, -10)


PLANS: dict[str, Plan] = {
    "hare": hare,
    "squirrel": squirrel,
    "mouse": mouse,
    "sleeping-mouse": sleeping_mouse,
    "hedgehog": hedgehog,
    "mole": mole,
    "stoat": stoat,
    "marmot": marmot,
    "beaver": beaver,
    "bat": bat,
}
