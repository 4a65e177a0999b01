"""Coaching Herbivores. Standings are in turns: the game is a race."""

from collections.abc import Iterator
from pathlib import Path
from types import MappingProxyType
from typing import cast

from nohara.bots.base import strategy_of
from nohara.core.messages import Json
from nohara.core.state import PLAIN
from nohara.games.herbivores.ai.evaluation import Evaluator
from nohara.games.herbivores.ai.strategy import HerbivoresStrategy
from nohara.games.herbivores.engine import turns
from nohara.games.herbivores.engine.components import ADULT, TOKENS
from nohara.games.herbivores.engine.position import Position
from nohara.games.herbivores.lab.reasons import reasons
from nohara.lab.review.coach import Coach

_TURNS_FOR_FINISHING = 4
"""What the last token is worth beyond being ready for it; full meters are worth about three."""


class HerbivoresCoach(Coach[Position]):
    least_cost = 0.25
    horizon = 1
    weights_file = Path(__file__).with_name("chances.json")
    kinds_by_field = MappingProxyType(
        {"biotope": "biotope", "carnivore": "carnivore", "rival": "species", "trait": "trait"}
    )

    def standing(self, state: Position, seat: int) -> float:
        """By the plain weights, a second opinion on the lines that the network chose."""
        strategy = cast(HerbivoresStrategy, strategy_of(state, PLAIN))
        herd, weights = state.herds[seat], strategy.weights
        if herd.tokens() < TOKENS:
            return strategy.evaluate(state, seat) / weights.pace
        # Bots prize finishing above all else, which would make a turn's delay look like twenty.
        ready = Evaluator(weights, state, herd).progress(ADULT, 2, TOKENS - 1)
        return (ready + herd.vitality) / weights.pace + _TURNS_FOR_FINISHING - (state.round - 1)

    def reasons(self, known: Position, moves: list[int]) -> Iterator[Json]:
        return reasons(known, moves)

    def features(self, state: Position) -> list[dict[str, float]]:
        herds = state.herds
        # A lead counts for more as the leader nears the last token.
        to_go = min(
            max(0, ADULT * (TOKENS - each.tokens()) - each.lineage.growth) for each in herds
        )
        weight = (1 + to_go) ** -0.5
        order = [(seat - state.first) % state.players for seat in range(state.players)]
        contenders = []
        for seat, herd in enumerate(herds):
            standing = self.standing(state, seat)
            has_finished = herd.tokens() == TOKENS
            is_to_play = order[seat] >= order[state.turn]
            best = max((each.tokens(), each.vitality) for each in herds)
            is_beaten = not is_to_play and (herd.tokens(), herd.vitality) < best
            contenders.append(
                {
                    "standing": standing,
                    "late_standing": standing * weight,
                    "tokens": herd.tokens() * weight,
                    "growth": herd.lineage.growth * weight,
                    "generations": (len(herd.lineage.living) + herd.nest) * weight,
                    "vitality": herd.vitality * weight,
                    "to_move": (seat == state.turn) * weight,
                    "to_play": is_to_play * weight,
                    "finished": float(has_finished),
                    "finished_vitality": float(has_finished * herd.vitality),
                    "beaten": float(is_beaten and turns.is_last_round(state)),
                }
            )
        return contenders
