"""Birds other than birds of prey. All face right."""

from nohara.art.draw import (
    BARK,
    SOOT,
    WHITE,
    Look,
    Plan,
    blob,
    box,
    dark,
    dot,
    eye,
    light,
    limb,
    line,
    oval,
    patch,
    path,
    put,
    stroke,
)
from nohara.games.meadow.art.wildlife.setting import grass, perch, ripples

# Every build has the same head and the same number of points, so one set of markings fits all.
_HEAD = "76,27 70,19.5 60,19.5 53,27"
_BUILDS = {
    "neat": f"{_HEAD} 45,38 33,51 25,62! 38,69 54,70 68,63 76,49 77,37",
    "plump": f"{_HEAD} 43,36 33,47 26,59! 36,69 54,73 70,66 78,51 78,37",
    "slim": f"{_HEAD} 46,38 34,50 22,62! 38,65 53,64 66,57 73,46 75.5,36",
}
# Part: the stretch of the outline that it touches, and its inner edge. Later ones lie on top.
_PLUMAGE = {
    "belly": (6, 11.6, "66,37 57,46 42,57"),
    "vent": (6, 7.5, "40,60"),
    "head": (10.7, 3.6, "58,38 67,41"),
    "breast": (9.2, 0.5, "66,24 62,32 61,44 64,55"),
    "cheek": (11, 0.4, "65,25 58,29 59,37 68,39"),
    "cap": (0.15, 3.1, "61,25.5 68,24.5"),
    "nape": (2.5, 3.4, "57,30 59,25"),
    "throat": (10.6, 11.6, "70,33 65,37 69,42"),
    "face": (11, 0.7, "68,25 68,32 72,37"),
    "bib": (10.8, 11.6, "72,33 71,38"),
}
_WING = "56,39 60,48 51,58 36,63 20,65! 32,52 45,41"
_BEAKS = {
    "fine": "M75 26l10 3.5-9 2.5z",
    "stout": "M74 24.5q7 1 9 5.5q-4 4-8 4z",
    "dagger": "M75 26q11 1 20 5q-10 2-19 2z",
    "curved": "M75 26q13 0 21 10q-9-6-20-5z",
    "hooked": "M75 25.5q9 0 9 7l-2-1.5-6 1.5z",
    "singing": "M74 25l11-1-7 4.5 6 3-9 1z",
}
_TAILS = {
    "notched": "M6-5V5L-22 6l2-4-2-4z",
    "short": "M8-5V5L-18 5q-3-4 0-9z",
    "fanned": "M8-4V4L-24 6q-3-6 0-11z",
    "long": "M6-4V4L-28 4q-3-2 0-5z",
    "spiked": "M6-4V4L-20 4l-2-2-11-1 11-1 2-2z",
}


def _crest(look: Look, colour: str) -> str:
    match look.word("crest", ("fan", "tuft", "wisp")):
        case "fan":
            plume = oval(0, -17, 2.3, 4, SOOT) + oval(0, -9, 2.9, 9, colour)
            return "".join(put(plume, 64, 25, turn=turn) for turn in range(-84, 30, 18))
        case "tuft":
            return path("M69 20l-11-8 1 4-6-1 3 4-4 1 4 5z", colour)
        case "wisp":
            return path("M62 20q-14 1-17-13q-2 16 11 19zM58 24q-9 1-14-5q3 9 11 8z", colour)
    return ""


def _folded_wing(look: Look, colour: str) -> str:
    art = blob(_WING, colour)
    if shoulder := look.colour("shoulder", ""):
        art += patch(_WING, 5.6, 1.3, "50,50 44,48", shoulder)
    art += stroke("M48 54q-11 6-23 9M44 51q-8 6-16 9", light(colour, 0.3), 0.7)
    bar = look.colour("bar", "")
    if look.has("banded"):
        art += stroke("M47 43q2 6 8 8M40 47q2 7 7 10M33 53q1 5 5 7", bar or WHITE, 2.8)
    elif bar:
        art += stroke("M43 45q2 6 9 9", bar, look.number("bar-width", 2, 1, 6))
    if look.has("streaked"):
        art += stroke("M52 42l-3 3M47 44l-3 3M55 47l-3 3M41 49l-3 3", dark(colour, 0.5), 1.4)
    return art


def _bird(look: Look) -> str:
    """A small bird without its legs."""
    back = look.colour("back", "#8d7250")
    wing = look.colour("wing", dark(back, 0.18))
    tail_colour = look.colour("tail", dark(wing, 0.12))
    body = _BUILDS[look.word("build", _BUILDS, "neat")]
    tail = path(_TAILS[look.word("tail", _TAILS, "notched")], tail_colour)
    tail += stroke("M0 1h-11", light(tail_colour, 0.3), 0.6)
    art = put(tail, 31, 59, turn=look.number("cock", 0, 0, 100) - 28)
    art += _crest(look, look.colour("cap", back))
    art += path(_BEAKS[look.word("beak", _BEAKS, "fine")], look.colour("bill", SOOT))
    art += blob(body, back)
    for part, (start, end, inside) in _PLUMAGE.items():
        if colour := look.colour(part, light(back, 0.7) if part == "belly" else ""):
            art += patch(body, start, end, inside, colour)
    if look.has("barred"):
        art += stroke("M63 46q4 2 9 0M61 50q4 2 9 0M58 54q4 2 9 0M53 58q4 2 9 0", wing, 0.9)
    if look.has("streaked"):
        art += stroke("M66 42v3M70 41v3M64 48v3M68 47v3M61 22l-3 2M66 22h-2", wing, 0.9)
    if collar := look.colour("collar", ""):
        art += line("54,29 57,37 66,41.5 76,39", collar, 1.5)
    if brow := look.colour("brow", ""):
        art += line("60,26 66,24 73,24.5", brow, 1.3)
    if mask := look.colour("mask", ""):
        art += limb("59,31 67,28 74.5,28.5", (2.5, 4, 2.5), mask)
    # A pale rim keeps the eye visible on a black head.
    art += dot(69.5, 28, 2.1, light(back, 0.3))
    return art + _folded_wing(look, wing) + eye(69.5, 28, 1.7, look.colour("iris", ""))


