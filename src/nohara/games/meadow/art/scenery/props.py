"""Things that appear in many scenes. Each stands on (x, y)."""

from nohara.art.draw import (
    BARK,
    GREEN,
    SOOT,
    WHITE,
    blob,
    box,
    dark,
    dot,
    dots,
    light,
    mirror,
    nums,
    oval,
    path,
    put,
    stroke,
)

WATER = "#74b4cc"
FOAM = "#e6f4f3"
TIMBER = "#a97c4c"
HEARTWOOD = "#e6c48c"
MOSS = "#79a343"
STRAW = "#e2b64c"
SNOW = "#f8fbfd"


def tree(x: float, y: float, size: float, crown: str = GREEN, trunk: str = BARK) -> str:
    art = (
        path("M-4-7a4.5 4.5 0 0 1-2-8 6.2 6.2 0 0 1 12 0 4.5 4.5 0 0 1-2 8z", crown)
        + path("M-7-8q8 1 13-7a4.5 4.5 0 0 1-2 8h-8z", dark(crown, 0.14))
        + path("M-1.2 0l.4-7-2-3L0-8l2.5-3L.8-7l.4 7z", trunk)
    )
    return put(art, x, y, size / 20)


def birch(x: float, y: float, height: float, width: float = 5) -> str:
    """A white trunk with dark scars."""
    scars = "".join(
        f"M{nums(x + (step % 2 - 0.8) * width / 2, y - step * 9)}h{nums(width * 0.3)}"
        for step in range(1, int(height / 9))
    )
    return box(x - width / 2, y - height, width, height, WHITE, 1) + stroke(scars, "#4a4440", 1.1)


def cattail(x: float, y: float, size: float, turn: float = 0) -> str:
    art = (
        path("M0 0q-1-14-8-22Q-3-10-2 0zM0 0q2-16 9-25Q4-12 2 0z", "#4f8446")
        + stroke("M0 0v-40", "#4f8446", 1.1)
        + stroke("M0-27v-8", BARK, 3.6)
    )
    return put(art, x, y, size / 40, turn)


def pool(x: float, y: float, width: float, shore: str, water: str = WATER) -> str:
    """Still water about (x, y), `width` from its middle to its side."""
    edge = "-30,1 -20,-8 2,-10 24,-7 30,2 16,10 -12,10"
    art = (
        put(blob(edge, shore), scale=1.14)
        + blob(edge, water)
        + stroke("M-18-2h10M6 4h12M10-4h6", FOAM, 0.9)
    )
    return put(art, x, y, width / 30)


def log(x: float, y: float, scale: float, turn: float = 0, bark: str = BARK) -> str:
    """A fallen trunk about (x, y), 70 long at scale 1, with its cut end to the right."""
    art = (
        path("M-32-11H30v22h-62a6 11 0 0 1 0-22z", bark)
        + stroke("M-30-5h22M0-6h16M-22 1H6M-30 6h14M-4 6h22", dark(bark, 0.3))
        + oval(30, 0, 8, 11, bark)
        + oval(30, 0, 6.5, 9.5, HEARTWOOD)
        + stroke("M30-6a4 6 0 1 0 .1 0M30-2a1.3 2 0 1 0 .1 0", "#b98f56", 0.8)
    )
    return put(art, x, y, scale, turn)


def toadstool(x: float, y: float, size: float, cap: str = "#c9682c") -> str:
    art = (
        path("M-1.6 0l.5-7h2.2l.5 7z", WHITE)
        + path("M-6-6q1-6 6-6t6 6q-6 1.5-12 0z", cap)
        + oval(-2, -9.5, 1.6, 0.8, light(cap, 0.5), -30)
    )
    return put(art, x, y, size / 12)


def grub(x: float, y: float, scale: float = 1, colour: str = "#f6e8c4") -> str:
    curl = "M-8 0q0-8 7-8t8 6"
    art = (
        stroke(curl, dark(colour, 0.3), 7)
        + stroke(curl, colour, 6)
        + stroke("M-10-4l5 2M-6-9l3 4M0-11v6M5-9 2-5", dark(colour, 0.2), 0.6)
        + dot(7.5, -1, 3.1, "#b9682c")
        + dot(8.5, -1.5, 0.7, SOOT)
    )
    return put(art, x, y, scale)


