"""Where a living thing is shown: the backdrop behind it and whatever it stands on."""

from collections.abc import Callable
from typing import NamedTuple

from nohara.art.draw import (
    BARK,
    CREAM,
    GREEN,
    WHITE,
    Look,
    box,
    dark,
    dot,
    dots,
    faded,
    leaf,
    light,
    oval,
    path,
    put,
    stroke,
)

_HILLS = "M0 56q22-14 48-4t52-8v56H0z"
_COPSE = "M0 52q4-10 11-4q6-9 12 2q7-3 9 6l38 2q0-10 8-9q4-11 12-3q6-5 10 0v54H0z"
_TRUNKS = "M7 0h7l2 72H5zM30 0h3l1 72h-5zM74 0h3l2 72h-6zM88 0h8l2 72H86zM0 64h100v36H0z"
_FIRS = "M0 56l8-24 8 22 6-14 8 22 36 2 8-22 6 14 10-30 10 28v46H0z"
_PEAKS = "M0 54l16-20 12 12 12-8 22 20 22-30 16 18v54H0z"
_DUNES = "M0 60q18-2 30-14q16 14 36 12q18-2 34-12v54H0z"
_REEDS = "M0 58l3-22 3 20 4-26 1 26 6-18-1 20q30 10 62 0l1-20 4 18 5-28 1 28 6-22 1 22 4-14v58H0z"
_CLOUDS = "M0 46q6-10 14-4q8-2 10 6H0zM68 68q2-8 10-7q6-9 14-1q8-2 8 8z"
_FLAKES = "9,40 22,58 36,9 48,22 63,6 84,42 93,12 94,60 78,24 8,66"


class Scene(NamedTuple):
    skyline: str
    sky: str
    far: str
    near: str
    floor: str
    sun: str = CREAM


SCENES = {
    "meadow": Scene(_COPSE, "#e4efdc", "#c9dcb0", "#afcb88", "#93b568"),
    "hills": Scene(_HILLS, "#d9ebef", "#c0dab9", "#abcb8c", "#8fb567"),
    "field": Scene(_HILLS, "#fcf0d2", "#f2dea6", "#e8cb82", "#d9b566"),
    "woodland": Scene(_TRUNKS, "#e6efcf", "#cddfb0", "#aac485", "#8ba768", ""),
    "autumn": Scene(_TRUNKS, "#f9ebcb", "#eed6a8", "#dbb47c", "#bd9260", ""),
    "forest": Scene(_FIRS, "#e0ece2", "#b9d3c0", "#9bbd9c", "#7fa379"),
    "sand": Scene(_DUNES, "#fbeed2", "#f3dfb2", "#e9cf98", "#dcbc7e"),
    "mountain": Scene(_PEAKS, "#e1eaf0", "#c3cfda", "#b4c0b8", "#9faf94"),
    "wetland": Scene(_REEDS, "#e2f0ee", "#bcdac6", "#a9d2d4", "#8bbfc9"),
    "shore": Scene(_REEDS, "#e2f0ee", "#bcdac6", "#9ccad0", "#9dbb74"),
    "sky": Scene(_CLOUDS, "#cfe5f0", "#f2f7f4", "#bcd8b8", "#a3c58a", ""),
    "dawn": Scene(_COPSE, "#fbe0c8", "#efc8ad", "#c9c38e", "#a8b271", "#fff3d6"),
    "dusk": Scene(_FIRS, "#d9b8bd", "#b598ad", "#8f86a0", "#6f7489", "#fbe3c0"),
    "night": Scene(_FIRS, "#55648a", "#475577", "#3e4c68", "#35445a", "#f0e5b8"),
    "snow": Scene(_FIRS, "#cfdfea", "#b3c9d6", "#e6eef2", "#f8fafa", ""),
}


def backdrop(look: Look, usual_scene: str) -> str:
    """Three quiet paper layers under a sky."""
    name = look.word("scene", SCENES, usual_scene)
    scene, rng = SCENES[name], look.rng()
    art = box(0, 0, 100, 100, scene.sky)
    if look.has("full-moon"):
        art += dot(70, 27, 22, "#f0e5b8")
    elif scene.sun:
        art += dot(rng.randint(84, 89), rng.randint(11, 15), rng.randint(6, 8), scene.sun)
    land = path(scene.skyline, scene.far) + path("M0 74q26-9 52-4t48-3v33H0z", scene.near)
    land += path("M0 83q30-5 56-2t44-1v20H0z", scene.floor)
    if name == "wetland":
        land += stroke("M6 78h12M80 75h12M68 94h18M20 92h10", scene.sky)
    elif name in ("snow", "night"):
        land += dots(_FLAKES, 1 if name == "snow" else 0.4, "#fff")
    else:
        land += stroke("M9 92l1 3 2-4M66 94l2 3 1-4M88 89l1 3 2-4", dark(scene.floor, 0.14), 0.8)
    return art + put(land, 100, flip=True) if rng.random() < 0.5 else art + land


