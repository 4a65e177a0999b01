"""One-colour icons that differ by shape, drawn in `currentColor` on a 24 x 24 grid.

Their holes are real holes, so an icon works on any background.
"""

from dataclasses import dataclass, field

from nohara.art.icons import interface

ICON_VIEW_BOX = "0 0 24 24"


@dataclass(frozen=True, eq=False)
class IconSet:
    shapes: dict[str, str]
    colours: dict[str, str] = field(default_factory=dict)
    """Dark enough to stand on paper, or behind a cream icon."""

    def __or__(self, other: "IconSet") -> "IconSet":
        return IconSet(self.shapes | other.shapes, self.colours | other.colours)


INTERFACE = IconSet(interface.SHAPES, interface.COLOURS)
