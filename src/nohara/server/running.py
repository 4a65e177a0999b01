"""Listening on a port, and serving until told to stop."""

import errno
import gc
import ipaddress
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from types import FrameType

import uvicorn
from prometheus_client import CollectorRegistry

from nohara.core.errors import NoharaError
from nohara.server.app import create_app
from nohara.server.metrics.endpoint import exposed
from nohara.server.settings import DEFAULT_PORT, MAX_BODY_BYTES, Settings
from nohara.server.storage.database import Database
from nohara.server.websocket import WebSocketProtocol
from nohara.text.errors import coded
from nohara.web.site import Site

_PORTS_TRIED = 20
_BACKLOG = 2048
_SHUTDOWN_SECONDS = 5
# Reserved for documentation (RFC 5737). Nothing is sent to it.
_BEYOND_THE_ROUTER = ("192.0.2.1", 9)


def listen(host: str, port: int | None) -> socket.socket:
    """With no port asked for, the default or else the next that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TRIED), 0] if port is None else [port]
    reason, in_use = "", False
    for each in ports:
        try:
            listener = socket.create_server((host, each), family=family, backlog=_BACKLOG)
        except (OSError, TypeError) as error:
            number = getattr(error, "errno", None)
            in_use = number == errno.EADDRINUSE
            reason = (getattr(error, "strerror", None) or str(error)).partition(" (while")[0]
            if not in_use and number != errno.EACCES:
                break
        else:
            # Accepted sockets inherit this; without it, each small answer waits for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    code = "port-in-use" if in_use else "cannot-listen"
    raise coded(NoharaError, code, host=host, port=ports[0], detail=reason)


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address() -> str | None:
    """This computer's address on the network that leads outward, read from its routing table."""
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_BEYOND_THE_ROUTER)
        return str(probe.getsockname()[0])
    with suppress(OSError):
        addresses = socket.gethostbyname_ex(socket.gethostname())[2]
        return next(
            (each for each in addresses if not ipaddress.ip_address(each).is_loopback), None
        )
    return None


def tune_process(settings: Settings) -> None:
    # A commit needs the interpreter's lock several times, while the event loop draws pages.
    sys.setswitchinterval(0.001)
    # What has been loaded by now is never garbage.
    gc.freeze()
    # A full collection stops every table, so what a drawing makes and drops must not bring one on.
    gc.set_threshold(20_000)
    allow_many_sockets(settings)
    # If the server is killed, Python removes its workers' locks, and would call them leaked.
    sys.warnoptions.append("ignore:resource_tracker:UserWarning")
    # Closing the terminal stops it as cleanly as Ctrl-C does, unless that is ignored (nohup).
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def allow_many_sockets(settings: Settings) -> None:
    """Many systems start a process with room for only 256 or 1,024 open files."""
    wanted = 2 * settings.limits.sockets
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        ceiling = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft != resource.RLIM_INFINITY and soft < ceiling:
            resource.setrlimit(resource.RLIMIT_NOFILE, (ceiling, hard))


class Server(uvicorn.Server):
    def __init__(self, settings: Settings, database: Database, ready: Callable[[], None]) -> None:
        self._settings = settings
        self._metrics = CollectorRegistry() if settings.metrics_port else None
        app = create_app(settings, database, self._metrics)
        self.site: Site = app.state.site
        self._ready = ready
        self._database = database
        self._forced_from = 0.0
        config = uvicorn.Config(
            app,
            ws=WebSocketProtocol,
            ws_max_size=MAX_BODY_BYTES,
            lifespan="on",
            log_config=None,
            # Its log of requests would name every table, and whoever knows a name can watch.
            log_level="warning",
            access_log=False,
            server_header=False,
            backlog=_BACKLOG,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        )
        super().__init__(config)

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        host, port = self._settings.metrics_host, self._settings.metrics_port
        with ExitStack() as held:
            if self._metrics is not None and port:
                held.enter_context(exposed(self._metrics, host, port))
            super().run(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C skips the clearing up, so it counts only once that is overdue."""
        if not self.should_exit:
            self._forced_from = time.monotonic() + _SHUTDOWN_SECONDS
        elif time.monotonic() < self._forced_from:
            return
        super().handle_exit(sig, frame)

    async def on_tick(self, counter: int) -> bool:
        """Whether to stop."""
        return await super().on_tick(counter) or self._database.fault is not None

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self._ready()
