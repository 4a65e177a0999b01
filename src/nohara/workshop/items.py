"""What is stored of a pack or an add-on, and what the library asks of the place that stores it."""

from dataclasses import dataclass
from typing import Protocol

MAX_ITEMS = 50
"""Of one player."""
MAX_ITEM_BYTES = 1024 * 1024
MAX_ITEM_NAME_LENGTH = 60


@dataclass(frozen=True)
class Item:
    id: str
    player: str
    game: str
    name: str
    is_addon: bool
    base: str
    """The id of the pack on which an add-on is edited. Empty for the default pack."""
    version: int
    """Counts the writes, so that one made from an outdated item changes nothing."""
    updated_at: float
    size: int
    """How many components it has: see `sizes.py`."""
    errors: int
    """As they were counted at its last change."""


class ItemStorage(Protocol):
    """Each write is atomic, and durable once it returns. Any call may raise `Unavailable`."""

    async def items(self, player: str) -> list[Item]:
        """The latest changed first."""

    async def item(self, item_id: str) -> tuple[Item, str] | None:
        """With its rows, as JSON."""

    async def add_item(self, item: Item, rows: str) -> None: ...

    async def replace_item(self, old: Item, new: Item, rows: str) -> bool:
        """False, with nothing written, if the stored item is no longer `old`."""

    async def remove_item(self, item_id: str) -> None: ...

    async def item_report(self, item_id: str) -> str | None: ...

    async def keep_item_report(self, player: str, item_id: str, text: str) -> None:
        """Nothing is written unless the player has that item. Its version stays."""
