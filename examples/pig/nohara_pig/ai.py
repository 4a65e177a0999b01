"""What the bots take a move to be worth. It comes to holding at about 20 points."""

from typing import cast

from nohara.core.state import State
from nohara.core.strategy import FITTED, PLAIN, Strategy
from nohara_pig.engine import HOLD, PigState

_MEAN_SAFE_ROLL = 4
_POINTS_A_TURN = 8


class PigStrategy(Strategy):
    def candidates(self, state: State) -> list[int]:
        pig = cast(PigState, state)
        return [HOLD] if pig.scores[pig.mover] + pig.points >= pig.goal else pig.legal_moves()

    def closes_plan(self, state: State, move: int) -> bool:
        return True

    def worth(self, state: State, move: int) -> float:
        pig = cast(PigState, state)
        kept = pig.points if move == HOLD else (pig.points + _MEAN_SAFE_ROLL) * 5 / 6
        return pig.scores[pig.mover] + kept

    def evaluate(self, state: State, seat: int) -> float:
        pig = cast(PigState, state)
        return float(pig.scores[seat] + (pig.points if seat == pig.mover else 0))

    def turn_value(self) -> float:
        return _POINTS_A_TURN

    def horizon(self) -> int:
        return 1


def strategy_for(style: str) -> PigStrategy | None:
    return PigStrategy() if style in (PLAIN, FITTED) else None
