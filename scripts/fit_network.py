"""Fit a game's network by self-play, and write it to its `ai/network.json`.

    scripts/run scripts/fit_network.py GAME [--rounds N] [--seed N] [--fresh]

The method is temporal-difference learning, TD(λ). Each round plays some games with the latest
network, and then fits it to the recent rounds. It goes on from the present weights, unless it is
told to start afresh, as it must after a change to `features.py`. Run `fit_chances.py` next.
"""

import argparse
import json
import random
import time
from collections import deque
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from statistics import fmean
from typing import Any, cast

import numpy as np
from model import Array, Model, Rows, rows_of
from scipy import sparse
from varied_packs import varied_pack

from nohara.bots.planner import Plan, best_plans
from nohara.core.network import Estimate, Network
from nohara.core.state import NO_MOVE, State
from nohara.core.strategy import PLAIN
from nohara.play.start import plan_start


@dataclass(frozen=True)
class Recipe:
    player_counts: tuple[int, ...]
    options: dict[str, Any]
    units: int
    games_a_round: int
    rounds: int
    breadth: int
    trace: float
    """λ."""


RECIPES = {
    "herbivores": Recipe((2, 2, 2, 3, 4), {"round_limit": 40}, 96, 1000, 40, 0, 0.4),
    "meadow": Recipe((1, 2, 2, 2, 2, 2, 3, 4), {}, 48, 600, 40, 5, 0.6),
}
SOURCES = Path(__file__).parent.parent / "src/nohara/games"
FIRST_DEAL = 1 << 64
"""Above the seeds of any match, so that no reported game was trained on."""
VARIED_SHARE = 0.2
OPENING_ROUNDS = 2
EXPLORING = 0.1
BATCH = 2048
PASSES_A_ROUND = 3
MOST_BATCHES = 800
FIRST_RATE = 1e-3
LAST_RATE = 4e-4
NOTHING = -1


class Notes:
    """Estimates, each of which is to foretell a later one of the same seat."""

    def __init__(self) -> None:
        self.estimates: list[Estimate] = []
        self.following: list[int] = []

    def add(self, estimate: Estimate, waiting: list[int]) -> None:
        """One that will foretell the next plan that settles `waiting`."""
        waiting.append(len(self.estimates))
        self.estimates.append(estimate)
        self.following.append(NOTHING)

    def settle(self, estimate: Estimate, waiting: list[int]) -> None:
        for index in waiting:
            self.following[index] = len(self.estimates)
        waiting.clear()
        self.add(estimate, waiting)


class Experience:
    """A round's notes, as arrays."""

    def __init__(self, notes: Notes, width: int) -> None:
        self.rows: Rows = rows_of([each.features for each in notes.estimates], width)
        self.known = np.array([each.known for each in notes.estimates], np.float32)
        self.following = np.array(notes.following)
        self.is_open = np.diff(self.rows.indptr) > 0
        self.is_usable = self.is_open & (self.following != NOTHING)
        self.usable_rows: Rows = self.rows[self.is_usable]

    def targets(self, model: Model, trace: float) -> Array:
        """λ-returns, less their known part."""
        values = self.known + model.predict(self.rows) * self.is_open
        returns = values
        for _ in range(round(4 / (1 - trace))):
            blend = values + trace * (returns - values)
            returns = np.where(self.is_usable, blend[self.following], values)
        return cast(Array, (returns - self.known)[self.is_usable])


