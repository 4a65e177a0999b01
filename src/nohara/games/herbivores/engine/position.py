"""Everything on the table, and the work that is pending, as plain data."""

from dataclasses import dataclass
from enum import Enum
from typing import Final

from nohara.core.rng import Rng
from nohara.core.state import NOBODY, State
from nohara.games.herbivores.engine.components import HerbivoresPack, Season, Tile
from nohara.games.herbivores.engine.deck import Deck
from nohara.games.herbivores.engine.herd import NO_ICONS, Herd
from nohara.games.herbivores.engine.layout import Layout
from nohara.games.herbivores.engine.moves import MoveTable
from nohara.games.herbivores.engine.rolls import Rolls

NONE: Final = -1
EMPTY: Final[list[int]] = []
NO_CARDS: Final = Deck([], [])
NO_SITES: Final[dict[int, int]] = {}


class Decision(Enum):
    ACT = "act"
    HATCH = "hatch"
    RESOLVE = "resolve"
    FACE = "face"
    PUSH_HERD = "push-herd"
    PUSH_CARNIVORE = "push-carnivore"
    OVER = "over"


@dataclass(frozen=True)
class Options:
    round_limit: int = 100
    hunt_nearest: bool = False
    lingering_attacks: bool = False
    strict_costs: bool = False


class Threat:
    """The carnivores that one herd has yet to face. It never changes."""

    def __init__(self, seat: int, carnivores: list[int]) -> None:
        self.seat = seat
        self.carnivores = carnivores


NO_THREATS: Final[list[Threat]] = []


class Position(State):
    """The lists given to the constructor change in place.

    Every other list is replaced whole when it changes, so that clones can share it.
    """

    def __init__(
        self,
        pack: HerbivoresPack,
        moves: MoveTable,
        options: Options,
        rng: Rng,
        herds: list[Herd],
        layout: Layout,
        cubes: list[int],
        stack: list[int],
    ) -> None:
        super().__init__(len(herds), rng)
        self.pack = pack
        self.moves = moves
        self.options = options
        self.herds = herds
        self.layout = layout
        self.cubes = cubes
        """By place."""
        self.stack = stack
        """Indexes into the pack's tiles; the top is the last."""
        self.sites: dict[int, int] = NO_SITES
        """Whose token is on a place."""
        self.carnivores = EMPTY
        """The place of each of the pack's carnivores, or NOWHERE."""

        self.migration = NO_CARDS
        self.top_known_to = NOBODY
        self.warm = NO_CARDS
        self.cold = NO_CARDS
        self.season_space = 0
        self.season_card = NONE
        self.season: Season | None = None

        self.first = 0
        self.turn = 0
        self._herd = herds[0]
        self.moves_left = 0
        self.used = NO_ICONS
        """How many icons of each trait have worked this turn (H10)."""
        self.bonus_eaten = False
        self.turn_ending = False
        self.between_turns = False

        self.waiting = Decision.ACT
        self.drawn = EMPTY
        """The migration cards to choose between."""
        self.threats = NO_THREATS
        self.pushed_herds = EMPTY
        self.pushed_carnivore = NONE
        self.push_steps = 0
        self.rolls: Rolls | None = None
        """Decides in place of the dice while a bot works out the odds. A clone has none."""

    def follow(self, source: "Position") -> None:
        """Take on everything that the constructor was not given."""
        self.mover = source.mover
        self.round = source.round
        self.turns = source.turns
        self.sites = source.sites
        self.carnivores = source.carnivores
        self.migration = source.migration
        self.top_known_to = source.top_known_to
        self.warm = source.warm
        self.cold = source.cold
        self.season_space = source.season_space
        self.season_card = source.season_card
        self.season = source.season
        self.first = source.first
        self.give_turn(source.turn)
        self.moves_left = source.moves_left
        self.used = source.used
        self.bonus_eaten = source.bonus_eaten
        self.turn_ending = source.turn_ending
        self.between_turns = source.between_turns
        self.waiting = source.waiting
        self.drawn = source.drawn
        self.threats = source.threats
        self.pushed_herds = source.pushed_herds
        self.pushed_carnivore = source.pushed_carnivore
        self.push_steps = source.push_steps

    def ask(self, seat: int, decision: Decision) -> None:
        self.mover = seat
        self.waiting = decision

    def herd(self) -> Herd:
        """The herd whose turn it is."""
        return self._herd

    def give_turn(self, seat: int) -> None:
        self.turn = seat
        self._herd = self.herds[seat]

    def tile(self, place: int) -> Tile:
        return self.layout.plots[place].tile

    def unused_icons(self, trait: int) -> int:
        icons = self._herd.lineage.traits[trait]
        return max(0, icons - self.used[trait]) if icons else 0

    def use_icons(self, trait: int, count: int) -> None:
        used = self.used.copy()
        used[trait] += count
        self.used = used

    def carnivores_on(self, place: int) -> list[int]:
        found = EMPTY
        for index, at in enumerate(self.carnivores):
            if at == place:
                found = [*found, index]
        return found

    def put_carnivore(self, carnivore: int, place: int) -> None:
        places = self.carnivores.copy()
        places[carnivore] = place
        self.carnivores = places
