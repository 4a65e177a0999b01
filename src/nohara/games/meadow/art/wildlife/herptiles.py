"""Amphibians and reptiles."""

from nohara.art.draw import (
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
    oval,
    patch,
    path,
    put,
    stroke,
)
from nohara.games.meadow.art.wildlife.setting import from_above, grass, shadow


def frog(look: Look) -> str:
    skin, belly = look.colour("skin", "#93a648"), look.colour("belly", "#f3f0cf")
    body = "21,71 23,57 34,45 48,38 58,31 73,32 87,41! 81,50 71,57 64,68 50,77 32,77"
    art = path("M54 81l40 5q-12 5-42 4q-40-1-40-10q4-8 42-8q32 0 40 7z", "#4f8a55")
    art += limb("66,58 73,68 73,78", (7, 5, 4), dark(skin)) + dot(71, 31, 5.5, dark(skin, 0.15))
    art += stroke("M80 78h-7l5 3", dark(skin), 2) + blob(body, skin)
    art += patch(body, 6, 10.3, "50,62 59,51 72,46", belly)
    if mask := look.colour("mask", ""):
        art += limb("62,37 55,43 50,50", (7, 7, 2), mask) + line("68,36 76,37 83,39", mask, 1.4)
    art += line("86,42 74,46 63,45", dark(skin, 0.5), 0.9) + dot(63, 33, 7.3, skin)
    art += blob("20,67 28,57 42,56 48,64 40,75 26,79", dark(skin, 0.12))
    if spots := look.colour("spots", ""):
        art += dots("36,49 43,45 44,51 30,53", 1.5, spots)
        art += stroke("M27 61l3 12M34 58l3 13M41 59l2 8", spots, 2.2)
    art += limb("25,77 38,79 48,81", (6, 4.5, 3), dark(skin))
    art += limb("56,56 56,68 61,80", (8, 6, 4), skin)
    art += stroke("M69 80h-8l6 4M61 80v4M52 80l-6 1 6 3", skin, 2)
    return art + eye(64, 33, 3.1, look.colour("iris", "#e6b93f"))


def toad(look: Look) -> str:
    """Squat, seen from the front."""
    skin, belly = look.colour("skin", "#a17c4b"), look.colour("belly", "#e8d6ad")
    half = oval(27, -12, 10, 14, dark(skin), 25) + stroke("M41 0H29l10-4", dark(skin), 3)
    art = mirror(half) + blob(
        "0,-46 18,-43 26,-28 28,-12 16,-1 -16,-1 -28,-12 -26,-28 -18,-43", skin
    )
    art += oval(0, -13, 17, 12, light(skin, 0.3)) + oval(0, -10, 13, 8.5, belly)
    half = limb("22,-22 24,-10 17,0", (10, 7, 5), dark(skin, 0.08))
    half += stroke("M9 1l8-1-5 4M17 0l3 4", dark(skin, 0.08), 2.4) + dot(14, -44, 7.5, skin)
    half += dot(14, -44, 5, look.colour("iris", "#e08430")) + oval(14, -44, 3.8, 1.9, SOOT)
    half += dots("21,-35 5,-42 24,-26 22,-19 25,-13 31,-19 33,-12 9,-35", 1.1, dark(skin, 0.35))
    half += stroke("M0-31q12-1 21 3", dark(skin, 0.55), 1.1) + dot(3, -36, 0.7, SOOT)
    return shadow(53, 80, 38) + put(art + mirror(half), 53, 78) + leaf(74, 92, 16, 80, "#c9682c")


