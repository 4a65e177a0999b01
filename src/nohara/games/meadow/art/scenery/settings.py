"""The sky and land behind a subject. A cell may change their colours with `sky` and `ground`."""

from nohara.art.draw import CREAM, Look, blob, box, dark, dot, faded, light, mix, nums, oval, path
from nohara.art.nature import cloud
from nohara.games.meadow.art.scenery.scatter import dashes, grass, leaves, pebbles, specks

WIDE = 150
"""The width of landscapes and discoveries; other pictures are 100 wide."""

MORNING = "#fbe6c8"
BLUE = "#c4e0ec"

_SKY_AND_GROUND = {
    "litter": ("#f7e8c8", "#b98a58"),
    "grass": ("#dceee4", "#9cc068"),
    "sand": ("#d9ebee", "#ecd096"),
    "rock": ("#dae6ee", "#b5b5a8"),
    "wetland": ("#e2f0ee", "#82bacb"),
    "snow": ("#c9d9ea", "#f3f7fb"),
}


def hill(heights: tuple[int, ...], colour: str, width: int = 100) -> str:
    """Land that fills the picture below a smooth skyline of evenly spaced heights."""
    last = len(heights) - 1
    skyline = " ".join(
        f"{round(step * width / last)},{y}{'!' * (step in (0, last))}"
        for step, y in enumerate(heights)
    )
    return blob(f"{skyline} {width},100! 0,100!", colour)


def treeline(y: int, colour: str, width: int = 100) -> str:
    crowns = "a6 7 0 0 1 11-3 8 9 0 0 1 15 1 5 5 0 0 1 9 3 8 8 0 0 1 15-1" * (width // 50)
    return path(f"M0 {y}{crowns}V100H0z", colour)


def trunks(y: int, colour: str, width: int = 100) -> str:
    """A wood's far trunks, from the top of the picture down to `y`."""
    stems = "".join(
        f"M{x} 0h{3 + x % 4}l1 {y}h-{5 + x % 4}z" for x in range(5 + y % 7, width - 6, 19)
    )
    return path(stems, colour)


def sky(look: Look, colour: str, width: int = 100) -> str:
    return box(0, 0, width, 100, look.colour("sky", colour))


def _texture(terrain: str, top: int, ground: str, width: int) -> str:
    area = (4, top + 8, width - 8, 97)
    count = (105 - top) * width // 500
    if terrain == "litter":
        return leaves(
            area,
            count * 2,
            9,
            (dark(ground, 0.14), mix(ground, "#e2a63c", 0.6), mix(ground, "#c9582c", 0.55)),
        )
    if terrain == "grass":
        return grass(area, count, 5, mix(ground, "#3f7a34", 0.3))
    if terrain == "sand":
        return specks(area, count * 2, 0.5, dark(ground, 0.22))
    if terrain == "rock":
        return pebbles(area, count, 3, ground)
    return dashes(
        area, count // 2, "h8", light(ground, 0.5) if terrain == "wetland" else "#d5e1ee", 0.9
    )


def close_up(look: Look, terrain: str, width: int = 100, ground: str = "") -> str:
    """A terrain seen from above, filling the picture."""
    ground = look.colour("ground", ground or _SKY_AND_GROUND[terrain][1])
    return box(0, 0, width, 100, ground) + _texture(terrain, -5, ground, width)


def distance(look: Look, terrain: str, horizon: int, air: str = "") -> str:
    """The sky, and what stands on the horizon of a terrain."""
    rng = look.rng()
    air = look.colour("sky", air or _SKY_AND_GROUND[terrain][0])
    art = box(0, 0, 100, 100, air)
    if terrain == "litter":
        return (
            art
            + treeline(horizon - 10, mix(air, "#c9a050", 0.3))
            + trunks(horizon + 4, mix(air, "#8a6238", 0.3))
        )
    x, y = rng.randint(80, 86), rng.randint(12, 15)
    art += cloud(x, y + 4, 0.45) if rng.random() < 0.6 else faded(dot(x, y, 7, CREAM), 0.9)
    if terrain == "rock":
        rise = rng.randint(14, 22)
        crags = nums(16, -rise + 6, 12, 8, 20, -14, 18, rise - 4, 14, -9, 20, 13)
        return art + path(f"M0 {horizon - 4}l{crags}V100H0z", mix(air, "#7d8ca0", 0.35))
    if terrain == "wetland":
        return (
            art
            + treeline(horizon - 8, mix(air, "#5f9a70", 0.4))
            + box(0, horizon - 3, 100, 9, "#9cc088")
        )
    tint = {"grass": "#7fae5e", "sand": "#f0cf8c", "snow": "#ffffff"}[terrain]
    heights = tuple(horizon - rng.randint(4, 15) for _ in range(4))
    return art + hill(heights, mix(air, tint, 0.7 if terrain == "sand" else 0.45))


def setting(look: Look, terrain: str, horizon: int = 52, air: str = "", ground: str = "") -> str:
    """A terrain from its horizon to the foreground."""
    ground = look.colour("ground", ground or _SKY_AND_GROUND[terrain][1])
    swell = 0 if terrain == "wetland" else 2
    land = hill((horizon + swell, horizon - swell, horizon, horizon - swell), ground)
    return distance(look, terrain, horizon, air) + land + _texture(terrain, horizon, ground, 100)


def shadow(x: float, y: float, width: float) -> str:
    """Shade on the ground, `width` from its middle to its side."""
    return faded(oval(x, y, width + 4, 2 + width / 14, "#2a1c22"), 0.14)


def hills(*layers: tuple[tuple[int, ...], str]) -> str:
    """Hills across a wide picture, back to front: the heights and colour of each."""
    return "".join(hill(heights, colour, WIDE) for heights, colour in layers)
