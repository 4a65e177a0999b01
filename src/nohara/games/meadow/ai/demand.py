"""How much a pack's cards ask for each symbol, and what a set of visible symbols opens up."""

from functools import lru_cache
from typing import Final

from nohara.games.meadow.engine.components import SYMBOLS, TERRAINS, Card, MeadowPack
from nohara.games.meadow.engine.layout import SIZE, feeding_deck

_CARDS_IN_REACH: Final = 6
"""About how many market cards a player's tiles can reach in a turn."""
_VALUES_KEPT: Final = 1 << 17


class SymbolValues:
    """What a set of visible symbols is good for, in each half of the game."""

    def __init__(self, early: "_Half", late: "_Half", visible: int) -> None:
        self.early_reach = early.reach(visible)
        self.late_reach = late.reach(visible)
        self.early_symbols = self.late_symbols = self.terrains = 0.0
        self.kinds = 0
        for symbol in range(len(SYMBOLS)):
            if not visible >> symbol & 1:
                continue
            self.kinds += 1
            if symbol < len(TERRAINS):
                self.terrains += early.shares[symbol] + late.shares[symbol]
            else:
                self.early_symbols += early.shares[symbol]
                self.late_symbols += late.shares[symbol]


class _Half:
    """The cards that come to the market in one half. A deck counts once for each of its columns."""

    def __init__(self, pack: MeadowPack, second: bool) -> None:
        decks = [feeding_deck(column, second) for column in range(SIZE)]
        cards = [card for deck in decks for card in pack.cards if card.deck == deck]
        self.cards = sorted(
            [card for card in cards if not card.envelope], key=_points, reverse=True
        )
        self.mean_points = sum(card.points for card in self.cards) / max(1, len(self.cards))
        self.shares = [0.0] * len(SYMBOLS)
        """For each symbol, the points that hang on it, per card."""
        for card in self.cards:
            for need in card.needs:
                for symbol in need.symbols:
                    self.shares[symbol] += card.points / len(need.symbols) / len(self.cards)

    def reach(self, visible: int) -> float:
        """The expected points of the best card, among a few at random, whose needs are visible."""
        expected = 0.0
        none_yet = 1.0
        for card in self.cards:
            if card.is_suited_by(visible):
                chance = none_yet * min(1.0, _CARDS_IN_REACH / len(self.cards))
                expected += chance * card.points
                none_yet -= chance
        return expected


def _points(card: Card) -> int:
    return card.points


class Demand:
    def __init__(self, pack: MeadowPack) -> None:
        self.pack = pack
        self._early = _Half(pack, False)
        self._late = _Half(pack, True)
        self._shares = [
            self._early.shares[at] + self._late.shares[at] for at in range(len(SYMBOLS))
        ]
        self._values: dict[int, SymbolValues] = {}

    def mean_points(self, is_late: bool) -> float:
        return (self._late if is_late else self._early).mean_points

    def values_of(self, visible: int) -> SymbolValues:
        values = self._values.get(visible)
        if values is None:
            if len(self._values) == _VALUES_KEPT:
                self._values.clear()
            values = self._values[visible] = SymbolValues(self._early, self._late, visible)
        return values

    def share(self, card: Card, symbols: int) -> float:
        """The demand for those of the card's symbols that are in the mask."""
        total = 0.0
        if symbols:
            for symbol in card.symbols:
                total += self._shares[symbol] * (symbols >> symbol & 1)
            for symbol in card.terrains:
                total += self._shares[symbol] * (symbols >> symbol & 1)
        return total


@lru_cache(maxsize=2)
def demand_of(pack: MeadowPack) -> Demand:
    return Demand(pack)
