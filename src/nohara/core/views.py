"""The fields that every game's views, previews and prompts have. Each game adds its own."""

from typing import TypedDict


class View(TypedDict):
    """A position as one seat may see it."""

    game: str
    round: int
    seat: int | None
    """Whose view it is; None for a spectator."""
    to_move: int | None
    decision: str


class Description(TypedDict):
    """What a move does. A game adds the move's parts, such as a card or a direction."""

    action: str


class Danger(TypedDict):
    """A known risk of a move. A game adds the values that its sentence needs."""

    code: str


class Consequences(TypedDict):
    cost: dict[str, int]
    danger: list[Danger]


class Step(Description, Consequences):
    """A move in a planned line of play."""

    move: str
    """Its notation."""


class Preview(Step):
    """A legal move, before it is played."""

    reveals: bool
    """Whether playing it ends the chance to undo."""


class Prompt(TypedDict):
    """The decision that is waiting."""

    seat: int
    kind: str
    options: list[Preview]


def own_seat(view: View) -> int:
    """The seat of a view that is known not to be a spectator's."""
    seat = view["seat"]
    assert seat is not None
    return seat
