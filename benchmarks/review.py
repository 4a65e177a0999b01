"""How fast a review and a replay are, and how good the review is.

    scripts/run benchmarks/review.py [speed] [blunders] [chances]

The exit status is 1 if a target is missed.
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Iterator
from importlib import import_module
from itertools import islice
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from served import Served, played_out

from nohara.lab.review import review
from nohara.lab.review.calibration import calibrate, self_play
from nohara.play import records
from nohara.plugin import game_names

MOST_REVIEW_SECONDS = 30
MOST_JUMP_SECONDS = 0.1
LEAST_BLUNDERS_FOUND = 0.8
LEAST_BRIER_GAIN = 0.3

BLUNDERS = 30
FRESH_GAMES = 500
JUMPS = 100
FIRST_SEED = 200_000
"""Neither the model nor the review's settings were chosen on these games."""


def speed(name: str) -> Iterator[bool]:
    game = played_out(name, FIRST_SEED)
    upload = {"record": ("game.json", records.dumps(game.record()))}
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(Path(folder, "nohara.db")) as server,
        server.client() as http,
    ):
        table = http.post("/import", files=upload, follow_redirects=True).raise_for_status()
        path = f"{table.url.path}/replay"
        http.get(path).raise_for_status()

        began = perf_counter()
        http.post(f"{path}/review").raise_for_status()
        while (answer := http.get(f"{path}/review").json())["pending"]:
            sleep(0.25)
        seconds = perf_counter() - began
        print(f"{name}: three players' {game.moves_played} moves reviewed in {seconds:.1f} s")
        yield seconds < MOST_REVIEW_SECONDS and "data-odds" in answer["html"]

        jumps = []
        for at in random.Random(1).choices(range(game.moves_played + 1), k=JUMPS):
            began = perf_counter()
            http.get(f"{path}/frame", params={"at": at, "view": at % 3}).raise_for_status()
            jumps.append(perf_counter() - began)
    print(f"{name}: a jump takes {1000 * median(jumps):.0f} ms, at most {1000 * max(jumps):.0f} ms")
    yield max(jumps) < MOST_JUMP_SECONDS


def blunders(name: str) -> Iterator[bool]:
    sys.path.append(str(Path(__file__).parent.parent))
    planter = import_module("tests.review.blunders")
    games = islice(planter.planted_games(name, FIRST_SEED), BLUNDERS)
    found = sum(planted.is_among(review(planted.game)) for planted in games)
    print(f"{name}: {found} of {BLUNDERS} planted blunders are among the player's three")
    yield found >= LEAST_BLUNDERS_FOUND * BLUNDERS


def chances(name: str) -> Iterator[bool]:
    measured = calibrate(self_play(name, range(FIRST_SEED, FIRST_SEED + FRESH_GAMES)))
    gains = ", ".join(f"{gain:.0%}" for gain in measured.gains)
    print(f"{name}: on {FRESH_GAMES} games, the Brier score beats equal chances by {gains}")
    for band in measured.bands:
        print(f"  foretold {band.foretold:6.1%}, won {band.won:6.1%} of {band.forecasts}")
    yield measured.gains[-1] >= LEAST_BRIER_GAIN


def main() -> None:
    parts = {each.__name__: each for each in (speed, blunders, chances)}
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(parts)}; by default all")
    chosen = parser.parse_args().parts or list(parts)
    if unknown := [each for each in chosen if each not in parts]:
        parser.error(f"there is no part {unknown[0]!r}")
    met = [each for part in chosen for name in game_names() for each in parts[part](name)]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
