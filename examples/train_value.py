"""Learn Meadow's default pack from nothing, by playing against `greedy`. It needs only NumPy.

cd examples
python train_value.py --out meadow.npy
nohara match meadow --seats train_value:ValueBot:weights=meadow.npy,greedy --games 400

The bot lists the ways in which its turn could end, and takes the one with the most points: those
that it has, and those that it expects still to score. That expectation is linear in some counts
from its observation, and is fitted to its own games by least-squares TD(λ).
"""

import argparse
import re
import time
from collections.abc import Iterator
from functools import cache
from heapq import nlargest
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import nohara
from nohara.envs.observations import encoder_for
from nohara.games.meadow.pack import SYMBOLS

Array = NDArray[np.float32]

ROUNDS, TILES = 6, 5  # For one to three players
KINDS = ("ground", "observation", "landscape", "discovery")
RIVAL_BONUS = 2  # What a bonus that the rival claims is taken to cost, in points
ENDS_VALUED = 3  # For each move, since observing a position costs far more than reaching it
GAMES_PER_FIT = 10
LAMBDA = 0.5
RIDGE = 10.0


@cache
def card_tables(pack: Any) -> tuple[Array, Array, Array]:
    """For each card: the symbols that it needs, those that it shows, and its kind and points."""
    needs, shows, facts = [], [], []
    for card in pack.sheets["cards"]:
        choices = [re.findall(r"[\w-]+", need) for need in card["needs"]]
        needs.append([sum((s in each) / len(each) for each in choices) for s in SYMBOLS])
        shows.append([s in card["terrains"] + card["symbols"] for s in SYMBOLS])
        facts.append([*(card["kind"] == kind for kind in KINDS), card["points"] / 2])
    return np.array(needs, "f"), np.array(shows, "f"), np.array(facts, "f")


def features(states: list[nohara.State], seat: int) -> tuple[Array, Array]:
    """The seat's score in each position, and what might tell how much more it will score."""
    encoder = encoder_for(states[0])
    seen = encoder.split(np.stack([encoder.encode(state, seat) for state in states]))
    needs, shows, facts = card_tables(states[0].components())
    hand, tiles, counts = seen["hands"][:, 0], seen["tiles"][:, 0], seen["columns"][:, 0].sum(1)
    shown = np.minimum(counts, 1)
    lacking = (1 - shown) @ needs.T
    ready = hand * (lacking < 1)
    in_reach = np.minimum(shown + ready @ shows, 1)
    unclaimed = 1 - seen["claims"].sum(2)
    goals = np.einsum("ngs,kns->kng", seen["goals"], [shown, in_reach])
    met, met_soon = (goals + np.roll(goals, -1, 2)) * unclaimed
    columns = [
        np.ones(len(states)),
        shown / 2,
        shown.sum(1),
        counts.sum(1) / 2,
        (lacking < 1) @ facts[:, -1] / 10,
        tiles / 2,
        # Under a root, each card in hand adds less than the last, or hoarding would seem to pay.
        *(np.sqrt(cards @ facts) for cards in (hand, ready, hand * (lacking < 2))),
        (ready * facts[:, -1]).max(1),
        (in_reach - shown).sum(1),
        hand.sum(1, keepdims=True) > [0, 1, 2, 4],
        seen["roads"][:, :1] > [0, 1, 2],
        seen["free_landscapes"][:, 0].sum(1, keepdims=True) > [0, 1],
        (met == 2).sum(1, keepdims=True) > [0, 1],
        (met == 1).sum(1) / 2,
        (met_soon == 2).any(1),
        unclaimed.sum(1),
        seen["claims"][:, :, 0].sum(1, keepdims=True) > [0, 1, 2],
    ]
    # Each has a weight at four stages of the game, and all fade to nothing at its end.
    turns_left = (ROUNDS - seen["round"][:, 0]) * TILES + tiles.sum(1)
    turns_left *= 1 - seen["decision"][:, -1]
    stages = [np.interp(turns_left, [0, 2, 8, 17, 30], peak) for peak in np.eye(5)[1:]]
    inputs = np.einsum("nf,sn->nfs", np.column_stack(columns), stages).reshape(len(states), -1)
    return seen["scores"][:, 0] - RIVAL_BONUS * seen["claims"][:, :, 1:].sum((1, 2)), inputs


