"""Meadow's observation. It reads the position, since building a view takes several times as long.

A card that is not face up is written only if the seat knows it; otherwise only its back counts.
"""

from functools import lru_cache

import numpy as np

from nohara.core.state import NOBODY
from nohara.envs.observations import Array, Encoder, cells_of
from nohara.games.meadow.engine import rover, scoring
from nohara.games.meadow.engine.campfire import CARDS_SEEN
from nohara.games.meadow.engine.components import (
    ACTION_TILES,
    MAX_NEEDS,
    NORTH,
    SYMBOLS,
    Card,
    Kind,
    MeadowPack,
)
from nohara.games.meadow.engine.layout import NOTCHES, SIDES, SPACES
from nohara.games.meadow.engine.playing import DISCARDS_PER_WAIVER
from nohara.games.meadow.engine.position import NONE, ROVER, Decision, Position, onlooker
from nohara.games.meadow.engine.tableau import MAX_COLUMNS, Tableau

_DECISIONS = {decision: index for index, decision in enumerate(Decision)}
_BACKS = NORTH + 1
_TILES = len(ACTION_TILES)
_SYMBOLS = len(SYMBOLS)
_REMEMBERED = 512


def _face(card: Card) -> list[int]:
    shown = card.terrains + card.symbols
    wanted = [symbol for need in card.needs for symbol in need.symbols]
    return [
        *(card.kind is kind for kind in Kind),
        card.points,
        len(card.needs),
        sum(need.arrows for need in card.needs),
        *(shown.count(symbol) for symbol in range(_SYMBOLS)),
        *(wanted.count(symbol) for symbol in range(_SYMBOLS)),
    ]


