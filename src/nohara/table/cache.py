"""Caches fragments of pages, so that a move costs only the drawing of what it changed."""

import marshal
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from cachetools import LRUCache

Text = TypeVar("Text", bound=str)
Part = TypeVar("Part")

_MOST_CHARACTERS = 20_000_000
_ENTRY_CHARACTERS = 200
"""What an entry and its key are reckoned to take."""
# Later formats also record which objects are shared, so equal data would give different bytes.
_PLAIN_FORMAT = 2


def fingerprint(data: object) -> Hashable:
    """A key that holds the whole of some plain data: only equal data can share it."""
    if isinstance(data, str):
        return type(data), data
    try:
        return marshal.dumps(data, _PLAIN_FORMAT)  # type: ignore[arg-type]
    except ValueError:
        return repr(data)


class Fragments:
    """Holds so many characters, and drops the least recently used fragments to keep to that."""

    def __init__(self, room: int = _MOST_CHARACTERS) -> None:
        self._kept = LRUCache[Hashable, Any](room, lambda text: len(text) + _ENTRY_CHARACTERS)

    def recall(self, key: Hashable, draw: Callable[..., Text], *arguments: object) -> Text:
        """`draw(*arguments)`, unless it is known. The key holds all that the fragment shows."""
        try:
            fragment: Text = self._kept[key]
        except KeyError:
            fragment = self._kept[key] = draw(*arguments)
        return fragment


class LastDrawn:
    """What one open page was last drawn from. Most moves leave most of a page alone."""

    def __init__(self) -> None:
        self._parts: dict[Hashable, tuple[object, Any]] = {}
        self._setting: object = None

    def begin(self, setting: object) -> None:
        """`setting` holds what any part may depend on, besides its own inputs."""
        if setting != self._setting:
            self._setting = setting
            self._parts.clear()

    def again(
        self, name: Hashable, inputs: object, draw: Callable[..., Part], *arguments: object
    ) -> Part:
        """`draw(*arguments)`, unless the part was last drawn from the same `inputs`."""
        last: tuple[object, Part] | None = self._parts.get(name)
        if last is None or last[0] != inputs:
            last = self._parts[name] = (inputs, draw(*arguments))
        return last[1]