def worth_trying(state: nohara.State) -> list[int]:
    """Of the many ways to reach one space of the market, the first."""
    moves = reversed(state.legal_moves())
    return list({state.describe(move).get("space", move): move for move in moves}.values())


def ends_of_turn(before: nohara.State, move: int, may_pay: bool) -> Iterator[nohara.State]:
    state = before.clone()
    state.apply(move)
    if (state.to_move, state.turns) != (before.to_move, before.turns):
        yield state
        return
    # A plan that looks through a deck would count on luck. Discards are weighed only when due.
    if state.decision() == "look" or (state.decision() == "discard" and not may_pay):
        return
    moves = state.legal_moves()
    for following in moves[:1] if state.decision() == "discard" else moves:
        yield from ends_of_turn(state, following, may_pay)


class ValueBot:
    def __init__(self, seed: int = 0, weights: str | None = None) -> None:
        self.random = np.random.default_rng(seed)
        self.weights = None if weights is None else np.load(weights)

    def choose(self, state: nohara.State) -> int:
        moves = worth_trying(state)
        if len(moves) == 1:
            return moves[0]
        # Plans are made in a world where all that this seat cannot see has been dealt again.
        world = state.determinize(state.mover, self.random.integers(2**63))
        seat, may_pay, plans = state.mover, state.decision() != "tile", []
        for move in moves:
            ends = ends_of_turn(world, move, may_pay)
            best = nlargest(ENDS_VALUED, ends, key=lambda end: end.current_scores()[seat])
            plans += [(move, end) for end in best]
        if not plans:
            return moves[0]
        scores, inputs = features([end for _, end in plans], seat)
        future = self.random.random(len(plans)) if self.weights is None else inputs @ self.weights
        return plans[np.argmax(scores + future)][0]


def play(bot: ValueBot, seat: int, seed: int) -> list[nohara.State]:
    """The position after each of the bot's turns, and then the last."""
    state, rival = nohara.new_game("meadow", 2, seed).state, nohara.bot("greedy", seed)
    positions = []
    while not state.is_over():
        mover, turn = state.mover, state.turns
        while (state.to_move, state.turns) == (mover, turn):
            state.apply((bot if mover == seat else rival).choose(state))
        if mover == seat:
            positions.append(state.clone())
    return [*positions, state]


def train(games: int, seed: int, out: Path) -> None:
    bot, margins = ValueBot(seed), []
    a: Any = 0
    b: Any = 0
    for number in range(1, games + 1):
        seat = number % 2
        positions = play(bot, seat, int(bot.random.integers(2**63)))
        scores, inputs = features(positions, seat)
        traces = inputs[:-1].copy()
        for turn in range(1, len(traces)):
            traces[turn] += LAMBDA * traces[turn - 1]
        kept = number / (number + 1.5)  # Early games were played badly, so they fade.
        a = kept * a + traces.T @ (inputs[:-1] - inputs[1:])
        b = kept * b + traces.T @ np.diff(scores)
        final = positions[-1].current_scores()
        margins.append(final[seat] - final[1 - seat])
        if number % GAMES_PER_FIT == 0 or number == games:
            bot.weights = np.linalg.solve(a + RIDGE * np.eye(len(b)), b)
            with out.open("wb") as file:
                np.save(file, bot.weights)
            lead, seconds = np.mean(margins[-GAMES_PER_FIT:]), time.process_time()
            print(f"{number} games, {seconds:.0f} s of CPU: mean lead {lead:+.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--games", type=int, default=560)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default="meadow.npy")
    arguments = parser.parse_args()
    train(arguments.games, arguments.seed, arguments.out)


if __name__ == "__main__":
    main()
