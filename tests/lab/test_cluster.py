"""On a real Dask scheduler and workers, each a process on the loopback address."""

import json
import subprocess
import sys
import time

import pytest

pytest.importorskip("distributed")

from distributed import Client

import nohara
from nohara import lab
from nohara.lab import cluster as clusters
from nohara.lab import running
from tests.lab.helpers import Listener, edited

pytestmark = pytest.mark.slow

RANDOM = ["random", "random"]


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.processes = []

    def _start(self, program, *arguments):
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *arguments]
        command += ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        self.processes.append(subprocess.Popen(command, cwd=self.folder, stderr=subprocess.DEVNULL))
        return self.processes[-1]

    def start_scheduler(self):
        file = self.folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", str(file))
        while not (file.exists() and file.read_bytes().rstrip().endswith(b"}")):
            assert self.scheduler.poll() is None
            time.sleep(0.1)
        self.address = json.loads(file.read_bytes())["address"]

    def start_workers(self, count):
        arguments = (self.address, "--no-nanny", "--nthreads", "1")
        workers = [self._start("worker", *arguments) for _ in range(count)]
        with Client(self.address) as client:
            client.wait_for_workers(count, timeout=120)
        return workers


@pytest.fixture
def cluster(tmp_path):
    started = Cluster(tmp_path)
    try:
        started.start_scheduler()
        yield started
    finally:
        for process in started.processes:
            process.kill()
            process.wait()


class Kills(Listener):
    def __init__(self, process, after):
        super().__init__()
        self.process, self.after = process, after
        self.killed_at = None

    def advanced(self, games):
        super().advanced(games)
        if self.killed_at is None and self.played >= self.after:
            self.process.kill()
            self.killed_at = self.played


def test_a_worker_killed_midway_changes_no_result(cluster, tmp_path):
    workers = cluster.start_workers(2)
    remote = lab.match("meadow", RANDOM, 40, seed=1, scheduler=cluster.address)
    assert remote == lab.match("meadow", RANDOM, 40, seed=1)

    def tournament(folder, **where):
        result = lab.tournament("meadow", ["random"] * 3, 2, seed=1, records=folder, **where)
        return result, {file.name: file.read_bytes() for file in folder.iterdir()}

    assert tournament(tmp_path / "far", scheduler=cluster.address) == tournament(tmp_path / "near")

    settings = {"bot": "random", "seed": 1, "pack": edited("meadow", "cards", "poppy", points=9)}
    killer = Kills(workers[0], after=40)
    report = lab.balance("meadow", 400, **settings, scheduler=cluster.address, progress=killer)
    assert killer.killed_at < killer.played == 400
    assert report == lab.balance("meadow", 400, **settings)


def test_a_lost_scheduler_keeps_the_games(cluster, monkeypatch):
    monkeypatch.setattr(clusters, "_CONNECT_SECONDS", 3)
    cluster.start_workers(1)
    killer = Kills(cluster.scheduler, after=10)
    with pytest.raises(nohara.NoharaError, match=r"cluster at .* failed"):
        lab.match("meadow", RANDOM, 400, seed=1, scheduler=cluster.address, progress=killer)
    listener = Listener()
    lab.match("meadow", RANDOM, 400, seed=1, progress=listener)
    assert listener.resumed == killer.kept >= 10

    with pytest.raises(nohara.NoharaError, match="cannot reach a Dask scheduler"):
        lab.match("meadow", RANDOM, scheduler=cluster.address)


def test_a_cluster_without_workers_or_with_other_code_is_refused(cluster, monkeypatch):
    monkeypatch.setattr(clusters, "_CONNECT_SECONDS", 3)
    with pytest.raises(nohara.NoharaError, match="has no workers"):
        lab.match("meadow", RANDOM, scheduler=cluster.address)
    cluster.start_workers(1)
    monkeypatch.setattr(running, "code_digest", lambda game: "another version")
    with pytest.raises(nohara.NoharaError, match="install the same Nohara"):
        lab.match("meadow", RANDOM, scheduler=cluster.address)
