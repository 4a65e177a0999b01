"""All of the app's games and packs as one file, and bringing them back."""

import json
import re
from base64 import b64decode
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Final, Literal

from pydantic import BaseModel, ValidationError

from nohara.app.storage import BrowserStorage
from nohara.core.errors import NoharaError
from nohara.core.pack import Pack
from nohara.live import setup, tokens
from nohara.live.documents import Opening, Progress, Room, Summary
from nohara.live.errors import Refused
from nohara.live.playable import playable_games
from nohara.live.storage import Row
from nohara.live.tables import Tables
from nohara.play import record_json
from nohara.plugin import rules_of
from nohara.sheets import PackError
from nohara.sheets.photos import prepared
from nohara.workshop.backups import SavedItem

FORMAT: Final = "nohara-games"
VERSION = 1

# An editor may have moved it, and a file that is cut short is no JSON.
_CLAIM = re.compile(rf'"format"\s*:\s*"{FORMAT}"')


class _Heading(BaseModel):
    format: Literal["nohara-games"]
    version: int


class Backup(_Heading):
    lessons: str
    """The lessons' cookie."""
    packs: dict[str, Any]
    """Each one's sheets, by its digest."""
    tables: list[Row]
    library: list[SavedItem] = []
    photos: list[str] = []
    """The pictures of both, in Base64."""


@dataclass(frozen=True)
class Restored:
    added: int
    kept: int
    """Those that were here already, as far along or further."""
    damaged: int


async def dumps(storage: BrowserStorage, lessons: str, library: list[SavedItem]) -> bytes:
    rows = await storage.rows()
    digests = sorted({row.pack for row in rows})
    packs = {each: json.loads(await storage.sheets(each) or "null") for each in digests}
    backup = Backup(
        format=FORMAT,
        version=VERSION,
        lessons=lessons,
        packs=packs,
        tables=rows,
        library=library,
        photos=await storage.photos.every_file(),
    )
    return backup.model_dump_json().encode()


def loads(content: bytes) -> Backup | None:
    """None if it does not claim to be a backup."""
    text = record_json.text_of(content)
    if not _CLAIM.search(text):
        return None
    try:
        if _Heading.model_validate_json(text).version > VERSION:
            raise Refused("backup-newer")
        return Backup.model_validate_json(text)
    except ValidationError:
        raise Refused("backup-damaged") from None


def photos_of(backup: Backup) -> dict[str, bytes]:
    """By their ids, which are made anew. A card whose picture is damaged shows our drawing."""
    found = {}
    for text in backup.photos:
        with suppress(ValueError, PackError):
            photo, found[photo] = prepared("", b64decode(text))
    return found


async def restore(backup: Backup, storage: BrowserStorage, tables: Tables) -> Restored:
    """Nothing here is lost: a game that went another way in the file is added as a second game."""
    packs = _packs(backup)
    sound = [row for row in backup.tables if (row.game, row.pack) in packs and _is_sound(row)]
    here = {row.id: row for row in await storage.rows()}
    lines: dict[str, list[Row]] = {}
    for row in here.values():
        lines.setdefault(row.host_token, []).append(row)
    new: dict[str, Row] = {}
    for row in sound:
        # A copy has an id of its own, but keeps the token.
        relatives = lines.get(row.host_token, [])
        if any(_continues(each, row) for each in relatives):
            continue
        behind = next((each for each in relatives if _continues(row, each)), None)
        if behind:
            row = replace(row, id=behind.id, version=max(row.version, behind.version) + 2)
        if row.id in new or (row.id in here and not behind):
            row = replace(row, id=tokens.new_table_id())
        new[row.id] = row
    await storage.add_all(new.values(), [packs[row.game, row.pack] for row in new.values()])
    for table_id in new:
        tables.close(table_id)
    return Restored(len(new), len(sound) - len(new), len(backup.tables) - len(sound))


def _packs(backup: Backup) -> dict[tuple[str, str], Pack]:
    """Those that are what their digests say. A false one would spoil later games too."""
    wanted: Iterable[tuple[str, str]] = {(row.game, row.pack) for row in backup.tables}
    found = {}
    for game, digest in wanted:
        if game in playable_games() and digest in backup.packs:
            try:
                pack = rules_of(game).pack_from(backup.packs[digest])
            except NoharaError:
                continue
            found[game, pack.digest] = pack
    return found


def _is_sound(row: Row) -> bool:
    """Its moves are checked when the game is opened, which says so if they are damaged."""
    try:
        Opening.model_validate_json(row.start)
        Progress.model_validate_json(row.progress)
        Summary.model_validate_json(row.summary)
        for seat in Room.model_validate_json(row.room).seats:
            # Any other name would be imported as code.
            if seat.bot:
                setup.checked_bot(seat.bot)
    except (ValidationError, NoharaError):
        return False
    return tokens.is_table_id(row.id)


def _continues(later: Row, earlier: Row) -> bool:
    """Whether the one holds all that was played in the other."""
    long, short = (Progress.model_validate_json(row.progress) for row in (later, earlier))
    if not short.resignations.items() <= long.resignations.items():
        return False
    played = len(short.moves)
    redeals = {at: seed for at, seed in long.redeals.items() if at < played or at in short.redeals}
    return (later.start, long.moves[:played], redeals) == (
        earlier.start,
        short.moves,
        short.redeals,
    )
