"""The papers and the sizes of cards, as people name them."""

import re
from unicodedata import normalize

from nohara.core.errors import SetupError
from nohara.table.printing.pieces import Size

PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
CARD_SIZES = ("63x88", "56x87", "59x92")
"""Those of common sleeves. The first is the default."""
_SMALLEST, _LARGEST = Size(50, 75), Size(70, 100)
_MILLIMETRES = r"\s*(\d{1,3}(?:\.\d{1,2})?)\s*(?:mm)?\s*"


def paper_named(name: str) -> Size:
    paper = PAPERS.get(normalize("NFKC", name).strip().lower())
    if paper is None:
        values = {"name": name[:40]}
        raise SetupError(f"there is no paper {name[:40]!r}", "print-paper", values)
    return paper


def card_size(text: str) -> Size:
    """From `63x88`, in either order."""
    found = re.fullmatch(f"{_MILLIMETRES}[x×*]{_MILLIMETRES}", normalize("NFKC", text).lower())
    size = Size(*sorted(map(float, found.groups()))) if found else Size(0, 0)
    if not all(
        low <= got <= high for low, got, high in zip(_SMALLEST, size, _LARGEST, strict=True)
    ):
        values = {"given": text[:40], "least": _written(_SMALLEST), "most": _written(_LARGEST)}
        raise SetupError(f"{text[:40]!r} is not a card's size", "print-card-size", values)
    return size


def _written(size: Size) -> str:
    return f"{size.width:g}x{size.height:g}"
