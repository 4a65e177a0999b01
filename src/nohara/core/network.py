"""A small neural network over features that are present or absent, quick without NumPy."""

import json
from importlib.resources import files
from itertools import product
from typing import Any, Final

SCALE: Final = 2048
"""Weights are whole numbers of 1/SCALE, so that every machine sums them alike."""

_LANE_BITS: Final = 18
_LANE_ZERO: Final = 1 << (_LANE_BITS - 1)
_LANE_MASK: Final = (1 << _LANE_BITS) - 1


def read_fitted(package: str, name: str) -> Any:
    """A file of numbers that a script has fitted."""
    return json.loads(files(package).joinpath(f"{name}.json").read_bytes())


class Features:
    """Numbers a network's features, and says which of its inputs each one switches on.

    An amount switches on one input for each step that it reaches, so that like amounts are
    valued alike. That leaves few weights to fit, and still costs one addition for a feature.
    """

    def __init__(self) -> None:
        self.inputs_of: list[list[int]] = []
        self.inputs = 1
        """Input 0 is always on."""

    def table(self, kinds: int, *amounts: int) -> int:
        """Like `group`, with one more input for each feature: for amounts that count together."""
        first = self.group(kinds, *amounts)
        for inputs in self.inputs_of[first:]:
            inputs.append(self.inputs)
            self.inputs += 1
        return first

    def group(self, kinds: int, *amounts: int) -> int:
        """The first of a block of features, counted by kind and then by each amount in turn."""
        first = len(self.inputs_of)
        for _ in range(kinds):
            for levels in product(*[range(amount) for amount in amounts]):
                inputs = [self.inputs]
                step = self.inputs + 1
                for index, amount in enumerate(amounts):
                    inputs += list(range(step, step + levels[index]))
                    step += amount - 1
                self.inputs_of.append(inputs)
            self.inputs += 1 + sum(amounts) - len(amounts)
        return first


class Estimate:
    """A value in two parts: what is known, and features from which a network predicts the rest."""

    def __init__(self, known: float, features: list[int]) -> None:
        self.known = known
        self.features = features
        """Empty if there is nothing left to predict."""


def _packed(row: list[int]) -> int:
    """The row as one long integer, in which a single addition adds to every hidden unit."""
    packed = 0
    for weight in reversed(row):
        packed = (packed << _LANE_BITS) + weight
    return packed


class Network:
    """One hidden layer of rectified units, and a direct path from each input to the value.

    Each unit is added to the value or taken from it, by its sign. A unit, and the total of them
    all, must stay within 64 of zero.
    """

    def __init__(
        self, features: Features, hidden: list[list[int]], signs: list[int], direct: list[int]
    ) -> None:
        if not len(hidden) == len(direct) == features.inputs:
            raise ValueError("the weights were fitted to other features")
        rows = [_packed(row) for row in hidden]
        self._rows = [sum(rows[each] for each in inputs) for inputs in features.inputs_of]
        self._direct = [sum(direct[each] for each in inputs) for inputs in features.inputs_of]
        self._top_bits = _packed([_LANE_ZERO] * len(signs))
        self._negative = _packed([_LANE_MASK * (sign < 0) for sign in signs])
        self._first_row = rows[0] + self._top_bits
        self._first_direct = direct[0]

    def complete(self, estimate: Estimate) -> float:
        return estimate.known + (self.value(estimate.features) if estimate.features else 0.0)

    def value(self, features: list[int]) -> float:
        sums = self._first_row
        direct = self._first_direct
        for feature in features:
            sums += self._rows[feature]
            direct += self._direct[feature]
        # A lane's top bit says that its unit is not below zero.
        active = sums & self._top_bits
        units = sums & (active - (active >> (_LANE_BITS - 1)))
        # Modulo a full lane, flipping a lane's bits negates it, and the lanes add up.
        total = ((units ^ self._negative) % _LANE_MASK + _LANE_ZERO) % _LANE_MASK - _LANE_ZERO
        return (total + direct) / SCALE
