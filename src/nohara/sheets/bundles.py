"""A pack's tables with the pictures that came with them: uploaded, in a zip file, or on disk."""

import io
import os
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from os import PathLike
from pathlib import Path, PurePosixPath

from nohara.sheets import photo_formats, zips
from nohara.sheets.files import File, is_table_name, read_path
from nohara.sheets.photos import MOST_PHOTO_BYTES, surveyed
from nohara.sheets.problems import PackError, refuse

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")
MOST_UPLOADED_MEGAPIXELS = 800
"""Of an upload's pictures together, since somebody else's server decodes them."""

_LOOKS_LIKE_A_PICTURE = (
    *PICTURE_SUFFIXES,
    *(".jfif", ".jpe", ".mpo", ".heic", ".heif", ".avif", ".gif", ".bmp", ".tif", ".tiff", ".svg"),
)
_MOST_LISTED = 20_000


@dataclass(frozen=True)
class PictureFile:
    names: Sequence[str]
    """Its path within the bundle. A zip file may leave several readings of it."""
    read: Callable[[], bytes]


class Bundle:
    def __init__(self, tables: Sequence[File], pictures: Iterable[PictureFile] = ()) -> None:
        self.tables = tables
        self._pictures = pictures

    @cached_property
    def pictures(self) -> list[PictureFile]:
        return list(self._pictures)

    def find(self, typed: str) -> list[PictureFile]:
        """The files that a cell may mean. It need not give their folder, suffix or case."""
        *folders, name = _parts(typed)
        found = self._by_name.get(name, [])
        found = [it for it in found if folders and it[0][-len(folders) :] == folders] or found
        nearest = min((len(path) for path, _ in found), default=0)
        return list({id(file): file for path, file in found if len(path) == nearest}.values())

    @cached_property
    def _by_name(self) -> dict[str, list[tuple[list[str], PictureFile]]]:
        index: dict[str, list[tuple[list[str], PictureFile]]] = {}
        for file in self.pictures:
            for *folders, name in map(_parts, file.names):
                # Windows and macOS hide the suffix.
                for key in (name, name.rpartition(".")[0]):
                    index.setdefault(key, []).append((folders, file))
        return index


def uploaded(files: Sequence[File]) -> Bundle:
    """Raises `PackError`."""
    bundle = unpacked(files)
    pixels = 0
    for file in bundle.pictures:
        # Whatever else is wrong with it is told at the cell that names it.
        with suppress(PackError):
            pixels += surveyed("", file.read()).pixels
        if pixels > MOST_UPLOADED_MEGAPIXELS * 10**6:
            raise refuse("past-pixel-limit", most=MOST_UPLOADED_MEGAPIXELS)
    return bundle


def unpacked(files: Sequence[File]) -> Bundle:
    tables: list[File] = []
    pictures: list[PictureFile] = []
    for name, data in files:
        if members := zips.members(name, io.BytesIO(data)):
            inner = _of_zip(members)
            tables += inner.tables
            pictures += inner.pictures
        elif _is_picture(name) or photo_formats.format_of(data):
            pictures.append(PictureFile([name], partial(bytes, data)))
        else:
            tables.append((name, data))
    if len(pictures) == len(files) == 1 and not tables and not zips.is_zip(files[0][1]):
        # It was given in place of a table, and is refused as one.
        return Bundle(files)
    return Bundle(tables, pictures)


@contextmanager
def opened(path: str | PathLike[str]) -> Iterator[Bundle]:
    """A picture is read only when a cell names it, so there may be gigabytes of them."""
    source = Path(path)
    if source.is_file():
        try:
            file = source.open("rb")
        except OSError as error:
            raise refuse("cannot-read", path=str(source), reason=error.strerror) from error
        with file:
            if members := zips.members(source.name, file):
                yield _of_zip(members)
                return
    yield Bundle(read_path(source), _on_disk(source if source.is_dir() else source.parent))


def _of_zip(members: list[zips.Member]) -> Bundle:
    tables = [each for each in members if is_table_name(PurePosixPath(each.names[0]).name)]
    pictures = [each for each in members if _is_picture(each.names[0])]
    return Bundle(
        zips.read_tables(tables),
        [PictureFile(it.names, partial(it.read, MOST_PHOTO_BYTES + 1)) for it in pictures],
    )


def _on_disk(folder: Path) -> Iterator[PictureFile]:
    """Those in the folder, and in the folders directly within it."""
    entries = _entries(folder)
    inner = (each for entry in entries if entry.is_dir() for each in _entries(entry.path))
    for entry in [*entries, *islice(inner, _MOST_LISTED)]:
        if _is_picture(entry.name) and entry.is_file():
            path = Path(entry.path)
            yield PictureFile([path.relative_to(folder).as_posix()], partial(_read, path))


def _entries(folder: str | Path) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as found:
        return [entry for entry in islice(found, _MOST_LISTED) if not entry.name.startswith(".")]
    return []


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_PHOTO_BYTES + 1)
    except OSError as error:
        raise refuse("cannot-read", path=str(path), reason=error.strerror) from error


def _is_picture(name: str) -> bool:
    return name.lower().endswith(_LOOKS_LIKE_A_PICTURE)


def _parts(path: str) -> list[str]:
    """macOS writes が as two characters, and Windows copies a path in quotation marks."""
    plain = unicodedata.normalize("NFKC", path).casefold().strip('" ')
    return plain.replace("\\", "/").replace("¥", "/").split("/")
