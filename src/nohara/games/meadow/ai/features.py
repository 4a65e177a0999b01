"""A player's situation as features for a network. None of them names a card."""

from typing import Final

from nohara.core.network import Features
from nohara.games.meadow.ai.evaluation import Evaluator
from nohara.games.meadow.engine.campfire import tokens_placed
from nohara.games.meadow.engine.components import (
    ACTION_TILES,
    MAX_PLAYERS,
    NORTH,
    SYMBOLS,
    WILD,
    Card,
    Kind,
)
from nohara.games.meadow.engine.layout import NOTCHES, SIZE, SPACES, space_reached
from nohara.games.meadow.engine.position import NONE, Player, Position
from nohara.games.meadow.engine.tableau import MAX_COLUMNS, Tableau, copies

_SYMBOLS: Final = len(SYMBOLS)
_MOST_TURNS: Final = 32
_MOST_POINTS: Final = 5
_MOST_CARDS: Final = 10
_PHASES: Final = 6
_EVERY_SPACE: Final = (1 << SPACES) - 1

# How a card in the hand stands
_READY: Final = 0
_COVERS_LAST_COPY: Final = 1
_COVERS_NEEDED_COPY: Final = 2
_HELPED_BY_HAND: Final = 3
_HELPED_BY_LATER_CARD: Final = 4
_HELPED_BY_MARKET: Final = 5
_ONE_SHORT: Final = 6
_TWO_SHORT: Final = 7
_FAR_SHORT: Final = 8
_NO_PLACE: Final = 9
_NO_PLACE_AND_SHORT: Final = 10
_STANDINGS: Final = 11

FEATURES: Final = Features()
# The time
_TURNS_LEFT: Final = FEATURES.group(1, _MOST_TURNS + 1)
_PLAYERS_AND_WAIT: Final = FEATURES.table(1, MAX_PLAYERS, MAX_PLAYERS + 2)
_TILES_LEFT: Final = FEATURES.group(1 << len(ACTION_TILES))
_FREE_CAMPFIRE_NOTCHES: Final = FEATURES.group(1, 4)
_LOOKING_AT_DECK: Final = FEATURES.group(NORTH + 1, _PHASES)
# The meadow
_SYMBOL_COPIES_AND_PHASE: Final = FEATURES.group(_SYMBOLS, 3, _PHASES)
_COLUMNS_AND_PHASE: Final = FEATURES.table(1, MAX_COLUMNS + 1, _PHASES)
_SPARE_TOPS: Final = FEATURES.group(1, 6)
_ROADS_AND_FREE_LANDSCAPES: Final = FEATURES.table(1, 4, 3)
# The hand
_CARDS_AND_PHASE: Final = FEATURES.table(1, _MOST_CARDS + 1, _PHASES)
_READY_CARDS: Final = FEATURES.group(1, 6)
_CARD_POINTS_AND_PHASE: Final = FEATURES.group(len(Kind) * _STANDINGS, _MOST_POINTS + 1, _PHASES)
_LACKS_POINTS_AND_HALF: Final = FEATURES.group(_SYMBOLS, _MOST_POINTS + 1, 2)
_BRINGS_COPIES_READY_HALF: Final = FEATURES.group(_SYMBOLS, 3, 2, 2)
_POINTS_IN_A_CHAIN: Final = FEATURES.group(1, 16)
# The market
_HOLES: Final = FEATURES.group(1, 5)
_BEST_IN_REACH: Final = FEATURES.group(3, _MOST_POINTS + 2)
_BEST_OUT_OF_REACH: Final = FEATURES.group(1, _MOST_POINTS + 2)
_PROMISE_ON_OFFER: Final = FEATURES.group(3, 12)
_ONE_SHORT_ON_OFFER: Final = FEATURES.group(1, 8)
_NEW_TERRAINS_ON_OFFER: Final = FEATURES.group(1, 4)
# Bonuses
_TOKENS_LEFT_AND_OPEN_SPACES: Final = FEATURES.table(1, 4, 6)
_BONUS_MINE_AND_RIVALS: Final = FEATURES.table(3, 7, 3)
"""By the tokens left."""
_GOAL_LACKS_AND_HALF: Final = FEATURES.group(_SYMBOLS, 2)


