"""Mushrooms, each shown beside a young one."""

from nohara.art.draw import WHITE, Look, Plan, blob, dark, dots, light, oval, patch, put, stroke
from nohara.games.meadow.art.wildlife.setting import grass, shadow


def _stem(colour: str, girth: int) -> str:
    top = girth * 0.6
    outline = f"{-top},-40! {top},-40! {girth},-9 {top},0! {-top},0! {-girth},-9"
    return blob(outline, colour) + patch(outline, 0.7, 3.2, f"{girth / 2},-12", dark(colour, 0.12))


def _pair(mushroom: str) -> str:
    art = shadow(52, 87, 32) + put(mushroom, 27, 80, 0.5, -12) + put(mushroom, 60, 86, 1, 4)
    return art + grass(46, 89) + grass(78, 89)


def mushroom(look: Look) -> str:
    cap, stem = look.colour("cap", "#b9803c"), look.colour("stem", WHITE)
    dome = "-29,-41! -22,-56 0,-65 22,-56 29,-41! 0,-40"
    art = oval(0, -40, 27, 5, look.colour("gills", dark(stem, 0.25)))
    art += _stem(stem, look.number("girth", 8, 4, 16))
    if look.has("ring"):
        art += blob("-5,-32! 5,-32! 9,-24! 0,-23 -9,-24!", dark(stem, 0.08))
    art += blob(dome, cap) + patch(dome, 2.4, 4.5, "16,-50", dark(cap, 0.14))
    if spots := look.colour("spots", ""):
        art += dots("-17,-48 -6,-57 3,-47 18,-49", 2.6, spots) + dots(
            "8,-58 -8,-46 -15,-55", 1.5, spots
        )
    else:
        art += stroke("M-19-51q4-7 12-9", light(cap, 0.35), 2.4)
    return _pair(art)


def funnel_mushroom(look: Look) -> str:
    cap = look.colour("cap", "#f2b535")
    art = blob("-27,-48! 27,-50! 12,-34 6,-16 5,0! -5,0! -6,-16 -12,-33", dark(cap, 0.1))
    art += stroke("M-20-45Q-5-34-3-16M-8-45l7 25M6-45L1-20M19-46Q6-34 3-16", dark(cap, 0.32), 0.7)
    art += blob("-29,-47 -20,-56 -4,-56 12,-59 28,-53 25,-46 12,-46 0,-43 -14,-46", cap)
    return _pair(art + oval(0, -52, 12, 2.4, dark(cap, 0.14), -4))


def morel(look: Look) -> str:
    cap = look.colour("cap", "#c9a262")
    art = _stem(look.colour("stem", WHITE), 10) + blob(
        "0,-72 12,-61 18,-40 13,-26 -13,-26 -18,-40 -12,-61", cap
    )
    pits = "M0-66v3M-7-59v4M0-56v4M7-59v4M-11-48v4M-4-47v5M4-47v5M11-48v4"
    pits += "M-12-37v3M-5-35v4M3-35v4M11-37v4"
    return _pair(art + stroke(pits, dark(cap, 0.5), 4.2))


PLANS: dict[str, Plan] = {"mushroom": mushroom, "funnel-mushroom": funnel_mushroom, "morel": morel}
