"""What the live tables are handed by the program that runs them."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, TypeVar, TypeVarTuple

from nohara.live.storage import Storage

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since the epoch, for what is stored."""

    def monotonic(self) -> float:
        """Seconds that never go back, for measuring."""

    async def sleep(self, seconds: float) -> None: ...

    async def wait(self, event: asyncio.Event, seconds: float | None) -> None:
        """Return when the event is set, or the time is up."""


class Workers(Protocol):
    async def run(self, job: Callable[..., T], *arguments: object) -> T | None:
        """What a module's function returns, or None if it failed or took too long.

        The arguments and the answer may be pickled.
        """


class Offload(Protocol):
    async def __call__(self, job: Callable[[*Ts], T], /, *arguments: *Ts) -> T:
        """Run a short job, such as replaying a game, without holding the other tables up."""


@dataclass(frozen=True)
class Resources:
    storage: Storage
    clock: Clock
    bots: Workers
    """For bots' moves and for hints."""
    reviewers: Workers
    """For reviews, which take long and are never urgent."""
    offload: Offload
