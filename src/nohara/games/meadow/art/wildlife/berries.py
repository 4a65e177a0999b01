"""Fruiting plants, each in its own habit."""

from nohara.art.draw import (
    BARK,
    CREAM,
    GREEN,
    SOOT,
    WHITE,
    Look,
    Plan,
    blob,
    dark,
    dot,
    dots,
    leaf,
    light,
    mirror,
    oval,
    path,
    put,
    stroke,
)
from nohara.games.meadow.art.wildlife.setting import shadow


def _fruit(look: Look) -> str:
    """One fruit about 14 across: `form` is round, crowned, cluster or hip."""
    colour = look.colour("fruit", "#c9352e")
    shine = oval(-2.6, -2.8, 1.9, 1.2, light(colour, 0.55), -40)
    form = look.word("form", ("crowned", "cluster", "hip"))
    if form == "cluster":
        beads = "0,7 -3,4 3,4 -5,0 5,0 -3,-4 3,-4 0,0"
        art = dots(beads, 3.2, dark(colour, 0.3)) + dots(beads, 2.3, colour)
        return art + put(dots(beads, 0.7, light(colour, 0.6)), -0.8, -0.8)
    if form == "hip":
        return oval(0, 0, 5.4, 8, colour) + shine + stroke("M-3 11l3-3v4m0-4l3 3", BARK, 1)
    art = dot(0, 0, 7, dark(colour)) + dot(-0.7, -0.7, 6, colour) + shine
    if form == "crowned":
        return art + dot(1, 3, 2.6, light(colour)) + dot(1, 3, 1.7, dark(colour, 0.55))
    return art + dot(1.5, 4, 0.7, dark(colour, 0.6))


def _blossom(petal: str) -> str:
    art = dots("0,-6 5.7,-2 3.5,5 -3.5,5 -5.7,-2", 4.6, petal) + dot(0, 0, 4.4, light(petal, 0.7))
    return art + dot(0, 0, 2.6, "#e8b430")


def bramble(look: Look) -> str:
    """An arching, thorny stem with hanging fruit and, given `petal`, a flower."""
    green, fruit = look.colour("leaves", GREEN), _fruit(look)
    art = stroke("M16 102Q20 30 62 22q20-2 34 14", "#7d4a3a", 2.4)
    art += path("M20 70l-5-4 6 0zM27 51l-3-6 6 2zM57 23l3-6 1 5zM82 26l6-3-2 5z", "#7d4a3a")
    spray = leaf(0, 0, 21, 0, green, 0.36) + mirror(leaf(0, 0, 16, 62, light(green, 0.15), 0.36))
    art += (
        put(spray, 24, 62, 0.9, 110) + put(spray, 46, 27, 0.95, -10) + put(spray, 76, 23, 0.8, 30)
    )
    art += stroke("M64 22q-2 14-9 24M64 22q5 20 3 38M64 22q12 8 17 22", "#7d4a3a")
    art += put(fruit, 54, 52, 1.1, 10) + put(fruit, 67, 66, 1.2) + put(fruit, 82, 49, 1.05, -14)
    if petal := look.colour("petal", ""):
        art += put(_blossom(petal), 35, 40, look.number("petal", 10, 5, 15) / 10)
    return art


def berry_bush(look: Look) -> str:
    """A low shrub; `habit=creeping` trails it over moss."""
    green, fruit = look.colour("leaves", GREEN), _fruit(look)
    pair = leaf(0, 0, 12, -48, green, 0.42) + leaf(0, 0, 12, 48, light(green, 0.18), 0.42)
    if look.word("habit", ("creeping",)):
        art = blob("2,88! 14,72 36,66 58,70 80,64 98,76 100,90! 50,94", "#a9b45c")
        art += stroke("M6 74q24-20 44-8t44-10M34 62q0-30 12-26M70 66q-4-44 8-42", "#8a4a3a", 1.1)
        sprigs = (
            (14, 68, -50),
            (26, 62, -20),
            (58, 68, 10),
            (86, 62, 40),
            (69, 48, 0),
            (35, 50, 0),
        )
        art += "".join(put(pair, x, y, 0.7, turn) for x, y, turn in sprigs)
        bloom = path("M0 0l-7-8 6 3 1-6 2 6 6-3z", "#e58bb0") + stroke("M0 0v5", "#a5702a", 1.5)
        art += put(bloom, 79, 26, 1.1) + put(fruit, 50, 43, 1.1)
        return art + put(fruit, 44, 68, 1.2) + put(fruit, 72, 72, 1.3) + put(fruit, 86, 46, 0.9)
    art = shadow(54, 88, 22) + stroke(
        "M54 88q0-36 4-64M54 76Q36 64 30 42M55 68q20-8 26-30", dark(green), 1.8
    )
    shoots = (
        (58, 25, 4),
        (56, 39, 0),
        (30, 43, -16),
        (37, 59, -34),
        (81, 39, 16),
        (73, 55, 36),
        (54, 82, 0),
    )
    art += "".join(put(pair, x, y, 1.15, turn) for x, y, turn in shoots)
    return art + "".join(
        put(fruit, x, y) for x, y in ((47, 48), (66, 42), (79, 63), (27, 62), (62, 70))
    )


