"""Zip files that hold a pack. Nothing is ever unpacked to disk, so a member's path does no harm."""

import io
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import IO, TYPE_CHECKING, cast

from nohara.sheets.files import File, check_size
from nohara.sheets.grids import MEGABYTE
from nohara.sheets.problems import refuse

# Slow to import, and most programs read no zip file.
if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

MOST_MEMBERS = 4000
MOST_UNPACKED_BYTES = 64 * MEGABYTE
"""Unless it is no more than `_MOST_GROWTH` times the file. Pictures hardly shrink in one."""

_MOST_GROWTH = 3
_MOST_INDEX_BYTES = 2 * MEGABYTE
_ENCRYPTED, _UTF_8 = 0x1, 0x800
_OF_WORKBOOKS = {"[content_types].xml", "xl/workbook.xml", "content.xml", "mimetype"}
_ENCODINGS = ("utf-8", "cp932", "cp850")
"""Of names that are not marked as Unicode: from macOS, Japanese Windows and Western Windows."""


@dataclass(frozen=True)
class Member:
    names: list[str]
    """Every way to read its path, the likeliest first."""
    _zip: "ZipFile"
    _info: "ZipInfo"

    @property
    def size(self) -> int:
        return self._info.file_size

    def read(self, most: int) -> bytes:
        from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile

        if self._info.flag_bits & _ENCRYPTED:
            raise refuse("zip-password", self.names[0])
        # Other methods unpack without limit before they give anything.
        if self._info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise refuse("zip-method", self.names[0])
        try:
            with self._zip.open(self._info) as file:
                return file.read(most)
        except (
            BadZipFile,
            zlib.error,
            EOFError,
            OSError,
            ValueError,
            NotImplementedError,
        ) as error:
            raise refuse("damaged-zip", self.names[0]) from error


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def members(name: str, file: IO[bytes]) -> list[Member] | None:
    """Its files, less the hidden ones. None if it is no zip file, or is a workbook."""
    if not is_zip(file.read(4)):
        return None
    from zipfile import BadZipFile, ZipFile

    is_named_so, size = name.lower().endswith(".zip"), file.seek(0, io.SEEK_END)
    guarded = _Guarded(name, file)
    try:
        archive = ZipFile(cast(IO[bytes], guarded))
    except (BadZipFile, OSError, ValueError, NotImplementedError) as error:
        if is_named_so:
            raise refuse("damaged-zip", name) from error
        return None
    guarded.has_index = True
    infos = archive.infolist()
    if _OF_WORKBOOKS & {info.filename.replace("\\", "/").lower() for info in infos}:
        return None
    found = [Member(_names(info), archive, info) for info in infos]
    found = [member for member in found if not _is_hidden(member.names[0])]
    if not is_named_so and not any(it.names[0].lower().endswith((".csv", ".xlsx")) for it in found):
        return None
    if len(found) > MOST_MEMBERS:
        raise refuse("past-member-limit", name, most=MOST_MEMBERS)
    if sum(member.size for member in found) > max(MOST_UNPACKED_BYTES, _MOST_GROWTH * size):
        raise refuse("past-zip-limit", name, most=MOST_UNPACKED_BYTES // MEGABYTE)
    if not found:
        raise refuse("empty-file", name)
    return found


def read_tables(tables: Sequence[Member]) -> list[File]:
    check_size([member.size for member in tables])
    return sorted((member.names[0], member.read(member.size + 1)) for member in tables)


def write(files: Sequence[File]) -> bytes:
    """Workbooks and pictures are compressed already, so they are only stored."""
    from zipfile import ZipFile, ZipInfo

    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files:
            info = ZipInfo(name)
            info.external_attr = 0o644 << 16
            archive.writestr(info, content)
    return data.getvalue()


class _Guarded:
    """`ZipFile` reads its whole index at once, and an index of a million names takes seconds."""

    def __init__(self, name: str, file: IO[bytes]) -> None:
        self._name, self._file = name, file
        self.has_index = False

    def read(self, size: int = -1) -> bytes:
        if size > _MOST_INDEX_BYTES and not self.has_index:
            raise refuse("past-member-limit", self._name, most=MOST_MEMBERS)
        return self._file.read(size)

    def __getattr__(self, name: str) -> object:
        return getattr(self._file, name)


def _names(info: "ZipInfo") -> list[str]:
    names = [info.orig_filename] if info.flag_bits & _UTF_8 else []
    for encoding in () if names else _ENCODINGS:
        with suppress(UnicodeError):
            names.append(info.orig_filename.encode("cp437").decode(encoding))
    # Only now, since a backslash is also the second byte of 表 and ソ in CP932.
    return [name.replace("\\", "/") for name in dict.fromkeys(names)]


def _is_hidden(path: str) -> bool:
    *folders, name = path.split("/")
    return not name or name.startswith(".") or "__MACOSX" in folders
