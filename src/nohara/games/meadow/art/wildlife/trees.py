"""Trees."""

from nohara.art.draw import (
    BARK,
    SOOT,
    WHITE,
    Look,
    Plan,
    blob,
    dark,
    dots,
    light,
    limb,
    path,
    put,
    stroke,
)
from nohara.games.meadow.art.wildlife.setting import shadow

_FOLIAGE = "M-16 6q-7-5-1-11q-1-8 8-8q5-7 12-2q9-2 10 6q8 3 4 11q2 8-8 8q-5 5-11 1q-10 4-14-5z"
# Masses of leaves from the back to the front: where, how large, and how dark (or light).
_CROWNS = {
    "round": (
        (36, 50, 0.9, 0.2),
        (72, 50, 0.9, 0.2),
        (54, 36, 1.4, 0.1),
        (42, 34, 0.8, 0),
        (66, 32, 0.8, 0),
        (54, 24, 0.8, -0.14),
    ),
    "spreading": (
        (26, 54, 0.9, 0.22),
        (80, 53, 0.9, 0.22),
        (54, 36, 1.4, 0.2),
        (34, 38, 1, 0.05),
        (74, 36, 1, 0.05),
        (54, 22, 1, -0.1),
        (50, 44, 0.7, -0.14),
    ),
    "airy": (
        (55, 40, 0.8, 0.2),
        (40, 54, 0.65, 0.12),
        (69, 48, 0.7, 0.12),
        (42, 36, 0.65, 0),
        (65, 29, 0.65, 0),
        (53, 17, 0.65, -0.2),
    ),
}


def broadleaf(look: Look) -> str:
    crown, bark = look.colour("crown", "#5b9140"), look.colour("trunk", BARK)
    form = look.word("form", _CROWNS, "round")
    girth = {"round": 8, "spreading": 14, "airy": 6}[form]
    art = shadow(54, 89, 24) + limb("54,85 53,62 54,22", (girth, girth * 0.75, 2), bark)
    art += path(f"M{50 - girth} 90q6-2 {girth / 2 + 4}-12h{girth}q0 10 {girth / 2 + 4} 12z", bark)
    art += stroke("M53 70Q44 64 38 52M54 64q10-4 16-16", bark, girth / 3)
    if look.has("banded"):
        art += stroke("M51 84h3M54 77h2M51 71h2M53 63h2M52 54h2M53 44h2", SOOT, 1.3)
    for x, y, size, shade in _CROWNS[form]:
        colour = dark(crown, shade) if shade > 0 else light(crown, -shade)
        art += put(path(_FOLIAGE, colour), x, y, size)
    art += stroke("M38 32l2-2M50 20l2-2M60 24l2 1M70 36l2-1M46 42l2-2", light(crown, 0.4), 1.6)
    scatter = "30,52 40,44 37,32 50,30 57,19 62,36 72,30 70,48 80,52 54,47"
    if fruit := look.colour("fruit", ""):
        art += dots(scatter + " 70,88 38,89", 2.6, fruit)
    if blossom := look.colour("blossom", ""):
        art += dots(scatter, 2.2, WHITE) + dots(scatter + " 84,68 76,76 30,72 68,86", 0.9, blossom)
    return art


def willow(look: Look) -> str:
    crown = look.colour("crown", "#93b06c")
    art = shadow(54, 89, 24) + limb("52,86 56,66 54,40", (12, 8, 6), look.colour("trunk", BARK))
    hem = "88,70! 81,62! 77,74! 70,58! 65,66! 58,48! 48,62! 43,54! 36,74! 31,62! 22,72!"
    art += blob(f"24,40 36,20 56,13 76,21 86,42 {hem}", dark(crown, 0.15))
    fronds = "M54 18Q30 20 27 62M52 22Q38 30 37 64M52 26q-6 10-5 28"
    fronds += "M58 18q24 4 26 44M58 22q16 10 17 42M57 26q8 10 8 30"
    return art + stroke(fronds, crown, 4) + stroke(fronds, light(crown, 0.45), 0.9)


def pine(look: Look) -> str:
    crown, bark = look.colour("crown", "#3f7058"), look.colour("trunk", "#b9693a")
    art = shadow(52, 89, 18) + limb("50,87 53,62 51,42 57,20", (7, 5.5, 4.5, 3), bark)
    art += limb("50,87 52,76 53,66", (8, 6.5, 5), dark(bark, 0.4))
    art += stroke("M52 54l12-3 10-7M52 46l-14-6M54 32l14-4M52 62l-8-4", bark, 2)
    pad = path("M-17 3q-2-6 5-7q3-6 10-4q7-4 11 2q10 0 8 9z", crown)
    pad += path("M-12-4q3-6 10-4q7-4 11 2q-10 4-21 2z", light(crown, 0.2))
    pads = ((75, 44, 0.9), (35, 39, 0.9), (70, 28, 0.85), (53, 20, 1.1))
    return art + "".join(put(pad, x, y, size) for x, y, size in pads)


def spruce(look: Look) -> str:
    crown = look.colour("crown", "#35704d")
    half = "M0-24q10 16 31 22l-9 1 2 3-10-2-2 4-7-3-5 3z"
    art = shadow(54, 89, 24) + stroke("M54 88V70", look.colour("trunk", BARK), 6)
    for level in range(5):
        tier = path(half, dark(crown, 0.18)) + put(
            path(half, light(crown, level * 0.05)), 0.3, flip=True
        )
        art += put(tier, 54, 77 - level * 14, 1.05 - level * 0.16)
    return art + stroke("M42 53v4M66 52v4M60 39v3M72 66v4", "#b9803c", 2.2)


PLANS: dict[str, Plan] = {"broadleaf": broadleaf, "willow": willow, "pine": pine, "spruce": spruce}
