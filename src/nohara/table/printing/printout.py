"""A pack as pages of HTML. The command and the workshop's button each make a PDF of them."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from itertools import islice

from markupsafe import Markup

from nohara.core.errors import SetupError
from nohara.core.pack import Pack
from nohara.plugin import spec_of
from nohara.table.assets import STATIC_DIR
from nohara.table.markup import icon_sheet
from nohara.table.presenters import presenter, sprite
from nohara.table.printing.layout import Place, lay_out
from nohara.table.printing.pieces import Piece, Size

MOST_PIECES = 3000

_SYMBOL = re.compile(r'<symbol id="([^"]+)"(.*?</symbol>)', re.DOTALL)
_USE = re.compile(r'<use href="#([^"]+)"')
_DOCUMENT = Markup(
    '<!doctype html><html lang="{language}"><meta charset="utf-8"><title>{title}</title>'
    '<meta http-equiv="content-security-policy" '
    "content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">"
    '<style>{style}</style><svg class="sprite">{symbols}</svg>{pages}</html>'
)


@dataclass(frozen=True)
class Printout:
    title: str
    language: str
    paper: Size
    style: str
    symbols: Mapping[str, str]
    """The pictures and icons that the pages use, by id."""
    pages: list[Markup]
    """Each sheet's front and then its back. The last page, by itself, says what to do."""

    @property
    def sheets(self) -> int:
        return len(self.pages) // 2

    def html(self) -> str:
        """One document that needs no other file."""
        return _DOCUMENT.format(
            language=self.language,
            title=self.title,
            style=Markup(self.style),
            symbols=Markup("".join(self.symbols.values())),
            pages=Markup().join(self.pages),
        )


def printout(
    pack: Pack, language: str, paper: Size, card: Size, owned: Pack | None = None
) -> Printout:
    """With `owned`, only what somebody who has printed that pack still lacks."""
    pieces = pieces_of(pack, language, card, owned)
    table, spec = presenter(pack, language, ""), spec_of(pack.game)
    macros = table.macros("table/print.html")
    title = table.words("print.title", game=table.words.title(pack.game))
    sheets = lay_out(pieces, paper)
    classes: dict[Place, str] = {}

    def at(place: Place) -> str:
        return classes.setdefault(place, f"place-{len(classes)}")

    pages = []
    for number, sheet in enumerate(sheets, 1):
        fronts = [(at(place), piece.front) for place, piece in sheet.pieces]
        backs = [(at(place.behind(paper)), piece.back) for place, piece in sheet.pieces]
        label = table.words("print.label", title=title, number=number, count=len(sheets))
        pages.append(macros.page(paper, fronts, sheet.marks, label))
        pages.append(macros.page(paper, backs, sheet.marks))
    contents = Counter(piece.kind for piece in pieces)
    pages.append(macros.guide(title, contents, card, is_whole=owned is None))

    files = [STATIC_DIR / "base.css", STATIC_DIR / "print.css"]
    files += [spec.static / name for name in spec.printing().stylesheets]
    style = [file.read_text("utf-8") for file in files] + _geometry(paper, classes)
    known, used = _symbols(pack, language), _USE.findall("".join(pages))
    # A photograph that two pictures share is held by the first.
    used += [inner for name in set(used) for inner in _USE.findall(known[name])]
    symbols = {name: f'<symbol id="{name}"{known[name]}' for name in sorted(set(used))}
    return Printout(title, language, paper, "\n".join(style), symbols, pages)


def can_print(game: str) -> bool:
    return bool(spec_of(game).printing and spec_of(game).presenter)


def require_printing(game: str) -> None:
    if not can_print(game):
        raise SetupError(f"{game} cannot be printed", "print-nothing", {"game": game})


def pieces_of(pack: Pack, language: str, card: Size, owned: Pack | None = None) -> list[Piece]:
    require_printing(pack.game)
    pieces = _every_piece(pack, language, card)
    if owned is None:
        return pieces
    spare = Counter(_looks(_every_piece(owned, language, card), _symbols(owned, language)))
    lacking = []
    for piece, look in zip(pieces, _looks(pieces, _symbols(pack, language)), strict=True):
        spare[look] -= 1
        if spare[look] < 0:
            lacking.append(piece)
    if not lacking:
        raise SetupError("the pack has no new or changed piece", "print-nothing-new", {})
    return lacking


def _every_piece(pack: Pack, language: str, card: Size) -> list[Piece]:
    made = spec_of(pack.game).printing().pieces(presenter(pack, language, ""), card)
    pieces = list(islice(made, MOST_PIECES + 1))
    if len(pieces) > MOST_PIECES:
        message = f"the pack has more than {MOST_PIECES} pieces"
        raise SetupError(message, "print-too-many", {"most": MOST_PIECES})
    return pieces


def _symbols(pack: Pack, language: str) -> dict[str, str]:
    """Each one's markup, from after its id."""
    icons = str(icon_sheet(presenter(pack, language, "").icons))
    return dict(_SYMBOL.findall(sprite(pack) + icons))


def _looks(pieces: list[Piece], symbols: Mapping[str, str]) -> list[bytes]:
    """Equal for pieces that print alike. A picture's id may differ from pack to pack."""

    @cache
    def look(markup: str) -> bytes:
        parts = _USE.split(markup)
        used = [look(symbols[name]) for name in parts[1::2]]
        return sha256(b"".join(["".join(parts[::2]).encode(), *used])).digest()

    return [look(f"{piece.front}\0{piece.back}") for piece in pieces]


def _geometry(paper: Size, classes: Mapping[Place, str]) -> list[str]:
    """As classes, since the site's Content-Security-Policy allows no `style` attribute."""
    rules = [
        f"@page {{ size: {paper.width}mm {paper.height}mm; margin: 0; }}",
        f".paper {{ width: {paper.width}mm; height: {paper.height}mm; }}",
    ]
    for place, name in classes.items():
        sides = " ".join(f"{side}: {length:g}mm;" for side, length in place._asdict().items())
        rules.append(f".{name} {{ {sides} }}")
    return rules
