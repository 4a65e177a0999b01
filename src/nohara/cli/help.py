"""`--help` and mistakes in arguments, from the catalogues. A context's `obj` is the language."""

from collections.abc import Iterator
from functools import cache
from shutil import get_terminal_size
from typing import Any

from typer.core import TyperCommand, TyperGroup

from nohara.core.errors import SetupError
from nohara.plugin import games_where
from nohara.text import Words

_WIDEST = 100

Rows = list[tuple[str, str]]


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _help(ctx, [])

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except Exception as error:
            if message := _mistake(ctx, error):
                raise SetupError(message) from None
            raise


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        words, topic = Words(ctx.obj), _topic(ctx)
        return _help(ctx, [(name, words(f"{topic}.{name}.about")) for name in self.commands])

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            words = Words(ctx.obj)
            choices = words.join(list(self.commands), "or")
            raise SetupError(words("cli.mistake.no-command", name=args[0][:80], choices=choices))
        return super().resolve_command(ctx, args)


def _mistake(ctx: Any, error: Any) -> str:
    """Typer does not export these errors, so they are known by name. Others are left to it."""
    words, kind = Words(ctx.obj), type(error).__name__
    if kind == "NoSuchOption":
        return words("cli.mistake.no-option", name=error.option_name, command=ctx.command_path)
    if kind not in ("MissingParameter", "BadParameter") or error.param is None:
        return ""
    name, about = _spelling(error.param), _about(ctx, words, error.param)
    if kind == "MissingParameter":
        return words("cli.mistake.missing", name=name, about=about)
    # Typer's own reason is more exact, but only in English.
    reason = error.message if ctx.obj == "en" else about
    return words("cli.mistake.bad-value", name=name, about=reason)


def _topic(ctx: Any) -> str:
    return ".".join(["cli", *ctx.command_path.split()])


def _help(ctx: Any, commands: Rows) -> str:
    # Rich knows how wide Japanese is, which Typer's own wrapping does not.
    from rich.console import Console
    from rich.padding import Padding
    from rich.table import Column, Table

    words = Words(ctx.obj)
    sections = {
        "arguments": list(_parameters(ctx, words, "argument")),
        "options": list(_parameters(ctx, words, "option")),
        "commands": commands,
    }
    width = min(_WIDEST, get_terminal_size().columns)
    console = Console(width=width, markup=False, highlight=False, emoji=False)
    pieces = [piece.strip("{}") for piece in ctx.command.collect_usage_pieces(ctx)]
    with console.capture() as captured:
        console.print(words("cli.heading.usage"), ctx.command_path, *pieces, end="\n\n")
        console.print(Padding.indent(words(f"{_topic(ctx)}.about", **_games(ctx.obj)), 2))
        for heading, rows in sections.items():
            if rows:
                table = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
                for row in rows:
                    table.add_row(*row)
                console.print("\n" + words(f"cli.heading.{heading}"), Padding.indent(table, 2))
    return "\n".join(line.rstrip() for line in captured.get().splitlines())


def _parameters(ctx: Any, words: Words, kind: str) -> Iterator[tuple[str, str]]:
    for each in ctx.command.get_params(ctx):
        if each.param_type_name != kind:
            continue
        sentences = [_about(ctx, words, each)]
        if each.default not in (None, False, ""):
            sentences.append(words("cli.default", value=each.default))
        if each.envvar:
            sentences.append(f"[{each.envvar}]")
        yield _spelling(each), " ".join(sentences)


def _about(ctx: Any, words: Words, parameter: Any) -> str:
    own = f"{_topic(ctx)}.{parameter.name}"
    return words(own if own in words else f"cli.shared.{parameter.name}", **_games(ctx.obj))


@cache
def _games(language: str) -> dict[str, str]:
    """The fields by which the help names the installed games, and quotes their own examples."""
    words = Words(language)
    games = {game: words.of_game(game) for game in games_where(lambda spec: words.title(spec.name))}

    def own(key: str) -> list[str]:
        return [each(f"cli.game.{key}") for each in games.values() if f"cli.game.{key}" in each]

    lists = {
        "games": [each("cli.game.choice") for each in games.values()],
        "names": list(games),
        "titles": [words.title(game) for game in games],
        "options": own("option"),
    }
    return {
        **{name: words(f"cli.games.between-{name}").join(items) for name, items in lists.items()},
        "solo_seat": "".join(own("solo-seat")),
        "solo_bot": "".join(own("solo-bot")),
    }


def _spelling(parameter: Any) -> str:
    if parameter.param_type_name == "argument":
        return str(parameter.metavar)
    names = ", ".join(sorted(parameter.opts, key=len))
    return names if parameter.is_flag else f"{names} {parameter.metavar or 'N'}"
