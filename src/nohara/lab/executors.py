"""What a run needs of the place where its games are played."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass


@dataclass(frozen=True)
class Workers:
    executor: Executor
    capacity: Callable[[], int]
    """How many batches to have under way."""
    are_remote: bool = False
