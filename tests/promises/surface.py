"""Lists what a release offers to programs, as lines that every later release must still list.

`python -m tests.promises.surface FOLDER` writes those lines and some pickles for a new release.
"""

import dataclasses
import inspect
import pickle
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from pkgutil import resolve_name

import typer
from fastapi.routing import iter_route_contexts

import nohara
from nohara import cli
from nohara.server.app import create_app
from nohara.server.settings import Settings
from nohara.server.storage.database import Database
from tests.engine import tables

# Each documented name, with those of its attributes that are documented too.
DOCUMENTED = {
    "nohara": """
        new_game load bot Game State Bot Result Refusal envs lab text NoharaError IllegalMove
        UnknownMove CannotUndo SetupError RecordError PackError
    """,
    "nohara:Game": """
        name players pack state to_move legal_moves play why_not refusal preview prompt view
        log can_undo undo last_mover rewind result moves moves_played history save
    """,
    "nohara:State": """
        legal_moves move_count apply clone to_move is_over result view notation decision
        snapshot determinize
    """,
    "nohara.text": "narrator",
    "nohara.text:Narrator": "event move refusal prompt",
    "nohara.lab": "match balance Variant Match Standing Report Progress LabError",
    "nohara.lab:Report": "reading",
    "nohara.lab:Progress": "began advanced stopped",
    "nohara.lab.review": "Commentator hint review Line Mistake Moment Review winning_chances",
    "nohara.lab.review:Commentator": "steps reason dangers cost when",
    "nohara.envs.pettingzoo": "env raw_env",
    "nohara.envs.gymnasium": "register NoharaEnv",
    "nohara.envs.openspiel": "register",
    "nohara.envs.observations": "encoder_for",
    "nohara.envs.observations:Encoder": "encode split",
    "nohara.games.meadow.pack": "SYMBOLS",
    "nohara.games.herbivores.pack": "TRAITS Ability Season",
}
PLAYED = {"herbivores": tables.HERBIVORES, "meadow": tables.MEADOW, "solo": tables.SOLO}


def names():
    for owner, attributes in DOCUMENTED.items():
        for attribute in attributes.split():
            yield from _described(f"{owner}.{attribute}", getattr(resolve_name(owner), attribute))


def _described(name, thing):
    yield name
    if isinstance(thing, tuple):
        yield f"{name} = {thing}"
    elif isinstance(thing, type) and hasattr(thing, "__members__"):
        yield f"{name} = {[member.value for member in thing]}"
    elif dataclasses.is_dataclass(thing):
        yield from (f"{name}.{field.name}" for field in dataclasses.fields(thing))
    elif inspect.isfunction(thing):
        for place, each in enumerate(inspect.signature(thing).parameters.values()):
            is_placed = each.kind is each.POSITIONAL_OR_KEYWORD
            default = "" if each.default is each.empty else f"={each.default!r}"
            yield f"{name}({place if is_placed else '*'}: {each.name}{default})"


def flags(command=None, path="nohara"):
    command = command or typer.main.get_command(cli._app("--help", "en"))
    yield path
    for each in command.params:
        yield from (f"{path} {spelling}" for spelling in each.opts)
        if each.envvar:
            yield f"{path} ${each.envvar}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from flags(inner, f"{path} {name}")


def routes():
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(database=f"{folder}/nohara.db")
        with closing(Database(settings.database)) as database:
            app = create_app(settings, database)
    for route in iter_route_contexts(app.routes):
        yield from (f"{method} {route.path}" for method in route.methods or ["SOCKET"])
    for name, schema in app.openapi()["components"]["schemas"].items():
        yield from (f"{name}.{field}" for field in schema.get("properties", ()))


def fields():
    """Those of every view, prompt and event in some whole games."""
    for table in PLAYED.values():
        game = tables.play_on(table.start())
        for position in game.history():
            yield from _paths(f"{game.name} view", position.view(position.to_move))
            yield from _paths(f"{game.name} prompt", position.prompt)
        for event in game.log(0):
            yield from _paths(f"{game.name} event {event['code']}", event)


def _paths(path, data):
    yield path
    if isinstance(data, list):
        for each in data:
            yield from _paths(path, each)
    elif isinstance(data, dict):
        for key, each in data.items():
            yield from _paths(f"{path}.{'*' if path.endswith('prospects') else key}", each)


LISTS = {"names": names, "flags": flags, "routes": routes, "fields": fields}


def picklable():
    """What the manual says can be pickled, in mid-game. It is the same on every call."""
    for label, table in PLAYED.items():
        for pack, game in (("own", table.start()), ("default", _with_default_pack(table))):
            tables.play_on(game, 40)
            yield f"{label}-{pack}-game", game
            yield f"{label}-{pack}-state", game.state
    for name in ("herbivores", "meadow"):
        env = nohara.envs.pettingzoo.env(name, players=2, version=0)
        env.reset(seed=1)
        for _ in range(20):
            env.step(int(env.last()[0]["action_mask"].argmax()))
        yield f"{name}-environment", env


def _with_default_pack(table):
    return nohara.new_game(table.game, table.players, seed=1, pack=f"{table.game}-v0")


if __name__ == "__main__":
    target = Path(sys.argv[1])
    for kind, listed in LISTS.items():
        lines = "".join(f"{line}\n" for line in sorted(set(listed())))
        (target / f"{kind}.txt").write_text(lines, encoding="utf-8", newline="\n")
    for label, thing in picklable():
        (target / f"{label}.pickle").write_bytes(pickle.dumps(thing))
