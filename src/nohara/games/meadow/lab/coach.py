"""Coaching Meadow. Standings are in points."""

from collections.abc import Iterator
from pathlib import Path
from types import MappingProxyType

from nohara.bots.base import strategy_of
from nohara.core.messages import Json
from nohara.core.state import FITTED, PLAIN
from nohara.games.meadow.engine import scoring
from nohara.games.meadow.engine.position import Position
from nohara.games.meadow.lab.reasons import reasons
from nohara.lab.review.coach import Coach


class MeadowCoach(Coach[Position]):
    least_cost = 0.5
    horizon = 3
    weights_file = Path(__file__).with_name("chances.json")
    kinds_by_field = MappingProxyType({"card": "card", "other": "card", "symbol": "symbol"})

    def standing(self, state: Position, seat: int) -> float:
        return strategy_of(state, FITTED).evaluate(state, seat)

    def reasons(self, known: Position, moves: list[int]) -> Iterator[Json]:
        return reasons(known, moves)

    def model(self, state: Position) -> str:
        return "meadow-solo" if state.is_solo() else "meadow"

    def features(self, state: Position) -> list[dict[str, float]]:
        setup, plain = state.setup, strategy_of(state, PLAIN)
        per_round = len(setup.tiles)
        turns = [
            (setup.rounds - state.round) * per_round + player.tiles.bit_count()
            for player in state.seats
        ]
        # A lead counts for more as the turns in which to undo it run out.
        weight = (1 + sum(turns) / len(turns)) ** -0.5
        rover = scoring.points_of(state, state.rover_cards)
        contenders = []
        for seat, left in enumerate(turns):
            score = scoring.score(state, seat)
            promise = plain.evaluate(state, seat) - score
            contenders.append(
                {
                    "score": (score - rover) * weight,
                    "late_score": (score - rover) * weight**2,
                    "promise": promise * weight,
                    "late_promise": promise * weight**2,
                    "turns": left * weight,
                    "late_turns": min(left, (setup.rounds - setup.half_time) * per_round) * weight,
                    "closeness": weight,
                }
            )
        if state.is_solo():
            contenders.append(dict.fromkeys(contenders[0], 0.0))
        return contenders
