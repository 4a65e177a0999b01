"""The row of actions under the map, or the cards that a decision is between."""

from collections import defaultdict
from typing import NamedTuple

from markupsafe import Markup

from nohara.core.views import own_seat
from nohara.games.herbivores.engine.view_types import HerbivoresPreview
from nohara.games.herbivores.table.context import BasePresenter, Context
from nohara.games.herbivores.table.landscape import sides_of

_TEMPLATE = "herbivores/actions.html"
_ICONS = {
    "walk": "walk",
    "migrate": "migrate",
    "eat": "food",
    "drink": "drink",
    "grow": "grow",
    "nest": "nest",
    "intimidate": "intimidate",
    "leave": "leave",
}


class Button(NamedTuple):
    group: str
    icon: str
    move: str = ""
    """The move that a press makes. Without one, a press lists the group's moves."""
    cost: tuple[tuple[str, int], ...] = ()
    gain: int = 0
    has_others: bool = False
    why: str = ""
    brief: str = ""
    """The reason in a word or two."""


def group_of(action: str) -> str:
    """`eat` for `eat-with-bonus`, and so on."""
    return action.partition("-")[0]


def draw(table: BasePresenter, context: Context) -> Markup:
    if context.seat is None or context.scene.result is not None:
        return Markup('<div id="actions" hidden></div>')
    if not context.deciding:
        return table.cached("idle actions", _row, table, context)
    if context.view["decision"] == "act":
        return _row(table, context)
    return Markup(table.macros(_TEMPLATE).decision(context))


def _row(table: BasePresenter, context: Context) -> Markup:
    macros = table.macros(_TEMPLATE)
    groups: dict[str, list[HerbivoresPreview]] = defaultdict(list)
    for option in context.options:
        groups[group_of(option["action"])].append(option)
    buttons = [_button(table, context, group, groups[group]) for group in _ICONS]
    drawn = [table.cached(("action", each), macros.button, each) for each in buttons]
    return Markup(macros.row(drawn, context.control("end")))


def _button(
    table: BasePresenter, context: Context, group: str, options: list[HerbivoresPreview]
) -> Button:
    if not options:
        return _barred(table, context, group)
    best = max(options, key=_food_gained)
    cheapest = min((option["cost"] for option in options), key=lambda cost: sum(cost.values()))
    herd = context.view["herds"][own_seat(context.view)]
    direct = group not in ("walk", "migrate") and (group == "eat" or len(options) == 1)
    return Button(
        group,
        _ICONS[group],
        move=best["move"] if direct else "",
        cost=tuple(cheapest.items()),
        gain=herd["full"]["drink"] - herd["drink"] if group == "drink" else _food_gained(best)[0],
        has_others=direct and len(options) > 1,
    )


def _food_gained(option: HerbivoresPreview) -> tuple[int, bool]:
    bonus = option["action"] == "eat-with-bonus"
    return option.get("cubes", 0) + bonus, bonus


def _barred(table: BasePresenter, context: Context, group: str) -> Button:
    move = _nearest_miss(context, group)
    refusal = context.refusal(move)
    brief = ""
    if refusal is not None:
        key = f"herbivores.table.brief.{refusal.code}"
        nest = table.narrator.name("biotope", refusal.values["nest"])
        brief = table.words(key if key in table.words else "herbivores.table.brief.no", nest=nest)
    return Button(group, _ICONS[group], why=context.why(move), brief=brief)


def _nearest_miss(context: Context, group: str) -> str:
    """The move of a group whose refusal best explains why the group has none."""
    view = context.view
    own = view["herds"][own_seat(context.view)]
    if group == "eat":
        return "eat 1"
    if group == "intimidate":
        others: list[tuple[list[int], str]] = [
            (each["at"], each["species"]) for each in view["herds"] if each is not own
        ]
        others += [(each["at"], each["id"]) for each in view["carnivores"]]
        return "intimidate " + next((name for at, name in others if at == own["at"]), others[0][1])
    if group in ("walk", "migrate"):
        placed = {tuple(plot["at"]) for plot in view["map"]}
        sides = sides_of(own["at"]).items()
        fitting = (side for side, at in sides if (at in placed) == (group == "walk"))
        return f"{group} {next(fitting, 'n')}"
    return group
