"""A `Network` in NumPy, for fitting: Adam with weight decay, on sparse and centred inputs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from nohara.core.network import SCALE, Features

Array = NDArray[np.float32]
Rows = Any
"""A sparse matrix, with a row of features for each position."""

DECAY = 0.3
_BALANCE = 4
"""About how much larger a unit's incoming weights are, together, than its outgoing one."""
AVERAGING = 0.004
"""The weights that play are a running average, which is steadier than the latest."""


def rows_of(lists: list[list[int]], width: int) -> Rows:
    starts = np.cumsum([0, *map(len, lists)], dtype=np.int32)
    columns = np.fromiter((each for row in lists for each in row), np.int32, starts[-1])
    ones = np.ones(len(columns), np.float32)
    return sparse.csr_matrix((ones, columns, starts), (len(lists), width))


class Model:
    """The last column of `first` is the direct path, and input 0 is the bias."""

    def __init__(
        self, features: Features, units: int, sample: Rows, rng: np.random.Generator
    ) -> None:
        self.inputs_of = rows_of(features.inputs_of, features.inputs)
        self.centre = np.asarray((sample @ self.inputs_of).mean(axis=0), np.float32).ravel()
        self.centre[0] = -1
        self.first = rng.normal(0, 0.02, (features.inputs, units + 1)).astype(np.float32)
        self.first[:, -1] = 0
        self.outputs = rng.normal(0, 0.2, units).astype(np.float32)
        self.parts = (self.first, self.outputs)
        self.means = [np.zeros_like(part) for part in self.parts]
        self.squares = [np.zeros_like(part) for part in self.parts]
        self.averages = [part.copy() for part in self.parts]
        self.steps = 0

    def _forward(self, rows: Rows, first: Array, outputs: Array) -> tuple[Array, Array]:
        sums = rows @ (self.inputs_of @ first) - self.centre @ first
        units = np.maximum(sums[:, :-1], 0)
        return units, units @ outputs + sums[:, -1]

    def predict(self, rows: Rows) -> Array:
        return self._forward(rows, *self.averages)[1]

    def learn(self, rows: Rows, targets: Array, rate: float) -> None:
        units, values = self._forward(rows, self.first, self.outputs)
        errors = (values - targets) / len(targets)
        back = np.column_stack([np.outer(errors, self.outputs) * (units > 0), errors])
        first = self.inputs_of.T @ (rows.T @ back) - np.outer(self.centre, back.sum(axis=0))
        self.steps += 1
        for index, slope in enumerate((first, errors @ units)):
            part, mean, square = self.parts[index], self.means[index], self.squares[index]
            mean += 0.1 * (slope - mean)
            square += max(0.001, 1 / self.steps) * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-4)
            self.averages[index] += max(AVERAGING, 1 / self.steps) * (part - self.averages[index])
        self.first[1:, :-1] *= 1 - rate * DECAY
        self.outputs *= 1 - rate * DECAY

    def weights(self) -> dict[str, Any]:
        """As `Network` takes them: whole numbers, with the centring moved into input 0."""
        first, outputs = self.averages
        first = np.rint(first * np.append(abs(outputs), 1) * SCALE)
        first[0] = np.rint(-self.centre @ first)
        parts = {"hidden": first[:, :-1], "signs": np.sign(outputs), "direct": first[:, -1]}
        return {name: part.astype(int).tolist() for name, part in parts.items()}

    def take(self, weights: dict[str, Any]) -> None:
        """Go on from what `weights` gave."""
        first = np.column_stack([weights["hidden"], weights["direct"]]) / SCALE
        first[0] += self.centre[1:] @ first[1:]
        sizes = np.sqrt(np.linalg.norm(first[1:, :-1], axis=0) / _BALANCE) + 1e-3
        self.first[:] = first / np.append(sizes, 1)
        self.outputs[:] = sizes * weights["signs"]
        self.averages = [part.copy() for part in self.parts]

    def centre_on(self, targets: Array) -> None:
        self.first[0, -1] = self.averages[0][0, -1] = targets.mean()
