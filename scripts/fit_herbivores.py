"""Fit the network that evaluates Herbivores by self-play, and write it to its `weights.json`.

    scripts/run scripts/fit_herbivores.py [--rounds N] [--seed N]

The method is temporal-difference learning, TD(λ). Each round plays some games with the latest
network, and then fits it to the recent rounds. A quarter of the games use a pack with other values,
so that it plays custom packs too. Run it again after any change to `features.py`.
"""

import argparse
import json
import random
from collections import deque
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from nohara.bots.planner import best_plans
from nohara.core.network import SCALE, Network
from nohara.core.pack import Pack
from nohara.core.state import PLAIN, Strategy
from nohara.games.herbivores.ai.features import FEATURES
from nohara.games.herbivores.ai.network_strategy import (
    NetworkStrategy,
    features_after,
    finished_value,
)
from nohara.games.herbivores.ai.strategies import WEIGHTS_FILE, strategy_for
from nohara.games.herbivores.ai.strategy import turns_taken
from nohara.games.herbivores.engine.components import TOKENS
from nohara.games.herbivores.engine.position import Decision, Position
from nohara.games.herbivores.rules import RULES
from nohara.play.start import plan_start

Array = NDArray[np.float32]

TARGET = Path(__file__).parent.parent / "src/nohara/games/herbivores/ai" / WEIGHTS_FILE
FIRST_DEAL = 1 << 64
"""Above the seeds of any match, so that no reported game was trained on."""
PLAYER_COUNTS = (2, 2, 3, 4)
OPTIONS = {"round_limit": 30}
GAMES_A_ROUND = 1000
OPENING_ROUNDS = 3
EXPLORING = 0.12
LAMBDA = 0.4
UNITS = 64
BATCH = 1024
BATCHES_A_PASS = 700
PASSES_A_ROUND = 2
FIRST_RATE = 2e-3
LAST_RATE = 1e-4
DECAY = 0.5


@dataclass
class Steps:
    """Runs of one herd's plans, each chosen as the best that followed the one before."""

    features: list[list[int]] = field(default_factory=list)
    known: list[float] = field(default_factory=list)
    """The part of a plan's value that is not the network's; all of it where it has no features."""
    is_last: list[bool] = field(default_factory=list)

    def add(self, run: list[tuple[list[int], float]]) -> None:
        for index, (features, known) in enumerate(run, 1):
            self.features.append(features)
            self.known.append(known)
            self.is_last.append(index == len(run))


class Experience:
    """Steps as arrays, with a row of the network's inputs for each."""

    def __init__(self, steps: Steps) -> None:
        features = _matrix(steps.features, len(FEATURES.inputs_of))
        self.inputs = (features @ _matrix(FEATURES.inputs_of, FEATURES.inputs)).toarray()
        self.known = np.array(steps.known, np.float32)
        self.is_last = np.array(steps.is_last)
        self.has_features = self.inputs.any(axis=1)
        self.usable = np.flatnonzero(self.has_features & ~self.is_last)

    def targets(self, model: "Model", trust: float) -> Array:
        """λ-returns, less their known part. `trust` is 1 - λ."""
        values = self.known + model.forward(self.inputs)[2] * self.has_features
        returns = values
        for _ in range(round(4 / trust)):
            blend = returns + trust * (values - returns)
            returns = np.where(self.is_last, values, np.roll(blend, -1))
        return cast(Array, returns - self.known)


def _matrix(rows: list[list[int]], width: int) -> Any:
    columns = np.fromiter((each for row in rows for each in row), np.int32)
    starts = np.cumsum([0, *map(len, rows)])
    return sparse.csr_matrix((np.ones(len(columns), np.int8), columns, starts), (len(rows), width))


class Model:
    """The network in NumPy, learning by Adam with weight decay. Its inputs are centred."""

    def __init__(self, centre: Array, rng: np.random.Generator) -> None:
        self.centre = centre
        self.centre[0] = -1
        self.hidden = rng.normal(0, 0.03, (FEATURES.inputs, UNITS)).astype(np.float32)
        self.outputs = rng.normal(0, 0.2, UNITS).astype(np.float32)
        self.direct = np.zeros(FEATURES.inputs, np.float32)
        self.direct[0] = -8
        self.parts = (self.hidden, self.outputs, self.direct)
        self.means = [np.zeros_like(part) for part in self.parts]
        self.squares = [np.zeros_like(part) for part in self.parts]
        self.steps = 0

    def forward(self, inputs: NDArray[np.int8]) -> tuple[Array, Array, Array]:
        centred = inputs - self.centre
        units = np.maximum(centred @ self.hidden, 0)
        return centred, units, units @ self.outputs + centred @ self.direct

    def learn(self, inputs: NDArray[np.int8], targets: Array, rate: float) -> None:
        centred, units, values = self.forward(inputs)
        errors = (values - targets) / len(targets)
        back = centred.T @ (np.outer(errors, self.outputs) * (units > 0))
        self.steps += 1
        for index, slope in enumerate((back, errors @ units, errors @ centred)):
            part, mean, square = self.parts[index], self.means[index], self.squares[index]
            mean += 0.1 * (slope - mean)
            square += max(0.001, 1 / self.steps) * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-4)
        self.hidden *= 1 - rate * DECAY
        self.outputs *= 1 - rate * DECAY

    def weights(self) -> dict[str, Any]:
        """As `Network` takes them: whole numbers, with the centring moved into input 0."""
        weights = {"hidden": self.hidden, "outputs": self.outputs, "direct": self.direct}
        whole = {name: np.rint(part * SCALE) for name, part in weights.items()}
        for name in ("hidden", "direct"):
            whole[name][0] = np.rint(-self.centre @ whole[name])
        return {name: part.astype(int).tolist() for name, part in whole.items()}


