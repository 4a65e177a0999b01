"""The table's furniture: the campfire, a bench and the hills behind a meadow."""

import math

from nohara.art.draw import blob, box, dot, leaf, oval, ring, stone, stroke, tuft
from nohara.art.sprites import Picture

_LEAF_COLOURS = ("#7c9c58", "#5f8549", "#9bb26a")
_WOOD = "#5d3f2a"


def _on_circle(share: float, radius: float) -> tuple[float, float]:
    return math.sin(share * math.tau) * radius, -math.cos(share * math.tau) * radius


def _campfire() -> str:
    wreath = "".join(
        leaf(*_on_circle(at / 42, 108), 19 + at % 3 * 3, at * 360 / 42 + 38, _LEAF_COLOURS[at % 3])
        for at in range(42)
    )
    clearing = (
        dot(0, 2, 117, "#33240f33")
        + dot(0, 0, 117, "#dcc493")
        + ring(0, 0, 99, "#b99b64", 2)
        + dot(0, 0, 68, "#e8d3a2")
        + dot(0, 0, 50, "#f5dfa2")
    )
    hearth = sorted((_on_circle(at / 10, 33) for at in range(10)), key=lambda point: point[1])
    stones = "".join(stone(x, y * 0.62 + 20, 7) for x, y in hearth)
    flames = (
        blob(
            "2,-42! 9,-22 15,-27! 20,-3 12,14 0,17 -14,13 -20,-3 -14,-22! -9,-14! -7,-28", "#d9562a"
        )
        + blob("1,-23! 11,-2 7,13 -7,13 -10,0", "#f39a2e")
        + blob("0,-6! 5,7 0,14 -5,7", "#fde08a")
    )
    return wreath + clearing + stones + stroke("M-19 23 19 12M19 23-19 12", _WOOD, 7) + flames


def _bench() -> str:
    return (
        stroke("M11 24v8M33 24v8", _WOOD, 4)
        + box(3, 14, 36, 11, "#96683c", 5)
        + oval(38, 19.5, 3.5, 5.5, "#e2c08a")
        + stroke("M9 18h14M17 22h13", "#6d4c33")
        + tuft(6, 34, 9, "#5f8549")
    )


def _hills() -> str:
    ridges = (
        ("0,130! 180,98 420,134 640,94 800,112!", "#dfe8bf"),
        ("0,180! 240,196 520,154 800,180!", "#cfdda8"),
        ("0,236! 200,222 500,242 800,224!", "#bacf8f"),
    )
    return "".join(blob(f"{ridge} 800,280! 0,280!", colour) for ridge, colour in ridges)


def furniture() -> list[Picture]:
    return [
        Picture("hearth", "-130 -130 260 260", _campfire()),
        Picture("bench", "0 0 44 44", _bench()),
        Picture("hills", "0 0 800 280", _hills(), slice=True),
    ]
