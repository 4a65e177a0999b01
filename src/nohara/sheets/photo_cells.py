"""Putting, in place of each file's name in a picture's cell, the id of its prepared picture."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from nohara.sheets.bundles import Bundle, PictureFile
from nohara.sheets.cells import PHOTO_ID
from nohara.sheets.photos import MOST_PHOTOS, prepared
from nohara.sheets.problems import PackError, Problem, quote
from nohara.sheets.rows import Sheet
from nohara.sheets.tables import Tables

_LONGEST_PATH = 500


def with_photos(tables: Tables, sheets: Sequence[Sheet[Any]], bundle: Bundle) -> Tables:
    rows = {name: [(number, dict(it)) for number, it in each] for name, each in tables.rows.items()}
    problems, photos = list(tables.problems), {}
    wanted: dict[int, tuple[PictureFile, list[tuple[dict[str, object], Problem]]]] = {}
    for sheet in sheets:
        for number, cells in rows.get(sheet.name, []):
            for column in (each for each in sheet.photo_columns if each in cells):
                typed = _text(sheet.filled({column: cells[column]}).get(column, ""))
                # An id without its file stays, since a server may have that picture.
                cells[column] = typed if PHOTO_ID.fullmatch(typed) else ""
                if not typed:
                    continue
                place = Problem(
                    "photo-missing", {"found": quote(typed)}, sheet.name, number, column
                )
                files = bundle.find(typed)
                if len(files) == 1:
                    wanted.setdefault(id(files[0]), (files[0], []))[1].append((cells, place))
                elif files:
                    values = place.values | {"choices": [quote(it.names[0]) for it in files[:5]]}
                    problems.append(replace(place, code="photo-ambiguous", values=values))
                else:
                    problems.append(replace(place, warning=True))
    if len(wanted) > MOST_PHOTOS:
        problems.append(Problem("past-photo-limit", {"most": MOST_PHOTOS}))
        wanted.clear()
    for file, uses in wanted.values():
        try:
            photo, photos[photo] = prepared(file.names[0], file.read())
        except PackError as error:
            (fault,) = error.problems
            problems += [
                replace(place, code=fault.code, values=fault.values | place.values)
                for _, place in uses
            ]
        else:
            for cells, place in uses:
                cells[place.column] = photo
    return replace(
        tables,
        rows={name: [*each] for name, each in rows.items()},
        problems=problems,
        photos=photos,
    )


def _text(cell: object) -> str:
    """A spreadsheet makes a number of a name such as 12."""
    return (f"{cell:.15g}" if isinstance(cell, float) else str(cell))[:_LONGEST_PATH].strip()
