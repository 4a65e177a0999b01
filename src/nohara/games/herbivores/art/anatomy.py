"""The parts that dinosaurs share. All face right in a 200 x 110 box and stand on `GROUND`."""

import math
from dataclasses import dataclass

from nohara.art.draw import (
    Look,
    along,
    blob,
    dark,
    dot,
    dots,
    eye,
    light,
    limb,
    line,
    mix,
    nums,
    oval,
    patch,
    path,
    put,
    stroke,
)

GROUND = 105
BONE = "#f8efd8"
_CLAW = "#3d3030"

# Knee, ankle, ball and toe, from a hip that is 52 above the ground.
_STRIDES = {
    "stand": ((9, 21), (-3, 38), (1, 49.5), (12, 50.5)),
    "step": ((13, 19), (8, 38), (16, 49.5), (27, 50.5)),
    "push": ((0, 23), (-18, 35), (-17, 49.5), (-6, 50.5)),
    "reach": ((16, 16), (16, 37), (27, 49.5), (38, 50.5)),
    "kick": ((-7, 21), (-29, 25), (-40, 36), (-40, 45)),
    "lift": ((20, 12), (11, 29), (21, 36), (23, 44)),
}


@dataclass(frozen=True)
class Hide:
    """A dinosaur's colours. A picture cell can set each by its name."""

    skin: str
    belly: str
    marks: str
    accent: str

    @classmethod
    def of(cls, look: Look, skin: str, accent: str) -> "Hide":
        skin = look.colour("skin", skin)
        belly = look.colour("belly", light(skin, 0.58))
        return cls(
            skin, belly, look.colour("marks", dark(skin, 0.35)), look.colour("accent", accent)
        )

    @property
    def near(self) -> str:
        return dark(self.skin, 0.1)

    @property
    def far(self) -> str:
        return dark(self.skin, 0.36)


def trunk(outline: str, throat: float, flank: str, hide: Hide) -> str:
    """A body whose outline starts at the tail's tip and runs along the back.

    It is pale below `flank`, from point number `throat` back to the tail.
    """
    return blob(outline, hide.skin) + patch(
        outline, throat, len(outline.split()) - 0.5, flank, hide.belly
    )


def _spread(start: float, end: float, count: int) -> list[float]:
    return [start + (end - start) * step / (count - 1) for step in range(count)]


def stripes(outline: str, start: float, end: float, depths: tuple[float, ...], colour: str) -> str:
    """Tapering stripes that hang from the back, between two point numbers."""
    half = (end - start) / len(depths) / 4
    art = ""
    for position, depth in zip(_spread(start, end, len(depths)), depths, strict=True):
        x, y = along(outline, position)
        art += patch(outline, position - half, position + half, f"{x - 1},{y + depth}!", colour)
    return art


def scutes(outline: str, start: float, end: float, count: int, height: float, colour: str) -> str:
    """A saw-toothed crest, to be drawn behind the body."""
    places = (along(outline, position) for position in _spread(start, end, count))
    tooth = f"l{nums(3, -height - 3, 6, height + 3)}z"
    return path("".join(f"M{nums(x - 4.5, y + 3)}{tooth}" for x, y in places), colour)


def hind_leg(x: float, y: float, stride: str, girth: float, colour: str) -> str:
    """A bird-like leg from the hip at (x, y) to the ground."""
    (kx, ky), (ax, ay), (bx, by), (tx, ty) = _STRIDES[stride]
    thigh = limb(
        f"0,0 {kx * 0.55},{ky * 0.5} {kx},{ky}", (girth * 0.9, girth * 0.84, girth * 0.46), colour
    )
    calf = f"{kx},{ky} {(kx * 2 + ax) / 3 - 1.5},{(ky * 2 + ay) / 3} {ax},{ay}"
    shin = limb(calf, (girth * 0.46, girth * 0.45, girth * 0.22), colour)
    thickness = girth * 0.14 + 1.8
    foot = stroke(f"M{nums(ax, ay, bx, by)}", colour, thickness)
    toes = path("M-3 3V-3Q6-4 13 .5V3z", colour) + path("M12-.3q4 .5 5.5 3.3H11z", _CLAW)
    art = (
        thigh
        + shin
        + foot
        + put(toes, bx, by, thickness / 6.4, math.degrees(math.atan2(ty - by - 1, tx - bx)))
    )
    return put(art, x, y, (GROUND - y) / 53)


def pillar(x: float, top: float, width: float, lean: float, colour: str) -> str:
    """A straight, weight-bearing leg whose foot is `lean` ahead of its top."""
    foot, knee, half = x + lean, x + lean * 0.5 + 1.5, width * 0.29
    middle = top + (GROUND - top) * 0.52
    outline = (
        f"{x},{top - width / 2} {x + width / 2},{top} {knee + half * 1.15},{middle} "
        f"{foot + half},{GROUND - 6} {foot + half + 2},{GROUND}! {foot - half - 1},{GROUND}! "
        f"{knee - half * 1.1},{middle + 3} {x - width / 2},{top}"
    )
    nails = " ".join(f"{foot + half - step * 3.2},{GROUND - 1.4}" for step in range(3))
    return blob(outline, colour) + dots(nails, 1.2, mix(colour, BONE, 0.7))


def arm(x: float, y: float, size: float, turn: float, colour: str) -> str:
    """A short arm with three claws, from the shoulder at (x, y)."""
    claws = stroke("M11 12q5-1 6 2.5M11 12q4 1 3.5 5M10 12q2 2 .5 5.5", _CLAW, 1.3)
    return put(claws + limb("0,0 1,9.5 11,12", (8, 5.5, 3.6), colour), x, y, size, turn)


def jaws(skull: str, length: int, gape: float, hide: Hide) -> str:
    """A hunter's head about its jaw hinge: `skull` lies above y = 0 and is `length` long."""
    upper = "".join(f"M{x}-.5l1.5 5 2-5" for x in range(length - 6, 8, -4))
    lower = "".join(f"M{x} 1l2-4.5 1.5 4.5" for x in range(length - 9, 10, -4))
    chin = f"-9,-3! 2,0! {length - 3},0! {length - 5},5.5 {length / 2},8 2,11 -8,7"
    jaw = (
        path(lower, BONE)
        + blob(chin, hide.skin)
        + patch(chin, 2.6, 5.7, f"3,6 {length / 2},4.5", hide.belly)
    )
    reach, angle = length - 5, math.radians(gape)
    corner = nums(reach * math.cos(angle), reach * math.sin(angle) + 1)
    gullet = path(f"M0-1H{length - 2}Q{nums(reach * 0.88, gape * 0.3)} {corner}L0 4z", "#5c1c24")
    return (
        gullet
        + put(jaw, turn=gape)
        + path(upper, BONE)
        + blob(skull, hide.skin)
        + oval(length * 0.52, -6.5, length * 0.14, 2.3, hide.near, 8)
        + oval(length - 5, -7, 1.6, 1, hide.far, 20)
    )


def glare(x: float, y: float, hide: Hide) -> str:
    """A hunter's eye under a lowered brow."""
    iris = dot(x, y, 2.7, "#f8d24a") + oval(x + 0.4, y, 1.1, 2, "#1f1a17")
    return iris + line(f"{x - 3.5},{y - 3.4} {x + 4},{y - 1.4}", dark(hide.skin, 0.55), 1.9)


def gaze(x: float, y: float, radius: float = 1.9) -> str:
    """A plant-eater's round eye."""
    return eye(x, y, radius, BONE)
