"""Draws the regions: the parts of the page that change, and are sent when they do."""

from markupsafe import Markup

from nohara.table import banner, chart, guidance, log, script_state
from nohara.table.cache import LastDrawn
from nohara.table.coaching import coach
from nohara.table.context import RenderContext
from nohara.table.presenter import Presenter
from nohara.table.presenters import prepared
from nohara.table.scene import PACES, Scene

_LOG_LINES = 30


def render_regions(scene: Scene, last: LastDrawn | None = None) -> dict[str, str]:
    """The parts of the page that can change, by element id. An open page keeps its `last`."""
    return dict(draw_regions(*prepared(scene, last)))


def draw_regions(table: Presenter, context: RenderContext) -> dict[str, Markup]:
    scene = context.scene
    shell, pure = table.macros("table/regions.html"), table.pure("table/regions.html")
    players, vote = tuple(scene.players), scene.rewind_vote
    notices = (players, vote, scene.notice, scene.seat, scene.result)
    choices = (scene.pace, tuple(scene.rewind_points), scene.links, scene.can_move_device)
    settings = (players, vote, choices)
    is_live = scene.result is None and scene.replay is None
    regions = {
        **table.regions(context),
        **guidance.regions(table, context),
        "ask": banner.ask(table, context),
        "undo": pure.undo(scene.can_undo, scene.seat is not None and is_live),
        "log": log.latest(context, _LOG_LINES),
        "notices": context.again("notices", notices, shell.notices, context),
        "people": context.again("people", (players, scene.spectators), shell.people, context),
        "settings": context.again("settings", settings, shell.settings, context, PACES),
        "curtain": _curtain(table, context),
        "state": script_state.draw(table, context),
    }
    if scene.coaching is not None:
        regions["coach"] = coach(table, scene.coaching)
    if scene.chat is not None:
        chat = tuple(scene.chat)
        regions["remarks"] = context.again("remarks", chat, shell.remarks, chat)
    return regions


def _curtain(table: Presenter, context: RenderContext) -> Markup:
    """The screens that cover the table: the hand-over and the end."""
    scene = context.scene
    screens = table.macros("table/screens.html")
    content = ""
    if scene.result is not None:
        drawn = chart.chart(scene.standings) if scene.standings else None
        content = screens.ending(
            context, table.breakdown(context), table.score_names(context), drawn
        )
    elif scene.hand_over is not None:
        content = screens.hand_over(context, scene.hand_over)
    return Markup(f'<div id="curtain">{content}</div>')
