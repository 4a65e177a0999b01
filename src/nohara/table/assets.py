"""Where the scripts and stylesheets are, under addresses that change whenever they do."""

import sys
import zlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from nohara.core.pack import Pack
from nohara.plugin import spec_of

_FOLDER = Path(__file__).parent
STATIC_DIR = _FOLDER / "static"
TEMPLATES_DIR = _FOLDER / "templates"
ROOT = "." if sys.platform == "emscripten" else ""
"""The installable app lies under any path, so its pages name their files relatively."""
DIGEST_SHOWN = 12
"""How much of a pack's digest its sprite's address holds."""


def _checksum(files: Iterable[Path], checksum: int = 0) -> str:
    for file in sorted(files):
        if file.is_file():
            checksum = zlib.crc32(file.read_bytes(), checksum)
    return f"{checksum:08x}"


# Python files count too: they draw the sprites and the covers.
ASSET_VERSION = _checksum(
    [*STATIC_DIR.rglob("*.*"), *_FOLDER.glob("*.py"), *_FOLDER.with_name("art").rglob("*.py")]
)
STATIC_URL = f"{ROOT}/static/{ASSET_VERSION}"


@cache
def game_version(game: str) -> str:
    """A checksum that changes with a game's stylesheets and pictures."""
    spec = spec_of(game)
    files = [*spec.static.rglob("*.*"), *spec.folder.rglob("*.py")]
    return _checksum(files, int(ASSET_VERSION, 16))


def static_url(game: str) -> str:
    return f"{ROOT}/static/{game_version(game)}/{game}"


def _served(pack: Pack, name: str) -> str:
    sprite = f"/s/{game_version(pack.game)}/{pack.digest[:DIGEST_SHOWN]}"
    return f"{sprite}/{name}" if name else sprite


picture_url: Callable[[Pack, str], str] = _served
"""Where one picture of a pack is, or with no name its sprite. The installable app sets its own."""


def sprite_url(pack: Pack) -> str:
    return picture_url(pack, "")


def image_url(pack: Pack, name: str) -> str:
    return picture_url(pack, name)


def _served_photo(photo: str, instead: tuple[Pack, str] | None = None) -> str:
    query = f"?or={instead[0].digest[:DIGEST_SHOWN]}/{instead[1]}" if instead else ""
    return f"/photos/{photo}{query}"


photo_url: Callable[[str, tuple[Pack, str] | None], str] = _served_photo
"""Where a user's stored picture is. If it is not there, the address gives that drawing of that
pack `instead`. The installable app sets its own."""