def climbing_frog(look: Look) -> str:
    """Seen from above, on a leaf."""
    skin = look.colour("skin", "#78b83f")
    half = stroke("M9-8l11 4 4-12M5 20l18-8-7 16 7 5", dark(skin, 0.1), 4.6)
    half += stroke("M24-16l-4-6M24-16l2-7M24-16l6-3M23 33l7-2M23 33l6 4M23 33l1 7", skin, 1.6)
    half += dots("20,-22 26,-23 30,-19 30,31 29,37 24,40", 1.7, "#f0d9a0")
    half += blob("-1,-31! 8,-28 13,-17 12,-6 13,8 6,22 -1,25!", skin)
    half += line("12,-16 11,-5 12,8 7,19", look.colour("mask", "#5b5030"), 1.2)
    half += eye(10, -23, 2.6, "#e6b93f") + dot(2.5, -28, 0.5, SOOT)
    art = mirror(half) + oval(-3, -2, 3, 12, light(skin, 0.3))
    return leaf(28, 108, 120, 24, "#3f7048", 0.4) + put(art, 54, 48, 1, 20)


def lizard(look: Look) -> str:
    """Seen from above; `build=stout` makes a salamander."""
    skin, spots = look.colour("skin", "#7fae45"), look.colour("spots", WHITE)
    stout = bool(look.word("build", ("stout",)))
    spine = "72,29 62,38 53,50 44,62 31,66 21,58 21,45 28,37"
    art = from_above(look, "#cfc6b2")
    legs = "M62 38l-9-6 1-8M62 38l8 9 8-1M47 59l-8-9 2-7M47 59l7 10-3 7"
    toes = (
        "M50 21l4 3v-5m0 5l4-3M81 42l-3 4h5m-5 0l3 4M37 40l4 3 1-5m-1 5l5-2M46 77l5-1-1 5m1-5l4 4"
    )
    art += stroke(legs, skin, 4.6 if stout else 3.4) + stroke(toes, skin, 1.8 if stout else 1)
    widths = (12, 13, 16, 12, 9, 7, 5, 3) if stout else (9, 11, 14, 10, 6, 4, 2.4, 1)
    art += limb(spine, widths, skin) + oval(74, 27, 10, 8.5 if stout else 6.4, skin, -42)
    if stout:
        blotches = "M69 25l-2 3M76 32l-3 2M60 36l-3 5M62 45l-3 4M51 47l-2 4M52 56l-4 4"
        blotches += "M39 64l-4 1M25 62l-2-2M20 51v-2M53 32h0M70 47h0M54 69h0M39 50h0"
        art += stroke(blotches, spots, 3.4)
    else:
        art += limb(spine, (4, 5, 6, 5, 4, 3, 2, 1), look.colour("stripe", "#80603c"))
        art += dots("64,36 59,42 55,47 51,53 46,59 39,64", 0.9, spots)
        art += dots("56,38 51,44 47,50 63,44 59,50 54,56", 1.1, dark(skin, 0.5))
    return art + eye(73, 21, 1.5, dark(spots, 0.4)) + eye(80, 28, 1.5, dark(spots, 0.4))


def snake(look: Look) -> str:
    skin = look.colour("skin", "#6f7d4f")
    spine = "72,30 60,34 60,47 74,60 68,75 46,74 38,60 26,56 19,66 8,70"
    art = shadow(54, 80, 26) + grass(86, 86) + limb(spine, (7, 8, 9, 11, 12, 11, 9, 7, 4, 1), skin)
    art += line("65,36 64,45 77,57 75,74 62,81 46,78", light(skin, 0.6), 1.6)
    art += stroke(
        "M57 41h3M62 52l2-2M70 59l2-1M70 68l2 1M60 74v3M51 72l-1 3M42 66l-2 2M34 57v2",
        SOOT,
        1.2,
    )
    art += stroke("M84 32l6 2 3-2m-3 2l2 3", "#c2402e", 0.7) + oval(75, 30, 10, 5.8, skin, 8)
    art += stroke("M66 26q-2 4 1 8", look.colour("collar", "#f3d552"), 3.2)
    art += stroke("M63 28q-2 3 1 7", SOOT, 2) + stroke("M84 33q-6 2-12 0", light(skin, 0.6), 1.3)
    return art + eye(78, 28.5, 1.3, "#e6c870")


PLANS: dict[str, Plan] = {
    "frog": frog,
    "toad": toad,
    "climbing-frog": climbing_frog,
    "lizard": lizard,
    "snake": snake,
}
