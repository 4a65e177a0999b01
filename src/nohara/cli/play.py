"""`nohara play` and `nohara replay`."""

from pathlib import Path
from typing import Annotated

import typer

from nohara.cli.options import (
    SYSTEM,
    Addons,
    Encoding,
    Language,
    PackOption,
    RuleOptions,
    SavedGame,
    rule_options,
    split_seats,
    telling_warnings,
)
from nohara.core.errors import SetupError
from nohara.play.game import Game, load
from nohara.play.start import plan_start
from nohara.plugin import games_where
from nohara.text import Words

_DEFAULT_SEATS = "you,normal"

OpenHands = Annotated[bool, typer.Option("--open-hands")]


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME")] = None,
    seats: Annotated[str | None, typer.Option(metavar="SEAT,SEAT,...")] = None,
    seed: int | None = None,
    pack: PackOption = None,
    addon: Addons = None,
    encoding: Encoding = None,
    option: RuleOptions = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
    open_hands: OpenHands = False,
    lang: Language = SYSTEM,
) -> None:
    from nohara.play import packs
    from nohara.terminal.saving import Saver
    from nohara.terminal.screen import Screen
    from nohara.terminal.seats import seat_from
    from nohara.terminal.session import Session

    words = Words(lang)
    taken = [seat_from(each) for each in split_seats(_DEFAULT_SEATS if seats is None else seats)]
    if resume is None:
        if game is None:
            examples = [f"`nohara play {each}`" for each in games_where(lambda spec: spec.board)]
            listed = words("cli.games.between-options").join(examples)
            raise SetupError(words("terminal.error.no-game", examples=listed))
        with telling_warnings():
            components = packs.load(game, pack, lang, addons=addon, encoding=encoding)
        options = rule_options(game, option)
        playing = Game(plan_start(game, len(taken), seed, components, options=options))
    else:
        playing = load(resume)
        if game not in (None, playing.name) or seed is not None or pack or addon or option:
            raise SetupError(words("terminal.error.fixed-by-record"))
    if resume is None or seats is not None:
        if len(taken) != playing.players:
            raise SetupError(words("terminal.error.seat-count", players=playing.players))
        playing.seats = taken
    saver = Saver(words, save, resume)
    screen = Screen(words.of_game(playing.name))
    Session(playing, screen, saver, trust_bots=seats is not None, open_hands=open_hands).run()


def replay(
    file: SavedGame,
    seat: int | None = None,
    whole: Annotated[bool, typer.Option("--all")] = False,
    open_hands: OpenHands = False,
    lang: Language = SYSTEM,
) -> None:
    from nohara.terminal.replay import Replay
    from nohara.terminal.screen import Screen

    words = Words(lang)
    game = load(file)
    if seat is not None and not 1 <= seat <= game.players:
        raise SetupError(words("terminal.error.no-seat", players=game.players))
    screen = Screen(words.of_game(game.name))
    shown = Replay(game, screen, None if seat is None else seat - 1, open_hands)
    if whole or not screen.is_interactive:
        shown.print_all()
    else:
        shown.step_through()
