"""The `nohara` command."""

import codecs
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise
from typing import Annotated

import typer

import nohara
from nohara.cli.help import Command, Group
from nohara.core.errors import NoharaError
from nohara.terminal.plain import approximate, plain
from nohara.text import LANGUAGES, error_text, system_language

# Each command, as MODULE:FUNCTION or MODULE:TYPER in this package.
_COMMANDS = {
    "serve": "serve:serve",
    "play": "play:play",
    "replay": "play:replay",
    "review": "review:review",
    "match": "match:match",
    "tournament": "tournament:tournament",
    "balance": "balance:balance",
    "pack": "pack:app",
    "backup": "serve:backup",
}
_DEFAULT_COMMAND = "serve"
_OWN_OPTIONS = ("--help", "-h", "--version")
_USER_MISTAKE = 2
_APPROXIMATE = "nohara-approximate"


def main(arguments: Sequence[str] | None = None) -> None:
    typed = list(sys.argv[1:] if arguments is None else arguments)
    given, language = _command_first(typed), _language_of(typed)
    _tolerate_any_encoding()
    try:
        _app(given[0], language)(args=given, prog_name="nohara")
    except NoharaError as error:
        lines = error_text(error, language).splitlines()
        typer.echo("nohara: " + "\n".join(map(plain, lines)), err=True)
        sys.exit(_USER_MISTAKE)
    finally:
        _flush()


def _command_first(given: list[str]) -> list[str]:
    """Each command has its own `--lang`, but people also type it before the command."""
    if given and given[0].partition("=")[0] == "--lang":
        length = 1 if "=" in given[0] else 2
        rest = given[length:]
        given = rest if rest and rest[0] in _OWN_OPTIONS else rest + given[:length]
    if not given or (given[0].startswith("-") and given[0] not in _OWN_OPTIONS):
        return [_DEFAULT_COMMAND, *given]
    return given


def _app(command: str, language: str) -> typer.Typer:
    """Only the command that is asked for is imported, so that each starts quickly."""
    app = typer.Typer(
        cls=Group,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "obj": language},
    )
    app.callback()(_nohara)
    wanted = [] if command == "--version" else [command] if command in _COMMANDS else _COMMANDS
    for name in wanted:
        module, _, attribute = _COMMANDS[name].partition(":")
        target = getattr(import_module(f"{__name__}.{module}"), attribute)
        if isinstance(target, typer.Typer):
            app.add_typer(target, name=name)
        else:
            app.command(name, cls=Command)(target)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from nohara.core import state

        engine = "uncompiled" if state.__file__.endswith(".py") else "compiled"
        typer.echo(f"nohara {nohara.__version__} ({engine} engine)")
        raise typer.Exit


def _nohara(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Holds the options that come before any command."""


def _language_of(arguments: list[str]) -> str:
    """An error may come before the arguments are parsed, or long after."""
    words = [word for argument in arguments for word in argument.split("=", 1)]
    chosen = [value.lower() for option, value in pairwise(words) if option == "--lang"]
    return chosen[-1] if chosen and chosen[-1] in LANGUAGES else system_language()


def _tolerate_any_encoding() -> None:
    codecs.register_error(_APPROXIMATE, approximate)
    streams = ((sys.stdin, "replace"), (sys.stdout, _APPROXIMATE), (sys.stderr, _APPROXIMATE))
    for stream, errors in streams:
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _flush() -> None:
    """Left to the interpreter's exit, a reader that has gone away would be reported."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
