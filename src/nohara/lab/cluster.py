"""Workers on a Dask cluster. The scheduler gives a lost worker's batches to another."""

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from nohara.lab.errors import lab_error, require
from nohara.lab.executors import Workers

_CONNECT_SECONDS = 10


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    require("distributed", "cluster")
    distributed: Any = import_module("distributed")
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise lab_error("no-scheduler", address=address, detail=str(error)) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
        except TimeoutError:
            raise lab_error("no-workers", address=address) from None
        try:
            executor = client.get_executor(pure=False)
            yield Workers(executor, lambda: 2 * max(1, sum(client.nthreads().values())), True)
        except (OSError, ImportError, CancelledError, distributed.KilledWorker) as error:
            detail = str(error) or type(error).__name__
            raise lab_error("cluster-failed", address=address, detail=detail) from None
