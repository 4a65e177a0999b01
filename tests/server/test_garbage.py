"""In a process of its own, since tuning the collector cannot be undone."""

import subprocess
import sys

PROGRAM = """
import gc, sys, weakref
from nohara.server import garbage

class Cycle:
    def __init__(self):
        self.itself = self

def steps():
    for _ in range(200):
        collector.step()

garbage.tune()
collector = garbage.Collector()

young = weakref.ref(Cycle())
collector.step()
print("young garbage is freed at once:", young() is None)

held = Cycle()
old = weakref.ref(held)
steps()
del held
steps()
print("old garbage waits:", old() is not None)

ballast = [object() for _ in range(sys.getallocatedblocks())]
steps()
print("until memory has grown:", old() is None)
"""


def test_old_garbage_is_looked_for_only_once_memory_has_grown():
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True
    )
    assert [line.rpartition(" ")[2] for line in done.stdout.splitlines()] == ["True"] * 3, (
        done.stdout
    )