def shadow(x: float, y: float, reach: float) -> str:
    return faded(oval(x, y, reach, 3, "#2a1c22"), 0.15)


def from_above(look: Look, usual: str) -> str:
    """The ground seen from overhead, filling the picture; its colour is `ground`."""
    soil = look.colour("ground", usual)
    art = box(0, 0, 100, 100, soil) + path("M0 46Q20 8 66 0h34v52Q84 92 36 100H0z", light(soil))
    art += dots("8,38 40,12 46,8 90,66 64,90 70,94 12,84 94,10", 1.1, dark(soil, 0.16))
    art += oval(84, 80, 8, 6, "#a3a19b", -20) + oval(83, 79, 6, 4, "#bab7ae", -20)
    return art + oval(73, 87, 3.4, 2.6, "#a3a19b") + leaf(14, 30, 22, 50, "#c98a3c")


def grass(x: float, y: float, colour: str = GREEN) -> str:
    return put(path("M-3 0q0-6-4-10q5 3 6 8q0-8 2-12q1 6 1 12q2-6 6-8q-4 5-4 10z", colour), x, y)


def ripples(x: float, y: float) -> str:
    return put(stroke("M-30 0q10 3 22 3M2 3q16 0 28-3M-14 7h22", WHITE), x, y)


def _bough() -> str:
    return path("M0 85q30-5 58-7t42-9v3q-16 8-42 11T0 91z", BARK)


def _branch() -> str:
    return _bough() + leaf(84, 75, 15, 25, GREEN) + leaf(80, 77, 15, 135, light(GREEN, 0.15))


def _berried_branch() -> str:
    return _branch() + dots("73,85 77,88 72,90 92,78 95,81", 2.2, "#d2402e")


def _blossoming_branch() -> str:
    petals = "-2.5,-1 0,-2.7 2.5,-1 1.6,2.2 -1.6,2.2"
    flower = dots(petals, 2, "#f8d3dc") + dot(0, 0, 1.2, "#d9668c")
    return _bough() + put(flower, 76, 79) + put(flower, 88, 70) + put(flower, 91, 81, 0.8)


def _snowy_branch() -> str:
    snow = stroke("M0 84q22-3 40-5M68 76q18-2 32-8", "#fff", 2.6)
    return _bough() + snow + dots("78,82 82,84 78,87", 2.2, "#d2402e")


def _thorny_branch() -> str:
    return _bough() + path("M72 78l1-10 3 9zM86 75l1-11 3 10zM80 79l6 8-2-9zM28 83l3-9 1 9z", BARK)


def _post() -> str:
    wire = stroke("M0 90q25 4 50-1q25 4 50-2", "#77706a", 0.7)
    return wire + box(44, 80, 22, 22, "#94785a", 2) + stroke("M50 86v14M60 84v9", BARK, 0.9)


def _rock() -> str:
    boulder = path("M22 100l6-14 14-6h28l12 7 6 13z", "#a3a19b")
    return boulder + path("M70 80l12 7 6 13H64l-2-12z", "#86838a")


def _reed() -> str:
    stems = stroke("M0 88q50-6 100-14M90 100q2-30-1-52", "#8a8a48", 2)
    return stems + stroke("M89 58l-1-14", BARK, 5)


def _ground() -> str:
    return shadow(54, 82, 22) + grass(84, 88) + grass(18, 84)


_PERCHES: dict[str, Callable[[], str]] = {
    "branch": _branch,
    "berries": _berried_branch,
    "blossom": _blossoming_branch,
    "snow": _snowy_branch,
    "thorns": _thorny_branch,
    "post": _post,
    "rock": _rock,
    "reed": _reed,
    "ground": _ground,
}


def perch(look: Look, usual: str = "branch") -> str:
    """What the word `on` names, placed to carry feet at about (55, 80)."""
    return _PERCHES[look.word("on", _PERCHES, usual)]()
