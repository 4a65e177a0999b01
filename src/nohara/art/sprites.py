"""What a game's sprite is made of."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Picture:
    """A symbol of the sprite."""

    id: str
    view_box: str
    markup: str
    slice: bool = False
    """Whether it fills its box, rather than fitting inside."""
