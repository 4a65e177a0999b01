"""The workshop's `PhotoStorage`, in the browser's database.

Keys are `photo:ID`, in Base64, and `touched:ID`. With a single user there is little to look
through, so the packs and the library's cells themselves say what is in use.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress

from nohara.app.browser import Browser
from nohara.sheets import PackError, bundles, zips
from nohara.sheets.cells import PHOTO_ID
from nohara.sheets.files import File
from nohara.sheets.photo_formats import JPEG, PNG, stored_form
from nohara.sheets.photos import LONGEST_SIDES, is_stored_form, media_type, surveyed
from nohara.workshop.photos import UNUSED_SECONDS

_HOLDERS = ("pack:", "cells:")


class BrowserPhotos:
    def __init__(
        self,
        browser: Browser,
        read: Callable[[str], Awaitable[list[str]]],
        write: Callable[[Mapping[str, str | None]], Awaitable[None]],
    ) -> None:
        self._browser = browser
        self._read = read
        self._write = write
        self.urls: dict[str, str] = {}
        """Of those that pages can load."""

    async def add(self, player: str, photos: Mapping[str, bytes], now: float) -> None:
        changes = {f"photo:{id}": b64encode(data).decode() for id, data in photos.items()}
        await self._write(changes | _touched(photos, now))
        await self.show(photos)

    async def get(self, ids: Collection[str]) -> dict[str, bytes]:
        return {id: b64decode(text) for id in ids for text in await self._read(f"photo:{id}")}

    async def use(self, holder: str, ids: Collection[str], now: float) -> None:
        """A sweep finds that out for itself."""

    async def sweep(self, now: float) -> None:
        times = dict(map(json.loads, await self._read("touched:")))
        if not times:
            return
        texts = [text for prefix in _HOLDERS for text in await self._read(prefix)]
        used = times.keys() & {id for text in texts for id in PHOTO_ID.findall(text)}
        gone = [id for id in times.keys() - used if times[id] < now - UNUSED_SECONDS]
        # A write shuts any other tab out, so none is made without need.
        stale = [id for id in used if times[id] < now - UNUSED_SECONDS / 7]
        removed = dict.fromkeys(f"{kind}:{id}" for id in gone for kind in ("photo", "touched"))
        if gone or stale:
            await self._write({**_touched(stale, now), **removed})

    async def show(self, ids: Collection[str]) -> None:
        for id in set(ids) - self.urls.keys():
            if url := await self._browser.lend(f"photo:{id}", media_type(id)):
                self.urls[id] = url

    async def readable(self, files: Sequence[File]) -> Sequence[File]:
        """Whatever fails here is left as it is, and is refused with its cause when it is read."""
        if not any(zips.is_zip(data) for _, data in files):
            return [(name, await self._stored(data)) for name, data in files]
        with suppress(PackError):
            bundle = bundles.unpacked(files)
            pictures = [(it.names[0], await self._stored(it.read())) for it in bundle.pictures]
            return [*bundle.tables, *pictures]
        return files

    async def _stored(self, data: bytes) -> bytes:
        with suppress(PackError):
            if not is_stored_form(surveyed("", data), data):
                sides = LONGEST_SIDES[JPEG], LONGEST_SIDES[PNG]
                if encoded := await self._browser.encode(data, *sides):
                    return stored_form(bytes(encoded))
        return data


def _touched(ids: Collection[str], now: float) -> dict[str, str]:
    return {f"touched:{id}": json.dumps([id, now]) for id in ids}
