"""The picture on the home page."""

from nohara.art.covers import landscape
from nohara.games.herbivores.art.pictures import dinosaur_picture, nest_picture


def _placed(picture: str, x: int, y: int, scale: float, facing: int = 1) -> str:
    return f'<g transform="translate({x} {y}) scale({scale * facing} {scale})">{picture}</g>'


def cover() -> str:
    volcano = (
        '<path d="M40 160L138 58Q152 66 168 56L280 160Z" fill="#d9b48c"/>'
        '<path d="M220 160L300 96L390 160Z" fill="#e3c49f"/>'
    )
    pond = '<ellipse cx="520" cy="276" rx="130" ry="20" fill="#8fc4cf"/>'
    herd = (
        _placed(dinosaur_picture("allosaurus", True), 630, 100, 0.7, -1)
        + _placed(dinosaur_picture("camptosaurus", False), 0, 122, 0.8)
        + _placed(dinosaur_picture("stegosaurus", False), 150, 92, 1.65)
        + _placed(nest_picture(), 50, 212, 0.85)
        + _placed(dinosaur_picture("dryosaurus", False), 640, 184, 0.8, -1)
    )
    return landscape("#f8e6bd", ("#c9c98a", "#a9bd72", "#8aab5e"), volcano, pond + herd)
