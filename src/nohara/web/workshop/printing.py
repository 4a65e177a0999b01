"""Printing what is in the library. The page's script turns the printout into a PDF."""

from typing import Annotated, Literal

from fastapi import APIRouter, Form, Response
from fastapi.responses import JSONResponse

from nohara.core.pack import Pack
from nohara.table.printing.choices import CARD_SIZES, PAPERS, card_size, paper_named
from nohara.table.printing.pieces import Size
from nohara.table.printing.printout import printout, require_printing
from nohara.text import Words
from nohara.web.rendering import page
from nohara.web.visit import Visiting

router = APIRouter(include_in_schema=False)


@router.get("/workshop/{item_id}/print")
async def form(visit: Visiting, item_id: str) -> Response:
    resolved = await visit.site.library.resolve(visit.player, item_id)
    require_printing(resolved.item.game)
    papers = {name: visit.words(f"print.page.{name}") for name in PAPERS}
    cards = {size: f"{size.replace('x', ' × ')} mm" for size in CARD_SIZES}
    return page(visit, "workshop/print.html", item=resolved.item, papers=papers, cards=cards)


@router.post("/api/workshop/{item_id}/printout")
async def pages(
    visit: Visiting,
    item_id: str,
    what: Annotated[Literal["new", "all"], Form()],
    paper: Annotated[str, Form()],
    card: Annotated[str, Form()],
    language: Annotated[Literal["en", "ja"], Form()],
) -> Response:
    sizes = paper_named(paper), card_size(card)
    visit.site.uploads.spend(visit.address)
    resolved = await visit.site.library.resolve(visit.player, item_id)
    pack = await visit.site.photos.into(resolved.pack)
    owned = await visit.site.photos.into(resolved.base) if what == "new" else None
    return await visit.offload(_answer, visit.words, pack, language, *sizes, owned)


def _answer(
    words: Words, pack: Pack, language: str, paper: Size, card: Size, owned: Pack | None
) -> Response:
    made = printout(pack, language, paper, card, owned)
    return JSONResponse(vars(made) | {"ready": words("print.page.ready", count=made.sheets)})
