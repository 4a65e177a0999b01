"""The engines' speed beside two peers, interleaved in one run, in CPU time.

    scripts/run benchmarks/engines.py

Every engine is driven by the same loop: list the legal moves, pick one at random, apply it. Set-up
is included. Only *choices* count: decisions with two or more options.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import nohara
from nohara.plugin import game_names, rules_of

PLAYERS = 3
MAP_FACTOR = 10


@dataclass(frozen=True)
class Engine:
    start: Callable[[int], Any]
    moves: Callable[[Any], Sequence[Any]]
    """Empty when the game is over."""
    apply: Callable[[Any, Any], object]
    clone: Callable[[Any], object]


def ours(game: str, **options: Any) -> Engine:
    state = type(nohara.new_game(game, PLAYERS, 0).state)

    def start(seed: int) -> nohara.State:
        return nohara.new_game(game, PLAYERS, seed, **options).state

    return Engine(start, state.legal_moves, state.apply, state.clone)


def catanatron() -> Engine:
    from catanatron.game import TURNS_LIMIT, Game
    from catanatron.models.player import Color, RandomPlayer

    def start(seed: int) -> Game:
        return Game([RandomPlayer(colour) for colour in list(Color)[:PLAYERS]], seed=seed + 1)

    def moves(game: Game) -> Sequence[Any]:
        over = game.winning_color() is not None or game.state.num_turns >= TURNS_LIMIT
        return () if over else game.state.playable_actions

    return Engine(start, moves, lambda game, move: game.execute(move, False), Game.copy)


def hearts() -> Engine:
    import pyspiel

    game = pyspiel.load_game("hearts")

    def start(seed: int) -> Any:
        state = game.new_initial_state()
        deal = random.Random(seed)
        while state.is_chance_node():
            state.apply_action(deal.choice(state.chance_outcomes())[0])
        return state

    state = type(game.new_initial_state())
    return Engine(start, state.legal_actions, state.apply_action, state.clone)


def random_play(engine: Engine, seconds: float, rng: random.Random) -> tuple[float, float]:
    """Choices a second, and decisions a second."""
    legal, apply, pick = engine.moves, engine.apply, rng.choice
    choices = decisions = 0
    began = time.process_time()
    while time.process_time() - began < seconds:
        state = engine.start(rng.getrandbits(30))
        while moves := legal(state):
            decisions += 1
            choices += len(moves) > 1
            apply(state, pick(moves))
    spent = time.process_time() - began
    return choices / spent, decisions / spent


def mid_game(engine: Engine, rng: random.Random) -> Any:
    """Half way through as many decisions as a random game of the same deal took."""
    length = 0
    for limit in (sys.maxsize, None):
        state, played = engine.start(1), 0
        while played < (limit or length // 2) and (moves := engine.moves(state)):
            engine.apply(state, rng.choice(moves))
            played += 1
        length = played
    return state


def clone_seconds(engine: Engine, state: Any) -> float:
    clone, repeats = engine.clone, 3000
    began = time.process_time()
    for _ in range(repeats):
        clone(state)
    return (time.process_time() - began) / repeats


def on_full_map(factor: int) -> Engine:
    """Herbivores from a position where a square map holds `factor` times the default tiles."""
    pack = rules_of("herbivores").schema.default()
    tiles = [tile for tile in pack.tiles for _ in range(tile.copies)] * factor
    random.Random(0).shuffle(tiles)
    width = round(len(tiles) ** 0.5)
    plots = [
        {"tile": tile.id, "at": [at % width, at // width], "ridge": "n" if tile.mountain else None}
        for at, tile in enumerate(tiles)
    ]
    middle = plots[len(plots) // width // 2 * width + width // 2]["at"]
    # Carnivores start beside the herds on either map, so that there is as much hunting on both.
    position = {
        "map": plots,
        "herds": [{"species": each.id, "at": middle} for each in pack.species[:PLAYERS]],
        "carnivores": {each.id: [middle[0] + 1, middle[1]] for each in pack.carnivores},
    }
    state = nohara.new_game("herbivores", position=position, seed=0).state
    engine = ours("herbivores")
    return Engine(lambda seed: state.determinize(0, seed), engine.moves, engine.apply, engine.clone)


def first_game_seconds(game: str) -> float:
    code = (
        "import time; began = time.perf_counter(); import nohara; "
        f"nohara.new_game({game!r}, {PLAYERS}).legal_moves(); print(time.perf_counter() - began)"
    )
    runs = [float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(5)]
    return statistics.median(runs)


def uncompiled_play(game: str, seconds: float) -> float:
    pure = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    command = [sys.executable, __file__, "--only", game, "--seconds", str(seconds)]
    return float(json.loads(subprocess.check_output(command, env=pure)))


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.6, help="for each engine in each round")
    parser.add_argument("--only", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    rng = random.Random(0)
    if arguments.only:
        print(random_play(ours(arguments.only), arguments.seconds, rng)[0])
        return
    if sys.modules["nohara.core.state"].__file__.endswith(".py"):  # type: ignore[union-attr]
        raise SystemExit("This build is not compiled. Use: scripts/run benchmarks/engines.py")

    engines = {"catanatron": catanatron(), "hearts": hearts()} | {
        game: ours(game) for game in game_names()
    }
    states = {name: mid_game(engine, rng) for name, engine in engines.items()}
    maps = {factor: on_full_map(factor) for factor in (1, MAP_FACTOR)}
    samples: dict[tuple[str, object], list[float]] = {}
    for _ in range(arguments.rounds):
        taken: dict[tuple[str, object], float] = {}
        for name, engine in engines.items():
            taken["play", name] = random_play(engine, arguments.seconds, rng)[0]
            taken["clone", name] = clone_seconds(engine, states[name])
        for game in game_names():
            taken["pure", game] = uncompiled_play(game, arguments.seconds)
        for factor, engine in maps.items():
            taken["map", factor] = random_play(engine, arguments.seconds / 2, rng)[1]
        for key, value in taken.items():
            samples.setdefault(key, []).append(value)
    report({key: statistics.median(values) for key, values in samples.items()})


def report(median: dict[tuple[str, object], float]) -> None:
    catan, cards = median["play", "catanatron"], median["play", "hearts"]
    copy = median["clone", "catanatron"]
    print(f"catanatron  {catan:9,.0f} choices/s, copy {copy * 1e6:.1f} us")
    print(f"hearts      {cards:9,.0f} choices/s")
    for game in game_names():
        fast, pure, clone = median["play", game], median["pure", game], median["clone", game]
        print(game)
        print(f"  compiled   {fast:9,.0f} choices/s", end="")
        print(f" = {fast / catan:.1f} x catanatron = {fast / cards:.2f} x hearts")
        print(f"  uncompiled {pure:9,.0f} choices/s = {pure / catan:.1f} x catanatron")
        print(f"  clone      {clone * 1e6:.2f} us = 1/{copy / clone:.0f} of catanatron's copy")
        print(f"  import and first game {first_game_seconds(game):.2f} s")
    ratio = median["map", 1] / median["map", MAP_FACTOR]
    print(f"a Herbivores decision on a map {MAP_FACTOR} times as large costs {ratio:.2f} x")


if __name__ == "__main__":
    main()
