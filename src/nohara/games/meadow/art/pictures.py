"""The picture on a Meadow card, drawn from its `picture` cell.

A cell names a body plan and then its colours and markings, as in
``perching-bird back=#8a6f4d breast=#e2762d beak=stout scene=woodland``.
"""

import zlib
from dataclasses import replace

from nohara.art.draw import CREAM, Plan, box, parse_picture, put
from nohara.games.meadow.art import scenery, wildlife
from nohara.games.meadow.engine.components import SYMBOLS, Card, Kind

PLANS: dict[str, Plan] = {**scenery.PLANS, **wildlife.PLANS}

_SQUARE, _WIDE = 100, 150
# Terrains, houses, fences and the kinds of card have plans of their own name.
_PLAN_FOR_SYMBOL = {
    "grub": "caterpillar",
    "songbird": "perching-bird",
    "paw": "hare",
    "raptor": "hawk",
    "tree": "broadleaf",
    "berry": "berry-bush",
}


def _width(card: Card) -> int:
    return _WIDE if card.kind in (Kind.LANDSCAPE, Kind.DISCOVERY) else _SQUARE


def _fitting_plan(card: Card) -> str:
    if _width(card) == _WIDE:
        return card.kind.value
    shown = card.terrains + card.symbols
    name = SYMBOLS[shown[0]] if shown else "grass"
    return _PLAN_FOR_SYMBOL.get(name, name)


def picture_box(card: Card) -> str:
    """The viewBox of the card's picture."""
    return f"0 0 {_width(card)} 100"


def card_picture(card: Card) -> str:
    """SVG inner markup, background included. Without a known plan, a fitting one is used."""
    look = parse_picture(card.picture)
    if look.plan not in PLANS:
        # Seeded by the card, so that cards which share a plan still differ a little.
        look = replace(look, plan=_fitting_plan(card), seed=zlib.crc32(card.id.encode()))
    art = PLANS[look.plan](look)
    margin = (_width(card) - (_WIDE if look.plan in scenery.WIDE_PLANS else _SQUARE)) / 2
    mount = box(0, 0, _WIDE, 100, CREAM) if margin > 0 else ""
    return mount + put(art, margin)
