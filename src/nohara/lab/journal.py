"""The games that an unfinished run has played, kept in the user's cache folder."""

import json
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from nohara.bots import is_built_in
from nohara.bots.own import parsed
from nohara.core.messages import Json
from nohara.core.pack import digest_of
from nohara.lab.tally import Tally
from nohara.plugin import spec_of

_DECIDING_PACKAGES = ("core", "bots", "lab")


def cache_folder() -> Path:
    chosen = os.environ.get("NOHARA_CACHE")
    return (Path(chosen) if chosen else user_cache_path("nohara", appauthor=False)) / "runs"


@cache
def code_digest(game: str) -> str:
    """Games played before the rules or a bot changed must not be mixed with later ones."""
    root = Path(__file__).parent.parent
    folders = [*(root / name for name in _DECIDING_PACKAGES), spec_of(game).folder]
    return _digest_of_sources(
        file
        for folder in folders
        for file in sorted([*folder.rglob("*.py"), *folder.rglob("*.json")], key=Path.as_posix)
    )


def bots_digest(names: Iterable[str]) -> str:
    """Of users' bots: their modules, which are imported by now, and files named in settings."""
    files: list[str] = []
    for own in filter(None, (parsed(name) for name in names if not is_built_in(name))):
        files += [getattr(sys.modules.get(own.module), "__file__", None) or ""]
        files += own.settings.values()
    # Unlike Path's, this test takes any text, such as a setting too long to be a file's name.
    return _digest_of_sources(Path(file) for file in files if os.path.isfile(file))  # noqa: PTH113


def _digest_of_sources(files: Iterable[Path]) -> str:
    digest = sha256()
    for file in files:
        with suppress(OSError):
            digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


class Journal:
    """Which deals are still to play, and the totals of all the others."""

    def __init__(self, identity: Json, deals: int, seed: int) -> None:
        self.path = cache_folder() / f"{digest_of(identity)[:32]}.json"
        self.seed = seed
        self.tally = Tally()
        self.unplayed = [range(deals)]
        # A journal that cannot be read only costs the time to play its games again.
        with suppress(OSError, ValueError, KeyError, TypeError):
            self._read()

    def _read(self) -> None:
        kept = json.loads(self.path.read_bytes())
        content = kept["content"]
        if kept["digest"] == digest_of(content):
            self.seed = content["seed"]
            self.tally = Tally.from_json(content["tally"])
            self.unplayed = [range(*span) for span in content["unplayed"]]

    def deals_left(self) -> int:
        return sum(map(len, self.unplayed))

    def enter(self, played: range, tally: Tally) -> None:
        merged = Tally()
        merged.merge(self.tally)
        merged.merge(tally)
        unplayed = [
            part
            for span in self.unplayed
            for part in (
                range(span.start, min(span.stop, played.start)),
                range(max(span.start, played.stop), span.stop),
            )
            if part
        ]
        # Both change in one step, so that Ctrl-C cannot leave a game counted twice.
        self.tally, self.unplayed = merged, unplayed

    def save(self) -> bool:
        """False if the folder cannot be written, which is no reason to stop the games."""
        content = {
            "seed": self.seed,
            "unplayed": [(span.start, span.stop) for span in self.unplayed],
            "tally": self.tally.to_json(),
        }
        temporary = self.path.with_suffix(f".{os.getpid()}.tmp")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            text = json.dumps({"digest": digest_of(content), "content": content})
            temporary.write_text(text, encoding="utf-8")
            temporary.replace(self.path)
        except OSError:
            return False
        return True

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
