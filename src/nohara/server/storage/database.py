"""Running queries off the event loop, with one writer that commits in batches."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from nohara.live.errors import Unavailable
from nohara.server.storage import opening
from nohara.server.storage.opening import DatabaseError

T = TypeVar("T")
Work = Callable[[Connection], Any]

_READERS = 2
_OUTAGES = (OperationalError, InterfaceError, DatabaseError)

log = logging.getLogger(__name__)


class Database:
    def __init__(self, address: str) -> None:
        """Open, claim and migrate, or raise `DatabaseError`."""
        url = opening.database_url(address)
        self.name = opening.describe(url)
        self._waiting: list[tuple[Work, asyncio.Future[Any]]] = []
        self._committing: asyncio.Task[None] | None = None
        with ExitStack() as held:
            self.writer = opening.connect(url, 1)
            self._reader = opening.connect(url, _READERS)
            try:
                opening.claim(self.writer, held)
                held.callback(self.writer.dispose)
                held.callback(self._reader.dispose)
                with self.writer.begin() as connection:
                    opening.migrate(connection)
            except (DBAPIError, sqlite3.Error, OSError) as error:
                raise DatabaseError(f"cannot open {self.name}: {cause(error)}") from None
            self._write_thread = held.enter_context(ThreadPoolExecutor(1, "write"))
            self._read_threads = held.enter_context(ThreadPoolExecutor(_READERS, "read"))
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    async def read(self, work: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self._reader.connect() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._read_threads, run)
        except _OUTAGES as error:
            raise _unavailable(error) from None

    async def write(self, work: Callable[[Connection], T]) -> T:
        """Returns once committed. Writes that arrive together share one flush to the disk."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        return await done

    async def _commit_waiting(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            works = [work for work, _ in batch]
            outcomes = await loop.run_in_executor(self._write_thread, self._commit, works)
            for (_, done), outcome in zip(batch, outcomes, strict=True):
                if done.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    done.set_exception(outcome)
                else:
                    done.set_result(outcome)

    def _commit(self, works: list[Work]) -> list[Any]:
        try:
            with self.writer.begin() as connection:
                return [work(connection) for work in works]
        except _OUTAGES as error:
            code = _unavailable(error).code
            return [Unavailable(code) for _ in works]
        except Exception as error:
            if len(works) == 1:
                return [error]
            # One bad write must not take the others with it.
            return [self._commit([work])[0] for work in works]


def cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _unavailable(error: Exception) -> Unavailable:
    log.warning("the database cannot be used: %s", cause(error))
    original = getattr(error, "orig", None)
    reason = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", "") or ""
    if reason.startswith(("SQLITE_FULL", "SQLITE_IOERR", "53100")):
        return Unavailable("disk-full")
    if reason.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "55P03")):
        return Unavailable("database-locked")
    return Unavailable("database-away")
