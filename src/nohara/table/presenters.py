"""Finds a game's presenter, and keeps what is costly to make for a pack."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from threading import Lock

from cachetools import LRUCache, cached
from markupsafe import Markup

from nohara.core.pack import Pack
from nohara.core.views import View
from nohara.plugin import rules_of, spec_of
from nohara.sheets.photos import media_type, size_of
from nohara.table.cache import CACHE
from nohara.table.context import RenderContext
from nohara.table.markup import fills, symbol
from nohara.table.presenter import Presenter
from nohara.table.scene import Scene, Standing

_SVG = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'
_MOST_WEIGHT = 200_000
_TEMPLATES_WEIGHT = 300


def _weight(table: Presenter) -> int:
    """In rows of a pack, which the presenter keeps in memory along with its templates."""
    return _TEMPLATES_WEIGHT + sum(map(len, table.pack.sheets.values()))


# Keyed by digest, so that two copies of one pack share an entry.
@cached(LRUCache(_MOST_WEIGHT, _weight), key=lambda pack, *rest: (pack.digest, *rest), lock=Lock())
def presenter(pack: Pack, language: str, sprite_url: str, /) -> Presenter:
    # What is kept here must not hold a pack's pictures in memory.
    kept = rules_of(pack.game).pack_from(pack.sheets) if pack.photos else pack
    return spec_of(pack.game).presenter()(kept, language, sprite_url)


def _symbols(pack: Pack) -> dict[str, Markup]:
    def draw() -> dict[str, Markup]:
        pictures = spec_of(pack.game).presenter().pictures(pack)
        return {
            each.id: symbol(each.id, each.view_box, each.markup, fill=each.slice)
            for each in pictures
        }

    return CACHE.recall(f"{pack.digest} pictures", (), draw)


def _photo(pack: Pack, name: str, photo: str, drawn: str = "") -> Markup:
    """The picture itself, or a use of the symbol that has `drawn` it already."""
    width, height = size_of(photo)
    if drawn:
        element = f'use href="#{drawn}"'
    else:
        data = b64encode(pack.photos[photo]).decode()
        element = f'image href="data:{media_type(photo)};base64,{data}"'
    markup = f'<{element} width="{width}" height="{height}"/>'
    return symbol(name, f"0 0 {width} {height}", markup, fill=fills(photo))


def _photos(pack: Pack) -> Mapping[str, str]:
    return spec_of(pack.game).presenter().photos(pack)


def _blank(name: str) -> Markup:
    """For a whole face that is missing, so that the card beneath shows."""
    return symbol(name, "0 0 1 1", "")


def sprite(pack: Pack) -> str:
    """An SVG file with every picture of the pack as a symbol, and those in `pack.photos`."""
    symbols, first = dict(_symbols(pack)), dict[str, str]()
    for name, photo in _photos(pack).items():
        if photo in pack.photos:
            symbols[name] = _photo(pack, name, photo, first.get(photo, ""))
            first.setdefault(photo, name)
        else:
            symbols.setdefault(name, _blank(name))
    return _SVG.format("".join(symbols.values()))


def image(pack: Pack, name: str) -> str | None:
    """An SVG file that shows one of the sprite's pictures, if it has that one."""
    found = _symbols(pack).get(name)
    if photo := _photos(pack).get(name):
        found = _photo(pack, name, photo) if photo in pack.photos else found or _blank(name)
    return found and _SVG.format(found + Markup('<use href="#{}"/>').format(name))


def has_secrets(view: View) -> bool:
    """Whether players who share a screen must look away before this view is shown."""
    return spec_of(view["game"]).presenter().has_secrets(view)


def with_backs(view: View) -> View:
    """The view as a table shows it, unless its hands are open."""
    shown: View = spec_of(view["game"]).presenter().with_backs(view)
    return shown


def standings(pack: Pack, views: Iterable[View]) -> list[Standing]:
    """Each round's last scores, from a game's views in order."""
    scores = spec_of(pack.game).presenter().scores
    last = {view["round"]: scores(view) for view in views}
    return [Standing(number, standing) for number, standing in last.items()]


def prepared(scene: Scene) -> tuple[Presenter, RenderContext]:
    """The presenter that draws a scene, and the context for drawing it once."""
    table = presenter(scene.pack, scene.language, scene.links.sprite)
    return table, RenderContext(scene, table)