class MeadowEncoder(Encoder):
    def __init__(self, pack: MeadowPack, players: int) -> None:
        super().__init__(pack, players)
        add, board, setup = self._add, pack.board, pack.setups[players]
        cards = self._cards = len(pack.cards)
        faces = [_face(card) for card in pack.cards]
        # NONE, being -1, picks the empty face at the end.
        self._faces = np.array([*faces, [0] * len(faces[0])], np.float32)
        self._backs = [card.deck for card in pack.cards]
        all_points = sum(card.points for card in pack.cards)
        best_start = max(side.points for side in pack.starting_sides)

        self._seat = add("seat", players)
        self._to_move = add("to_move", players)
        self._starting_player = add("starting_player", players)
        self._decision = add("decision", len(Decision))
        self._round = add("round", high=setup.rounds)
        self._second_half = add("second_half")
        self._envelopes = add("envelopes", len(pack.envelopes))
        self._quick_start = add("quick_start")
        self._plays_left = add("plays_left", high=2)
        self._may_claim = add("may_claim")
        self._discards_owed = add("discards_owed", high=DISCARDS_PER_WAIVER * MAX_NEEDS)
        self._roads_left = add("roads_left", high=board.roads)
        self._notches = add("notches", NOTCHES)
        self._free_campfire = add("free_campfire_notches", high=board.campfire_notches)
        self._free_benches = add("free_benches", high=board.benches)
        self._goals = add("goals", setup.goals, _SYMBOLS)
        self._claims = add("claims", setup.goals, players)
        self._deck_sizes = add("deck_sizes", _BACKS, high=cards)
        self._deck_depth = add("deck_depth", cards, high=cards)
        self._looking_at = add("looking_at", cards)
        self._looking_at_backs = add("looking_at_backs", _BACKS, high=CARDS_SEEN)
        self._placing = add("placing", cards)

        add("market", SPACES, len(faces[0]), high=self._faces.max(axis=0).tolist())
        add("market_unmet", SPACES, high=MAX_NEEDS)
        add("market_space", cards, high=SPACES)
        self._market = slice(self.fields["market"].start, self.size)

        self._hands = add("hands", players, cards)
        self._hand_backs = add("hand_backs", players, _BACKS, high=cards)
        self._tiles = add("tiles", players, _TILES)
        self._roads = add("roads", players, high=board.roads)
        most_points = all_points + best_start + sum(board.bonus_tokens)
        self._scores = add("scores", players, high=most_points)
        self._discoveries = add("discoveries", players, high=pack.landscape_count)
        self._columns = add("columns", players, MAX_COLUMNS, _SYMBOLS, high=2)
        self._landscapes = add("free_landscapes", players, pack.landscape_count)
        self._played = add("played", players, cards)
        self._landscape_count = pack.landscape_count

        if players == 1:
            self._rover_sides = add("rover_sides", rover.COLOURS, len(SIDES))
            self._rover_tiles = add("rover_tiles", rover.COLOURS, _TILES)
            self._rover_pile = add("rover_pile", high=rover.COLOURS * _TILES)
            self._rover_cards = add("rover_cards", cards)
            self._rover_backs = add("rover_backs", _BACKS, high=cards)
            self._rover_score = add("rover_score", high=all_points)

        # A tableau never changes, and most decisions leave the market as it was.
        self._tableau_cells = lru_cache(_REMEMBERED)(self._cells_of_tableau)
        self._market_fields = lru_cache(_REMEMBERED)(self._fields_of_market)
        self._card_list = pack.cards

    def _encode(self, state: Position, seat: int) -> Array:
        out = self._blank()
        self._write_turn(out, state, seat)
        self._write_boards(out, state, seat)
        self._write_cards(out, state, seat)
        for other in range(self.players):
            self._write_player(out, state, other, (other - seat) % self.players)
        out[self._market] = self._market_fields(tuple(state.market), state.seats[seat].tableau)
        if self.players == 1:
            self._write_rover(out, state, seat)
        return out

    def _write_turn(self, out: Array, p: Position, seat: int) -> None:
        cells = cells_of(out)
        cells[self._seat + seat] = 1
        if p.mover != NOBODY:
            cells[self._to_move + (p.mover - seat) % self.players] = 1
        cells[self._starting_player + (p.starting_player() - seat) % self.players] = 1
        cells[self._decision + _DECISIONS[p.waiting]] = 1
        cells[self._round] = p.round
        cells[self._second_half] = p.is_second_half()
        for letter in p.options.envelopes:
            cells[self._envelopes + p.pack.envelopes.index(letter)] = 1
        cells[self._quick_start] = p.options.quick_start
        cells[self._plays_left] = p.plays_left
        cells[self._may_claim] = p.may_claim
        cells[self._discards_owed] = p.discards_owed
        if p.placing != NONE:
            cells[self._placing + p.placing] = 1

    def _write_boards(self, out: Array, p: Position, seat: int) -> None:
        cells = cells_of(out)
        cells[self._roads_left] = p.roads
        for piece in p.pieces:
            if piece.notch >= 0:
                cells[self._notches + piece.notch] = 1
        cells[self._free_campfire] = p.free_campfire_notches
        cells[self._free_benches] = p.free_benches
        for space, symbol in enumerate(p.goals):
            cells[self._goals + space * _SYMBOLS + symbol] = 1
        players = self.players
        for claim in p.claims:
            cells[self._claims + claim.space * players + (claim.seat - seat) % players] = 1

    def _write_cards(self, out: Array, p: Position, seat: int) -> None:
        cells = cells_of(out)
        known, eye = p.known, onlooker(seat)
        for back, deck in enumerate(p.decks):
            cells[self._deck_sizes + back] = len(deck)
            for card in [card for card in deck if known[card] & eye]:
                cells[self._deck_depth + card] = len(deck) - deck.index(card)
        if p.looking_at:
            self._write_held(out, p, seat, p.looking_at, self._looking_at, self._looking_at_backs)
        for other, player in enumerate(p.seats):
            row = (other - seat) % self.players
            faces, backs = self._hands + row * self._cards, self._hand_backs + row * _BACKS
            self._write_held(out, p, seat, player.hand, faces, backs)

    def _write_held(
        self, out: Array, p: Position, seat: int, cards: list[int], faces: int, backs: int
    ) -> None:
        cells = cells_of(out)
        known, eye = p.known, onlooker(seat)
        for card in cards:
            if known[card] & eye:
                cells[faces + card] = 1
            else:
                cells[backs + self._backs[card]] += 1

    def _write_player(self, out: Array, p: Position, seat: int, row: int) -> None:
        cells = cells_of(out)
        player = p.seats[seat]
        for tile in range(_TILES):
            if player.tiles >> tile & 1:
                cells[self._tiles + row * _TILES + tile] = 1
        cells[self._roads + row] = player.roads
        cells[self._scores + row] = scoring.score(p, seat)
        places, values = self._tableau_cells(player.tableau, row)
        out[places] = values

    def _cells_of_tableau(self, tableau: Tableau, row: int) -> tuple[np.ndarray, Array]:
        values = {self._discoveries + row: tableau.discoveries}
        played: list[Card] = []
        for index, column in enumerate(tableau.columns):
            played += column.cards()
            first = self._columns + (row * MAX_COLUMNS + index) * _SYMBOLS
            for symbol in column.ground.terrains + column.top.symbols:
                values[first + symbol] = values.get(first + symbol, 0) + 1
        for index, scene in enumerate(tableau.scenes):
            played.append(scene.landscape)
            if scene.discovery is None:
                values[self._landscapes + row * self._landscape_count + index] = 1
            else:
                played.append(scene.discovery)
        for card in played:
            values[self._played + row * self._cards + card.index] = 1
        return np.array(list(values)), np.array(list(values.values()), np.float32)

    def _fields_of_market(self, market: tuple[int, ...], tableau: Tableau) -> Array:
        rest = np.zeros(SPACES + self._cards, np.float32)
        cells = cells_of(rest)
        for space, card in enumerate(market):
            if card != NONE:
                cells[space] = tableau.unmet(self._card_list[card])
                cells[SPACES + card] = space + 1
        return np.concatenate([self._faces.take(market, axis=0).ravel(), rest])

    def _write_rover(self, out: Array, p: Position, seat: int) -> None:
        cells = cells_of(out)
        for colour, side in enumerate(p.rover_sides):
            cells[self._rover_sides + colour * len(SIDES) + side] = 1
        for piece in p.pieces:
            if piece.seat == ROVER:
                cells[self._rover_tiles + (piece.colour - 1) * _TILES + piece.tile] = 1
        cells[self._rover_pile] = len(p.rover_pile)
        self._write_held(out, p, seat, p.rover_cards, self._rover_cards, self._rover_backs)
        shown = [card for card in p.rover_cards if p.knows(seat, card)]
        cells[self._rover_score] = scoring.points_of(p, shown)
