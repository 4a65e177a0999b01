"""Hawks, falcons and owls."""

from nohara.art.draw import (
    SOOT,
    WHITE,
    Look,
    Plan,
    blob,
    dark,
    dot,
    dots,
    edged,
    eye,
    leaf,
    light,
    mirror,
    oval,
    patch,
    path,
    put,
    stroke,
)
from nohara.games.meadow.art.wildlife.setting import perch

_TALON = "#e0ab2f"
_TAILS = {
    "fan": "M-4 12l-9 21q13 8 26 0L4 12z",
    "forked": "M-4 12l-9 27 13-8 13 8-9-27z",
    "long": "M-4 12l-4 23q8 4 16 0L4 12z",
}


def hawk(look: Look) -> str:
    back, chest = look.colour("back", "#6d4c33"), look.colour("chest", "#e5cda3")
    head = look.colour("head", back)
    body = "61,11 69,14 72,24 74,36 73,51 65,66 50,74 37,73! 37,56 43,37 50,26 53,15"
    wing = "53,30 61,40 57,56 43,72 27,82! 31,60 40,39"
    art = perch(look) + stroke("M54 70l1 10h5M62 66l1 13h5", _TALON, 2.2)
    art += path("M38 62l12 8-13 25q-7 0-11-5z", light(back, 0.15))
    art += stroke("M34 78l8 4M30 85l8 4", dark(back, 0.4), 2)
    art += path("M70 17q8 0 7.5 7.5l-2-2-5 1z", "#3d3a42") + oval(71.5, 20, 2, 3, _TALON)
    art += blob(body, chest)
    if look.has("barred"):
        rows = ((62, 38), (63, 43), (62, 48), (60, 53), (57, 58), (53, 63))
        art += stroke("".join(f"M{x} {y}q2 2 4 0m2 0q1 1.5 3 0" for x, y in rows), back, 0.9)
    else:
        art += patch(body, 2.6, 3.7, "64,44 56,38 60,33", light(back, 0.25))
        art += stroke("M64 50v3M68 48v3M61 57v3M66 56v2M55 63v3M60 63v2", back, 1.5)
    hood = "67,22! 67,32! 62,30! 61,24! 56,31" if look.has("moustache") else "65,25 58,32"
    art += patch(body, 9.6, 1.7, hood, head)
    art += blob(wing, back) + patch(wing, 2.6, 5, "39,64 45,60", dark(back, 0.35))
    art += stroke("M46 39q1 3 4 1M52 43q1 3 4 1M41 47q1 3 4 1M47 50q1 3 4 1", light(back, 0.35))
    art += eye(64.5, 19, 1.6, look.colour("iris", _TALON))
    return art + stroke("M59 15.5l9 1.5", look.colour("brow", dark(head, 0.4)), 1.4)


def soaring_hawk(look: Look) -> str:
    """Spread against the sky; `pose=hover` raises a falcon's pointed wings."""
    back = look.colour("back", "#8a5a36")
    head, tips = look.colour("head", back), look.colour("tips", SOOT)
    hovering = bool(look.word("pose", ("hover",)))
    if hovering:
        wing = "3,-8! 14,-18 26,-28 41,-34! 34,-15 21,0 3,8!"
        half = blob(wing, back) + patch(wing, 2, 4.2, "26,-18", tips)
        half += dots("10,-7 15,-11 20,-16 11,0 16,-4 21,-9", 0.9, tips)
    else:
        wing = "3,-8! 18,-15 33,-15! 35,2! 20,7 3,9!"
        half = path("M31-16l15 0-8 3 10 2-9 2 8 4-9-1 6 6-8-3 3 6-8-1z", tips) + blob(wing, back)
        half += patch(wing, 1.5, 3.5, "25,-4", look.colour("panel", light(back, 0.4)))
        half += stroke("M9 1v6M14 0v6M19-1v6M5-3q8-5 17-5", dark(back, 0.3), 0.8)
    art = path(_TAILS[look.word("tail", _TAILS, "fan")], look.colour("tail", back))
    if hovering:
        art += stroke("M-11 32q11 6 22 0", tips, 3)
    art += mirror(half) + oval(0, 3, 6.5, 16, look.colour("chest", dark(back, 0.1)))
    art += stroke("M-3-2v3M1-3v3M3 3v3M-1 5v3M1 11v2", dark(back, 0.45), 0.8)
    art += path("M5-20q7 0 6 6l-2-2-4 1z", "#3d3a42") + oval(6, -17.5, 1.8, 2.4, _TALON)
    art += blob("-6,-7! -5,-17 0,-22 6,-20 6,-14 6,-7! 3,-9! 0,-5! -3,-9!", head)
    art += eye(2.2, -18, 1.1) + stroke("M0-20l5 1", dark(head, 0.5), 0.8)
    return put(art, 52, 48, 0.94, 10 if hovering else look.number("bank", 24, 0, 60) - 40)


def owl(look: Look) -> str:
    coat = look.colour("coat", "#8a6a48")
    chest = look.colour("chest", light(coat, 0.6))
    face, iris = look.colour("face", chest), look.colour("iris", "")
    squat = bool(look.word("build", ("squat",)))
    wide = 25 if squat else 22
    art = mirror(leaf(12, -53, 19, 32, dark(coat, 0.3), 0.22)) if look.has("tufts") else ""
    side = f"17,-60 {wide},-46 {wide},-24 15,-6"
    art += blob(f"0,-63 {side} 0,0 -15,-6 -{wide},-24 -{wide},-46 -17,-60", coat)
    half = oval(0, -18, 15, 17.5, chest)
    wing = blob(f"{wide - 1},-37! 14,-26 13,-12 16,2! {wide + 2},-13 {wide + 3},-27", dark(coat))
    half += wing + dots("20,-27 17,-21 22,-19 18,-13", 1, chest)
    if look.has("heart"):
        disc = "0,-52! 8,-58 17,-53 17,-41 9,-32 0,-28! -9,-32 -17,-41 -17,-53 -8,-58"
        marks = dots("-7,-22 0,-20 7,-23 -4,-14 5,-14 0,-8", 0.6, coat)
        marks += edged(blob(disc, face), dark(coat, 0.15), 1.4)
    else:
        half += dot(9, -44, 10.5, dark(coat, 0.3)) + dot(8.5, -44, 9.5, face)
        half += dots("3,-59 9,-58 14,-56", 0.7, chest)
        marks = stroke("M-8-27v5M0-28v5M8-27v5M-4-19v5M4-19v5M-7-11v3M0-10v4M7-11v3", coat, 1.6)
    art += mirror(half + stroke("M5-2v4M8-2v4", "#d9a441", 2)) + marks
    art += eye(-8, -44, 3, iris) + eye(8, -44, 3, iris)
    if iris:
        art += stroke("M-15-51q8-1 15 6q7-7 15-6", WHITE if squat else dark(coat, 0.4), 2.2)
    art += blob("0,-43 2.2,-40 0,-34! -2.2,-40", look.colour("bill", "#c98f3a"))
    return perch(look) + put(art, 55, 80, 0.88 if squat else 1)


PLANS: dict[str, Plan] = {"hawk": hawk, "soaring-hawk": soaring_hawk, "owl": owl}
