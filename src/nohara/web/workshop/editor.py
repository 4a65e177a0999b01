"""The editor's page, and the calls that its script makes."""

from dataclasses import asdict
from itertools import chain
from typing import Annotated

from fastapi import APIRouter, Body, Response, UploadFile
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from nohara.art.icons import INTERFACE
from nohara.core.messages import Json
from nohara.live.errors import Refused
from nohara.play.pack_words import PackWords
from nohara.plugin import default_pack, spec_of
from nohara.sheets import PackError
from nohara.sheets.grids import MOST_ROWS
from nohara.table.assets import static_url
from nohara.table.editing import editing
from nohara.table.markup import icon_sheet
from nohara.table.printing.printout import can_print
from nohara.text.words import catalogue
from nohara.web.rendering import page
from nohara.web.statuses import status_of
from nohara.web.visit import Visiting
from nohara.web.workshop.library import require_editable
from nohara.workshop import faces
from nohara.workshop.edits import Cells, Edit
from nohara.workshop.forms import forms
from nohara.workshop.items import MAX_ITEM_NAME_LENGTH
from nohara.workshop.problems import described
from nohara.workshop.rows import Rows, photos_in, rows_of

_SAID = "workshop.script."
_MOST_FACES = 24
_MOST_RELATED = 200

router = APIRouter(include_in_schema=False)


class Changes(BaseModel):
    version: int
    """The last that the page knows of."""
    edits: Annotated[list[Edit], Field(max_length=2 * MOST_ROWS)]


class Wanted(BaseModel):
    sheet: str
    rows: Annotated[list[Cells], Field(max_length=_MOST_FACES)]
    related: dict[str, Annotated[list[Cells], Field(max_length=_MOST_RELATED)]]


def _listed(rows: Rows) -> Json:
    """As pairs, since a script's objects do not always keep their order."""
    return {name: list(rows[name].items()) for name in rows}


@router.get("/workshop/{item_id}")
async def editor(visit: Visiting, item_id: str) -> Response:
    library, language = visit.site.library, visit.words.language
    opened = await library.open(visit.player, item_id)
    item, spec = opened.item, spec_of(opened.item.game)
    under = await library.open(visit.player, item.base) if item.base else None
    base = under.rows if under else rows_of(default_pack(item.game)) if item.is_addon else {}
    sheets = forms(item.game, language)
    return page(
        visit,
        "workshop/editor.html",
        t=visit.words.of_game(item.game),
        item=item,
        can_print=can_print(item.game),
        base_name=under.item.name if under else "",
        sheets=sheets,
        can_test=bool(spec.study),
        longest=MAX_ITEM_NAME_LENGTH,
        icons=icon_sheet(INTERFACE | spec.icons() if spec.icons else INTERFACE),
        stylesheets=[
            f"{static_url(item.game)}/{name}" for name in editing(item.game, language).stylesheets
        ],
        state={
            "id": item.id,
            "game": item.game,
            "version": item.version,
            "sheets": sheets,
            "rows": _listed(opened.rows),
            "base": {name: list(base[name].values()) for name in base},
            "words": {
                key.removeprefix(_SAID): text
                for key, text in catalogue(language).items()
                if key.startswith(_SAID)
            },
            "problems": described(item.game, await library.check(opened), language),
        },
    )


@router.post("/api/workshop/{item_id}/edits")
async def save(visit: Visiting, item_id: str, changes: Changes) -> Response:
    """The rows come back if another page has changed them meanwhile."""
    visit.site.edits.spend(visit.address)
    saved = await visit.site.library.edit(visit.player, item_id, changes.edits)
    is_alone = saved.item.version == changes.version + bool(changes.edits)
    return JSONResponse(
        {
            "version": saved.item.version,
            "rows": None if is_alone else _listed(saved.rows),
            "conflicts": [asdict(each) for each in saved.conflicts],
            "problems": described(saved.item.game, saved.checked, visit.words.language),
        }
    )


@router.post("/api/workshop/{item_id}/name")
async def rename(visit: Visiting, item_id: str, name: Annotated[str, Body(embed=True)]) -> Response:
    visit.site.edits.spend(visit.address)
    return JSONResponse({"name": await visit.site.library.rename(visit.player, item_id, name)})


@router.post("/api/workshop/{item_id}/photos")
async def add_photo(visit: Visiting, item_id: str, photo: UploadFile) -> Response:
    """It is stored for the page to name in a cell."""
    visit.require_passphrase()
    await visit.site.library.open(visit.player, item_id)
    visit.site.photo_uploads.spend(visit.address)
    try:
        stored = await visit.site.photos.add(visit.player, photo.filename or "", await photo.read())
    except PackError as error:
        (problem,) = error.problems
        detail = PackWords(visit.words.language).message(problem)
        return JSONResponse({"code": problem.code, "detail": detail}, status_of(error))
    return JSONResponse({"id": stored})


@router.post("/api/workshop/{game}/faces")
async def draw(visit: Visiting, game: str, wanted: Wanted) -> Response:
    require_editable(visit, game)
    visit.site.edits.spend(visit.address)
    language = visit.words.language
    if wanted.sheet not in editing(game, language).drawn:
        raise Refused("no-page")
    await visit.site.photos.show(photos_in(chain(wanted.rows, *wanted.related.values())))
    return JSONResponse(
        await visit.offload(faces.draw, game, language, wanted.sheet, wanted.rows, wanted.related)
    )
