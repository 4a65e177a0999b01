"""What the lab costs over the bare games, and what a second core gains.

    python benchmarks/lab.py [--games N] [--bot NAME] [GAME ...]

Each of the three timings is of a new process, start-up included, and all play the same games. The
lab's include writing the report. The exit status is 1 if a target is missed.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from nohara import lab
from nohara.lab.games import GameSetup, derived_seed, play_out, seat_bots
from nohara.plugin import game_names

MOST_OVERHEAD = 1.3
LEAST_SPEED_UP = 1.7
SEED = 1
PLAYERS = 2


def bare_games(game: str, games: int, bot: str) -> None:
    table = GameSetup.checked(game, PLAYERS, None, None)
    for deal in range(games):
        seated = seat_bots([bot] * PLAYERS, derived_seed(SEED, "bots", deal))
        play_out(table.deal(SEED, deal), seated)


def whole_lab(game: str, games: int, bot: str, jobs: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["NOHARA_CACHE"] = folder
        out = Path(folder) / "report.html"
        lab.balance(game, games, players=PLAYERS, bot=bot, seed=SEED, out=out, jobs=jobs)


def seconds(task: Callable[..., None], *arguments: object) -> float:
    process = multiprocessing.get_context("spawn").Process(target=task, args=arguments)
    began = perf_counter()
    process.start()
    process.join()
    if process.exitcode:
        sys.exit(f"{task.__name__} failed")
    return perf_counter() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="GAME", default=game_names())
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--bot", default="greedy")
    settings = parser.parse_args()

    missed = False
    for game in settings.names:
        run = (game, settings.games, settings.bot)
        bare = seconds(bare_games, *run)
        one, two = (seconds(whole_lab, *run, jobs) for jobs in (1, 2))
        print(f"{game}, {settings.games} games of {settings.bot}")
        print(f"  bare games  {bare:6.1f} s")
        print(f"  one core    {one:6.1f} s  {one / bare:.2f} x the time (at most {MOST_OVERHEAD})")
        print(
            f"  two cores   {two:6.1f} s  {one / two:.2f} x the speed (at least {LEAST_SPEED_UP})"
        )
        missed |= one / bare > MOST_OVERHEAD or one / two < LEAST_SPEED_UP
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
