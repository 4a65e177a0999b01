"""A strategy whose network, fitted by self-play, predicts how many turns a herd still needs."""

from math import sqrt
from typing import Final, cast

from nohara.core.network import Estimate, Network
from nohara.core.state import State
from nohara.core.strategy import Outcome
from nohara.games.herbivores.ai import features
from nohara.games.herbivores.ai.evaluation import Prospect, Weights
from nohara.games.herbivores.ai.outcomes import outcomes
from nohara.games.herbivores.ai.strategy import HerbivoresStrategy, after_paying, turns_taken
from nohara.games.herbivores.engine import intimidating, paying, seasons
from nohara.games.herbivores.engine.components import EXTRA_WALK, TOKENS
from nohara.games.herbivores.engine.moves import END, MIGRATE, NEST, Action
from nohara.games.herbivores.engine.position import Decision, Position

_TIE_BREAK: Final = 0.1
"""What a point of vitality is worth at the finish, in turns."""
_TOKEN_AT_LIMIT: Final = 3.0
_ROUNDS_IN_SIGHT: Final = 3.5


class NetworkStrategy(HerbivoresStrategy):
    """A standing is the round in which the herd should finish, negated.

    `doubt` gives the square of `spread`: a constant, and so much for each turn that is left.
    """

    def __init__(self, network: Network, doubt: list[float], is_reckless: bool) -> None:
        super().__init__(Weights())
        self.network = network
        self.doubt = doubt
        self.is_reckless = is_reckless

    def turn_value(self) -> float:
        return 1.0

    def candidates(self, state: State) -> list[int]:
        p = cast(Position, state)
        moves = super().candidates(p)
        if moves[0] != END or p.waiting is not Decision.ACT:
            return moves
        rivals = intimidating.rivals_here(p)
        foes = p.carnivores_on(p.herd().place) if _may_loose_carnivore(p) else []
        if (rivals or foes) and intimidating.check_intimidating(p) is None:
            for seat in range(p.players):
                if rivals >> seat & 1:
                    moves.insert(1, p.moves.intimidate_herds + (1 << seat))
            for foe in foes:
                moves.insert(1, p.moves.intimidate_carnivore + foe)
        return moves

    def migrations(self, p: Position, legal: list[int]) -> list[int]:
        """The migrations worth trying. Spaces that touch no other tile are all alike."""
        touching = [move for move in legal if features.beside_space(p, 2 * (move - MIGRATE))]
        return touching or legal[:1]

    def worth(self, state: State, move: int) -> float:
        p = cast(Position, state)
        estimate = self.estimate_after(p, move)
        if estimate is not None:
            return self.network.complete(estimate)
        if not _is_aimed_at_rivals(p, move):
            total = 0.0
            for outcome in outcomes(p, move):
                total += outcome.chance * self.evaluate(outcome.state, p.mover)
            return total
        # What the rivals lose counts as gained, so that it ranks among the seat's other plans.
        before = [self.evaluate(p, seat) for seat in range(p.players)]
        return (
            _lead(self.standings_after(p, move), p.mover) - _lead(before, p.mover) + before[p.mover]
        )

    def evaluate(self, state: State, seat: int) -> float:
        return self.network.complete(self.estimate(state, seat))

    def standings(self, state: State) -> list[float]:
        p = cast(Position, state)
        if not intimidating.is_pushing(p):
            return [self.evaluate(p, seat) for seat in range(p.players)]
        best: list[float] = []
        for move in p.legal_moves():
            after = p.clone()
            after.apply(move)
            standings = [self.evaluate(after, seat) for seat in range(p.players)]
            if not best or _lead(standings, p.mover) > _lead(best, p.mover):
                best = standings
        return best

    def standings_after(self, state: State, move: int) -> list[float]:
        p = cast(Position, state)
        if _is_estimated(p, move):
            return super().standings_after(p, move)
        totals = [0.0] * p.players
        for outcome in outcomes(p, move):
            for seat, standing in enumerate(self.standings(outcome.state)):
                totals[seat] += outcome.chance * standing
        return totals

    def spread(self, state: State, standings: list[float]) -> float:
        p = cast(Position, state)
        left = _rounds_left(p, standings) - (p.turn - p.first) % p.players / p.players
        return sqrt(self.doubt[0] + self.doubt[1] * max(0.0, left))

    def horizon(self) -> int:
        return 1

    def holds_rivals(self, state: State) -> bool:
        """Not where one can be driven off, nor where a line can show who finishes first."""
        p = cast(Position, state)
        left = min(_rounds_left(p, self.standings(p)), p.options.round_limit + 1.0 - p.round)
        return p.mover == p.turn and left > _ROUNDS_IN_SIGHT and not intimidating.rivals_here(p)

    def outcomes(self, state: State, move: int, searcher: int) -> list[Outcome]:
        """Which tile a rival turns up matters too little to be worth sixty positions."""
        p = cast(Position, state)
        if p.mover != searcher and p.moves.moves[move].action is Action.MIGRATE:
            return []
        return outcomes(p, move)

    def penalty(self, state: State, move: int) -> float:
        return 0.0 if self.is_reckless else super().penalty(state, move)

    def estimate(self, state: State, seat: int) -> Estimate:
        p = cast(Position, state)
        herd = p.herds[seat]
        at = Prospect(herd, herd.food, herd.drink, herd.vitality)
        if _is_settled(p, at):
            return _settled(p, seat, at)
        if seat == p.turn and not (p.between_turns or p.turn_ending):
            present = features.acting(p, at, _moves_left(p))
        else:
            present = features.resting(p, seat, at, _spaces_before_turn(p, seat))
        return Estimate(-turns_taken(p, seat), present)

    def estimate_after(self, state: State, move: int) -> Estimate | None:
        """The mover's, after a closing move. None if its few outcomes are valued one by one."""
        p = cast(Position, state)
        if not _is_estimated(p, move):
            return None
        herd = p.herd()
        if move == END:
            at = Prospect(herd, herd.food, herd.drink, herd.vitality)
        else:
            at = after_paying(p, paying.NESTING if move == NEST else paying.MIGRATING)
            at.generations += int(move == NEST)
        if _is_settled(p, at):
            settled = _settled(p, p.turn, at)
            settled.known -= 0.0 if move == END else _TIE_BREAK / 2
            return settled
        if move in (END, NEST):
            present = features.resting(p, p.turn, at, p.players)
        else:
            present = features.migrating(p, at, p.moves.moves[move].argument, _moves_left(p) - 1)
        return Estimate(-turns_taken(p, p.turn), present)


