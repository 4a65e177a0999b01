"""Kills the server with SIGKILL, again and again, while clients are playing.

    scripts/run benchmarks/crash.py

Each client keeps its own list of what was acknowledged. After every restart, the stored record must
be that list, with or without the one request that was cut off; and sending that request again must
leave it in the record exactly once.
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event
from typing import Any

import httpx
from served import Served

from nohara.plugin import game_names

UNDO_SHARE = 0.1


class Broken(Exception):
    """The server lost or doubled something."""


class Client:
    """Plays every seat of one table after another."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        self.counts: Counter[str] = Counter()
        self.playing = Event()
        self.table: dict[str, Any] | None = None
        self.finished: list[tuple[dict[str, Any], list[str]]] = []
        self.moves: list[str] = []
        self.revision = 0
        self.last_mover = 0
        self.pending: tuple[int, str | None] | None = None
        """The seat and its move, or None for an undo, while the answer is awaited."""

    def run(self, server: Served) -> None:
        """Until the server dies."""
        with server.client() as self.http:
            try:
                self.check()
                while True:
                    self.step()
                    self.playing.set()
            except httpx.TransportError:
                return
            finally:
                self.playing.set()

    def step(self) -> None:
        if self.table is None:
            asked = {"game": self.rng.choice(game_names()), "seats": ["human"] * 3}
            self.table = self.http.post("/api/tables", json=asked).raise_for_status().json()
            self.moves, self.revision = [], 0
        seat = self.get(self.table, "", 0)["to_move"]
        if seat is None:
            self.finished.append((self.table, self.moves))
            self.table = None
            return
        if self.moves and self.rng.random() < UNDO_SHARE:
            self.pending = (self.last_mover, None)
        else:
            self.pending = (seat, self.rng.choice(self.get(self.table, "", seat)["legal_moves"]))
        self.send()

    def get(self, table: dict[str, Any], path: str, seat: int) -> Any:
        answer = self.http.get(f"/api/tables/{table['id']}{path}", headers=_bearer(table, seat))
        return answer.raise_for_status().json()

    def after_pending(self) -> list[str]:
        assert self.pending is not None
        move = self.pending[1]
        return self.moves[:-1] if move is None else [*self.moves, move]

    def send(self) -> None:
        assert self.table is not None
        assert self.pending is not None
        seat, move = self.pending
        answer = self.http.post(
            f"/api/tables/{self.table['id']}/{'undo' if move is None else 'moves'}",
            json={"revision": self.revision} | ({} if move is None else {"move": move}),
            headers=_bearer(self.table, seat),
        )
        if move is not None or answer.status_code not in (403, 422):
            revision = answer.raise_for_status().json()["revision"]
            if revision != self.revision + 1:
                raise Broken(f"revision {self.revision} was followed by {revision}")
            self.moves, self.revision, self.last_mover = self.after_pending(), revision, seat
            self.counts["acknowledged"] += 1
        self.pending = None

    def check(self) -> None:
        if self.table is None:
            return
        if self.pending is not None:
            stored = self.get(self.table, "/record", 0)["moves"]
            if stored not in (self.moves, self.after_pending()):
                raise Broken(f"{len(self.moves)} moves were acknowledged, and {len(stored)} kept")
            self.counts["cut off before" if stored == self.moves else "cut off after"] += 1
            self.send()
        self.compare(self.table, self.moves)

    def compare(self, table: dict[str, Any], moves: list[str]) -> None:
        stored = self.get(table, "/record", 0)["moves"]
        if stored != moves:
            raise Broken(f"{len(moves)} moves were acknowledged, and the record has {len(stored)}")

    def check_everything(self, server: Served) -> None:
        with server.client() as self.http:
            self.check()
            for table, moves in self.finished:
                self.compare(table, moves)


def _bearer(table: dict[str, Any], seat: int) -> dict[str, str]:
    return {"authorization": f"Bearer {table['seats'][seat]['token']}"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--clients", type=int, default=8)
    parser.add_argument("--database", help="a scratch database; by default a temporary SQLite file")
    asked = parser.parse_args()
    rng, clients = random.Random(0), [Client(seed) for seed in range(asked.clients)]
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(clients)) as threads:
        database = asked.database or Path(folder, "nohara.db")
        for _ in range(asked.kills):
            with Served(database, "--request-rate", "100000") as server:
                for client in clients:
                    client.playing.clear()
                runs = [threads.submit(client.run, server) for client in clients]
                for client in clients:
                    client.playing.wait()
                time.sleep(rng.uniform(0.05, 0.8))
            for run in runs:
                run.result()
        with Served(database) as server:
            for client in clients:
                client.check_everything(server)
    counts = sum((client.counts for client in clients), Counter[str]())
    games = sum(len(client.finished) for client in clients)
    print(f"{asked.kills} kills, {counts['acknowledged']} acknowledged moves, {games} whole games")
    print(
        f"requests cut off: {counts['cut off before']} before their commit, "
        f"{counts['cut off after']} after it"
    )
    print("none lost, none doubled")


if __name__ == "__main__":
    main()
