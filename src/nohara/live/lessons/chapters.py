"""Reads a game's course: `course.toml`, a file for each chapter, and the sheets in `pack/`."""

import csv
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import Field

from nohara.core.messages import Json
from nohara.core.pack import Pack
from nohara.plugin import games_where, rules_of, spec_of
from nohara.validation import Strict, validated


class Step(Strict):
    """One thing to do. Moves are in notation, where `*` stands for any text."""

    id: str
    moves: list[str] = Field(default=[])
    """Those that are right. With none, the step is read, and a button goes on."""
    among: list[str] = Field(default=[])
    """Lit instead of the right moves, until a wrong one is tried."""
    look: list[str] = Field(default=[])
    """More picks and marks to light."""
    tab: str = ""
    """What a narrow screen shows, if not the tab of the first thing that is lit."""
    wrong: dict[str, str] = Field(default={})
    """Wrong moves, each with the name of its answer. The first match counts."""
    then: list[str] = Field(default=[])
    """The rival's replies."""


class _ChapterFile(Strict):
    seed: int = 0
    position: Json
    steps: list[Step] = Field(min_length=1)


class _CourseFile(Strict):
    chapters: list[str] = Field(min_length=1)
    position: Json = Field(default={})
    wrong: dict[str, str] = Field(default={})


@dataclass(frozen=True)
class Chapter:
    id: str
    number: int
    """From 1."""
    pack: Pack
    seed: int
    position: Json
    steps: tuple[Step, ...]
    wrong: dict[str, str]
    """The course's answers, for where a step has none of its own."""

    @property
    def game(self) -> str:
        return self.pack.game

    def key(self, name: str) -> str:
        """Where the catalogues have the chapter's `title`, `about`, `done`, or a step's text."""
        return f"lessons.{self.game}.{self.id}.{name}"


@dataclass(frozen=True)
class Course:
    pack: Pack
    """The lessons' own components, so that no change to the default pack can spoil a chapter."""
    chapters: dict[str, Chapter]

    @property
    def game(self) -> str:
        return self.pack.game

    def after(self, chapter: Chapter) -> Chapter | None:
        return next(iter(list(self.chapters.values())[chapter.number :]), None)


@cache
def courses() -> tuple[str, ...]:
    """The games that have a course that can be read."""
    return tuple(games_where(lambda spec: spec.lessons.is_dir() and course_of(spec.name)))


@cache
def course_of(game: str) -> Course:
    folder = spec_of(game).lessons
    course = validated(_CourseFile, _toml(folder / "course.toml"), f"{game}/course.toml")
    sheets = {file.stem: _rows(file) for file in (folder / "pack").glob("*.csv")}
    pack = rules_of(game).schema.from_sheets(sheets)
    chapters = {}
    for number, name in enumerate(course.chapters, 1):
        data = validated(_ChapterFile, _toml(folder / f"{name}.toml"), f"{game}/{name}.toml")
        position = course.position | data.position
        steps = tuple(data.steps)
        chapters[name] = Chapter(name, number, pack, data.seed, position, steps, course.wrong)
    return Course(pack, chapters)


def _toml(file: Path) -> Json:
    return tomllib.loads(file.read_text(encoding="utf-8"))


def _rows(file: Path) -> list[Json]:
    with file.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(lines))
