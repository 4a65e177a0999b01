"""Addresses for a pack's pictures, which no server is there to give."""

from collections.abc import Mapping

from nohara.app.browser import Browser
from nohara.core.pack import Pack
from nohara.table import presenters


class Pictures:
    """Each is drawn when a page first names it. Cached regions hold its address, so it is kept."""

    def __init__(self, browser: Browser, photos: Mapping[str, str]) -> None:
        self._photos = photos
        self._browser = browser
        self._urls: dict[tuple[str, str], str] = {}

    def url(self, pack: Pack, name: str) -> str:
        key = pack.digest, name
        if key not in self._urls:
            svg = presenters.image(pack, name) if name else presenters.sprite(pack)
            self._urls[key] = self._browser.publish(svg or "", not name)
        return self._urls[key]

    def photo_url(self, photo: str, instead: tuple[Pack, str] | None) -> str:
        return self._photos.get(photo) or (self.url(*instead) if instead else "")