class _Survey:
    def __init__(self, p: Position, evaluator: Evaluator, seat: int) -> None:
        self.p = p
        self.evaluator = evaluator
        self.seat = seat
        self.player = p.seats[seat]
        self.tableau = self.player.tableau
        self.cards = p.pack.cards
        self.features: list[int] = []
        turns = evaluator.turns
        self.is_late = int(evaluator.early_turns <= 0)
        if self.is_late:
            self.phase = 0 if turns <= 1 else 1 if turns <= 3 else 2 if turns <= 8 else 3
        else:
            self.phase = 4 if evaluator.early_turns <= 7 else 5
        self.held = evaluator.symbols_in(self.player.hand)
        self.ready_in_hand = 0
        """The symbols on cards that could be played now; likewise on offer."""
        self.ready_on_offer = 0
        self.needed = 0
        """The symbols that held cards ask for; then those that two or more do."""
        self.needed_twice = 0
        self.singles = 0
        """The symbols that the meadow shows once."""

    def add_time(self) -> None:
        p = self.p
        features = self.features
        features.append(_TURNS_LEFT + min(_MOST_TURNS, self.evaluator.turns))
        features.append(_PLAYERS_AND_WAIT + (MAX_PLAYERS + 2) * (p.players - 1) + self._wait())
        features.append(_TILES_LEFT + self.player.tiles)
        if self.player.tiles:
            features.append(_FREE_CAMPFIRE_NOTCHES + min(3, p.free_campfire_notches))

    def _wait(self) -> int:
        """How many turns of rivals come before the seat's next; the most during set-up."""
        p = self.p
        if not p.round:
            return MAX_PLAYERS + 1
        if self.player.tiles:
            return (self.seat - p.mover) % p.players
        rest_of_round = (p.starting_player() - p.mover) % p.players
        return min(MAX_PLAYERS, rest_of_round + (self.seat - p.round) % p.players)

    def add_meadow(self) -> None:
        tableau = self.tableau
        features = self.features
        for symbol in range(_SYMBOLS):
            if tableau.visible >> symbol & 1:
                count = min(3, copies(tableau.supply, symbol))
                self.singles |= int(count == 1) << symbol
                features.append(
                    _SYMBOL_COPIES_AND_PHASE + (3 * symbol + count - 1) * _PHASES + self.phase
                )
        spare = 0
        for column in tableau.columns:
            spare += not column.top.symbol_mask & self.singles
        features.append(_SPARE_TOPS + min(5, spare))
        features.append(_COLUMNS_AND_PHASE + len(tableau.columns) * _PHASES + self.phase)
        free = min(2, len(tableau.scenes) - tableau.discoveries)
        features.append(_ROADS_AND_FREE_LANDSCAPES + 3 * min(3, self.player.roads) + free)

    def add_market(self) -> None:
        p = self.p
        player = self.player
        tableau = self.tableau
        reach = _spaces_in_reach(p, player)
        in_reach = [0, 0, 0]
        promises = [0, 0, 0]
        out_of_reach = holes = one_short = terrains = 0
        for space, index in enumerate(p.market):
            if index == NONE:
                holes += 1
                continue
            card = self.cards[index]
            promise = self.evaluator.promise(tableau, card, self.held, player.roads, 0)
            _rank(promises, min(11, int(4 * promise)))
            if not is_playable(tableau, card, player.roads):
                one_short += card.points > 2 and tableau.unmet(card) == 1
                continue
            self.ready_on_offer |= card.symbol_mask | card.terrain_mask
            terrains += card.terrain_mask & ~tableau.visible != 0
            if reach >> space & 1:
                _rank(in_reach, 1 + _points(card))
            else:
                out_of_reach = max(out_of_reach, 1 + _points(card))
        features = self.features
        features.append(_HOLES + min(4, holes))
        for place in range(3):
            features.append(_BEST_IN_REACH + place * (_MOST_POINTS + 2) + in_reach[place])
            features.append(_PROMISE_ON_OFFER + place * 12 + promises[place])
        features.append(_BEST_OUT_OF_REACH + out_of_reach)
        features.append(_ONE_SHORT_ON_OFFER + min(7, one_short))
        features.append(_NEW_TERRAINS_ON_OFFER + min(3, terrains))

    def add_hand(self) -> None:
        tableau = self.tableau
        hand = [self.cards[index] for index in self.player.hand]
        ready = 0
        for card in hand:
            wants = card.goes_on | card.goes_beside
            self.needed_twice |= self.needed & wants
            self.needed |= wants
            if is_playable(tableau, card, self.player.roads):
                self.ready_in_hand |= card.symbol_mask | card.terrain_mask
                ready += 1
        features = self.features
        features.append(_CARDS_AND_PHASE + min(_MOST_CARDS, len(hand)) * _PHASES + self.phase)
        features.append(_READY_CARDS + min(5, ready))
        chain = 0
        for card in hand:
            standing = self._standing(card)
            chain += card.points if standing <= _HELPED_BY_HAND else 0
            kind = (_kind(card) * _STANDINGS + standing) * (_MOST_POINTS + 1) + _points(card)
            features.append(_CARD_POINTS_AND_PHASE + kind * _PHASES + self.phase)
            for symbol in card.terrains:
                self._add_brought(symbol, standing)
            for symbol in card.symbols:
                self._add_brought(symbol, standing)
        features.append(_POINTS_IN_A_CHAIN + min(15, chain))

    def _add_brought(self, symbol: int, standing: int) -> None:
        kind = 3 * symbol + min(2, copies(self.tableau.supply, symbol))
        kind = 2 * kind + int(standing <= _HELPED_BY_HAND)
        self.features.append(_BRINGS_COPIES_READY_HALF + 2 * kind + self.is_late)

    def _standing(self, card: Card) -> int:
        """It adds the features of what the card lacks, too."""
        tableau = self.tableau
        unmet = tableau.unmet(card)
        lacking = self._lacking(card) if unmet else 0
        if card.kind is Kind.OBSERVATION:
            if not unmet:
                return self._covering(card) if tableau.has_column_for(card) else _NO_PLACE
        elif not _has_place(tableau, card, self.player.roads):
            return _NO_PLACE_AND_SHORT if unmet else _NO_PLACE
        if unmet != 1:
            return _READY if not unmet else _TWO_SHORT if unmet == 2 else _FAR_SHORT
        if lacking & self.ready_in_hand:
            return _HELPED_BY_HAND
        if lacking & self.ready_on_offer:
            return _HELPED_BY_MARKET
        return _HELPED_BY_LATER_CARD if lacking & self.held & ~card.symbol_mask else _ONE_SHORT

    def _lacking(self, card: Card) -> int:
        lacking = used = 0
        for need in card.needs:
            available = need.mask & self.tableau.visible & ~(used & self.singles)
            if available:
                used |= available & -available
                continue
            lacking |= need.mask
            if len(need.symbols) == 1:
                kind = need.symbols[0] * (_MOST_POINTS + 1) + _points(card)
                self.features.append(_LACKS_POINTS_AND_HALF + 2 * kind + self.is_late)
        return lacking

    def _covering(self, card: Card) -> int:
        """By the column on which it would hide the least."""
        tableau = self.tableau
        own = card.goes_on | card.goes_beside
        by_others = self.needed_twice | self.needed & ~own
        best = _COVERS_NEEDED_COPY
        for index, column in enumerate(tableau.columns):
            if not column.closed and tableau.answers(index, card):
                lost = column.top.symbol_mask & self.singles & ~card.symbol_mask
                if not lost:
                    return _READY
                if not lost & by_others:
                    best = _COVERS_LAST_COPY
        return best

    def add_bonuses(self) -> None:
        evaluator = self.evaluator
        tokens = min(3, evaluator.tokens_left)
        features = self.features
        features.append(_TOKENS_LEFT_AND_OPEN_SPACES + 6 * tokens + min(5, len(evaluator.pairs)))
        p = self.p
        rivals = [
            player.tableau.visible
            for seat, player in enumerate(p.seats)
            if seat != self.seat and tokens_placed(p, seat) < len(p.pack.board.bonus_tokens)
        ]
        for pair in evaluator.pairs:
            threat = 0
            for visible in rivals:
                threat = max(threat, 2 if not pair & ~visible else int(pair & visible != 0))
            lacking = pair & ~self.tableau.visible
            kind = 7 * (tokens - 1) + self._nearness(pair, lacking)
            features.append(_BONUS_MINE_AND_RIVALS + 3 * kind + threat)
            if lacking and lacking != pair:
                symbol = lacking.bit_length() - 1
                features.append(_GOAL_LACKS_AND_HALF + 2 * symbol + self.is_late)

    def _nearness(self, pair: int, lacking: int) -> int:
        if not lacking:
            return 6
        if lacking == pair:
            return int(not lacking & ~self.held)
        if lacking & self.ready_in_hand:
            return 5
        return 4 if lacking & self.ready_on_offer else 3 if lacking & self.held else 2