class SelfPlay:
    def __init__(self, game: str, seed: int) -> None:
        self.game, self.recipe, self.rng = game, RECIPES[game], random.Random(seed)
        self.module = import_module(f"nohara.games.{game}.ai.strategies")
        self.features = self.module.FEATURES

    def round(self, weights: dict[str, Any] | None) -> tuple[Experience, float]:
        """Also the mean final standing. With no weights yet, the plain strategy plays."""
        size = self.features.inputs
        untaught: dict[str, Any] = {"hidden": [[0]] * size, "signs": [1], "direct": [0] * size}
        judge = self.module.strategy_with(Network(self.features, **(weights or untaught)))
        player = judge if weights else self.module.strategy_for(PLAIN)
        recipe, rng, notes, finals = self.recipe, self.rng, Notes(), list[float]()
        for number in range(recipe.games_a_round):
            if number % 10 == 0:
                pack = varied_pack(self.game, rng) if rng.random() < VARIED_SHARE else None
            players, deal = rng.choice(recipe.player_counts), FIRST_DEAL + rng.getrandbits(60)
            state = plan_start(self.game, players, deal, pack, None, recipe.options).state()
            self._play(state, player, judge, notes)
            finals += judge.standings(state) if pack is None and players == 2 else []
        return Experience(notes, len(self.features.inputs_of)), fmean(finals)

    def _play(self, state: State, player: Any, judge: Any, notes: Notes) -> None:
        """Where a seat tries a lesser plan, what came before is still to foretell the best."""
        rng, breadth = self.rng, self.recipe.breadth
        waiting: list[list[int]] = [[] for _ in range(state.players)]
        while not state.is_over():
            # A search values every seat at each decision, not only the mover after its plans.
            seat, other = state.mover, rng.randrange(state.players)
            notes.add(judge.estimate(state, other), waiting[other])
            explores = rng.random() < EXPLORING
            plans = best_plans(player, state, 4 if explores else 1, breadth)
            chosen = rng.choice(plans)
            best = _estimate_of(judge, plans[0], seat)
            if best is not None:
                notes.settle(best, waiting[seat])
            if chosen is not plans[0]:
                waiting[seat].clear()
                tried = _estimate_of(judge, chosen, seat)
                if tried is not None:
                    notes.add(tried, waiting[seat])
            if other != seat and chosen.closing == NO_MOVE and rng.random() < 0.5:
                notes.add(judge.estimate(chosen.end, other), waiting[other])
            for move in chosen.moves:
                state.apply(move)


def _estimate_of(judge: Any, plan: Plan, seat: int) -> Estimate | None:
    if plan.closing == NO_MOVE:
        return cast(Estimate, judge.estimate(plan.end, seat))
    return cast(Estimate | None, judge.estimate_after(plan.end, plan.closing))


def fit(
    model: Model, rounds: deque[Experience], trace: float, rate: float, rng: np.random.Generator
) -> None:
    rows = sparse.vstack([each.usable_rows for each in rounds], format="csr")
    targets = np.concatenate([each.targets(model, trace) for each in rounds])
    for _ in range(min(MOST_BATCHES, PASSES_A_ROUND * len(targets) // BATCH)):
        batch = rng.integers(0, len(targets), BATCH)
        model.learn(rows[batch], targets[batch], rate)


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fresh", action="store_true")
    arguments = parser.parse_args()

    play, noise = SelfPlay(arguments.game, arguments.seed), np.random.default_rng(arguments.seed)
    rounds = arguments.rounds or play.recipe.rounds
    target = SOURCES / arguments.game / "ai/network.json"
    start = None if arguments.fresh else json.loads(target.read_bytes())
    recent = deque(play.round(start)[0] for _ in range(OPENING_ROUNDS))
    model = Model(play.features, play.recipe.units, recent[0].usable_rows, noise)
    if start:
        model.take(start)
    else:
        # An untaught network is not to be trusted, so it first learns from whole games.
        model.centre_on(recent[0].targets(model, 0.98))
        for trace in (0.98, 0.9, 0.8):
            fit(model, recent, trace, FIRST_RATE, noise)
    fit(model, recent, play.recipe.trace, FIRST_RATE, noise)
    for number in range(1, rounds + 1):
        experience, standing = play.round(model.weights())
        recent.append(experience)
        while len(recent) > OPENING_ROUNDS + number * 3 // 4:
            recent.popleft()
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (number / rounds)
        fit(model, recent, play.recipe.trace, rate, noise)
        text = json.dumps(model.weights(), separators=(",", ":")).replace("],", "],\n")
        target.write_text(text + "\n", encoding="utf-8", newline="\n")
        minutes = time.process_time() / 60
        print(f"round {number}, {minutes:.1f} min: final standing {standing:.2f}", flush=True)


if __name__ == "__main__":
    main()
