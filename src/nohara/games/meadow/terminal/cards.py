"""Cards and symbols, in few columns."""

from collections.abc import Iterable

from rich.text import Text

from nohara.games.meadow.engine.components import SYMBOLS, Kind, MeadowPack, Need
from nohara.games.meadow.engine.view_types import MeadowView, Prospect
from nohara.text import Narrator

_TERRAIN_COLOURS = {
    "litter": "dark_orange3",
    "grass": "green",
    "sand": "yellow",
    "rock": "grey62",
    "wetland": "bright_blue",
}
_OWN_REASONS = ("no-road", "no-free-landscape", "meadow-full", "no-column")


def mark(prospect: Prospect) -> str:
    """`*` for a card that could be played as things are, and `~` if that takes discards."""
    if not prospect["playable"]:
        return ""
    return "~" if prospect["discards"] else "*"


class Cards:
    def __init__(self, pack: MeadowPack, narrator: Narrator[MeadowView]) -> None:
        self._cards = pack.cards_by_id
        self._narrator = narrator

    def symbols(self, symbols: Iterable[str], between: str = " ") -> Text:
        return Text(between).join(
            Text(self._narrator.name("symbol", symbol), _TERRAIN_COLOURS.get(symbol, "cyan"))
            for symbol in symbols
        )

    def name(self, id: str, prospect: Prospect | None = None) -> Text:
        name = self._narrator.name("card", id)
        if prospect is None or not prospect["playable"]:
            return Text.assemble((name, "bold"))
        colour = "yellow" if prospect["discards"] else "green"
        return Text.assemble((mark(prospect) + name, f"bold {colour}"))

    def needs(self, id: str) -> Text:
        card = self._cards[id]
        needs = [self._need(need) for need in card.needs]
        if card.kind in (Kind.LANDSCAPE, Kind.DISCOVERY):
            needs.insert(0, Text(self._say(f"base.{card.kind.value}")))
        return Text(" ").join(needs) if needs else Text("-", "dim")

    def gives(self, id: str) -> Text:
        card = self._cards[id]
        shown = self.symbols(SYMBOLS[symbol] for symbol in card.terrains + card.symbols)
        parts = [shown or Text(self._narrator.name("kind", card.kind.value))]
        if card.points:
            parts.append(Text(self._say("points", count=card.points), "bold"))
        return Text(" ").join(parts)

    def face(self, id: str, prospect: Prospect | None) -> Text:
        gives = Text.assemble(("= ", "dim"), self.gives(id))
        return Text("\n").join([self.name(id, prospect), self.needs(id), gives])

    def standing(self, prospect: Prospect) -> Text:
        """Whether the card can be played, in a word or two."""
        obstacle = prospect["obstacle"]
        if obstacle is None:
            if prospect["discards"]:
                return Text(self._say("standing.discards", count=prospect["discards"]), "yellow")
            return Text(self._say("standing.playable"), "green")
        code = obstacle["code"]
        if code in _OWN_REASONS:
            return Text(self._say(f"standing.{code}"), "dim")
        missing = " ".join(self.symbols(choice, "/").plain for choice in prospect["missing"])
        return Text(self._say("standing.lacks", symbols=missing), "dim")

    def _need(self, need: Need) -> Text:
        symbols = self.symbols((SYMBOLS[symbol] for symbol in need.symbols), "/")
        return Text.assemble("<", symbols, ">") if need.arrows else symbols

    def _say(self, key: str, /, **values: object) -> str:
        return self._narrator.words(f"terminal.meadow.{key}", **values)
