"""Bots for a server to offer."""

import sys
from pathlib import Path


class Number:
    """An integer as NumPy's are: not an `int`."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


class Picks:
    def __init__(self, at):
        self.at = int(at)

    def choose(self, state):
        return Number(state.legal_moves()[self.at])


class Faulty:
    def __init__(self, fault):
        self.fault = fault

    def choose(self, state):
        return sys.exit() if self.fault == "exit" else state.move_count()


class Marks(Picks):
    """Leaves a file to show that it was made."""

    def __init__(self, path):
        super().__init__(0)
        Path(path).touch()
