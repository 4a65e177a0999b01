"""`nohara tournament`."""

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
from nohara.lab.ratings import MEAN_ELO
from nohara.lab.workers import all_cores
from nohara.terminal.plain import plain
from nohara.text import Words

_CELL_WIDTH = len("100.0%") + 3


def tournament(
    game: GameName,
    bots: Annotated[str, typer.Option(metavar="BOT,BOT,...")],
    games: int = 100,
    players: int | None = None,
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
        result = lab.tournament(
            game,
            split_seats(bots),
            games,
            players=players,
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
        _show(result, words)


def _show(result: lab.Tournament, words: Words) -> None:
    ranked = sorted(range(len(result.bots)), key=lambda each: -result.bots[each].elo)
    places = {each: str(place) for place, each in enumerate(ranked, 1)}
    console = Console(markup=False, highlight=False, emoji=False)

    names = Column(words("lab.match.bot"), overflow="fold")
    table = _table("", names, words("lab.tournament.elo"), words("lab.match.interval"))
    for each in ranked:
        bot = result.bots[each]
        interval = "{:.0f} - {:.0f}".format(*bot.ci95)
        table.add_row(places[each], plain(bot.name), f"{bot.elo:.0f}", interval)
    console.print(table)
    console.print(words("lab.tournament.scale", count=result.games, mean=MEAN_ELO), end="\n\n")

    console.print(words("lab.tournament.cross-table"))
    # A table too wide for the terminal is given in strips, since Rich would cut its figures short.
    fitting = max(1, console.width // _CELL_WIDTH - 1)
    for first in range(0, len(ranked), fitting):
        rivals = ranked[first : first + fitting]
        table = _table("", *(places[rival] for rival in rivals))
        for each in ranked:
            shares = [result.cross_table[each][rival] for rival in rivals]
            table.add_row(places[each], *("" if p is None else f"{p:.1%}" for p in shares))
        console.print(table)


def _table(*columns: str | Column) -> Table:
    """A column given by its heading alone holds figures."""
    made = [Column(each, justify="right") if isinstance(each, str) else each for each in columns]
    return Table(*made, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
