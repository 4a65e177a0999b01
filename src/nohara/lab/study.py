"""`Study`: what a balance report measures in a game. A figure's key is `section column row`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, TypeVar

from nohara.bots import Bot
from nohara.core.messages import Json
from nohara.core.pack import Pack
from nohara.core.state import State
from nohara.lab import effects, intervals
from nohara.lab.describing import Describer
from nohara.lab.effects import Effect, within
from nohara.lab.games import WIN, GameSetup, result_of, share_of_win
from nohara.lab.intervals import Estimate
from nohara.lab.report import Finding
from nohara.lab.subjects import Results, Subject, shared
from nohara.lab.tally import Tally
from nohara.plugin import spec_of
from nohara.sheets.addons import Change
from nohara.text import Words

S = TypeVar("S", bound=State)

EVERYONE = "summary value wins"
"""The win rate of all players: the fair share, or in a solo game the rate against the automa."""
EFFECT = "effect"
"""Begins the key of each figure that a verdict reads."""
FAIR_PACE, CALM_PACE = 0.1, 0.05
"""By what share the components that nobody owns may alter a game's `pace`."""


@dataclass(frozen=True)
class Measure:
    column: str
    is_rate: bool = True
    baseline: str | None = None
    """The key of the win rate that this one is expected to be near."""
    floor: float | None = None
    """The least that the rate is expected to be."""


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    measures: tuple[Measure, ...]
    detail: str = ""


@dataclass(frozen=True)
class Section:
    id: str
    rows: list[Row]
    chart: Literal["intervals", "scatter"] | None = None
    """Intervals are drawn for the first column; a scatter sets the last against the one before."""


@dataclass
class Sample:
    """One game's figures, each as `y` out of `x`."""

    ratios: dict[str, tuple[int, int]] = field(default_factory=dict)
    counts: list[tuple[str, int]] = field(default_factory=list)

    def add(self, key: str, y: int, x: int = 1) -> None:
        before = self.ratios.get(key)
        if x:
            self.ratios[key] = (+y, x) if before is None else (before[0] + y, before[1] + x)


RATE = (Measure("value"),)
MEAN = (Measure("value", is_rate=False),)
WINS = Measure("wins", baseline=EVERYONE)
SCORE = Measure("score", is_rate=False)


class Study(ABC, Generic[S]):
    main_part: ClassVar[str] = "order"
    """The section whose win rates tell whether enough games were played."""
    echoes: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """For a section, those in which its alarm tends to show again, and is not told again."""
    pace: ClassVar[Literal["score", "rounds"]] = "score"
    """What shows that a game has become easier or harder for everyone."""

    def __init__(self, setup: GameSetup, is_judging: bool = False) -> None:
        self.setup = setup
        self.is_judging = is_judging
        """Whether `observe` must measure what `effects` reads."""

    @abstractmethod
    def observe(self, state: S, seated: list[Bot]) -> Sample:
        """Play a game whose events are being kept, and measure it."""

    @abstractmethod
    def sections(self, words: Words) -> list[Section]: ...

    def describe(self, told: Describer) -> Iterator[Finding]:
        """The sentences that follow the alarms in a report of one version."""
        return told.turn_order()

    def derived(self, tally: Tally) -> dict[str, Estimate]:
        """Figures that are not ratios of sums."""
        return {}

    @classmethod
    def options_for(cls, changes: Sequence[Change]) -> Json:
        """The options that bring these components into play."""
        return {}

    def options_of_base(self, base: Pack) -> Json:
        """The setup's options, without any that name what the base pack lacks."""
        return self.setup.options

    def is_in_play(self, change: Change) -> bool:
        return True

    def subjects(self, changes: Sequence[Change]) -> list[Subject]:
        """What gets a verdict. By default all the changes are tested together."""
        return shared(changes)

    def effects(self, subject: Subject, results: Results) -> Iterator[Effect]:
        """The main measure first. By default, the game's pace against the base pack's."""
        key = f"{EFFECT} {self.pace}"
        before, after = results.base.sums(key), results.own.sums(key)
        if (own := effects.mean(after)) and (usual := effects.mean(before)):
            fair, calm = (
                within(share * max(1, abs(usual.value))) for share in (FAIR_PACE, CALM_PACE)
            )
            together = intervals.correlation(before, after, results.pairs.products(key))
            yield Effect(self.pace, own, usual, fair, calm, together, self.pace == "rounds")

    def outcome(self, state: State, first_seat: int) -> tuple[Sample, list[int]]:
        """The figures that every game has, and each seat's share of the win."""
        sample = Sample()
        result = result_of(state)
        wins = [share_of_win(result, seat) for seat in range(state.players)]
        for seat, share in enumerate(wins):
            place = (seat - first_seat) % state.players + 1
            sample.add(EVERYONE, share, WIN)
            sample.add(f"order wins {place}", share, WIN)
            sample.add(f"order score {place}", result.scores[seat])
            sample.add("summary value score", result.scores[seat])
            sample.add(f"{EFFECT} score", result.scores[seat])
            sample.counts.append(("score", result.scores[seat]))
        sample.add("summary value rounds", state.round)
        sample.add(f"{EFFECT} rounds", state.round)
        sample.add("summary value shared", len(result.winners) > 1)
        sample.counts.append(("rounds", state.round))
        return sample, wins

    def order(self, words: Words, *measures: Measure) -> Section:
        places = map(str, range(1, self.setup.players + 1))
        rows = [Row(place, words(f"lab.order.{place}"), (WINS, *measures)) for place in places]
        return Section("order", rows, "intervals")


def study_of(setup: GameSetup, is_judging: bool = False) -> Study[Any]:
    return spec_of(setup.game).study()(setup, is_judging)


def summary(words: Words, **rows: tuple[Measure, ...]) -> Section:
    return Section("summary", [Row(id, words(f"lab.summary.{id}"), rows[id]) for id in rows])
