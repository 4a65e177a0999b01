"""The library in the app's storage and its backup, with the app's Python run in CPython."""

import json
import re

import pytest

from tests.app.test_backups import anyio_backend, device
from tests.server.library import FOX, state_of

__all__ = ["anyio_backend", "device"]

pytestmark = pytest.mark.anyio


async def make(phone, name, start="addon", base=""):
    form = {"start": start, "name": name, "base": base}
    made = await phone.ask("POST", "/workshop/new/meadow", data=form)
    return made.headers["location"].rpartition("/")[2]


async def put(phone, item, before, after):
    edits = [{"sheet": "cards", "key": "a", "before": before, "after": after}]
    return await phone.ask(
        "POST", f"/api/workshop/{item}/edits", json={"version": 0, "edits": edits}
    )


async def shelf(phone):
    """By name, each item's last card and that of its base."""
    listed = (await phone.ask("GET", "/workshop")).text
    found = {}
    for path, name in re.findall(r'"entry" href="(.*?)".*?<bdi>(.*?)<', listed, re.S):
        state = state_of((await phone.ask("GET", path)).text)
        found[name] = state["rows"]["cards"][-1][1], state["base"].get("cards", [None])[-1]
    return found


async def test_the_backup_holds_the_library_and_replaces_nothing(device):
    old, new = await device(), await device()
    box = await make(old, "Box", "default")
    addon = await make(old, "Tame", base=box)
    first, second = FOX | {"points": "1"}, FOX | {"points": "2"}
    await put(old, box, None, FOX)
    await put(old, addon, None, first)
    assert 'href="/backup"' in (await old.ask("GET", "/")).text
    backup = await old.backup()
    assert "2 packs and add-ons" in (await new.bring_in(backup)).text
    assert await shelf(new) == {"Box": (FOX, None), "Tame": (first, FOX)}
    await put(old, addon, first, second)
    for _ in range(2):
        await old.bring_in(backup)
    assert await shelf(old) == {"Box": (FOX, None), "Tame": (second, FOX), "Tame 2": (first, FOX)}


async def test_a_damaged_item_is_named_and_the_others_come_in(device):
    old, new = await device(), await device()
    for name in ("Sound", "Spoilt"):
        await put(old, await make(old, name), None, FOX)
    backup = json.loads(await old.backup())
    next(it for it in backup["library"] if it["name"] == "Spoilt")["rows"]["dice"] = {}
    assert "“Spoilt” was left out" in (await new.bring_in(json.dumps(backup).encode())).text
    assert list(await shelf(new)) == ["Sound"]


async def test_a_full_store_refuses_a_change_and_deleting_leaves_nothing(device):
    phone = await device()
    item = await make(phone, "Foxes")
    await put(phone, item, None, FOX)
    phone.refusal = "store-full"
    assert (await put(phone, item, FOX, None)).status_code == 503
    phone.refusal = ""
    assert (await shelf(phone))["Foxes"][0] == FOX
    await phone.ask("POST", f"/workshop/{item}/delete")
    assert phone.values == {}
