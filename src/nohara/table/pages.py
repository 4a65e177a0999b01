"""Draws a table's whole page."""

from nohara.table import banner, guidance
from nohara.table.assets import STATIC_DIR, STATIC_URL, static_url
from nohara.table.markup import icon_sheet
from nohara.table.presenters import prepared
from nohara.table.regions import draw_regions
from nohara.table.scene import Scene
from nohara.text import LANGUAGES

_SCRIPTS = sorted(file.name for file in STATIC_DIR.glob("*.js"))


def render_page(scene: Scene) -> str:
    table, context = prepared(scene)
    return table.render(
        "table/page.html",
        scene=scene,
        context=context,
        game=scene.pack.game,
        title=banner.title(table, context),
        regions=draw_regions(table, context),
        icons=icon_sheet(table.icons),
        static=STATIC_URL,
        own_static=static_url(scene.pack.game),
        scripts=_SCRIPTS,
        languages=LANGUAGES,
        views=guidance.views(table, context),
    )
