"""A strategy whose network, fitted by self-play, predicts how many turns a herd still needs."""

from typing import Final, cast

from nohara.core.network import Network
from nohara.core.state import State
from nohara.games.herbivores.ai import features
from nohara.games.herbivores.ai.evaluation import Evaluator, Prospect, Weights
from nohara.games.herbivores.ai.strategy import HerbivoresStrategy, after_paying, turns_taken
from nohara.games.herbivores.engine import moving, paying
from nohara.games.herbivores.engine.components import EXTRA_WALK, TOKENS
from nohara.games.herbivores.engine.moves import MIGRATE, Action
from nohara.games.herbivores.engine.position import Decision, Position

_TIE_BREAK: Final = 0.1
"""What a point of vitality is worth at the finish, in turns."""


class NetworkStrategy(HerbivoresStrategy):
    """Its values are the turn on which the herd should finish, negated."""

    def __init__(self, network: Network) -> None:
        super().__init__(Weights())
        self.network = network

    def migrations(self, p: Position, legal: list[int]) -> list[int]:
        """The migrations worth trying. Spaces that touch no other tile are all alike."""
        touching = [move for move in legal if features.beside_space(p, 2 * (move - MIGRATE))]
        return touching or legal[:1]

    def worth(self, state: State, move: int) -> float:
        p = cast(Position, state)
        herd = p.herds[p.mover]
        step = p.moves.moves[move]
        if p.waiting is not Decision.ACT and p.waiting is not Decision.HATCH:
            evaluator = Evaluator(self.weights, p, herd)
            at = Prospect(herd, herd.food, herd.drink, herd.vitality)
            gain = self.side_decision(p, evaluator, at, step.action, step.argument)
            return self.evaluate(p, p.mover) + gain / self.weights.pace
        if herd.tokens() == TOKENS:
            return self.evaluate(p, p.mover) - (0.0 if step.action is Action.END else _TIE_BREAK)
        return self.network.value(features_after(p, move)) - turns_taken(p, p.mover)

    def evaluate(self, state: State, seat: int) -> float:
        p = cast(Position, state)
        herd = p.herds[seat]
        if herd.tokens() == TOKENS:
            return finished_value(p, seat)
        at = Prospect(herd, herd.food, herd.drink, herd.vitality)
        if seat == p.turn and not p.between_turns and not p.is_over():
            present = features.acting(p, at, herd.place, _moves_left(p))
        else:
            present = features.resting(p, seat, at, _spaces_before_turn(p, seat))
        return self.network.value(present) - turns_taken(p, seat)


def finished_value(p: Position, seat: int) -> float:
    return _TIE_BREAK * p.herds[seat].vitality - turns_taken(p, seat)


def features_after(p: Position, move: int) -> list[int]:
    """The features of the herd whose turn it is, after a move that closes a plan."""
    herd = p.herd()
    step = p.moves.moves[move]
    action = step.action
    if action is Action.HATCH:
        after = cast(Position, p.clone())
        after.apply(move)
        at = Prospect(after.herds[p.turn], herd.food, herd.drink, herd.vitality)
        if after.turns != p.turns:
            return features.resting(after, p.turn, at, _spaces_before_turn(after, p.turn))
        return features.acting(after, at, herd.place, _moves_left(after))
    if action is Action.MIGRATE:
        at = after_paying(p, paying.MIGRATING)
        return features.migrating(p, at, step.argument, _moves_left(p) - 1)
    if action is Action.WALK:
        place = p.layout.neighbour(herd.place, step.argument)
        at = after_paying(p, paying.WALKING)
        at.pay(moving.food_penalty(p, p.tile(place)), 0)
        at.vitality -= moving.vitality_penalty(p, p.tile(place))
        return features.entering(p, at, place, _moves_left(p) - 1)
    if action is Action.NEST:
        at = after_paying(p, paying.NESTING)
        at.generations += 1
    else:
        at = Prospect(herd, herd.food, herd.drink, herd.vitality)
    return features.resting(p, p.turn, at, p.players)


def _moves_left(p: Position) -> int:
    return p.moves_left + p.unused_icons(EXTRA_WALK)


def _spaces_before_turn(p: Position, seat: int) -> int:
    return (seat - p.turn - 1) % p.players + 1 - int(p.between_turns)
