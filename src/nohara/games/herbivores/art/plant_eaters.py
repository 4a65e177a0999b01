"""The six herbivores."""

from nohara.art.draw import (
    GREEN,
    Look,
    along,
    blob,
    by_name,
    dark,
    dot,
    dots,
    leaf,
    light,
    limb,
    line,
    oval,
    patch,
    path,
    put,
)
from nohara.games.herbivores.art.anatomy import Hide, gaze, hind_leg, pillar, scutes, stripes, trunk


def dryosaurus(look: Look) -> str:
    """A slender, dappled sprinter with a large eye."""
    hide = Hide.of(look, "#8a5ba3", "#f2cf7a")
    body = (
        "8,26! 40,36 72,40 98,38 120,42 136,39 146,27 153,16! 165,25! 157,35 149,51 133,63 "
        "110,65 86,57 46,45"
    )
    head = "-10,3 -8,-7 2,-10 12,-5 20,3! 14,8 0,9"
    face = (
        blob(head, hide.skin)
        + patch(head, 4, 6.3, "2,5 12,4", hide.belly)
        + patch(head, 3.3, 4.8, "", hide.accent)
        + line("19,3.5 12,4.5 7,3.5", hide.far, 0.8)
        + gaze(2, -2.5, 2.6)
    )
    return (
        hind_leg(100, 52, "kick", 20, hide.far)
        + limb("139,55 148,61 155,57", (5, 3.5, 2.5), hide.far)
        + trunk(body, 8, "48,42 88,52 112,58 132,56 145,46 153,33", hide)
        + stripes(body, 0.6, 1.7, (3, 4, 5, 6), hide.marks)
        + hind_leg(103, 52, "reach", 22, hide.near)
        + dots(
            "80,44 89,43 97,45 107,42 116,46 125,46 133,45 140,40 102,51 85,49 121,51",
            1.6,
            hide.belly,
        )
        + limb("133,56 136,66 145,68", (6, 4, 2.8), hide.near)
        + put(face, 162, 19)
    )


def psittacosaurus(look: Look) -> str:
    """Stout and upright, with a parrot's beak, cheek horns and a fan of quills."""
    hide = Hide.of(look, "#cf6f80", "#f3c04e")
    body = "18,82! 44,76 68,66 88,53 108,43 121,32! 143,44! 139,58 131,75 113,86 88,85 54,86"
    head = "-15,4 -14,-10 -2,-17 12,-16 20,-8 20,4! 14,13 -2,15"
    quills = ""
    for step in range(9):
        x, y = along(body, 0.65 + step * 0.23)
        quill = limb("0,2 -1,-16 -7,-33", (3, 2.4, 0.8), hide.accent if step % 2 else hide.marks)
        quills += put(quill, x, y, 1.05 - abs(step - 5) * 0.06, step * 3 - 20)
    face = (
        blob(head, hide.skin)
        + patch(head, 5.2, 7.5, "2,7", hide.belly)
        + blob("13,4! 22,5! 20,11 13,13!", dark(hide.accent, 0.25))
        + blob("15,-13! 24,-8 27,2 23,11! 20,4 11,3! 15,-4", hide.accent)
        + line("12,3 7,4 4,2", hide.far, 0.9)
        + path("M-4 9-17 13-8 3z", hide.accent)
        + dot(12, -10, 1, hide.far)
        + gaze(1, -6, 2.7)
    )
    return (
        quills
        + hind_leg(98, 69, "push", 33, hide.far)
        + limb("134,60 144,66 151,63", (7, 5, 3.5), hide.far)
        + trunk(body, 6, "56,82 90,77 112,76 125,64 130,48", hide)
        + hind_leg(100, 69, "step", 38, hide.near)
        + dots("62,74 72,70 80,64 90,58 100,54 110,48 108,57 117,52 80,72 52,78", 1.7, hide.marks)
        + limb("125,61 129,72 140,74", (8, 5.5, 4), hide.near)
        + put(face, 136, 30, 1.12)
    )