def varied_pack(rng: random.Random) -> Pack:
    sheets: Any = deepcopy(RULES.schema.default().sheets)
    for row in sheets["species"]:
        for meter in ("food", "drink", "vitality"):
            row[meter] = max(4, row[meter] + rng.randint(-1, 2))
        row["nest"] = rng.choice(["grassland", "shrub", "forest", row["nest"]])
    for row in sheets["carnivores"]:
        for value in ("vision", "intimidation", "damage"):
            row[value] = max(1, row[value] - rng.randint(0, 2))
    for row in sheets["tiles"][1:]:
        row["copies"] += rng.randint(0, 2)
    icons = ["warm", "warm", "cold", "cold", "growth", rng.choice(["growth", None]), *[None] * 7]
    rng.shuffle(icons)
    hunts = rng.sample(range(len(icons)), rng.randint(1, 3))
    sheets["track"] = [
        {"space": space, "icon": icon, "hunt": space in hunts} for space, icon in enumerate(icons)
    ]
    pack: Pack = RULES.pack_from(sheets)
    return pack


def play(p: Position, strategy: Strategy, rng: random.Random, into: Steps) -> None:
    """One game. Where a herd tries a lesser plan, one run ends with the best and another begins."""
    runs: list[list[tuple[list[int], float]]] = [[] for _ in p.herds]

    def step_of(moves: list[int]) -> tuple[list[int], float]:
        last = cast(Position, p.clone())
        for move in moves[:-1]:
            last.apply(move)
        if last.herd().tokens() == TOKENS:
            return [], finished_value(last, last.turn)
        return features_after(last, moves[-1]), -turns_taken(last, last.turn)

    while not p.is_over():
        explores = rng.random() < EXPLORING
        plans = best_plans(strategy, p, 5 if explores else 1)
        chosen = rng.choice(plans)
        if p.waiting in (Decision.ACT, Decision.HATCH):
            runs[p.turn].append(step_of(plans[0].moves))
            if chosen is not plans[0]:
                into.add(runs[p.turn])
                runs[p.turn] = [step_of(chosen.moves)]
        for move in chosen.moves:
            p.apply(move)
    for run in runs:
        into.add(run)


def self_play(model: Model | None, rng: random.Random) -> tuple[Experience, float]:
    """One round of games, and their mean length. With no model yet, the plain strategy plays."""
    player = NetworkStrategy(Network(FEATURES, **model.weights())) if model else strategy_for(PLAIN)
    assert player is not None
    steps, lengths = Steps(), []
    packs = [varied_pack(rng) for _ in range(30)]
    for game in range(GAMES_A_ROUND):
        deal, pack = FIRST_DEAL + rng.getrandbits(60), None if game % 4 else rng.choice(packs)
        start = plan_start(RULES.name, rng.choice(PLAYER_COUNTS), deal, pack, None, OPTIONS)
        p = cast(Position, start.state())
        play(p, player, rng, steps)
        lengths += [p.round] if pack is None else []
    return Experience(steps), fmean(lengths)


def fit(
    model: Model, rounds: deque[Experience], trust: float, rate: float, rng: np.random.Generator
) -> None:
    inputs = np.concatenate([each.inputs[each.usable] for each in rounds])
    for _ in range(PASSES_A_ROUND):
        targets = np.concatenate([each.targets(model, trust)[each.usable] for each in rounds])
        for _ in range(BATCHES_A_PASS):
            batch = rng.integers(0, len(targets), BATCH)
            model.learn(inputs[batch], targets[batch], rate)


def save(model: Model) -> None:
    text = json.dumps(model.weights(), separators=(",", ":")).replace("],", "],\n")
    TARGET.write_text(text + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--rounds", type=int, default=32, help=f"of {GAMES_A_ROUND} games")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    rng, noise = random.Random(arguments.seed), np.random.default_rng(arguments.seed)
    recent = deque(self_play(None, rng)[0] for _ in range(OPENING_ROUNDS))
    model = Model(recent[0].inputs.mean(axis=0, dtype=np.float32), noise)
    # An untaught network is not to be trusted, so it first learns from whole games.
    for _ in range(2):
        fit(model, recent, 0.05, FIRST_RATE, noise)
    for number in range(1, arguments.rounds + 1):
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (number / arguments.rounds)
        fit(model, recent, 1 - LAMBDA, rate, noise)
        save(model)
        experience, length = self_play(model, rng)
        recent.append(experience)
        while len(recent) > OPENING_ROUNDS + number // 2:
            recent.popleft()
        print(f"round {number}: a game lasts {length:.2f} rounds", flush=True)


if __name__ == "__main__":
    main()
