"""Files that never change at their address, compressed once and cached for good."""

import gzip
import hashlib
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Response

from nohara.art.covers import plain_cover
from nohara.core.pack import Pack
from nohara.live.errors import Refused
from nohara.live.lessons import course_of, courses
from nohara.live.playable import playable_games
from nohara.plugin import default_pack, rules_of, spec_of
from nohara.sheets.cells import PHOTO_ID
from nohara.sheets.photos import media_type
from nohara.table import presenters
from nohara.table.assets import (
    ASSET_VERSION,
    DIGEST_SHOWN,
    ROOT,
    STATIC_DIR,
    STATIC_URL,
    game_version,
    static_url,
)
from nohara.web.visit import Visit, Visiting

_SITE_DIR = Path(__file__).with_name("static")
# Not from `mimetypes`, which on Windows believes the registry.
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_SVG = _MEDIA_TYPES[".svg"]
_FOR_GOOD = "public, max-age=31536000, immutable"
_OWN_FOR_GOOD = "private, max-age=31536000, immutable"

router = APIRouter(include_in_schema=False)


@cache
def _files(folder: Path) -> dict[str, Path]:
    found = sorted(path for path in folder.rglob("*") if path.suffix in _MEDIA_TYPES)
    return {path.relative_to(folder).as_posix(): path for path in found}


def _site_version() -> str:
    sources = _files(_SITE_DIR).values()
    content = b"".join(path.read_bytes() for path in sources) + ASSET_VERSION.encode()
    return hashlib.sha256(content).hexdigest()[:8]


_SITE_VERSION = _site_version()
SITE_URL = f"{ROOT}/site/{_SITE_VERSION}"


@dataclass(frozen=True)
class _Asset:
    media_type: str
    plain: bytes
    packed: bytes

    @classmethod
    def of(cls, media_type: str, content: bytes) -> "_Asset":
        return cls(media_type, content, gzip.compress(content, mtime=0))

    def response(self, visit: Visit, current: bool) -> Response:
        """A page from before an upgrade gets today's file, but must not keep it."""
        headers = {"cache-control": _FOR_GOOD if current else "no-cache", "vary": "Accept-Encoding"}
        if "gzip" not in visit.connection.headers.get("accept-encoding", ""):
            return Response(self.plain, 200, headers, self.media_type)
        return Response(self.packed, 200, headers | {"content-encoding": "gzip"}, self.media_type)


@cache
def _file(folder: Path, name: str) -> _Asset:
    if name not in _files(folder):
        raise Refused("no-page")
    path = _files(folder)[name]
    return _Asset.of(_MEDIA_TYPES[path.suffix], path.read_bytes())


@cache
def _cover(game: str) -> _Asset:
    if game not in playable_games():
        raise Refused("no-page")
    return _Asset.of(_SVG, (spec_of(game).cover or plain_cover)().encode())


@lru_cache(maxsize=16)
def _sprite(pack: Pack) -> _Asset:
    return _Asset.of(_SVG, presenters.sprite(pack).encode())


def _image(pack: Pack, name: str) -> _Asset:
    drawn = presenters.image(pack, name)
    if drawn is None:
        raise Refused("no-page")
    return _Asset.of(_SVG, drawn.encode())


def cover_url(game: str) -> str:
    return f"{ROOT}/site/{game_version(game)}/covers/{game}.svg"


def every_file() -> Iterator[tuple[str, bytes]]:
    """The address and content of all that pages name, but for a pack's pictures."""
    folders = {SITE_URL: _SITE_DIR, STATIC_URL: STATIC_DIR}
    for game in playable_games():
        folders[static_url(game)] = spec_of(game).static
        yield cover_url(game), _cover(game).plain
    for url, folder in folders.items():
        for name, path in _files(folder).items():
            yield f"{url}/{name}", path.read_bytes()


@router.get("/static/{version}/{name:path}")
async def table_file(visit: Visiting, version: str, name: str) -> Response:
    game, _, own = name.partition("/")
    if name not in _files(STATIC_DIR) and game in playable_games():
        return _file(spec_of(game).static, own).response(visit, version == game_version(game))
    return _file(STATIC_DIR, name).response(visit, version == ASSET_VERSION)


@router.get("/favicon.ico")
async def favicon(visit: Visiting) -> Response:
    return _file(STATIC_DIR, "favicon.svg").response(visit, False)


@router.get("/site/{version}/covers/{game}.svg")
async def cover(visit: Visiting, version: str, game: str) -> Response:
    return _cover(game).response(visit, version == game_version(game))


@router.get("/site/{version}/{name}")
async def site_file(visit: Visiting, version: str, name: str) -> Response:
    return _file(_SITE_DIR, name).response(visit, version == _SITE_VERSION)


@router.get("/s/{version}/{digest}")
async def sprite(visit: Visiting, version: str, digest: str) -> Response:
    pack = await _pack(visit, digest)
    asset = await visit.offload(_sprite, pack)
    return asset.response(visit, version == game_version(pack.game))


@router.get("/s/{version}/{digest}/{name}")
async def image(visit: Visiting, version: str, digest: str, name: str) -> Response:
    pack = await _pack(visit, digest)
    asset = await visit.offload(_image, pack, name)
    return asset.response(visit, version == game_version(pack.game))


@router.get("/photos/{photo}")
async def photo(
    visit: Visiting, photo: str, instead: Annotated[str, Query(alias="or")] = ""
) -> Response:
    """Only those who were shown a pack know its pictures' ids. `instead` names a drawing of one."""
    if not PHOTO_ID.fullmatch(photo):
        raise Refused("no-page")
    if data := (await visit.site.photos.get([photo])).get(photo):
        return Response(data, 200, {"cache-control": _OWN_FOR_GOOD}, media_type(photo))
    digest, _, name = instead.partition("/")
    asset = await visit.offload(_image, await _pack(visit, digest), name)
    # The picture may yet arrive.
    return asset.response(visit, current=False)


async def _pack(visit: Visit, digest: str) -> Pack:
    if not re.fullmatch(f"[0-9a-f]{{{DIGEST_SHOWN}}}", digest):
        raise Refused("no-page")
    defaults = map(default_pack, playable_games())
    built_in = chain(defaults, (course_of(game).pack for game in courses()))
    pack = next((each for each in built_in if each.digest.startswith(digest)), None)
    if pack is None:
        stored = await visit.site.store.pack_starting(digest)
        if stored is None or stored[0] not in playable_games():
            raise Refused("no-page")
        pack = await visit.offload(rules_of(stored[0]).pack_from, json.loads(stored[1]))
    return pack