def _rounds_left(p: Position, standings: list[float]) -> float:
    """For the leader, counting the present one."""
    return 2 - max(standings) - p.round


def _is_estimated(p: Position, move: int) -> bool:
    return move in (END, NEST) or p.moves.moves[move].action is Action.MIGRATE


def _is_aimed_at_rivals(p: Position, move: int) -> bool:
    action = p.moves.moves[move].action
    is_challenge = action is Action.INTIMIDATE_HERDS or action is Action.INTIMIDATE_CARNIVORE
    return is_challenge or intimidating.is_pushing(p)


def _may_loose_carnivore(p: Position) -> bool:
    """One on the herd's own tile does it no harm, so a push can pay only before a hunt."""
    return seasons.space_ahead(p, 1).hunt


def _lead(standings: list[float], seat: int) -> float:
    """Over the mean of the rivals."""
    rivals = 0.0
    for other, standing in enumerate(standings):
        rivals += standing if other != seat else 0.0
    return standings[seat] - rivals / (len(standings) - 1)


def _is_settled(p: Position, at: Prospect) -> bool:
    """Whether only tokens and vitality count any more."""
    return at.tokens == TOKENS or p.round >= p.options.round_limit


def _settled(p: Position, seat: int, at: Prospect) -> Estimate:
    finish = turns_taken(p, seat) if p.round < p.options.round_limit else p.round - 1
    missing = TOKENS - at.tokens
    return Estimate(_TIE_BREAK * at.vitality - finish - _TOKEN_AT_LIMIT * missing, [])


def _moves_left(p: Position) -> int:
    return p.moves_left + p.unused_icons(EXTRA_WALK)


def _spaces_before_turn(p: Position, seat: int) -> int:
    return (seat - p.turn - 1) % p.players + 1 - int(p.between_turns)
