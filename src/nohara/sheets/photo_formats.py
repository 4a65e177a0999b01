"""What a picture's file says of itself, found without decoding it; and the form that we store.

It needs no Pillow, which the installable app lacks.
"""

import re
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

JPEG, PNG, WEBP = "JPEG", "PNG", "WEBP"

_PNG = b"\x89PNG\r\n\x1a\n"
_MOST_PARTS = 50_000
_MOST_SCANS = 100
"""Each scan of a progressive JPEG is a pass over the whole picture. Cameras write about ten."""

_MARKER = re.compile(b"\xff[\xc0-\xcf\xd9-\xfe]")
_END, _SCAN = 0xD9, 0xDA
_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
_DRAWN_SEGMENTS = _FRAMES | {0xC4, 0xDB, 0xDD, _SCAN, _END}
_DRAWN_CHUNKS = (b"PLTE", b"tRNS", b"IDAT", b"IEND")

_JPEG_HEAD = b"\xff\xd8\xff\xe0\x00\x10JFIF\0\1\1\0\0\1\0\1\0\0\xff\xfe\x00\x08nohara"
_MARK = b"tEXtSoftware\0nohara"
_PNG_MARK = struct.pack(">I", len(_MARK) - 4) + _MARK + struct.pack(">I", zlib.crc32(_MARK))


@dataclass(frozen=True)
class Survey:
    format: str
    width: int
    height: int
    is_animated: bool = False

    @property
    def pixels(self) -> int:
        return self.width * self.height


def format_of(data: bytes) -> str:
    """Empty for any but the three."""
    if data.startswith(b"\xff\xd8\xff"):
        return JPEG
    if data.startswith(_PNG):
        return PNG
    return WEBP if data.startswith(b"RIFF") and data[8:12] == b"WEBP" else ""


def is_heic(data: bytes) -> bool:
    """What an iPhone saves by default."""
    return data[4:8] == b"ftyp" and data[8:12].startswith((b"hei", b"hev", b"mif1", b"msf1"))


def survey(data: bytes) -> Survey:
    """Of a file in one of the three formats. Raises `ValueError` if it is damaged."""
    try:
        return {JPEG: _jpeg, PNG: _png, WEBP: _webp}[format_of(data)](data)
    except struct.error as error:
        raise ValueError("a header is cut short") from error


def stored_form(data: bytes) -> bytes:
    """A JPEG or PNG file with nothing but what draws it, and a mark by which it is known again."""
    if format_of(data) == JPEG:
        kept = (part for kind, part in _segments(data) if kind in _DRAWN_SEGMENTS)
        return b"".join([_JPEG_HEAD, *kept])
    (_, header), *chunks = _chunks(data)
    return b"".join(
        [_PNG, header, _PNG_MARK, *(it for kind, it in chunks if kind in _DRAWN_CHUNKS)]
    )


def _jpeg(data: bytes) -> Survey:
    segments = list(_segments(data))
    frames = [part for kind, part in segments if kind in _FRAMES]
    if len(frames) != 1 or not 0 < sum(kind == _SCAN for kind, _ in segments) <= _MOST_SCANS:
        raise ValueError("no camera writes such frames or scans")
    height, width = struct.unpack_from(">HH", frames[0], 5)
    return Survey(JPEG, width, height)


def _segments(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Up to the first picture's end. Phones put a depth map, or a short film, after it."""
    found = _MARKER.search(data, 2)
    for _ in range(_MOST_PARTS):
        if not found:
            break
        start, kind = found.start(), found[0][1]
        if kind == _END:
            yield kind, found[0]
            return
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        found = _MARKER.search(data, max(end, start + 2))
        yield kind, data[start : found.start() if found and kind == _SCAN else end]
    raise ValueError("it has no end")


def _png(data: bytes) -> Survey:
    kinds = [kind for kind, _ in _chunks(data)]
    if kinds[0] != b"IHDR" or kinds.count(b"IHDR") > 1:
        raise ValueError("it must begin with its one header")
    width, height = struct.unpack_from(">II", data, 16)
    return Survey(PNG, width, height, b"acTL" in kinds)


def _chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = len(_PNG)
    for _ in range(_MOST_PARTS):
        kind, end = data[at + 4 : at + 8], at + 12 + int.from_bytes(data[at : at + 4])
        if end > len(data):
            break
        yield kind, data[at:end]
        if kind == b"IEND":
            return
        at = end
    raise ValueError("it has no end")


def _webp(data: bytes) -> Survey:
    kind = data[12:16]
    if kind == b"VP8X":
        flags, wide, high = struct.unpack_from("<B3x3s3s", data, 20)
        width, height = (int.from_bytes(side, "little") + 1 for side in (wide, high))
        return Survey(WEBP, width, height, bool(flags & 2))
    if kind == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return Survey(WEBP, (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1)
    width, height = struct.unpack_from("<HH", data, 26)
    return Survey(WEBP, width & 0x3FFF, height & 0x3FFF)
