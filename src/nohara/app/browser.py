"""What the app asks of the browser. `static/tables-worker.js` supplies it."""

from collections.abc import Awaitable
from typing import Protocol


class Browser(Protocol):
    def read(self, prefix: str) -> Awaitable[str]:
        """A JSON object: the stored `values` whose keys begin so, or a `refusal`'s code."""

    def names(self, prefix: str) -> Awaitable[str]:
        """Likewise, with the keys themselves as the `values`."""

    def write(self, changes: str) -> Awaitable[str]:
        """Store all of a JSON object or none of it; a null deletes. Returns a refusal's code."""

    def think(self, queue: str, job: bytes) -> Awaitable[bytes | memoryview | None]:
        """What `jobs.run` answers in that queue's worker, or None if it failed or hung."""

    def publish(self, svg: str, is_sprite: bool) -> str:
        """An address from which pages can load the picture."""

    def lend(self, key: str, media_type: str) -> Awaitable[str]:
        """Likewise for the file that is stored there in Base64. Empty if there is none."""

    def encode(
        self, picture: bytes, jpeg_side: int, png_side: int
    ) -> Awaitable[bytes | memoryview | None]:
        """It upright and no longer than that, as a PNG if it is transparent and else a JPEG."""
