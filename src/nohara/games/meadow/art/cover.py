"""The picture on the home page."""

from nohara.art.covers import landscape
from nohara.games.meadow.art.pictures import card_picture, picture_box
from nohara.games.meadow.pack.schema import SCHEMA

_HAND = {-2: "barn-owl", 2: "kingfisher", -1: "foxglove", 1: "swallowtail", 0: "fox"}


def cover() -> str:
    cards = SCHEMA.default().cards_by_id
    hand = ""
    for place, name in _HAND.items():
        card = cards[name]
        hand += (
            f'<g transform="rotate({place * 7.8} 320 900) translate(250 44)">'
            '<rect x="1" y="4" width="140" height="186" rx="11" fill="#24402d" opacity=".25"/>'
            '<rect width="140" height="186" rx="11" fill="#fffaf0"/>'
            f'<svg x="7" y="7" width="126" height="144" viewBox="{picture_box(card)}" '
            f'preserveAspectRatio="xMidYMid slice">{card_picture(card)}</svg>'
            '<circle cx="20" cy="168" r="9" fill="#f3d582"/>'
            '<rect x="36" y="164" width="70" height="8" rx="4" fill="#e6dcc3"/></g>'
        )
    return landscape("#dcedf0", ("#c5dca8", "#a5c884", "#84b166"), "", hand)