def camptosaurus(look: Look) -> str:
    """Hump-backed and long-faced, down on all fours to browse."""
    hide = Hide.of(look, "#4a9169", "#ecd9a0")
    body = (
        "2,52! 28,46 54,34 80,25 106,28 128,41 145,45 160,37! 170,53! 156,63 140,73 116,81 "
        "88,76 60,61 30,56"
    )
    head = "-9,4 -7,-7 3,-10 14,-5 27,1 29,7! 22,11 8,11 -2,11"
    face = (
        line("24,7 27,16 24,28", GREEN, 1)
        + "".join(leaf(26, y, 8, turn, "#86b04a") for y in (13, 18, 23) for turn in (125, 235))
        + blob(head, hide.skin)
        + patch(head, 5.3, 8.3, "6,7 20,7", hide.belly)
        + patch(head, 3.7, 6, "22,5", hide.accent)
        + line("28,7 18,6.5 11,5", hide.far, 0.9)
        + dot(20, 1.5, 0.9, hide.far)
        + gaze(4, -2.5, 2)
    )
    return (
        hind_leg(84, 56, "push", 31, hide.far)
        + limb("139,66 144,85 152,102", (12, 8, 6), hide.far)
        + scutes(body, 1, 5.6, 17, 2.5, hide.accent)
        + trunk(body, 8, "32,53 62,55 90,68 116,72 140,65 155,56", hide)
        + stripes(body, 1.2, 5, (6, 11, 17, 22, 22, 17), hide.marks)
        + hind_leg(86, 55, "stand", 36, hide.near)
        + path("M133 97l9-6-5 10z", hide.marks)
        + limb("130,63 127,83 133,101", (16, 10, 6.5), hide.near)
        + oval(135, 103, 5.5, 2.3, hide.near)
        + put(face, 166, 44, turn=12)
    )


def camarasaurus(look: Look) -> str:
    """A sauropod with a thick, raised neck and a short, domed head."""
    hide = Hide.of(look, "#d1962f", "#9a5f24")
    body = (
        "2,62! 24,66 48,60 72,49 96,44 118,41 134,32 145,18 156,6! 168,19! 161,32 153,52 141,72 "
        "120,83 98,84 76,78 52,73 24,72"
    )
    head = "-8,4 -7,-5 1,-10 9,-9 13,-4 20,-1 20,7 10,9 0,9"
    face = (
        blob(head, hide.skin)
        + patch(head, 5.7, 8.2, "4,5.5 12,5", hide.belly)
        + line("21,4 12,5 5,3", hide.far, 0.9)
        + oval(9, -5, 1.6, 1.1, hide.far, 30)
        + gaze(1.5, -2.5, 1.7)
    )
    return (
        pillar(94, 72, 20, 6, hide.far)
        + pillar(137, 66, 17, 9, hide.far)
        + scutes(body, 1, 7.5, 24, 2.2, hide.accent)
        + trunk(body, 9, "26,70 54,69 78,72 100,76 122,74 139,62 150,44 157,28", hide)
        + stripes(body, 1.7, 6, (5, 8, 12, 15, 16, 15, 12, 9), hide.marks)
        + pillar(82, 68, 26, -6, hide.near)
        + pillar(125, 66, 21, -3, hide.near)
        + put(face, 163, 12)
    )


