"""`nohara match`."""

import json
from dataclasses import asdict
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table

from nohara import lab
from nohara.cli.options import (
    SYSTEM,
    Addons,
    AsJson,
    Encoding,
    GameName,
    Language,
    PackOption,
    Records,
    RuleOptions,
    Scheduler,
    rule_options,
    split_seats,
    telling_warnings,
)
from nohara.cli.progress import progress_bar
from nohara.lab.games import loaded
from nohara.lab.workers import all_cores
from nohara.terminal.plain import plain
from nohara.text import Words


def match(
    game: GameName,
    seats: Annotated[str, typer.Option(metavar="BOT,BOT,...")] = "greedy,random",
    games: int = 100,
    seed: int | None = None,
    jobs: int | None = None,
    pack: PackOption = None,
    addon: Addons = None,
    encoding: Encoding = None,
    option: RuleOptions = None,
    records: Records = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
    lang: Language = SYSTEM,
) -> None:
    words = Words(lang)
    with telling_warnings(), progress_bar(words) as progress:
        result = lab.match(
            game,
            split_seats(seats),
            games,
            seed=seed,
            pack=loaded(game, pack, lang, encoding, addon),
            options=rule_options(game, option),
            records=records,
            jobs=all_cores() if jobs is None else jobs,
            scheduler=scheduler,
            progress=progress,
        )
    if as_json:
        print(json.dumps(asdict(result), indent=2))
    else:
        _show(result, words.of_game(game))


def _show(result: lab.Match, words: Words) -> None:
    figures = [
        Column(words(f"lab.match.{key}"), justify="right") for key in ("wins", "interval", "score")
    ]
    names = Column(words("lab.match.bot"), overflow="fold")
    table = Table(names, *figures, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for bot in result.bots:
        interval = "{:.1%} - {:.1%}".format(*bot.ci95)
        table.add_row(plain(bot.name), f"{bot.win_rate:.1%}", interval, f"{bot.mean_score:.2f}")
    if result.rover_mean_score is not None:
        table.add_row(words("lab.match.automa"), "", "", f"{result.rover_mean_score:.2f}")
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(table)
    console.print(words("lab.match.length", count=result.games, rounds=result.median_rounds))
    if result.round_limit_share:
        low, high = result.round_limit_ci95
        console.print(words("lab.match.limit", share=result.round_limit_share, low=low, high=high))
