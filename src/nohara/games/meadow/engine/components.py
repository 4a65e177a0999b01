"""The components of Meadow, in the form that the rules read."""

from dataclasses import dataclass
from enum import Enum
from typing import Final

from nohara.core.pack import Name, Pack, Sheets
from nohara.core.pickling import Picklable

GAME: Final = "meadow"
MIN_PLAYERS: Final = 1
MAX_PLAYERS: Final = 4
MAX_NEEDS: Final = 6
ENVELOPES: Final = "TUWXY"
"""Those of the default pack. Another pack may add any letter."""
MOST_CARDS: Final = 1000

TERRAINS: Final[tuple[str, ...]] = ("litter", "grass", "sand", "rock", "wetland")
CARD_SYMBOLS: Final[tuple[str, ...]] = (
    "grub",
    "beetle",
    "butterfly",
    "frog",
    "songbird",
    "paw",
    "raptor",
    "wolf",
    "tree",
    "flower",
    "berry",
    "mushroom",
    "house",
    "fence",
    "deer",
)
SYMBOLS: Final[tuple[str, ...]] = TERRAINS + CARD_SYMBOLS
"""A symbol is an index into this. A set of symbols is a mask, with one bit for each."""
DEER: Final = 19

WEST: Final = 0
SOUTH: Final = 1
EAST: Final = 2
NORTH: Final = 3
START: Final = 4
DECKS: Final[tuple[str, ...]] = ("W", "S", "E", "N", "start")

WILD: Final = 4
ACTION_TILES: Final[tuple[str, ...]] = ("1", "2", "3", "4", "?")
"""An action tile is an index into this."""


class Kind(Enum):
    GROUND = "ground"
    OBSERVATION = "observation"
    LANDSCAPE = "landscape"
    DISCOVERY = "discovery"


def mask_of(symbols: tuple[int, ...]) -> int:
    mask = 0
    for symbol in symbols:
        mask |= 1 << symbol
    return mask


class Need(Picklable):
    """One requirement (M14): a symbol or a choice of two, perhaps with arrows."""

    def __init__(self, symbols: tuple[int, ...], arrows: bool) -> None:
        self.symbols = symbols
        self.arrows = arrows
        self.mask = mask_of(symbols)


class Card(Picklable):
    def __init__(
        self,
        *,
        index: int,
        id: str,
        name: Name,
        scientific: str,
        deck: int,
        envelope: str,
        kind: Kind,
        points: int,
        terrains: tuple[int, ...],
        symbols: tuple[int, ...],
        needs: tuple[Need, ...],
        picture: str,
        copy: int = 1,
    ) -> None:
        self.index = index
        self.id = id if copy == 1 else f"{id}.{copy}"
        """Each copy is a card of its own. No row's id has a dot, so these are never taken."""
        self.original = id
        """The id of its row, which its copies share."""
        self.copy = copy
        self.name = name
        self.scientific = scientific
        self.deck = deck
        self.envelope = envelope
        self.kind = kind
        self.points = points
        self.terrains = terrains
        self.symbols = symbols
        self.needs = needs
        self.picture = picture
        self.terrain_mask = mask_of(terrains)
        self.symbol_mask = mask_of(symbols)
        self.goes_on = 0
        """The symbols that it may be played on top of (M16)."""
        self.goes_beside = 0
        """The symbols that it may be played next to."""
        self.needs_compete = False
        """Whether two of its requirements can ask for the same symbol."""
        self.required = 0
        """The symbols that it asks for with no alternative."""
        for need in needs:
            if len(need.symbols) == 1:
                self.required |= need.mask
            if need.mask & (self.goes_on | self.goes_beside):
                self.needs_compete = True
            if need.arrows:
                self.goes_beside |= need.mask
            else:
                self.goes_on |= need.mask

    def is_suited_by(self, symbols: int) -> bool:
        """Whether each requirement names one of the symbols, however many copies there are."""
        return not self.required & ~symbols and all(need.mask & symbols for need in self.needs)


@dataclass(frozen=True)
class Goal(Picklable):
    id: str
    symbol: int
    envelope: str


@dataclass(frozen=True)
class Setup(Picklable):
    """What depends on the number of players."""

    tiles: tuple[int, ...]
    goals: int
    blocked_notches: int
    rounds: int
    half_time: int
    """The last round of the first half."""


@dataclass(frozen=True)
class Board(Picklable):
    campfire_notches: int
    benches: int
    roads: int
    bonus_tokens: tuple[int, ...]
    """Each player's tokens, lowest first."""
    notch_numbers: tuple[int, ...]
    """For Rover (M23): the left side downward, the bottom rightward, the right side downward."""
    solo_ranks: tuple[int, ...]
    """The scores at which the second and later ranks begin (M24)."""


class MeadowPack(Pack):
    def __init__(
        self,
        sheets: Sheets,
        *,
        cards: list[Card],
        goals: list[Goal],
        setups: dict[int, Setup],
        board: Board,
    ) -> None:
        super().__init__(GAME, sheets)
        self.cards = cards
        """A card in play is an index into this."""
        self.goals = goals
        self.setups = setups
        """By number of players."""
        self.board = board
        self.cards_by_id = {card.id: card for card in cards}
        self.starting_sides = [card for card in cards if card.deck == START]
        letters = {card.envelope for card in cards} | {goal.envelope for goal in goals}
        self.envelopes = ENVELOPES + "".join(sorted(letters - set(ENVELOPES)))
        """The letters that a game may choose from."""
        self.landscape_count = len([card for card in cards if card.kind is Kind.LANDSCAPE])
