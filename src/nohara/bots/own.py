"""A user's own bot, named as `module:Class` or `module:Class:setting=text,setting=text`."""

import inspect
import re
import sys
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from nohara.bots.base import Bot
from nohara.core.errors import SetupError

# Any other comma, and every colon, is part of a value: `layers=64,64,weights=C:\w.npy`.
_BEFORE_SETTING = re.compile(r",(?=\s*\w+\s*=)")


class OwnName(NamedTuple):
    module: str
    class_name: str
    settings: dict[str, str]


def parsed(name: str) -> OwnName | None:
    """None for a name that is not of this form. Nothing is imported."""
    module, _, rest = name.strip().partition(":")
    class_name, _, given = rest.partition(":")
    if not all(part.isidentifier() for part in [*module.split("."), class_name]):
        return None
    settings: dict[str, str] = {}
    for pair in filter(str.strip, _BEFORE_SETTING.split(given)):
        key, equals, text = (part.strip() for part in pair.partition("="))
        if not (equals and key.isidentifier()):
            raise SetupError(f"bot {name!r}: write each setting as name=value, not {pair!r}")
        if key in settings:
            raise SetupError(f"bot {name!r}: the setting {key} is given twice")
        settings[key] = text
    return OwnName(module, class_name, settings)


def own_bot(name: str, seed: int) -> Bot | None:
    """Any class with `choose(state)` will do. It is given `seed` if it takes one.

    None for a name that is not of this form.
    """
    parts = parsed(name)
    if parts is None:
        return None
    module, class_name, settings = parts
    if module.endswith(".py"):
        raise SetupError(f"bot {name!r}: leave out .py, as in {module[:-3]}:{class_name}")
    if "seed" in settings:
        raise SetupError(f"bot {name!r}: seed is not a setting; each game gives its bots their own")
    # An installed command does not look in the working folder, where such a module usually is.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        make = getattr(import_module(module), class_name)
        seeded = {"seed": seed} if "seed" in inspect.signature(make).parameters else {}
        made: Any = make(**seeded, **settings)
    except Exception as error:
        raise SetupError(
            f"bot {name!r} cannot be loaded: {type(error).__name__}: {error}"
        ) from error
    if not callable(getattr(made, "choose", None)):
        raise SetupError(f"bot {name!r} has no method choose(state)")
    own: Bot = made
    return own
