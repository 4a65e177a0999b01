"""The workshop's `PhotoStorage`, in the browser's database.

Keys are `photo:ID`, in Base64, and `touched:ID`. With a single user there is little to look
through, so the packs and the library's cells themselves say what is in use.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress

from nohara.app.browser import Browser
from nohara.app.limits import PHOTO_MEGABYTES
from nohara.live.errors import Refused
from nohara.sheets import PackError, bundles, zips
from nohara.sheets.cells import PHOTO_ID
from nohara.sheets.files import File
from nohara.sheets.grids import MEGABYTE
from nohara.sheets.photo_formats import JPEG, PNG, stored_form
from nohara.sheets.photos import LONGEST_SIDES, is_stored_form, media_type, surveyed
from nohara.workshop.photos import PRESSED_SECONDS, UNUSED_SECONDS

_TOUCH_SECONDS = 24 * 3600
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
        known = await self._entries()
        new = {id: data for id, data in photos.items() if id not in known}
        sizes = {id: size for id, (size, _) in known.items()} | {id: len(new[id]) for id in new}
        gone = set[str]()
        if sum(sizes.values()) > PHOTO_MEGABYTES * MEGABYTE:
            spare = known.keys() - photos.keys() - await self._used()
            gone = {id for id in spare if known[id][1] < now - PRESSED_SECONDS}
            if sum(sizes[id] for id in sizes.keys() - gone) > PHOTO_MEGABYTES * MEGABYTE:
                raise Refused("photos-full", megabytes=PHOTO_MEGABYTES)
        files = {f"photo:{id}": b64encode(data).decode() for id, data in new.items()}
        await self._write({**files, **_changes({id: sizes[id] for id in photos}, gone, now)})
        await self.show(photos)

    async def every_file(self) -> list[str]:
        """In Base64."""
        return await self._read("photo:")

    async def get(self, ids: Collection[str]) -> dict[str, bytes]:
        return {id: b64decode(text) for id in ids for text in await self._read(f"photo:{id}")}

    async def use(self, holder: str, ids: Collection[str], now: float) -> None:
        """A sweep finds that out for itself."""

    async def sweep(self, now: float) -> None:
        known = await self._entries()
        used = await self._used() if known else set()
        ages = {id: now - touched for id, (_, touched) in known.items()}
        gone = [id for id in known.keys() - used if ages[id] > UNUSED_SECONDS]
        # A write shuts any other tab out, so none is made without need.
        stale = {id: known[id][0] for id in known.keys() & used if ages[id] > _TOUCH_SECONDS}
        if gone or stale:
            await self._write(_changes(stale, gone, now))

    async def _entries(self) -> dict[str, tuple[int, float]]:
        """Each one's size, and when it was last seen in use."""
        return {id: (size, at) for id, size, at in map(json.loads, await self._read("touched:"))}

    async def _used(self) -> set[str]:
        texts = [text for prefix in _HOLDERS for text in await self._read(prefix)]
        return {id for text in texts for id in PHOTO_ID.findall(text)}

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


def _changes(sizes: Mapping[str, int], gone: Collection[str], now: float) -> dict[str, str | None]:
    touched = {f"touched:{id}": json.dumps([id, size, now]) for id, size in sizes.items()}
    return {f"{kind}:{id}": None for id in gone for kind in ("photo", "touched")} | touched
