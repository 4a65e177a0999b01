"""The library's pages: what a player has, and making, deleting and downloading it."""

from typing import Annotated

from fastapi import APIRouter, Form, Response

from nohara.core.errors import NoharaError
from nohara.live.errors import Refused
from nohara.sheets import SUFFIXES
from nohara.sheets.bundles import PICTURE_SUFFIXES
from nohara.web.problems import sentence
from nohara.web.rendering import attachment, page, see_other
from nohara.web.statuses import status_of
from nohara.web.visit import Visit, Visiting
from nohara.workshop import beginnings, exporting
from nohara.workshop.items import MAX_ITEM_NAME_LENGTH, MAX_ITEMS
from nohara.workshop.library import editable_games

Field = Annotated[str, Form()]

router = APIRouter(prefix="/workshop", include_in_schema=False)


def require_editable(visit: Visit, game: str) -> None:
    visit.require_passphrase()
    if game not in editable_games():
        raise Refused("no-page")


async def show(visit: Visit, error: NoharaError | None = None) -> Response:
    visit.require_passphrase()
    return page(
        visit,
        "workshop/library.html",
        status_of(error) if error else 200,
        own_address="/workshop",
        games=editable_games(),
        items=await visit.site.library.items(visit.player),
        limit=MAX_ITEMS,
        suffixes=(*SUFFIXES, *PICTURE_SUFFIXES),
        problem=sentence(error, visit.words) if error else "",
    )


@router.get("")
async def library(visit: Visiting) -> Response:
    return await show(visit)


@router.get("/new/{game}")
async def form(visit: Visiting, game: str, original: str = "") -> Response:
    require_editable(visit, game)
    return page(
        visit,
        "workshop/new.html",
        game=game,
        items=await visit.site.library.items(visit.player, game),
        original=original,
        longest=MAX_ITEM_NAME_LENGTH,
    )


@router.post("/new/{game}")
async def create(
    visit: Visiting,
    game: str,
    start: Field,
    name: Field = "",
    base: Field = "",
    original: Field = "",
) -> Response:
    require_editable(visit, game)
    visit.site.uploads.spend(visit.address)
    library, is_addon = visit.site.library, start == "addon"
    usual = visit.words("workshop.new.addon-name" if is_addon else "workshop.new.pack-name")
    try:
        if start == "copy":
            opened = await library.open(visit.player, original)
            model, rows = opened.item, opened.rows
            game, usual, is_addon, base = model.game, model.name, model.is_addon, model.base
        else:
            rows = beginnings.rows(game, start)
        name, base = name.strip() or usual, base if is_addon else ""
        item = await library.create(visit.player, game, name, rows, is_addon, base)
    except Refused as error:
        return await show(visit, error)
    return see_other(f"/workshop/{item.id}")


@router.post("/{item_id}/delete")
async def delete(visit: Visiting, item_id: str) -> Response:
    try:
        await visit.site.library.delete(visit.player, item_id)
    except Refused as error:
        return await show(visit, error)
    return see_other("/workshop")


@router.get("/{item_id}/download")
async def download(visit: Visiting, item_id: str) -> Response:
    opened = await visit.site.library.open(visit.player, item_id)
    visit.site.uploads.spend(visit.address)
    photos = await visit.site.photos.get(opened.photos)
    return attachment(*await visit.offload(exporting.file_of, opened, photos, visit.words.language))
