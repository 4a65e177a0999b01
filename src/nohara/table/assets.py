"""Where the scripts and stylesheets are, under addresses that change whenever they do."""

import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from nohara.core.pack import Pack
from nohara.plugin import spec_of

_FOLDER = Path(__file__).parent
STATIC_DIR = _FOLDER / "static"
TEMPLATES_DIR = _FOLDER / "templates"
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
STATIC_URL = f"/static/{ASSET_VERSION}"


@cache
def game_version(game: str) -> str:
    """A checksum that changes with a game's stylesheets and pictures."""
    spec = spec_of(game)
    files = [*spec.static.rglob("*.*"), *spec.folder.rglob("*.py")]
    return _checksum(files, int(ASSET_VERSION, 16))


def static_url(game: str) -> str:
    return f"/static/{game_version(game)}/{game}"


def sprite_url(pack: Pack) -> str:
    return f"/s/{game_version(pack.game)}/{pack.digest[:DIGEST_SHOWN]}"
