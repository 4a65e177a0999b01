"""The form that sets a game up."""

import asyncio
import random
import unicodedata
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from starlette.datastructures import FormData, UploadFile

from nohara.bots import LEVELS
from nohara.core.errors import NoharaError
from nohara.core.messages import Json
from nohara.core.pack import Pack
from nohara.live import setup
from nohara.live.errors import Refused
from nohara.live.limits import MAX_CLOCK_SECONDS, MIN_CLOCK_SECONDS
from nohara.live.playable import playable_games
from nohara.live.setup import HUMAN, OPEN
from nohara.live.table import STAND_IN
from nohara.play import packs
from nohara.play.start import usual_players
from nohara.plugin import default_pack, rules_of
from nohara.server.web.problems import sentence
from nohara.server.web.rendering import attachment, page, see_other
from nohara.server.web.statuses import status_of
from nohara.server.web.visit import Visit, Visiting
from nohara.sheets import PackError
from nohara.sheets.grids import MOST_TABLES
from nohara.text import narrator

NOBODY = "nobody"

_PRESETS = {"bots": STAND_IN, "friends": OPEN, "screen": HUMAN}
"""Who the form seats beside the visitor."""
_CLOCKS = (60, 120, 300, 3600, 24 * 3600, 3 * 24 * 3600)
_PROBLEMS_SHOWN = 100
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

router = APIRouter(prefix="/new/{game}", include_in_schema=False)


@dataclass
class SeatChoice:
    kind: str
    name: str = ""
    options: dict[str, str] = field(default_factory=dict)
    """The id chosen for each option that is set seat by seat; empty for any."""


@dataclass
class Filled:
    """The form as it was filled in, so that it can be shown again with nothing lost."""

    seats: list[SeatChoice]
    options: Json
    """A number is still the text that was typed."""
    shuffle: bool = False
    clock: str = ""
    seed: str = ""
    files: list[UploadFile] = field(default_factory=list)


def _default_options(game: str) -> Json:
    if game not in playable_games():
        raise Refused("no-page")
    rules = rules_of(game)
    return rules.checked_options(rules.schema.default(), rules.player_counts[-1], {})


def _seat_options(game: str) -> list[str]:
    choices = rules_of(game).choices(default_pack(game))
    return [name for name in choices if choices[name].per_seat]


def _read(game: str, form: FormData) -> Filled:
    def texts(name: str) -> list[str]:
        return [value for value in form.getlist(name) if isinstance(value, str)]

    def text(name: str, index: int = 0) -> str:
        return "".join(texts(name)[index : index + 1])

    options: Json = {}
    for name, default in _default_options(game).items():
        if isinstance(default, bool):
            options[name] = name in form
        elif isinstance(default, int):
            options[name] = text(name) or str(default)
        else:
            options[name] = "".join(texts(name))
    files = [] if "without-pack" in form else form.getlist("pack")
    return Filled(
        seats=[
            SeatChoice(
                kind, text("name", row), {name: text(name, row) for name in _seat_options(game)}
            )
            for row, kind in enumerate(texts("seat"))
        ],
        options=options,
        shuffle="shuffle" in form,
        clock=text("clock"),
        seed=text("seed").strip(),
        files=[each for each in files if isinstance(each, UploadFile) and each.size],
    )


def _number(text: str, label: str) -> int:
    digits = unicodedata.normalize("NFKC", text).strip()
    if not digits.isdecimal() or len(digits) > 39:
        raise Refused("not-a-number", label=label)
    return int(digits)


async def _start(visit: Visit, game: str, filled: Filled) -> str:
    words = visit.words.of_game(game)
    seats = [seat for seat in filled.seats if seat.kind != NOBODY]
    if filled.shuffle:
        random.SystemRandom().shuffle(seats)
    options = dict(filled.options)
    for name, default in _default_options(game).items():
        if type(default) is int:
            options[name] = _number(options[name], words(f"{game}.option.{name}"))
    for name in _seat_options(game):
        options[name] = [seat.options[name] or None for seat in seats]
    if filled.seed:
        options["seed"] = _number(filled.seed, words("server.new.seed"))
    clock = _number(filled.clock, words("server.new.clock")) if filled.clock else None
    if clock is not None and not MIN_CLOCK_SECONDS <= clock <= MAX_CLOCK_SECONDS:
        raise Refused("invalid", detail=words("server.new.clock"))
    kinds, names = [seat.kind for seat in seats], [seat.name for seat in seats]
    room = setup.room_of(kinds, names, clock)
    begun = setup.game_for(game, room, options, await _pack(visit, game, filled.files))
    return (await visit.live.lobby.create(begun, room, visit.cookie)).id


async def _pack(visit: Visit, game: str, uploads: list[UploadFile]) -> Pack | None:
    if not uploads:
        return None
    visit.site.uploads.spend(visit.address)
    files = [(upload.filename or "", await upload.read()) for upload in uploads]
    return await asyncio.to_thread(packs.load_upload, game, files, visit.words.language)


def _form(visit: Visit, game: str, filled: Filled, error: NoharaError | None = None) -> Response:
    rules, words = rules_of(game), visit.words.of_game(game)
    pack, rows = rules.schema.default(), rules.player_counts[-1]
    named = narrator(pack, words.language)
    found = error.problems if isinstance(error, PackError) else []
    problem = sentence(error, words) if error else ""
    return page(
        visit,
        "new.html",
        status_of(error) if error else 200,
        game=game,
        filled=filled,
        seats=[*filled.seats, *[SeatChoice(NOBODY)] * rows][:rows],
        counts=rules.player_counts,
        kinds=[HUMAN, OPEN, *LEVELS, NOBODY],
        t=words,
        named=named,
        offered=rules.choices(pack),
        has_components=bool(rules.schema.sheets),
        clocks=_CLOCKS,
        problem=words("server.new.pack-unusable", count=len(found)) if found else problem,
        pack_problems=[
            packs.describe(each, game, words.language) for each in found[:_PROBLEMS_SHOWN]
        ],
        more_problems=max(0, len(found) - _PROBLEMS_SHOWN),
    )


@router.get("")
async def form(
    visit: Visiting, game: str, preset: Annotated[str, Query(alias="company")] = "bots"
) -> Response:
    options = _default_options(game)
    rivals = [_PRESETS.get(preset, STAND_IN)] * (usual_players(rules_of(game)) - 1)
    return _form(visit, game, Filled([SeatChoice(kind) for kind in (HUMAN, *rivals)], options))


@router.post("")
async def start(visit: Visiting, request: Request, game: str) -> Response:
    async with request.form(max_files=MOST_TABLES, max_fields=100) as posted:
        filled = _read(game, posted)
        try:
            visit.site.new_tables.spend(visit.address)
            return see_other(f"/t/{await _start(visit, game, filled)}")
        except NoharaError as error:
            return _form(visit, game, filled, error)


@cache
def _workbook(game: str, language: str) -> bytes:
    return packs.workbook(rules_of(game).schema.default(), language)


@router.get("/pack.xlsx")
async def default_workbook(visit: Visiting, game: str) -> Response:
    if game not in playable_games():
        raise Refused("no-page")
    content = await asyncio.to_thread(_workbook, game, visit.words.language)
    return attachment(content, f"nohara-{game}.xlsx", _XLSX)