def beetle(x: float, y: float, scale: float = 1, colour: str = "#33507a", turn: float = 40) -> str:
    art = (
        stroke("M-6-4l3 2h6l3-2M-7 1H7M-6 7l3-3h6l3 3M-3-9l3 4 3-4", SOOT, 0.8)
        + dot(0, -4, 2.5, SOOT)
        + oval(0, 1.5, 4.2, 5.2, colour)
        + stroke("M0-3v9", SOOT, 0.5)
        + oval(-2, 0, 0.8, 1.8, light(colour, 0.5))
    )
    return put(art, x, y, scale, turn)


def butterfly(x: float, y: float, scale: float = 1, colour: str = "#ee9a2e") -> str:
    wing = path("M0 0C2-8 11-9 9-2Q8 1 4 1c6 3 0 9-4 1z", colour) + dot(6, -3.5, 1.2, WHITE)
    return put(mirror(wing) + stroke("M-2-6 0-2v6-6l2-4", SOOT, 0.9), x, y, scale, 18)


def frog(x: float, y: float, scale: float = 1, colour: str = "#6fb040") -> str:
    art = (
        path("M-8 0q0-9 9-11 6-3 9 2-1 3-4 4L4 0z", colour)
        + path("M10-9Q9-6 6-5L4 0H0q1-7 10-9z", light(colour, 0.6))
        + oval(-4, -3, 4.5, 3, dark(colour, 0.18), -25)
        + stroke("M-6 0h6M3-5l1 5h3", dark(colour, 0.18), 1.5)
        + dot(4, -11.5, 2.3, colour)
        + dot(4.4, -11.6, 1.2, SOOT)
    )
    return put(art, x, y, scale)


def bird(
    x: float, y: float, scale: float = 1, back: str = "#8a6f4d", breast: str = "#e2762d"
) -> str:
    art = (
        stroke("M0-4v4M3-4v4", BARK, 0.7)
        + path("M8-15l4 1.5-4 1.5z", SOOT)
        + path("M-12-6l7-3 5-5a4.3 4.3 0 0 1 8.5 1Q9-3 0-3l-5-2-6 1z", back)
        + path("M8.5-13Q9-3 0-3l-3-1q6-2 7-8z", breast)
        + dot(5.5, -14.5, 0.9, SOOT)
    )
    return put(art, x, y, scale)


def flock(x: float, y: float, colour: str = "#5a6470") -> str:
    """Three birds far away."""
    wings = "q2-2 4 1 2-3 4-1"
    return stroke(f"M{nums(x, y)}{wings}m3-5{wings}m-4 9{wings}", colour, 0.8)


def sheep(x: float, y: float, scale: float = 1) -> str:
    art = (
        stroke("M-4-3v3M3-3v3", SOOT, 1.2)
        + dots("-4,-6 0,-7 3,-6 0,-5", 3.2, WHITE)
        + oval(7, -7, 2.4, 1.8, SOOT, 35)
    )
    return put(art, x, y, scale)


def rose(x: float, y: float, radius: float, colour: str) -> str:
    return put(
        dot(0, 0, 4, colour) + stroke("M0 0q2-1 1 1.5T-2 0t3-2.5", dark(colour), 0.6),
        x,
        y,
        radius / 4,
    )


def hamlet_house(
    x: float, y: float, scale: float, roof: str, wall: str = "#f7edd6", pane: str = "#5a6470"
) -> str:
    """A house seen from afar."""
    art = (
        path("M-10 0v-9l5-6 15 6v9z", wall)
        + path("M0-9h10v9H0z", dark(wall, 0.12))
        + path("M-5-16H7l5 8H0z", roof)
        + stroke("M-11-8l6-7.5", roof, 1.4)
        + path("M-6.5-8h3v4h-3zM3-6h3v3H3z", pane)
    )
    return put(art, x, y, scale)
