"""The map, as a grid of tiles with ridges on their edges."""

from collections.abc import Iterator

from rich.text import Text

from nohara.games.herbivores.engine.view_types import HerbivoresView, PlotView
from nohara.terminal.screen import SEAT_COLOURS, Screen

_INSIDE = 10
_LINES = 3
TILE_WIDTH = _INSIDE + 1
TILE_HEIGHT = _LINES + 1

_MOST_CUBES_DRAWN = 3
_RIDGE = "bold red"
_BIOTOPE_COLOURS = {
    "desert": "yellow",
    "grassland": "bright_green",
    "shrub": "cyan",
    "forest": "green",
    None: "",
}
_CORNERS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
"""By the lines that meet there: 1 up, 2 right, 4 down, 8 left."""
_ASCII = str.maketrans({**dict.fromkeys(_CORNERS[1:], "+"), "│": "|", "─": "-"})


def carnivore_letter(index: int) -> str:
    return chr(ord("A") + index % 26)


def window(whole: range, centre: int, size: int) -> range:
    """At most `size` of `whole`, around `centre`."""
    first = max(whole.start, min(centre - size // 2, whole.stop - size))
    return range(first, min(whole.stop, first + size))


class Map:
    def __init__(self, view: HerbivoresView, screen: Screen, letters: dict[str, str]) -> None:
        self._view = view
        self._screen = screen
        self._letters = letters
        self._plots: dict[tuple[int, int], PlotView] = {
            (plot["at"][0], plot["at"][1]): plot for plot in view["map"]
        }
        xs, ys = zip(*self._plots, strict=True)
        self.columns = range(min(xs), max(xs) + 1)
        self.rows = range(min(ys), max(ys) + 1)

    def draw(self, columns: range, rows: range) -> Text:
        lines = Text("\n").join(self._lines(columns, rows))
        lines.no_wrap, lines.overflow = True, "crop"
        return lines

    def tiles_outside(self, columns: range, rows: range) -> int:
        return sum(x not in columns or y not in rows for x, y in self._plots)

    def _lines(self, columns: range, rows: range) -> Iterator[Text]:
        for y in rows:
            yield self._border(columns, y)
            faces = [self._face(x, y) for x in columns]
            for line in range(_LINES):
                text = Text()
                for x, face in zip(columns, faces, strict=True):
                    text += self._west_edge(x, y) + face[line]
                yield text + self._west_edge(columns.stop, y)
        yield self._border(columns, rows.stop)

    def _border(self, columns: range, y: int) -> Text:
        text = Text()
        for x in columns:
            text += self._corner(x, y) + self._north_edge(x, y)
        return text + self._corner(columns.stop, y)

    def _corner(self, x: int, y: int) -> Text:
        nw, ne, sw, se = ((x + dx, y + dy) in self._plots for dy in (-1, 0) for dx in (-1, 0))
        return self._line(_CORNERS[(nw or ne) + 2 * (ne or se) + 4 * (sw or se) + 8 * (nw or sw)])

    def _north_edge(self, x: int, y: int) -> Text:
        return self._edge({"n": (x, y), "s": (x, y - 1)}, "─" * _INSIDE)

    def _west_edge(self, x: int, y: int) -> Text:
        return self._edge({"w": (x, y), "e": (x - 1, y)}, "│")

    def _edge(self, sides: dict[str, tuple[int, int]], line: str) -> Text:
        beside = {side: self._plots[at] for side, at in sides.items() if at in self._plots}
        if any(plot["ridge"] == side for side, plot in beside.items()):
            return Text.assemble(("^" * len(line), _RIDGE))
        return self._line(line if beside else " " * len(line))

    def _line(self, line: str) -> Text:
        return Text.assemble((line.translate(_ASCII) if self._screen.ascii_only else line, "dim"))

    def _face(self, x: int, y: int) -> list[Text]:
        plot = self._plots.get((x, y))
        if plot is None:
            return [Text(" " * _INSIDE)] * _LINES
        ground = "start" if (x, y) == (0, 0) else plot["biotope"] or "bare"
        name = Text.assemble((self._mark(ground), _BIOTOPE_COLOURS[plot["biotope"]]))
        cover = Text(f"{plot['camouflage']:+}" if plot["camouflage"] else "", "dim")
        return [
            _spread(name, cover),
            _spread(self._features(plot), _cubes(plot)),
            _spread(self._herds([x, y]), self._carnivores([x, y])),
        ]

    def _mark(self, name: str) -> str:
        return self._screen.words(f"terminal.herbivores.mark.{name}")

    def _features(self, plot: PlotView) -> Text:
        text = Text()
        if plot["water"]:
            text.append(self._mark("water"), "bold bright_blue")
        if plot["shelter"]:
            text.append(self._mark("shelter"), "bold")
        if plot["token"] is not None:
            text.append(f"#{plot['token'] + 1}", SEAT_COLOURS[plot["token"]])
        elif plot["site"]:
            text.append(self._mark("site"), "bold")
        return text

    def _herds(self, at: list[int]) -> Text:
        seats = [seat for seat, herd in enumerate(self._view["herds"]) if herd["at"] == at]
        marks = [(str(seat + 1), f"bold reverse {SEAT_COLOURS[seat]}") for seat in seats]
        return Text.assemble(("@", marks[0][1]), *marks) if marks else Text()

    def _carnivores(self, at: list[int]) -> Text:
        here = [self._letters[each["id"]] for each in self._view["carnivores"] if each["at"] == at]
        return Text("!" + "".join(here) if here else "", "bold reverse red")


def _cubes(plot: PlotView) -> Text:
    if plot["food"] > _MOST_CUBES_DRAWN:
        return Text(f"*{plot['cubes']}", "green")
    return Text("*" * plot["cubes"] + "." * (plot["food"] - plot["cubes"]), "green")


def _spread(left: Text, right: Text) -> Text:
    line = Text.assemble(left, " " * (_INSIDE - left.cell_len - right.cell_len), right)
    line.truncate(_INSIDE, overflow="crop", pad=True)
    return line
