"""A hundred ways to place a tile, as two short menus: first what for, then with which tile."""

from dataclasses import replace

from nohara.games.meadow.engine.layout import SIZE, SPACES, space_name
from nohara.games.meadow.engine.view_types import MeadowPreview, MeadowView
from nohara.games.meadow.terminal.cards import mark
from nohara.games.meadow.text.narrator import MeadowNarrator
from nohara.terminal.board import Board
from nohara.terminal.menus import Choice, Menu
from nohara.text import capitalised

_EXPLAINED = ("side", "keep", "under")


class BaseBoard(Board[MeadowView, MeadowPreview]):
    """What the menus need of Meadow's board."""

    narrator: MeadowNarrator


def menu(board: BaseBoard, options: list[MeadowPreview], view: MeadowView) -> Menu:
    title = board.narrator.prompt(view)
    if view["decision"] == "tile":
        spaces = [_space(board, options, view, space) for space in range(SPACES)]
        others = [_place(board, options, place) for place in ("campfire", "bench")]
        return Menu(title, spaces + others, board.say("tile-menu"), columns=SIZE)
    return Menu(title, [_choice(board, option) for option in options])


def _choice(board: BaseBoard, option: MeadowPreview) -> Choice:
    action, note = option["action"], ""
    if action in _EXPLAINED and option["card"]:
        note = board.narrator.explain("card", option["card"])
    elif action == "look":
        note = board.narrator.explain("deck", option["deck"])
    choice = board.choice(option, note)
    return replace(choice, shortcut=option.get("space") or option.get("row") or "")


def _space(board: BaseBoard, options: list[MeadowPreview], view: MeadowView, space: int) -> Choice:
    name, card = space_name(space), view["market"][space // SIZE][space % SIZE]
    label = board.narrator.name("card", card) if card else board.say("empty")
    ways = [each for each in options if each.get("space") == name]
    if not ways:
        return Choice(f"({label})", obstacle=board.say("out-of-reach", card=label), shortcut=name)
    ways.sort(key=lambda way: way["tile"])
    choices = [board.choice(way) for way in ways]
    title = board.say("which-tile", card=label)
    if card:
        label = mark(view["prospects"][card]) + label
    return Choice(label, menu=Menu(title, choices, _about(board, view, card)), shortcut=name)


def _about(board: BaseBoard, view: MeadowView, card: str | None) -> str:
    if card is None:
        return ""
    prospect = view["prospects"][card]
    if not prospect["playable"]:
        verdict = board.say("verdict.not-yet", reason=board.narrator.obstacle(prospect))
    elif prospect["discards"]:
        verdict = board.say("verdict.discards", count=prospect["discards"])
    else:
        verdict = board.say("verdict.playable")
    return f"{board.narrator.explain('card', card)}\n{verdict}"


def _place(board: BaseBoard, options: list[MeadowPreview], place: str) -> Choice:
    label = board.say(f"{place}.name")
    choices = [board.choice(option) for option in options if option["action"] == place]
    if not choices:
        full = "campfire-full" if place == "campfire" else "benches-full"
        obstacle = capitalised(board.screen.words(f"meadow.refusal.{full}"))
        return Choice(f"({label})", obstacle=obstacle, shortcut=place)
    return Choice(label, menu=Menu(board.say(f"{place}.title"), choices), shortcut=place)