def perching_bird(look: Look) -> str:
    """`lean` tips it forward, and `rear` back, in degrees."""
    legs = stroke("M51 60l-2 11 3 9h4M58 58l-1 12 3 9h4", look.colour("legs", "#8a5f42"), 1.3)
    turn = look.number("lean", 0, 0, 30) - look.number("rear", 0, 0, 30)
    size = look.number("size", 100, 70, 110) / 100
    return perch(look) + legs + put(put(_bird(look), -54, -66), 53, 68, size, turn)


def climbing_bird(look: Look) -> str:
    """A woodpecker, propped on its tail."""
    back, belly = look.colour("back", SOOT), look.colour("belly", WHITE)
    body = "60,22 53,14 44,16 41,26 42,38 42,54 51,70 62,76! 67,60 67,44 60,33"
    wing = "45,36 55,42 59,58 59,79! 47,66 41,50"
    art = path("M78 0h22v100H70q7-50 8-100z", BARK) + oval(86, 26, 4.5, 6.5, dark(BARK, 0.6))
    art += stroke("M83 48v16M92 56v22M81 76v18M94 4v14", dark(BARK, 0.3), 1.2)
    art += stroke("M64 58l11-5 2-4M75 53l1 5", "#8f8a86", 1.6) + path(
        "M52 70l10-2 11 25-8-4z", back
    )
    art += path("M58 19l17 3-16 4z", look.colour("bill", "#55505a")) + blob(body, belly)
    art += patch(body, 6, 7.9, "58,64", look.colour("vent", belly))
    art += patch(body, 0.3, 5, "50,40 45,28 48,19", back)
    art += patch(body, 2, 3, "46,23 47,19", look.colour("nape", back))
    art += (
        line("59,26 53,30 46,30", back, 2) + line("53,30 56,35 60,39", back, 2) + blob(wing, back)
    )
    art += oval(48, 47, 3, 7, WHITE, -10) + stroke("M47 61l9-3M50 66l7-3M54 71l3-1", WHITE, 1.4)
    return art + eye(53.5, 22, 1.6) + stroke("M72 15l-2-3M73 29l-2 3", "#c9a468", 1.2)


def flying_bird(look: Look) -> str:
    back, belly = look.colour("back", "#27375f"), look.colour("belly", WHITE)
    body = "84,42 77,36 67,38 52,46 34,58! 52,59 68,54 79,49"
    art = blob("66,42! 67,26 56,12 36,4! 49,20 54,34 54,48!", dark(back, 0.25))
    art += path("M44 51Q24 56 6 56q18 3 26 5Q22 68 14 80q14-16 32-22z", back)
    art += (
        path("M83 40l7 2-7 3z", SOOT) + blob(body, back) + patch(body, 4, 7, "70,46 54,52", belly)
    )
    art += patch(body, 6.4, 0.3, "77,44 72,46", look.colour("throat", belly))
    art += blob("68,45! 72,58 64,74 42,90! 54,72 56,60 52,49!", back)
    art += stroke("M66 56q-3 14-16 27M61 56q-1 10-5 17", light(back, 0.25), 0.7)
    return art + eye(78, 41, 1.3, light(back, 0.3))


def wading_bird(look: Look) -> str:
    coat, neck = look.colour("back", WHITE), look.colour("neck", WHITE)
    bill = look.colour("bill", "#d9482f")
    legs = look.colour("legs", bill)
    body = "64,42 52,36 38,41 27,52 19,64! 36,62 52,61 64,53"
    if look.word("on", ("nest",)):
        art = box(38, 88, 26, 12, "#b5654a") + oval(51, 87, 24, 5.5, "#8a6a42")
        art += stroke("M24 84l22 5M36 91l28-7M56 90l23-4M30 88l14-4", "#c9a468")
    else:
        art = ripples(52, 85) + grass(86, 88) + grass(80, 90)
    art += stroke("M50 58l-1 14 1 13M45 58l-7 13 14 3", legs, 1.6)
    art += limb("58,48 65,39 62,28 63,19 68,16", (14, 9, 6, 6, 7), neck) + blob(body, coat)
    art += patch(body, 2.7, 5.8, "44,53 36,50", look.colour("wing", SOOT))
    art += line("58,44 55,53 46,56", dark(coat, 0.18), 0.8)
    art += path("M70 14l21 8-21-3z", bill) + oval(67, 16, 5.5, 4.2, neck, 15)
    if plume := look.colour("plume", ""):
        art += path("M69 13q-10-3-20 9q10-7 19-6z", plume)
        art += stroke("M64 28l1 2M66 33l1 2M67 39v2M65 45l-1 3", plume, 1)
    return art + eye(68.5, 15.6, 1)


PLANS: dict[str, Plan] = {
    "perching-bird": perching_bird,
    "climbing-bird": climbing_bird,
    "flying-bird": flying_bird,
    "wading-bird": wading_bird,
}
