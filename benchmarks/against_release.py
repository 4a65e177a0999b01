"""This build's speed and start-up beside an earlier release's, interleaved in one run.

    scripts/run benchmarks/against_release.py FOLDER

FOLDER holds the release's compiled wheel, unzipped. Each figure is taken in a fresh process,
through the documented interface alone. Noise only ever adds time, so the best rounds are compared,
and then the medians. A ratio above 1 means that this build takes longer.
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from served import Served

import nohara

GAMES = ("herbivores", "meadow")
PROGRAM = """
import random, sys, time
began = time.perf_counter()
import nohara
nohara.new_game(sys.argv[1], 3).legal_moves()
print("import and first game,", time.perf_counter() - began)

def timed(name, games, choose):
    states = [nohara.new_game(sys.argv[1], 3, seed).state for seed in range(games)]
    began = time.process_time()
    for state in states:
        while not state.is_over():
            state.apply(choose(state))
    print(f"{games} {name} games,", time.process_time() - began)

rng = random.Random(0)
timed("random", 300, lambda state: rng.choice(state.legal_moves()))
timed("greedy", 20, nohara.bot("greedy", 0).choose)
"""


def seconds() -> Iterator[tuple[str, float]]:
    """For whichever build PYTHONPATH names."""
    for game in GAMES:
        output = subprocess.check_output([sys.executable, "-c", PROGRAM, game], text=True)
        for name, taken in (line.split(",") for line in output.splitlines()):
            yield f"{game}: {name}", float(taken)
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        with Served(Path(folder, "nohara.db")) as server, server.client() as http:
            http.get("/").raise_for_status()
            yield "server: start to first home page", time.perf_counter() - began
            for game in GAMES:
                asked = {"game": game, "seats": ["human"] * 3, "options": {"seed": 1}}
                http.cookies.clear()
                table = http.post("/api/tables", json=asked).json()
                path, tokens = f"/api/tables/{table['id']}", table["seats"]
                state, began = http.get(path).json(), time.perf_counter()
                for revision in range(60):
                    seat = {"authorization": f"Bearer {tokens[state['to_move']]['token']}"}
                    move = http.get(path, headers=seat).json()["legal_moves"][-1]
                    played = {"revision": revision, "move": move}
                    state = http.post(f"{path}/moves", headers=seat, json=played).json()
                    http.get(f"/t/{table['id']}").raise_for_status()
                yield f"{game}: 60 moves and pages", time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=9)
    asked = parser.parse_args()
    compileall.compile_dir(asked.folder, quiet=1)
    builds = [str(asked.folder), str(Path(nohara.__file__).parents[1])]
    taken: dict[str, dict[str, list[float]]] = {}
    for number in range(asked.rounds):
        for build in builds[:: 1 if number % 2 else -1]:
            with patch.dict(os.environ, PYTHONPATH=build):
                for name, value in seconds():
                    taken.setdefault(name, {}).setdefault(build, []).append(value)
    for name, values in taken.items():
        before, now = (values[build] for build in builds)
        times = " to ".join(f"{min(each) * 1000:,.0f}" for each in (before, now))
        best, median = min(now) / min(before), statistics.median(now) / statistics.median(before)
        print(f"{name:36} {times:>14} ms   best x {best:.2f}   median x {median:.2f}")


if __name__ == "__main__":
    main()
