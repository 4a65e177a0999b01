"""`nohara review`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from nohara.cli.options import (
    SYSTEM,
    AsJson,
    Language,
    SavedGame,
)
from nohara.lab import review as reviews
from nohara.play.game import load
from nohara.plugin import spec_of
from nohara.terminal.review import show_review
from nohara.terminal.screen import Screen
from nohara.text import Words


def review(
    file: SavedGame,
    boards: Annotated[bool, typer.Option("--boards")] = False,
    as_json: AsJson = False,
    lang: Language = SYSTEM,
) -> None:
    game = load(file)
    words = Words(lang, game.name)
    spec_of(game.name).coach()  # A game without one is refused before any work is done.
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as bar:
        task = bar.add_task(words("review.working"), total=None)
        found = reviews.review(
            game, progress=lambda done, total: bar.update(task, completed=done, total=total)
        )
    if as_json:
        print(json.dumps(asdict(found), indent=2))
        return
    show_review(game, found, Screen(words), boards)
