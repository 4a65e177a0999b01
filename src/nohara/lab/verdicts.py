"""The verdicts on a pack's new and changed components, as data."""

from dataclasses import dataclass, field
from math import inf

from nohara.lab.effects import Effect, Outcome
from nohara.lab.intervals import Z95

OUTCOMES: tuple[Outcome, ...] = ("strong", "weak", "open", "fair")
"""In the order in which they are listed."""


@dataclass(frozen=True)
class Component:
    sheet: str
    key: str | int | None
    name: str
    is_new: bool


@dataclass(frozen=True)
class Size:
    """An effect: how far a measure lies from what is usual."""

    measure: str
    value: float
    low: float
    high: float
    """With `low`, the 95% interval."""
    usual: float
    fair_low: float
    fair_high: float | None
    """With `fair_low`, what counts as fair. None where more is never a fault."""
    games: int
    players: int | None = None
    """None if it is of all the games."""

    @classmethod
    def of(cls, effect: Effect, players: int | None) -> "Size":
        value, reach = effect.value, Z95 * effect.error
        low, high = effect.fair
        fair = (low, None if high == inf else high)
        figures = (value, value - reach, value + reach, effect.usual.value)
        return cls(effect.measure, *figures, *fair, effect.own.cases, players)


@dataclass(frozen=True)
class Verdict:
    part: str
    id: str
    name: str
    components: list[Component]
    outcome: Outcome
    effect: Size | None = None
    """None if it hardly came up."""
    by_players: list[Size] = field(default_factory=list)
    more_games: int | None = None
    """About how many would settle an open verdict."""

    @property
    def is_alarm(self) -> bool:
        return self.outcome in ("strong", "weak")

    def severity(self) -> float:
        """The effect, in widths of what is fair."""
        return abs(self.effect.value / (self.effect.fair_low or 1)) if self.effect else 0.0


@dataclass(frozen=True)
class Step:
    value: int
    verdict: Verdict


@dataclass(frozen=True)
class Sweep:
    id: str
    column: str
    current: int | None
    steps: list[Step]
    recommended: int | None
    """None if no value will do."""
