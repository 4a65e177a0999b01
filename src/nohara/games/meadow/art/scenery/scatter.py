"""Many small things strewn over an area, as few short paths."""

import math
import random

from nohara.art.draw import dark, dots, light, nums, path, stroke

Area = tuple[int, int, int, int]
"""Left, top, right, bottom."""

AUTUMN = ("#a2472a", "#c9682c", "#e2a63c")


def places(area: Area, count: int) -> list[tuple[int, int]]:
    """Evenly but irregularly spread places, back to front; always the same for the same call."""
    left, top, right, bottom = area
    rng = random.Random(f"{area}{count}")
    chosen: list[tuple[int, int]] = []
    for _ in range(count):
        tries = [(rng.randint(left, right), rng.randint(top, bottom)) for _ in range(5)]
        chosen.append(max(tries, key=lambda p: min((math.dist(p, q) for q in chosen), default=0)))
    return sorted(chosen, key=lambda place: place[1])


def _stamps(spots: list[tuple[int, int]], shape: str) -> str:
    return "".join(f"M{nums(x, y)}{shape}" for x, y in spots)


def specks(area: Area, count: int, radius: float, colour: str) -> str:
    return dots(" ".join(f"{x},{y}" for x, y in places(area, count)), radius, colour)


def dashes(area: Area, count: int, shape: str, colour: str, width: float = 1) -> str:
    """Copies of a line, given as relative path data: ripples, straw, rain."""
    return stroke(_stamps(places(area, count), shape), colour, width)


def grass(area: Area, count: int, height: int, colour: str) -> str:
    lean, side, rise = height // 3, height * 2 // 3, height // 2
    left, right = (-lean, -side, lean + 2, rise), (lean + 1, -rise, -lean, side)
    blades = f"l{nums(*left, 1, 1 - height, 1, height - 1, *right)}z"
    return path(_stamps(places(area, count), blades), colour)


def flowers(area: Area, count: int, radius: float, petal: str, heart: str = "#e8ab2c") -> str:
    spots = places(area, count)
    steps = ((0, -1), (1, 0.7), (-0.4, 1.1), (-1.2, 0), (-0.4, -1.1))
    petals = "".join(f"m{nums(x * radius, y * radius)}h0" for x, y in steps)
    hearts = stroke(_stamps(spots, "h0"), heart, radius * 1.1)
    return stroke(_stamps(spots, petals), petal, radius * 1.3) + hearts


def leaves(area: Area, count: int, size: float, colours: tuple[str, ...] = AUTUMN) -> str:
    spots = places(area, count)
    art = ""
    for index, colour in enumerate(colours):
        blades = ribs = ""
        for step, (x, y) in enumerate(spots[index :: len(colours)]):
            angle = index + step % 4 * 0.8
            u, v = size * math.cos(angle), size * math.sin(angle) * 0.7
            bulge = (u / 2 - v * 0.6, v / 2 + u * 0.5)
            start = f"M{nums(x - round(u / 2), y - round(v / 2))}"
            there = [round(value) for value in (*bulge, u, v)]
            blades += f"{start}q{nums(*there, *(-value for value in there))}"
            ribs += f"{start}l{nums(*there[2:])}"
        art += path(blades, colour) + (stroke(ribs, dark(colour), 0.5) if size > 12 else "")
    return art


def pebbles(area: Area, count: int, size: int, colour: str = "#aaa69c") -> str:
    spots = places(area, count)
    art = ""
    for index, tone in enumerate((dark(colour, 0.12), colour, light(colour, 0.35))):
        width = size * (1, 0.7, 0.85)[index]
        shape = f"l{nums(width * 0.6, index - 1)}"
        data = _stamps(spots[index::3], shape)
        art += stroke(_stamps(spots[index::3], f"m0 1{shape}"), dark(tone, 0.25), width) + stroke(
            data, tone, width
        )
    return art
