"""Running totals. All are whole numbers, so the order in which games finish cannot matter."""

from collections import Counter
from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from nohara.core.messages import Json


class Sums(NamedTuple):
    """Of independent samples, each of which is `y` out of `x`."""

    n: int = 0
    y: int = 0
    x: int = 0
    yy: int = 0
    xy: int = 0
    xx: int = 0


class Tally:
    """Its size depends on the pack, and not on the number of games."""

    def __init__(self) -> None:
        self._sums: dict[str, list[int]] = {}
        self._counts: dict[str, Counter[int]] = {}
        self._parts: dict[str, Tally] = {}

    def part(self, name: str) -> "Tally":
        """A tally inside this one, with keys of its own."""
        return self._parts.setdefault(name, Tally())

    def add(self, key: str, y: int, x: int = 1) -> None:
        """One sample. What is not independent, such as one game's seats, goes in as one."""
        self._accumulate(key, (1, y, x, y * y, x * y, x * x))

    def add_pair(self, key: str, first: Sequence[int], second: Sequence[int]) -> None:
        """Two `(y, x)` samples from the same seed, which tell how the two move together."""
        self._accumulate(f"pair {key}", [a * b for a in first for b in second])

    def _accumulate(self, key: str, terms: Sequence[int]) -> None:
        sums = self._sums.get(key)
        self._sums[key] = list(terms if sums is None else map(add, sums, terms))

    def count(self, key: str, value: int) -> None:
        """One entry in a histogram."""
        self._counts.setdefault(key, Counter())[value] += 1

    def sums(self, key: str) -> Sums:
        return Sums(*self._sums.get(key, ()))

    def keys(self, prefix: str) -> list[str]:
        return sorted(key for key in self._sums if key.startswith(prefix))

    def products(self, key: str) -> list[int]:
        """Of the pairs: first y with second y and x, then first x with second y and x."""
        return self._sums.get(f"pair {key}", [0, 0, 0, 0])

    def histogram(self, key: str) -> dict[int, int]:
        return dict(sorted(self._counts.get(key, Counter()).items()))

    def merge(self, other: "Tally") -> None:
        for key, sums in other._sums.items():
            self._accumulate(key, sums)
        for key, counts in other._counts.items():
            self._counts.setdefault(key, Counter()).update(counts)
        for name, part in other._parts.items():
            self.part(name).merge(part)

    def to_json(self) -> Json:
        counts = {key: sorted(counts.items()) for key, counts in self._counts.items()}
        parts = {name: part.to_json() for name, part in self._parts.items()}
        return {"sums": self._sums, "counts": counts, "parts": parts}

    @classmethod
    def from_json(cls, data: Json) -> "Tally":
        tally = cls()
        tally._sums = data["sums"]
        tally._counts = {key: Counter(dict(pairs)) for key, pairs in data["counts"].items()}
        tally._parts = {name: cls.from_json(part) for name, part in data["parts"].items()}
        return tally
