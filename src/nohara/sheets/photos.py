"""Users' own pictures: their limits, and their ids, which are made of their content."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256

from nohara.core.pack import Pack, Sheets
from nohara.sheets import photo_formats as formats
from nohara.sheets.cells import PHOTO_ID
from nohara.sheets.grids import MEGABYTE
from nohara.sheets.photo_formats import JPEG, PNG, WEBP, Survey
from nohara.sheets.problems import refuse
from nohara.sheets.schema import PackSchema

MOST_PHOTOS = 1000
"""In a pack or an add-on."""
MOST_PHOTO_BYTES = 25 * MEGABYTE
MOST_MEGAPIXELS = {JPEG: 64, PNG: 25, WEBP: 25}
"""Only a JPEG can be made smaller while it is decoded."""
LONGEST_SIDES = {JPEG: 1050, PNG: 700}
"""As stored: a card at 300 dots to the inch. PNG, which takes far more room, keeps transparency."""
MEDIA_TYPES = {"jpg": "image/jpeg", "png": "image/png"}

_MOST_STORED_BYTES = 2 * MEGABYTE
_LONGEST_GIVEN_SIDE = 30_000


def prepared(name: str, data: bytes) -> tuple[str, bytes]:
    """A picture's id and its stored form: upright, small and without metadata.

    One that has that form already stays as it is, so that a pack keeps its digest and its
    sharpness however often it is exported. Raises `PackError`.
    """
    found = surveyed(name, data)
    with _decoding(name):
        is_stored = is_stored_form(found, data)
        # The app has no Pillow. There the browser has done this, for whatever needed it.
        if sys.platform != "emscripten":
            from nohara.sheets import photo_encoding

            image = photo_encoding.decoded(data, found, LONGEST_SIDES[JPEG])
            if not is_stored:
                data = formats.stored_form(photo_encoding.encoded(image, LONGEST_SIDES))
        elif not is_stored:
            raise ValueError("the browser could not decode it")
        found = formats.survey(data)
    suffix = "jpg" if found.format == JPEG else "png"
    return f"{sha256(data).hexdigest()[:32]}-{found.width}x{found.height}.{suffix}", data


def surveyed(name: str, data: bytes) -> Survey:
    """Raises `PackError` for all that can be refused without decoding."""
    if len(data) > MOST_PHOTO_BYTES:
        raise refuse("photo-too-large", name, most=MOST_PHOTO_BYTES // MEGABYTE)
    if not formats.format_of(data):
        raise refuse("photo-heic" if formats.is_heic(data) else "photo-format", name)
    with _decoding(name):
        found = formats.survey(data)
    if found.is_animated:
        raise refuse("photo-animated", name)
    most = MOST_MEGAPIXELS[found.format]
    if found.pixels > most * 10**6 or max(found.width, found.height) > _LONGEST_GIVEN_SIDE:
        size = f"{found.width} × {found.height}"
        raise refuse("photo-too-many-pixels", name, size=size, most=most)
    if not found.pixels:
        raise refuse("photo-damaged", name)
    return found


def is_stored_form(found: Survey, data: bytes) -> bool:
    is_small = max(found.width, found.height) <= LONGEST_SIDES.get(found.format, 0)
    return is_small and len(data) <= _MOST_STORED_BYTES and formats.stored_form(data) == data


def photo_ids(schema: PackSchema[Pack], sheets: Sheets) -> set[str]:
    """The pictures that the rows name. They need not be valid rows."""
    cells = (
        row.get(column)
        for sheet in schema.sheets
        for column in sheet.photo_columns
        for row in sheets.get(sheet.name, [])
    )
    return {cell for cell in cells if isinstance(cell, str) and PHOTO_ID.fullmatch(cell)}


def size_of(photo: str) -> tuple[int, int]:
    """The width and height of the picture with that id."""
    width, height = photo.partition("-")[2].partition(".")[0].split("x")
    return int(width), int(height)


def media_type(photo: str) -> str:
    return MEDIA_TYPES[photo.rpartition(".")[2]]


@contextmanager
def _decoding(name: str) -> Iterator[None]:
    try:
        yield
    # Pillow says SyntaxError of a broken PNG.
    except (ValueError, OSError, SyntaxError, EOFError) as error:
        raise refuse("photo-damaged", name) from error