def strawberry(look: Look) -> str:
    colour = look.colour("fruit", "#d93b2c")
    blade = path(
        "M0 0l-7-6 1-2-3-4 2-1-1-5 3 0 1-4 2 1 2-3 2 3 2-1 1 4 3 0-1 5 2 1-3 4 1 2z", GREEN
    )
    blade += stroke("M0-2v-17M-4-12l4 4 4-4", light(GREEN, 0.3), 0.6)
    trefoil = blade + put(blade, turn=95) + put(blade, turn=-95)
    fruit = blob("0,-7 8,-5 6,5 0,11 -6,5 -8,-5", colour) + path(
        "M0-10l9 5-7 0-2 3-2-3-7 0z", GREEN
    )
    fruit += dots("-4,-1 0,1 4,-1 -2,5 2,5 0,8", 0.6, "#f7dc8a")
    stalks = "M52 88L30 60M52 88V42M52 88q8-50 22-52q8 0 9 12M52 88q8-34 16-28M52 88q4-40 16-66"
    art = shadow(54, 88, 26) + stroke(stalks, "#7d9445", 1.4)
    art += (
        put(trefoil, 30, 60, 0.85, -35)
        + put(trefoil, 48, 42, 0.9, -8)
        + put(trefoil, 72, 86, 0.6, 60)
    )
    return (
        art
        + put(_blossom(CREAM), 69, 21, 0.85)
        + put(fruit, 83, 54, 1.1)
        + put(fruit, 64, 66, 1.2, 8)
    )


def berry_sprig(look: Look) -> str:
    """A twig crowded with small fruit; `leaves` is narrow, prickly or feathered."""
    colour, green = look.colour("fruit", "#e8862a"), look.colour("leaves", GREEN)
    stems = "M18 102Q38 66 60 42"
    match look.word("leaves", ("prickly", "feathered")):
        case "prickly":
            half = "M0 0q3-4 9-5q-2-6 3-10q-5-3-3-10q-6 0-9-9z"
            blade = path(half, dark(green, 0.15)) + put(path(half, green), flip=True)
            blade += stroke("M0-2v-27", light(green, 0.4), 0.7)
            leaves = [(52, 48, -62), (58, 44, 14), (63, 52, 96), (52, 58, 186)]
            centres = "52,47 60,45 57,53 49,55 64,53 55,61"
            radius = 4.0
        case "feathered":
            pairs = "".join(oval(5.5, -y, 5.5, 1.9, green, -25) for y in range(8, 30, 5))
            blade = mirror(pairs) + oval(0, -33, 1.9, 5, green) + stroke("M0 0v-30", BARK, 0.7)
            leaves = [(56, 44, -70), (58, 42, -10), (60, 42, 52), (36, 70, -40)]
            centres = "58,56 65,54 72,55 78,59 55,63 62,62 69,62 75,66 60,69 67,69 71,73 64,76"
            stems += "q8 4 7 16"
            radius = 3.2
        case _:
            blade = leaf(0, 0, 27, 0, green, 0.1)
            leaves = [(62, 40, turn) for turn in (-50, -15, 20, 55, 90)]
            leaves += [(48, 56, -55), (52, 54, 110), (36, 72, -45), (38, 72, 105)]
            centres = "62,38 55,42 63,45 57,49 49,49 55,56 47,56 41,58 48,63 41,65 35,68 42,72"
            radius = 3.5
    art = stroke(stems, BARK, 2.6)
    art += "".join(put(blade, x, y, 1.05, turn) for x, y, turn in leaves)
    art += dots(centres, radius + 0.6, dark(colour, 0.25)) + dots(centres, radius, colour)
    return art + put(dots(centres, 0.9, light(colour, 0.7)), -1.1, -1.1)


def mistletoe(look: Look) -> str:
    green = look.colour("leaves", "#8a9f3f")
    pair = mirror(blob("0,0! 8,5 13,16 11,22 5,15", green))
    art = stroke("M0 20q50-2 100-12", BARK, 7)
    art += stroke(
        "M56 16v14L38 44M56 30l19 13M56 30v30M38 44l-6 16M75 43l6 16", dark(green, 0.15), 2
    )
    forks = ((38, 44, 75), (75, 43, -75), (56, 60, 0), (32, 60, 20), (81, 59, -18), (56, 36, 0))
    art += "".join(put(pair, x, y, 0.95, turn) for x, y, turn in forks)
    centres = "36,44 41,47 73,46 77,42 53,61 59,61 56,66 32,62 81,61"
    art += dots(centres, 3.4, dark(WHITE, 0.2)) + dots(centres, 2.9, look.colour("fruit", WHITE))
    return art + dots(centres, 0.4, SOOT)


PLANS: dict[str, Plan] = {
    "bramble": bramble,
    "berry-bush": berry_bush,
    "strawberry": strawberry,
    "berry-sprig": berry_sprig,
    "mistletoe": mistletoe,
}
