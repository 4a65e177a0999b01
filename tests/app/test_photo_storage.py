"""Pictures in the app's database, with the app's Python run in CPython."""

import json
import time

import pytest

import nohara
from nohara.app import photos
from nohara.live.errors import Refused
from nohara.play import records
from nohara.workshop.photos import UNUSED_SECONDS
from tests.app.test_backups import anyio_backend, device
from tests.server.test_photos import DATA, PACK, PHOTO, blob

__all__ = ["anyio_backend", "device"]

pytestmark = pytest.mark.anyio


async def with_a_game(made):
    await made.application.site.photos.keep("me", PACK.photos)
    await made.bring_in(records.dumps(nohara.new_game("meadow", 1, pack=PACK).record()))
    return made


async def test_they_go_with_the_file_of_all_games_and_a_damaged_one_is_left_out(device):
    saved = json.loads(await (await with_a_game(await device())).backup())
    other = await device()
    await other.bring_in(json.dumps(saved | {"photos": ["?", "AAAA", *saved["photos"]]}))
    assert await other.application.photos.get([PHOTO]) == {PHOTO: DATA}
    assert list(other.application.photos.urls) == [PHOTO]


async def test_only_those_that_nothing_has_used_for_a_week_are_removed(device):
    kept, spare = (await with_a_game(await device())).application.photos, blob("a", 1)
    await kept.add("me", spare, time.time())
    await kept.sweep(time.time() + UNUSED_SECONDS - 60)
    assert len(await kept.every_file()) == 2
    await kept.sweep(time.time() + UNUSED_SECONDS + 60)
    assert await kept.get([PHOTO, *spare]) == {PHOTO: DATA}


async def test_unused_ones_give_way_before_the_room_runs_out(device, monkeypatch):
    monkeypatch.setattr(photos, "PHOTO_MEGABYTES", 1)
    kept = (await with_a_game(await device())).application.photos
    later = time.time() + 3600
    await kept.add("me", blob("a", 900), 0)
    await kept.add("me", blob("b", 900), later)
    with pytest.raises(Refused, match="may take 1 MB"):
        await kept.add("me", blob("c", 900), later)
    assert (await kept.get([PHOTO, *blob("a", 0), *blob("c", 0)])).keys() == {PHOTO}
