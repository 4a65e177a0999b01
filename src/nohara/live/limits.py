"""The limits that a table states, and those that an operator can set."""

from dataclasses import dataclass

MAX_NAME_LENGTH = 40
MAX_CHAT_LENGTH = 500
MAX_MOVE_LENGTH = 400
MAX_IMPORTED_MOVES = 100_000
MAX_BOT_ITERATIONS = 20_000
MAX_BOT_SECONDS = 5
MIN_CLOCK_SECONDS = 1
MAX_CLOCK_SECONDS = 7 * 24 * 3600


@dataclass(frozen=True)
class Rate:
    per_second: float
    burst: int


@dataclass(frozen=True)
class Limits:
    requests: Rate = Rate(400, 2000)
    """From one address; messages on sockets count too."""
    new_tables: Rate = Rate(2, 1000)
    """From one address."""
    uploads: Rate = Rate(0.2, 30)
    """From one address."""
    photo_uploads: Rate = Rate(0.5, 60)
    """Single pictures, from one address."""
    edits: Rate = Rate(30, 600)
    """The editor's saves and drawings, from one address."""
    chat: Rate = Rate(1, 15)
    """From one seat."""
    tables: int = 1_000_000
    photo_megabytes: int = 5000
    photo_megabytes_per_player: int = 200
    unfinished_per_browser: int = 200
    sockets: int = 5000
    sockets_per_address: int = 2000
    sockets_per_player: int = 12
    spectators_per_table: int = 50
    guesses: Rate = Rate(1 / 30, 10)
    """Wrong codes and passphrases, from one address."""
    seat_requests: Rate = Rate(1 / 60, 10)
    """From one address."""