def features_of(p: Position, evaluator: Evaluator, seat: int, looking_at: int) -> list[int]:
    """`looking_at` is the deck from which the seat is about to keep a card, or NONE."""
    survey = _Survey(p, evaluator, seat)
    survey.add_time()
    survey.add_meadow()
    survey.add_market()
    survey.add_hand()
    survey.add_bonuses()
    if looking_at != NONE:
        survey.features.append(_LOOKING_AT_DECK + looking_at * _PHASES + survey.phase)
    return survey.features


def _kind(card: Card) -> int:
    kind = card.kind
    if kind is Kind.OBSERVATION:
        return 0
    return 1 if kind is Kind.GROUND else 2 if kind is Kind.LANDSCAPE else 3


def _points(card: Card) -> int:
    return max(0, min(_MOST_POINTS, card.points))


def _rank(best: list[int], amount: int) -> None:
    """Keep the three largest amounts, in order."""
    if amount > best[2]:
        best[2] = min(amount, best[1])
        if amount > best[1]:
            best[1] = min(amount, best[0])
            best[0] = max(amount, best[0])


def _has_place(tableau: Tableau, card: Card, roads: int) -> bool:
    if card.kind is Kind.OBSERVATION:
        return tableau.has_column_for(card)
    if card.kind is Kind.GROUND:
        return len(tableau.columns) < MAX_COLUMNS
    return roads > 0 if card.kind is Kind.LANDSCAPE else tableau.has_free_landscape()


def is_playable(tableau: Tableau, card: Card, roads: int) -> bool:
    """Without discarding."""
    if card.required & ~tableau.visible:
        return False
    return _has_place(tableau, card, roads) and not tableau.unmet(card)


_REACHED: Final = [
    1 << space_reached(notch, tile + 1) for tile in range(SIZE) for notch in range(NOTCHES)
]


def _spaces_in_reach(p: Position, player: Player) -> int:
    """Of the player's next tile, as a mask."""
    if not player.tiles:
        return _EVERY_SPACE
    reach = 0
    for tile in range(SIZE):
        if player.tiles >> tile & 1 or player.tiles >> WILD & 1:
            for notch in range(NOTCHES):
                if not p.taken_notches >> notch & 1:
                    reach |= _REACHED[tile * NOTCHES + notch]
    return reach
