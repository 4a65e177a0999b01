"""One bot against another at two players, each deal played from both sides.

    scripts/run benchmarks/bots.py GAME BOT OTHER [--other-build FOLDER] [--games N] [--sequential]

FOLDER holds another build's compiled wheel, unzipped, such as a release's: OTHER then runs from
that, in a process of its own. With --sequential the match stops as soon as a sequential probability
ratio test can tell 50% from 53%, which is how a change to the bots is judged. The test takes each
game's luck off its result, and so needs fewer games.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean, stdev, variance

from luck import Luck

import nohara
from nohara.core.state import shares_of
from nohara.play import packs

EVEN, BETTER = 0.5, 0.53
BOUND = math.log(0.95 / 0.05)
"""For errors of 5% either way."""
LEAST_DEALS = 20
PROGRAM = """
import json, sys, nohara
game, name, pack = sys.argv[1:]
for line in sys.stdin:
    seed, moves = json.loads(line)
    if seed is not None:
        state, bot = nohara.new_game(game, 2, seed, pack=pack).state, nohara.bot(name, seed + 1)
    for move in moves:
        state.apply(move)
    print(bot.choose(state), flush=True)
"""


class Seat:
    """A bot of this build."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.seconds_by_turn: list[float] = []

    def begin(self, seed: int) -> None:
        self.bot, self.turn = nohara.bot(self.name, seed), 0

    def choose(self, state: nohara.State, moves: list[int]) -> int:
        if state.turns != self.turn:
            self.turn = state.turns
            self.seconds_by_turn.append(0.0)
        began = time.process_time()
        move = self.bot.choose(state)
        self.seconds_by_turn[-1] += time.process_time() - began
        return move


class OtherBuild(Seat):
    """It follows the game by its seed and moves, with this build's default pack."""

    def __init__(self, name: str, game: str, build: Path, stack: ExitStack) -> None:
        super().__init__(name)
        pack = Path(stack.enter_context(tempfile.TemporaryDirectory()), "pack.xlsx")
        pack.write_bytes(packs.workbook(nohara.new_game(game).pack, "en"))
        self.process = stack.enter_context(
            subprocess.Popen(
                [sys.executable, "-c", PROGRAM, game, name, pack],
                env=os.environ | {"PYTHONPATH": str(build)},
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
        )

    def begin(self, seed: int) -> None:
        self.seed: int | None = seed
        self.told = 0

    def choose(self, state: nohara.State, moves: list[int]) -> int:
        assert self.process.stdout
        print(json.dumps([self.seed, moves[self.told :]]), file=self.process.stdin, flush=True)
        self.seed, self.told = None, len(moves)
        move = int(self.process.stdout.readline())
        assert move in state.legal_moves(), "the two builds deal differently"
        return move


def play(game: str, seed: int, seats: list[Seat]) -> tuple[nohara.Result, float]:
    """Also the first seat's luck."""
    state, moves = nohara.new_game(game, 2, seed).state, list[int]()
    luck = Luck(state, seed)
    for seat in seats:
        seat.begin(seed)
    while (result := state.result()) is None:
        moves.append(seats[state.mover].choose(state, moves))
        luck.note(state, moves[-1])
        state.apply(moves[-1])
    return result, luck.total


def evidence(shares: list[float]) -> float:
    """The log-likelihood ratio for BETTER against EVEN, by the normal approximation."""
    spread = max(variance(shares), 0.01)
    return len(shares) * (BETTER - EVEN) * (2 * fmean(shares) - EVEN - BETTER) / (2 * spread)


def interval(shares: list[float]) -> str:
    rate, margin = fmean(shares), 1.96 * stdev(shares) / math.sqrt(len(shares))
    return f"{rate:.1%} ({max(0, rate - margin):.1%} to {min(1, rate + margin):.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    for name in ("game", "bot", "other"):
        parser.add_argument(name)
    parser.add_argument("--other-build", type=Path)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2027_000_000, help="of the first deal")
    parser.add_argument("--sequential", action="store_true")
    given = parser.parse_args()

    shares, earned, leads = [], [], []
    with ExitStack() as stack:
        own = Seat(given.bot)
        build = given.other_build
        other = OtherBuild(given.other, given.game, build, stack) if build else Seat(given.other)
        for seed in range(given.seed, given.seed + given.games // 2):
            first, own_luck = play(given.game, seed, [own, other])
            second, others_luck = play(given.game, seed, [other, own])
            shares.append((shares_of(first)[0] + shares_of(second)[1]) / 2)
            earned.append(shares[-1] - (own_luck - others_luck) / 2)
            leads += [first.scores[0] - first.scores[1], second.scores[1] - second.scores[0]]
            print(f"{2 * len(shares)} games: {fmean(shares):.1%}", end="\r", file=sys.stderr)
            if given.sequential and len(shares) >= LEAST_DEALS and abs(evidence(earned)) > BOUND:
                print("Better." if evidence(earned) > 0 else "No better.".ljust(20))
                break
    print(
        f"{given.bot} won {interval(shares)} of {2 * len(shares)} games against {given.other},"
        f" and led by {fmean(leads):.2f}. With luck taken off, that is {interval(earned)}."
    )
    for seat in (own, other):
        if turns := seat.seconds_by_turn:
            print(f"{seat.name}: {fmean(turns):.3f} s of CPU a turn, and at most {max(turns):.2f}")


if __name__ == "__main__":
    main()
