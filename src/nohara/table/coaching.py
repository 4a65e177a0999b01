"""The coach: what a lesson says above the table."""

import re
from functools import partial

from markupsafe import Markup, escape

from nohara.art.icons import IconSet
from nohara.table.markup import tinted
from nohara.table.presenter import Presenter
from nohara.table.scene import Coaching

ICON = re.compile(r"\[([a-z-]+)\]")
_STRESS = re.compile(r"\*([^*]+)\*")
# Keeps an icon on the line of the word that it follows.
_ICON_AND_WORD = re.compile(r"([A-Za-z]*)" + ICON.pattern)


def illustrated(icons: IconSet, text: str) -> Markup:
    """A lesson's sentence, in which `[name]` is an icon and `*stars*` stress a word."""
    html = _STRESS.sub(r"<b>\1</b>", str(escape(text)))
    return Markup(
        _ICON_AND_WORD.sub(
            lambda at: f'<span class="term">{at[1]}{tinted(icons, at[2])}</span>', html
        )
    )


def coach(table: Presenter, coaching: Coaching) -> Markup:
    return table.render(
        "table/coach.html", lesson=coaching, illustrated=partial(illustrated, table.icons)
    )