def stegosaurus(look: Look) -> str:
    """Two rows of plates and a spiked tail."""
    hide = Hide.of(look, "#3f7cab", "#e58a35")
    body = (
        "8,48! 30,51 54,45 78,37 102,39 126,49 146,64 162,71 175,70 187,75 194,82 180,86 162,85 "
        "142,86 118,87 92,81 68,68 46,61 26,57"
    )
    plate = "-6,5! -11,-13! 0,-30! 11,-14! 6,5!"
    back = front = ""
    for step, size in enumerate((0.42, 0.62, 0.86, 1.08, 1.05, 0.82, 0.58, 0.38)):
        position, turn = 1.2 + step * 0.78, step * 8 - 24
        back += put(
            blob(plate, dark(hide.accent, 0.28)),
            *along(body, position + 0.38),
            size * 0.9,
            turn + 5,
        )
        heart = blob("-3,5! -5.5,-11! 0,-21! 5.5,-11! 3,5!", light(hide.accent, 0.4))
        front += put(blob(plate, hide.accent) + heart, *along(body, position), size, turn)
    return (
        back
        + front
        + path("M14 52l-1-22 7 22zM23 53l3-21 3 21z", dark(hide.accent, 0.28))
        + path("M10 51 1 32l14 18zM19 53 17 28l8 25z", light(hide.accent, 0.4))
        + pillar(101, 72, 20, 6, hide.far)
        + pillar(144, 82, 13, 6, hide.far)
        + trunk(body, 10, "28,55 48,57 70,63 94,74 118,79 144,80 164,80 180,82", hide)
        + stripes(body, 1.8, 5.6, (6, 10, 14, 16, 16, 14, 10), hide.marks)
        + pillar(87, 65, 28, -6, hide.near)
        + pillar(132, 77, 17, -2, hide.near)
        + line("193,82 185,82 179,80.5", hide.far, 0.9)
        + gaze(178, 76, 1.6)
    )


def gargoyleosaurus(look: Look) -> str:
    """Low and broad, under studded armour with a fringe of blades."""
    hide = Hide.of(look, "#9a8755", "#e8c47c")
    body = (
        "3,68! 26,70 48,60 72,46 102,41 130,48 150,63 165,68! 163,87! 146,89 124,93 96,93 66,87 "
        "32,79"
    )
    head = "-9,6 -8,-6 4,-10 17,-5 25,4! 20,10 4,12"
    spike = path("M-6 4-3-14 6 4z", hide.accent) + path("M1 4-3-14 6 4z", dark(hide.accent, 0.18))
    crest = "".join(
        put(spike, *along(body, 0.6 + step * 0.66), size, step * 6 - 28)
        for step, size in enumerate((0.45, 0.6, 0.75, 0.9, 1, 1, 1, 1.1, 0.9))
    )
    blades = "".join(
        put(spike, x, y, size, -112)
        for x, y, size in (
            (146, 74, 1.1),
            (129, 76, 1.05),
            (112, 77, 0.95),
            (95, 77, 0.9),
            (78, 76, 0.8),
            (62, 75, 0.7),
            (46, 75, 0.55),
        )
    )
    studs = "".join(
        oval(x, y + (x - 103) ** 2 / bend, 4, 2.7, hide.accent, (x - 103) / 2)
        for y, bend, columns in ((50, 130, range(68, 140, 14)), (63, 330, range(61, 150, 14)))
        for x in columns
    )
    face = (
        path("M-7-4-16-16 2-9z", hide.accent)
        + blob(head, hide.skin)
        + patch(head, 1, 3.6, "6,-5", hide.marks)
        + path("M-5 3-13 15 2 8z", hide.accent)
        + line("24,5 16,6 10,4.5", hide.far, 0.9)
        + gaze(8, -1, 1.8)
    )
    return (
        crest
        + pillar(92, 86, 16, 5, hide.far)
        + pillar(145, 86, 14, 5, hide.far)
        + trunk(body, 8, "34,77 68,82 98,87 126,87 148,84", hide)
        + pillar(76, 83, 20, -4, hide.near)
        + pillar(131, 84, 18, -2, hide.near)
        + patch(body, 0, 7, "150,76 104,78 52,76 26,74", hide.marks)
        + studs
        + blades
        + put(face, 170, 77)
    )


PLANS = by_name(
    dryosaurus, psittacosaurus, camptosaurus, camarasaurus, stegosaurus, gargoyleosaurus
)
