"""Our `search` against OpenSpiel's Python ISMCTS, at equal CPU time and at equal iterations.

    scripts/run benchmarks/against_openspiel.py

Each deal is played twice, with the seats swapped, and a shared win counts half. ISMCTS gets:

- Rollouts that run on the engine itself, as ours do, and not through the adapter.
- In Meadow, random play to the end, valued by the margin in points rather than the bare win.
- In Herbivores, where random herds never breed, our own advice: our rollout policy to the end of
  the turn, then our fitted evaluation. `--advised` gives it the same in Meadow.
- Values centred on the root and squashed into [-1, 1], to suit its exploration constant.
- The move with the best mean, since at these budgets the visit counts say little.
"""

import argparse
import math
import random
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts
from scipy.stats import binomtest

import nohara
from nohara.bots.base import strategy_of
from nohara.bots.planner import play_on
from nohara.core.strategy import FITTED
from nohara.envs.adapter import adapter_of
from nohara.envs.openspiel import SEED_BYTES, NoharaState, register
from nohara.plugin import game_names

EXPLORATION = 0.7
TARGETS = {"time": 0.9, "iterations": 0.7}


class RandomRollouts:
    scale = 9
    """About twice the standard deviation of the values at one decision."""

    def values(self, state: nohara.State) -> list[float]:
        score = adapter_of(state.components().game).score
        margin = score(state, 0) - score(state, 1)
        return [margin, -margin]

    def play_out(self, state: nohara.State, root: nohara.State, rng: random.Random) -> None:
        while moves := state.legal_moves():
            state.apply(moves[int(rng.random() * len(moves))])


class AdvisedRollouts:
    scale = 4

    def values(self, state: nohara.State) -> list[float]:
        return [strategy_of(state, FITTED).evaluate(state, seat) for seat in (0, 1)]

    def play_out(self, state: nohara.State, root: nohara.State, rng: random.Random) -> None:
        while state.turns == root.turns and not state.is_over():
            play_on(strategy_of(state, FITTED), state)


class OutOfTime(Exception):
    pass


class Theirs:
    """ISMCTSBot, with this class as its evaluator and its resampler, which also keeps the time."""

    def __init__(
        self, game: Any, seed: int, iterations: int, seconds: float, advised: bool
    ) -> None:
        self.rollouts = AdvisedRollouts() if advised else RandomRollouts()
        self.seconds = seconds
        self.rng = random.Random(seed)
        self.deadline = 0.0
        self.iterations = 0
        self.bot = ismcts.ISMCTSBot(
            game,
            self,
            uct_c=EXPLORATION,
            max_simulations=iterations,
            random_state=np.random.RandomState(seed),
            final_policy_type=ismcts.ISMCTSFinalPolicyType.MAX_VALUE,
            use_observation_string=True,
        )
        self.bot.set_resampler(self.resample)

    def choose(self, state: NoharaState) -> int:
        self.deadline = time.thread_time() + self.seconds
        self.root = state.game_state
        self.root_values = self.rollouts.values(self.root)
        self.iterations = 0
        with suppress(OutOfTime):
            self.bot.run_search(state)
        policy = self.bot.get_final_policy(state, self.bot.lookup_node(state))
        return self.rng.choice([int(action) for action, chance in policy if chance])

    def resample(self, state: NoharaState, player: int) -> NoharaState:
        # The first iteration only opens the root.
        if self.iterations > 1 and time.thread_time() > self.deadline:
            raise OutOfTime
        self.iterations += 1
        return state.resample_from_infostate(player, self.rng.random)

    def prior(self, state: NoharaState) -> list[tuple[int, float]]:
        moves = state.legal_actions()
        return [(move, 1 / len(moves)) for move in moves]

    def evaluate(self, state: NoharaState) -> list[float]:
        rollouts, played = self.rollouts, state.game_state
        rollouts.play_out(played, self.root, self.rng)
        pairs = zip(rollouts.values(played), self.root_values, strict=True)
        return [math.tanh((value - at_root) / rollouts.scale) for value, at_root in pairs]


@dataclass
class Side:
    wins: float = 0
    score: int = 0
    seconds: float = 0
    choices: int = 0
    iterations: int = 0


def play(
    game: Any, deal: int, seat: int, ours: nohara.Bot, theirs: Theirs, sides: list[Side]
) -> None:
    """Our bot is in `seat`, and is the first of the `sides`."""
    state = game.new_initial_state()
    for byte in deal.to_bytes(SEED_BYTES):
        state.apply_action(byte)
    while moves := state.legal_actions():
        move = moves[0]
        if len(moves) > 1:
            is_theirs = state.current_player() != seat
            side, began = sides[is_theirs], time.thread_time()
            move = theirs.choose(state) if is_theirs else ours.choose(state.game_state)
            side.seconds += time.thread_time() - began
            side.choices += 1
            side.iterations += theirs.iterations * is_theirs
        state.apply_action(move)
    for side, player in zip(sides, (seat, 1 - seat), strict=True):
        side.wins += (state.returns()[player] + 1) / 2
        side.score += state.game_state.result().scores[player]


def match(name: str, equal: str, arguments: argparse.Namespace) -> bool:
    game, games = pyspiel.load_game(f"nohara_{name}"), arguments.games
    if equal == "time":
        iterations, seconds = 10**9, arguments.seconds
        bot = f"search:seconds={seconds},clock=cpu"
    else:
        iterations, seconds = arguments.iterations, math.inf
        bot = f"search:iterations={iterations}"
    ours, theirs = sides = [Side(), Side()]
    for number in range(games):
        seed = arguments.seed + number
        rival = Theirs(game, seed, iterations, seconds, arguments.advised or name == "herbivores")
        play(game, arguments.seed + number // 2, number % 2, nohara.bot(bot, seed), rival, sides)
    low, high = binomtest(int(ours.wins), games).proportion_ci(method="wilson")
    print(f"{name}, equal {equal}: {bot} won {ours.wins:g} of {games}", end="")
    print(f" (95%: {low:.0%} to {high:.0%})")
    for label, side in zip(("ours", "ISMCTS"), sides, strict=True):
        spent = 1000 * side.seconds / side.choices
        print(f"  {label:6} mean score {side.score / games:4.1f}, {spent:4.1f} ms a choice")
    print(f"  ISMCTS made {theirs.iterations / theirs.choices:.0f} iterations a choice", flush=True)
    return bool(ours.wins >= TARGETS[equal] * games)


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--game", choices=game_names(), nargs="+", default=game_names())
    parser.add_argument("--equal", choices=TARGETS, nargs="+", default=list(TARGETS))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.01, help="of CPU, for each choice")
    parser.add_argument("--iterations", type=int, default=20)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--advised", action="store_true", help="in Meadow too")
    arguments = parser.parse_args()
    register()
    met = [match(game, equal, arguments) for game in arguments.game for equal in arguments.equal]
    if not all(met):
        raise SystemExit("The targets are 90% at equal time and 70% at equal iterations.")


if __name__ == "__main__":
    main()
