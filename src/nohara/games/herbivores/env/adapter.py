"""Herbivores' running score, its length, and its table as text."""

from collections.abc import Iterator

from nohara.envs.adapter import Adapter, agent_name, aligned, listed
from nohara.games.herbivores.engine.position import Position
from nohara.games.herbivores.engine.turns import MOVES_PER_TURN
from nohara.games.herbivores.engine.view_types import HerbivoresView, PlotView
from nohara.games.herbivores.env.observation import most_icons


class HerbivoresAdapter(Adapter[HerbivoresView]):
    def score(self, state: Position, seat: int) -> int:
        return state.herds[seat].tokens()

    def most_decisions(self, state: Position) -> int:
        pack, players = state.pack, state.players
        # An action, a drink, a meal cube by cube, the pushes, and every herd facing every foe.
        a_step = 2 + max(tile.food for tile in pack.tiles) + players * (1 + len(pack.carnivores))
        # Every extra walk is a step, and so are the start and the end of the turn.
        a_turn = (MOVES_PER_TURN + most_icons(pack) + 2) * a_step
        return state.options.round_limit * players * a_turn

    def describe(self, view: HerbivoresView) -> Iterator[str]:
        yield from _map(view)
        yield "  ~ water, ^ shelter, * nesting site, #N token, |D ridge, @N herd, ! carnivore"
        yield f"season: {view['season']['card'] or '-'}, tiles in the stack: {view['stack']}"
        foes = ("{}@{},{}".format(foe["id"], *foe["at"]) for foe in view["carnivores"])
        yield "carnivores: " + listed(foes)
        for seat, herd in enumerate(view["herds"]):
            meters = ", ".join(f"{name} {herd[name]}/{full}" for name, full in herd["full"].items())
            yield f"{agent_name(seat)}: {herd['species']}, tokens {herd['tokens']}, {meters}"
            stages = [each["stage"] for each in herd["generations"]] + ["nest"] * herd["nest"]
            yield "  generations: " + listed(stages)
            yield "  traits: " + listed(f"{name}:{n}" for name, n in herd["traits"].items())


def _map(view: HerbivoresView) -> Iterator[str]:
    cells = {tuple(plot["at"]): _tile(plot) for plot in view["map"]}
    for seat, herd in enumerate(view["herds"]):
        cells[tuple(herd["at"])] += f"@{seat}"
    for foe in view["carnivores"]:
        cells[tuple(foe["at"])] += "!"
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    rows = [[str(y), *[cells.get((x, y), ".") for x in xs]] for y in ys]
    return aligned([["", *map(str, xs)], *rows])


def _tile(plot: PlotView) -> str:
    signs = "~" * plot["water"] + "^" * plot["shelter"] + "*" * plot["site"]
    token = "" if plot["token"] is None else f"#{plot['token']}"
    ridge = f"|{plot['ridge']}" if plot["ridge"] else ""
    return f"{plot['biotope'] or 'start'}{plot['cubes'] or ''}{signs}{token}{ridge}"
