"""A balance report as data. Where two versions are compared, lists hold A and then B."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace

from nohara.core.messages import Json
from nohara.lab.verdicts import Sweep, Verdict

FORMAT = "nohara-balance"
FALSE_ALARMS = 0.05
"""The greatest chance that a report flags anything wrongly."""
VERSIONS = "AB"

_OF_ONE_COUNT = ("players", "versions", "tests", "histograms", "parts")


def tolerance(players: int) -> float:
    """How far a win rate may stray: a fifth of the fair share. An automa counts as a player."""
    return 1 / max(2, players) / 5


@dataclass(frozen=True)
class Reading:
    value: float
    low: float
    high: float
    """With `low`, the 95% interval, which is not corrected for the number of figures."""
    games: int | None = None
    """How many it rests on; None for a figure that is derived from others."""
    flag: str | None = None
    """`high` or `low`, if that survives the correction."""
    expected: float | None = None


@dataclass(frozen=True)
class Figure:
    is_rate: bool
    readings: list[Reading | None]
    """None where the games had no case to measure."""
    change: Reading | None = None
    """B less A."""

    def text(self, value: float) -> str:
        return f"{value:.1%}" if self.is_rate else f"{value:.2f}"

    def change_text(self, value: float) -> str:
        text = f"{value * 100:+.1f}" if self.is_rate else f"{value:+.2f}"
        return text.replace("-", "−") if float(text) else text[1:]


@dataclass(frozen=True)
class Line:
    id: str
    name: str
    detail: str
    figures: dict[str, Figure]


@dataclass(frozen=True)
class Part:
    id: str
    chart: str | None
    lines: list[Line]


@dataclass(frozen=True)
class Setting:
    pack: str | None
    """The name of the file; None for the default pack."""
    digest: str
    options: Json


@dataclass(frozen=True)
class Finding:
    text: str
    part: str
    is_alarm: bool = False
    players: int | None = None
    """In whose tables its figure is flagged."""


@dataclass(frozen=True)
class Report:
    game: str
    players: int
    games: int
    """Of each version."""
    bot: str
    seed: int
    language: str
    versions: list[Setting]
    tests: int
    histograms: dict[str, list[dict[int, int]]]
    parts: list[Part]
    findings: list[Finding] = field(default_factory=list)
    verdicts: list[Verdict] = field(default_factory=list)
    """On the new and changed components."""
    untested: int = 0
    """How many changes cannot alter these games, such as a new name."""
    sweep: Sweep | None = None
    others: list["Report"] = field(default_factory=list)
    """The figures at other numbers of players. This report has the findings of them all."""

    def by_players(self) -> list["Report"]:
        return sorted([self, *self.others], key=lambda each: each.players)

    def figures(self) -> Iterator[tuple[Part, Line, str, Figure]]:
        for part in self.parts:
            for line in part.lines:
                for column, figure in line.figures.items():
                    yield part, line, column, figure

    def lines(self, part: str) -> dict[str, Line]:
        return {line.id: line for each in self.parts if each.id == part for line in each.lines}

    def reading(self, part: str, line: str, column: str = "value") -> Reading | None:
        """Of the only version, or of A."""
        found = self.lines(part).get(line)
        return found.figures[column].readings[0] if found and column in found.figures else None

    def to_json(self) -> Json:
        data = asdict(replace(self, others=[]))
        data["others"] = [
            {key: value for key, value in each.to_json().items() if key in _OF_ONE_COUNT}
            for each in self.others
        ]
        data["parts"] = {
            part["id"]: {line.pop("id"): line for line in part["lines"]} for part in data["parts"]
        }
        opening = {key: data.pop(key) for key in ("findings", "verdicts", "sweep")}
        return {"format": FORMAT, **opening, "false_alarm_rate": FALSE_ALARMS, **data}
