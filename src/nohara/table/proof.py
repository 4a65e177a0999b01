"""Proof sheets: every component of a pack on one printable page that needs no other file.

The faces are the table's own. A game lays them out in its `templates/proof.html`.
"""

from functools import partial
from pathlib import Path

from markupsafe import Markup

from nohara.core.pack import Pack
from nohara.plugin import spec_of
from nohara.table.assets import STATIC_DIR
from nohara.table.markup import icon_sheet
from nohara.table.presenters import presenter, sprite


def proof_page(pack: Pack, language: str) -> str:
    table = presenter(pack, language, "")
    return table.render(
        f"{pack.game}/proof.html",
        pack=pack,
        stylesheet=partial(_stylesheet, STATIC_DIR),
        own_stylesheet=partial(_stylesheet, spec_of(pack.game).static),
        icons=icon_sheet(table.icons),
        pictures=Markup(sprite(pack)),
    )


def _stylesheet(folder: Path, name: str) -> Markup:
    return Markup((folder / name).read_text(encoding="utf-8"))
