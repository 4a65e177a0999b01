"""The map's tiles and ridges: quiet in tone, so that pieces and icons stand out on them."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from nohara.art.draw import blob, box, dark, light, mix, oval, path, put, stone, stroke, tuft
from nohara.art.nature import araucaria, bush, cave, conifer, cycad, dune, fern

_Growth = Callable[[float, float, float], str]


@dataclass(frozen=True)
class _Biotope:
    soil: str
    growth: tuple[tuple[_Growth, float], ...]
    count: int


def _ripple(x: float, y: float, size: float) -> str:
    return put(stroke("M-9 0q4-3 9-1t9-1M-4 4q4-2 9-1", "#dcb97f"), x, y, size / 10)


def _bones(x: float, y: float, size: float) -> str:
    ribs = "M-9 0H8M-6 0q-1-4 2-5M-2 0q-1-6 3-7M2 0q-1-5 3-6M6 0q0-3 2-4"
    return put(stroke(ribs, "#fdf4dc", 1.4), x, y, size / 10)


_PEBBLE = partial(stone, colour="#bfa88a")
_START = _Biotope(
    "#cbbfa6", ((_PEBBLE, 4), (partial(fern, colour="#8c9b68"), 8), (_PEBBLE, 2.5)), 9
)
_BIOTOPES = {
    "desert": _Biotope(
        "#ecce98",
        ((dune, 9), (_ripple, 9), (_PEBBLE, 3.5), (dune, 7), (_ripple, 8), (_bones, 9), (dune, 8)),
        8,
    ),
    "grassland": _Biotope(
        "#d5dc8e",
        (
            (partial(tuft, colour="#9db558"), 9),
            (partial(tuft, colour="#b0c166"), 7),
            (partial(fern, colour="#93b05c"), 7),
        ),
        16,
    ),
    "shrub": _Biotope(
        "#a9c274",
        (
            (partial(bush, colour="#77a24f"), 12),
            (partial(cycad, colour="#5f8f47"), 16),
            (partial(bush, colour="#6a9a4e"), 10),
        ),
        11,
    ),
    "forest": _Biotope(
        "#6fa06c",
        (
            (partial(conifer, colour="#3f7d54"), 26),
            (partial(araucaria, colour="#4c8a52"), 25),
            (partial(conifer, colour="#4a8a5c"), 21),
        ),
        15,
    ),
}
_SHORES = (
    "-25,2 -17,-12 2,-14 20,-10 26,2 14,13 -10,13",
    "-26,-2 -12,-14 4,-10 20,-13 26,0 10,14 -14,11",
    "-24,5 -20,-9 -2,-15 16,-9 26,4 14,12 -2,10 -14,14",
)


def _pool(shore: str, soil: str) -> str:
    return (
        put(blob(shore, light(soil, 0.55)), scale=1.14)
        + blob(shore, "#66b0cf")
        + put(blob(shore, "#549fc4"), 1, 1, 0.68)
        + stroke("M-13-4q2.5-2 5 0t5 0M3 4q2.5-2 5 0t5 0", "#e4f4f6", 1.2)
    )


def tile(biotope: str | None, water: bool, shelter: bool, variant: int) -> str:
    land = _BIOTOPES.get(biotope or "", _START)
    rng = random.Random(f"{biotope} {variant}")
    art = box(0, 0, 100, 100, land.soil)
    for top, tone in ((30, 0.03), (66, 0.06)):
        swell = " ".join(f"{x},{top + rng.randint(-7, 7)}" for x in (35, 68))
        art += blob(f"0,{top}! {swell} 100,{top}! 100,100! 0,100!", mix(land.soil, "#5a4a20", tone))

    # One jittered place in each cell of a grid keeps the plants apart.
    places = [
        (x + row % 2 * 8 + rng.randint(-3, 3), y + rng.randint(-3, 3))
        for row, y in enumerate((29, 50, 71, 93))
        for x in (14, 36, 57, 78)
    ]
    rng.shuffle(places)
    features: list[tuple[int, str]] = []
    if water:
        art += put(_pool(_SHORES[variant % len(_SHORES)], land.soil), 35, 77)
        places = [(x, y) for x, y in places if x > 70 or y < 60]
    if shelter:
        features.append((50, oval(66, 50, 28, 3, dark(land.soil, 0.16)) + cave(66, 50, 26)))
        places = [(x, y) for x, y in places if x < 36 or y > 80]
    for index, (x, y) in enumerate(places[: land.count * len(places) // 16]):
        grow, size = land.growth[(index + variant) % len(land.growth)]
        features.append((y, grow(min(max(x, 18), 82) if grow is dune else x, y, size)))
    return art + "".join(feature for _, feature in sorted(features))


def ridge() -> str:
    """Crags seen from above, so that they look right on any edge."""
    crags = "".join(
        put(
            path("M-13-8h26l-2 13-9 8-11-4z", "#857b72")
            + path("M0 0l13-8-2 13-9 8z", "#5c5250")
            + path("M0 0-13-8l4 17z", "#aaa196")
            + path("M-5-3 0-4l5 1-2 4-2 4-2-2-3 1z", "#fbf5e6"),
            x,
            8 * size,
            size,
            flip=flip,
        )
        for x, size, flip in (
            (10, 0.76, False),
            (90, 0.76, False),
            (29, 0.95, False),
            (71, 0.9, True),
            (50, 1.08, False),
        )
    )
    return path("M0 0h100v11l-8 8-11-4-10 7-10-4-9 7-12-7-9 5-12-7-7 3-12-7z", "#4a4040") + crags
