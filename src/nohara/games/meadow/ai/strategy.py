"""Which moves the bots try in Meadow, and what they take each to be worth."""

from typing import Final, cast

from nohara.core.state import NO_MOVE, State
from nohara.core.strategy import Strategy
from nohara.games.meadow.ai import heuristics
from nohara.games.meadow.ai.demand import Demand, demand_of
from nohara.games.meadow.ai.evaluation import Evaluator, Weights
from nohara.games.meadow.engine import campfire
from nohara.games.meadow.engine.components import WILD, Kind, mask_of
from nohara.games.meadow.engine.layout import feeding_deck
from nohara.games.meadow.engine.moves import BENCH, CAMPFIRE, CLAIM, COLUMN, LOOK, PASS, Action
from nohara.games.meadow.engine.position import NONE, Decision, Position

_HORIZON: Final = 2
_POINTS_A_TURN: Final = 2.0
_MARKET_MOVES_TRIED: Final = 10
_PLAYS_TRIED: Final = 4


class MeadowStrategy(Strategy):
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.demand: Demand | None = None

    def evaluator(self, p: Position, seat: int) -> Evaluator:
        demand = self.demand
        if demand is None or demand.pack is not p.pack:
            demand = self.demand = demand_of(p.pack)
        return Evaluator(self.weights, demand, p, seat)

    def candidates(self, state: State) -> list[int]:
        p = cast(Position, state)
        if p.waiting is Decision.TILE:
            moves, values = heuristics.tile_moves(p, self.evaluator(p, p.mover))
            best = ranked(moves, values)
            at_market = [move for move in best if move < CAMPFIRE][:_MARKET_MOVES_TRIED]
            tried = [move for move in best if move in at_market or CAMPFIRE <= move < BENCH]
            return tried or best[:1]
        legal = p.legal_moves()
        claims = [move for move in legal if p.moves.moves[move].action is Action.CLAIM]
        if claims:
            return claims
        if p.waiting is Decision.PLAY:
            return self._ranked_plays(p)[:_PLAYS_TRIED]
        if p.waiting is Decision.PLACE and p.pack.cards[p.placing].kind is Kind.OBSERVATION:
            return legal
        if p.waiting in (Decision.DRAFT, Decision.SIDE, Decision.KEEP, Decision.TAKE):
            return legal
        return [self.quick_move(p)]

    def closes_plan(self, state: State, move: int) -> bool:
        return cast(Position, state).moves.moves[move].action is Action.LOOK

    def worth(self, state: State, move: int) -> float:
        p = cast(Position, state)
        return self.evaluate(p, p.mover) + self.weights.look * self.evaluator(p, p.mover).soon

    def evaluate(self, state: State, seat: int) -> float:
        p = cast(Position, state)
        evaluator = self.evaluator(p, seat)
        player = p.seats[seat]
        value = evaluator.value(player.tableau, player.hand, player.roads, 0, False)
        if player.tiles != mask_of(p.setup.tiles):
            for tile in range(WILD + 1):
                value += evaluator.tile_value(tile) * (player.tiles >> tile & 1)
        return value

    def quick_move(self, state: State) -> int:
        p = cast(Position, state)
        waiting = p.waiting
        if waiting is Decision.TILE:
            moves, values = heuristics.tile_moves(p, self.evaluator(p, p.mover))
            return _best(moves, values)
        if waiting is Decision.DRAFT or waiting is Decision.SIDE:
            return NO_MOVE
        if waiting not in _MID_ACTION and (spaces := campfire.spaces_to_claim(p)):
            return CLAIM + spaces[0]
        if waiting is Decision.PLAY:
            found = heuristics.plays(self.evaluator(p, p.mover), p.player(), 0, p.may_claim)
            return _move_of(p, heuristics.best_of(found))
        legal = p.legal_moves()
        if len(legal) == 1 or waiting is Decision.UNDER:
            return legal[0]
        if waiting is Decision.LOOK:
            richest = LOOK + feeding_deck(1, p.is_second_half())
            return richest if richest in legal else legal[0]
        if waiting is Decision.PLACE:
            return self._best_place(p, legal)
        evaluator = self.evaluator(p, p.mover)
        cards = [p.moves.moves[move].argument for move in legal]
        if waiting is Decision.TAKE:
            cards = [p.market[space] for space in cards]
        sign = -1 if waiting is Decision.DISCARD else 1
        return _best(
            legal, [sign * heuristics.promise_of(evaluator, p.player(), card) for card in cards]
        )

    def _ranked_plays(self, p: Position) -> list[int]:
        found = heuristics.plays(self.evaluator(p, p.mover), p.player(), 0, p.may_claim)
        return ranked([_move_of(p, play) for play in found], [play.value for play in found])

    def _best_place(self, p: Position, legal: list[int]) -> int:
        card = p.pack.cards[p.placing]
        if card.kind is not Kind.OBSERVATION:
            return legal[-1]
        evaluator = self.evaluator(p, p.mover)
        player = p.player()
        values = [
            evaluator.value(
                player.tableau.with_observation(card, move - COLUMN),
                player.hand,
                player.roads,
                p.discards_owed,
                p.may_claim,
            )
            for move in legal
        ]
        return _best(legal, values)

    def blinded(self, state: State) -> State:
        """The decks are blank, so a space that a plan empties stays empty."""
        p = cast(Position, state.clone())
        p.decks = [[NONE] * len(deck) for deck in p.decks]
        return p

    def turn_value(self) -> float:
        return _POINTS_A_TURN

    def horizon(self) -> int:
        return _HORIZON


_MID_ACTION: Final = (Decision.KEEP, Decision.UNDER, Decision.PLACE, Decision.DISCARD)


def _move_of(p: Position, play: heuristics.Play) -> int:
    return PASS if play.card == NONE else p.moves.play + play.card


def _best(moves: list[int], values: list[float]) -> int:
    best = 0
    for index in range(1, len(moves)):
        if values[index] > values[best]:
            best = index
    return moves[best]


def ranked(moves: list[int], values: list[float]) -> list[int]:
    """The best first; equals keep their order."""
    order = sorted([(-values[index], index) for index in range(len(moves))])
    return [moves[index] for _, index in order]
