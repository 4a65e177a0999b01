"""The catalogues as packs need them: names for sheets, columns and words; problems as sentences."""

from collections.abc import Iterable, Iterator
from functools import cache

from nohara.core.messages import Json
from nohara.plugin import rules_of
from nohara.sheets import Problem
from nohara.sheets.glossary import Glossary
from nohara.text import LANGUAGES, Words
from nohara.text.system import system_reason

_FEW_WORDS = 6
"""So many valid words are short enough to list in every problem."""
_COMMANDS = {
    "unknown-encoding": "encoding",
    "assumed-encoding": "encoding",
    "no-sheets": "export",
    "may-be-addon": "addon",
}
"""What mends a problem in a terminal. A page has a control for it instead."""


class PackWords:
    def __init__(self, language: str, game: str = "") -> None:
        self._game = game
        self._words = Words(language, game)
        self.with_ids = language == "en"

    def __call__(self, key: str, /, **values: object) -> str:
        """A column that several sheets have is worded once. What has no name goes by its id."""
        group, *_, id = key.split(".")
        if key.count(".") == 3 and key not in self._words:
            key = f"{group}.any.{id}" if f"{group}.any.{id}" in self._words else key
        return self._words(key, **values) if key in self._words or values else id

    def meaning(self, group: str, id: str) -> str:
        game, _, kind = group.partition(".")
        key = f"{game}.about.{kind}.{id}"
        return self._words(key) if key in self._words else ""

    def synonyms(self, key: str) -> list[str]:
        """Other names that a sheet may use, such as a rulebook's. They are never written."""
        key = f"pack-synonyms.{key}"
        return self._words(key).split(self("pack.comma")) if key in self._words else []

    def sheets(self, names: list[str]) -> str:
        return self("pack.comma").join(self(f"pack.{self._game}.{name}") for name in names)

    def place(self, problem: Problem) -> str:
        """Where the problem is, as in `cards, row 5, column Needs`."""
        sheet, column = problem.sheet, problem.column
        if (columns := _columns(self._game).get(sheet)) is not None:
            column = self(f"pack.{self._game}.{sheet}.{column}") if column in columns else column
            sheet = self.sheets([sheet])
        if problem.inherited:
            sheet = self("pack.inherited", sheet=sheet)
        row = self("pack.row", row=problem.row) if problem.row else ""
        addon = problem.addon and self("pack.addon", name=problem.addon)
        parts = (addon, sheet, row, column and self("pack.column", column=column))
        return self("pack.comma").join(filter(None, parts))

    def message(self, problem: Problem, listed: bool = False) -> str:
        """A long list of valid words is left out if one is near, or it has just been `listed`."""
        values, code = self._values(problem), problem.code
        if "reason" in values:
            values["reason"] = system_reason(values["reason"], self._words)
        if _many_words(problem) and (listed or "nearest" in values):
            code += "-unlisted"
        message = self._words(f"pack.problem.{code}", **values)
        for detail in ("found", "nearest"):
            if detail in values:
                message = self(f"pack.{detail}", message=message, **{detail: values[detail]})
        return message

    def lines(self, problems: Iterable[Problem]) -> Iterator[str]:
        """A sentence for each problem, with its place, for a terminal."""
        listed: set[tuple[str, ...]] = set()
        for problem in problems:
            place, choices = self.place(problem), _many_words(problem)
            message = self.message(problem, choices in listed)
            if problem.code in _COMMANDS:
                message = self(f"pack.command.{_COMMANDS[problem.code]}", message=message)
            if "nearest" not in problem.values:
                listed.add(choices)
            yield self("pack.placed", place=place, message=message) if place else message

    def _values(self, problem: Problem) -> Json:
        values = dict(problem.values)
        if "group" in values and not self.with_ids:
            values["choices"] = [self(f"{values['group']}.{id}") for id in values["choices"]]
        for key, value in values.items():
            if isinstance(value, list):
                values[key] = self("pack.comma").join(map(str, value))
            elif key in ("game", "wanted"):
                values[key] = self._words.title(value)
            elif key == "target":
                values[key] = self.sheets([value])
        return values


@cache
def glossary(game: str) -> Glossary:
    """Knows a game's sheets, columns and words in every language."""
    languages = [PackWords(language, game) for language in LANGUAGES]

    def spellings(key: str) -> Iterator[str]:
        for words in languages:
            yield words(key)
            yield from words.synonyms(key)

    return Glossary(spellings)


def _many_words(problem: Problem) -> tuple[str, ...]:
    choices = problem.values["choices"] if problem.code == "unknown-word" else ()
    return tuple(choices) if len(choices) > _FEW_WORDS else ()


def _columns(game: str) -> dict[str, list[str]]:
    sheets = rules_of(game).schema.sheets if game else ()
    return {sheet.name: list(sheet.columns) for sheet in sheets}
