"""The options that several commands share."""

import json
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from nohara.core.errors import SetupError
from nohara.core.messages import Json
from nohara.plugin import default_pack, rules_of
from nohara.sheets import PackWarning
from nohara.text import LANGUAGES, system_language

GameName = Annotated[str, typer.Argument(metavar="GAME")]
PackOption = Annotated[Path | None, typer.Option(metavar="PATH")]
Addons = Annotated[list[Path] | None, typer.Option("--addon", metavar="PATH")]
Encoding = Annotated[str | None, typer.Option(metavar="NAME")]
OutFile = Annotated[Path | None, typer.Option(metavar="FILE")]
RuleOptions = Annotated[list[str] | None, typer.Option("--option", metavar="NAME[=VALUE]")]
Records = Annotated[Path | None, typer.Option(metavar="DIR")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS")]
AsJson = Annotated[bool, typer.Option("--json")]
SavedGame = Annotated[Path, typer.Argument(metavar="FILE")]

_SEAT = re.compile(r"(?!\d)(\w*|[\w.]+\s*[:：].*)")

SYSTEM = ""
"""A command declares `--lang` as `lang: Language = SYSTEM`."""


def _chosen(language: str) -> str:
    if language == SYSTEM:
        return system_language()
    if language.lower() not in LANGUAGES:
        raise typer.BadParameter(f"choose {' or '.join(LANGUAGES)}")
    return language.lower()


Language = Annotated[str, typer.Option("--lang", metavar="|".join(LANGUAGES), callback=_chosen)]


@contextmanager
def telling_warnings() -> Iterator[None]:
    """Show a pack's warnings as plain sentences, without Python's file and line."""
    with warnings.catch_warnings(action="always", category=PackWarning):
        warnings.showwarning = lambda message, *_, **__: typer.echo(message, err=True)
        yield


def rule_options(game: str, given: list[str] | None) -> Json:
    choices = rules_of(game).choices(default_pack(game))
    options: Json = {}
    for text in given or []:
        name, equals, value = (part.strip() for part in text.partition("="))
        name = name.replace("-", "_")
        if name in options:
            message = f"the option {name} is given twice"
            raise SetupError(message, "terminal-option-twice", {"name": name})
        if name in choices and choices[name].per_seat:
            options[name] = [each.strip() or None for each in value.split(",")]
        elif re.fullmatch("true|false|0|-?[1-9][0-9]{0,17}", value.lower()):
            options[name] = json.loads(value.lower())
        else:
            options[name] = value if equals else True
    return options


def split_seats(seats: str) -> list[str]:
    """A comma before `setting=` belongs to the bot's name, as in `search:seconds=1,clock=cpu`.

    So does one in a value, unless a seat could follow it: `mine:Net:layers=64,64,greedy`.
    """
    names: list[str] = []
    for part in re.split(r",(?![^,:]*=)", seats):
        if names and "=" in names[-1] and not _SEAT.fullmatch(part.strip()):
            names[-1] += f",{part}"
        else:
            names.append(part)
    return [name.strip() for name in names]
