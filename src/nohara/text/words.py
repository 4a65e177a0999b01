"""The catalogues: every TOML file in `en/` or `ja/`, merged, with nested keys joined by dots.

A game's own `text/` folder is laid over the shared one, for that game alone.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from nohara.core.errors import SetupError
from nohara.plugin import broken, is_built_in, spec_of

LANGUAGES = ("en", "ja")
_VARIANT = re.compile("_(one|you)$")
_INNER_FIELD = re.compile(r"(?<=[^.] )\{(\w+)\}('s)?")


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _read(folder: Path) -> dict[str, str]:
    tables = (tomllib.loads(file.read_text("utf-8")) for file in sorted(folder.glob("*.toml")))
    return dict(entry for table in tables for entry in _flatten(table))


def text_folder(game: str, language: str) -> Path:
    """A game's words in the language, or in English if it has none in that one."""
    folder = spec_of(game).text
    return folder / (language if (folder / language).is_dir() else LANGUAGES[0])


@cache
def catalogue(language: str, game: str = "") -> dict[str, str]:
    if language not in LANGUAGES:
        raise SetupError(f"there is no language {language!r}; choose {' or '.join(LANGUAGES)}")
    if not game:
        return _read(Path(__file__).with_name(language))
    try:
        own = _read(text_folder(game, language))
    except (OSError, ValueError) as error:
        raise broken(game, f"its {language} words cannot be read: {error}") from error
    defaults = {
        f"game.{game}": game.capitalize(),
        f"about.game.{game}": "",
        "cli.game.choice": game,
    }
    entries = catalogue(language, "") | own
    # A plug-in's English stands in for what it has not translated. Our own games lack nothing.
    if language != LANGUAGES[0] and not is_built_in(game):
        english = catalogue(LANGUAGES[0], game).items()
        defaults = {key: text for key, text in english if _VARIANT.sub("", key) not in entries}
    return defaults | entries


class Words:
    """One language, with the words of one game if it is named.

    `words("key", name=…)` fills in the entry's `{name}` fields. Where an entry depends on its
    `count`, `key_one` holds the singular. Where it does not suit a player who is called "You",
    `key_you` holds one that does.
    """

    def __init__(self, language: str, game: str = "") -> None:
        self.language = language
        self._entries = catalogue(language, game)
        self.you = self._entries["player.you"]

    def __call__(self, key: str, /, **values: object) -> str:
        if values.get("count") == 1 and f"{key}_one" in self._entries:
            key = f"{key}_one"
        if self.you in values.values():
            return self._addressed(key, values).format_map(values)
        return self._entries[key].format_map(values)

    def _addressed(self, key: str, values: Mapping[str, object]) -> str:
        """The entry, with "you" or "your" wherever the reader is named inside a sentence."""

        def inflected(field: re.Match[str]) -> str:
            if values[field[1]] != self.you:
                return field[0]
            return self._entries["player.your" if field[2] else "player.you-inside"]

        return _INNER_FIELD.sub(inflected, self._entries.get(f"{key}_you", self._entries[key]))

    def of_game(self, game: str) -> "Words":
        return Words(self.language, game)

    def title(self, game: str) -> str:
        """The name by which players know a game."""
        return catalogue(self.language, game)[f"game.{game}"]

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    def join(self, items: Sequence[str], style: Literal["standard", "or"] = "standard") -> str:
        """`a, b and c`, or `a, b or c`."""
        return _listed(tuple(items), style, self.language)


@lru_cache(maxsize=4096)
def _listed(items: tuple[str, ...], style: Literal["standard", "or"], language: str) -> str:
    from babel.lists import format_list

    return format_list(items, style, "en_GB" if language == "en" else language)
