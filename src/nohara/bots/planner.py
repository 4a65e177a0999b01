"""Looking through the tree of one's own turn for the best ways to play it."""

from typing import Final

from nohara.bots.budget import Budget
from nohara.core.state import NO_MOVE, State
from nohara.core.strategy import Strategy

_MOST_POSITIONS: Final = 4000
_GREEDY_PLANS_PER_FIRST_MOVE: Final = 2
_TIME_SHARE: Final = 0.8


class Plan:
    """Moves up to the end of the turn, or up to the first whose outcome is unknown."""

    def __init__(
        self, moves: list[int], certain: int, value: float, end: State, closing: int
    ) -> None:
        self.moves = moves
        self.certain = certain
        """How many of them are made before anything new is seen."""
        self.value = value
        """By the strategy's static evaluation, less any penalty."""
        self.end = end
        """The position after the moves, or before the closing one."""
        self.closing = closing
        """The last move if it closes the plan; else NO_MOVE."""

    def opening(self) -> list[int]:
        """The moves that can be made without thinking again."""
        return self.moves[: self.certain]


class _Planner:
    def __init__(
        self, strategy: Strategy, state: State, width: int, breadth: int, is_greedy: bool
    ) -> None:
        self.strategy = strategy
        self.seat = state.mover
        self.turn = state.turns
        self.width = width
        self.breadth = breadth
        self.is_greedy = is_greedy
        self.budget: Budget | None = None
        self.plans: list[Plan] = []
        self.line: list[int] = []
        self.seen: set[int] = set()
        self.positions = 0

    def explore(self, state: State, news_at: int) -> None:
        """Search every line from `state` to the end of the turn. It plays moves on `state`.

        `news_at` is how many moves of the line it took to reveal anything, or 0.
        """
        strategy = self.strategy
        breadth = self.breadth
        moves = strategy.shortlist(state, breadth) if breadth else strategy.candidates(state)
        last = moves[-1]
        for move in moves:
            self.line.append(move)
            if strategy.closes_plan(state, move):
                value = strategy.worth(state, move)
                if not self.is_greedy and self._may_be_kept(value):
                    value -= strategy.penalty(state, move)
                self._consider(value, news_at, state, move)
            else:
                after = state if move == last else state.clone()
                after.apply(move)
                news = news_at or (len(self.line) if after.revealed else 0)
                if after.turns != self.turn or after.mover != self.seat:
                    self._consider(strategy.evaluate(after, self.seat), news, after, NO_MOVE)
                elif self._is_new(after):
                    self.explore(after, news)
            self.line.pop()
            if self.plans and self._is_exhausted():
                return

    def _is_new(self, state: State) -> bool:
        self.positions += 1
        signature = self.strategy.signature(state)
        if not signature:
            return True
        if signature in self.seen:
            return False
        self.seen.add(signature)
        return True

    def _is_exhausted(self) -> bool:
        if self.positions > _MOST_POSITIONS:
            return True
        return self.budget is not None and self.budget.share_of_time() > _TIME_SHARE

    def _may_be_kept(self, value: float) -> bool:
        return len(self.plans) < self.width or value > self.plans[-1].value

    def _consider(self, value: float, news_at: int, end: State, closing: int) -> None:
        plans = self.plans
        index = len(plans)
        while index and plans[index - 1].value < value:
            index -= 1
        # An equal value nearly always means the same moves in another order.
        if index == self.width or (index and plans[index - 1].value == value):
            return
        line = self.line
        plans.insert(index, Plan(line.copy(), news_at or len(line), value, end.clone(), closing))
        # Plans that differ only after news are one choice, since the bot will think again then.
        start = line[: 1 if self.is_greedy else news_at or len(line)]
        alike = [at for at, plan in enumerate(plans) if plan.moves[: len(start)] == start]
        if len(alike) > (_GREEDY_PLANS_PER_FIRST_MOVE if self.is_greedy else 1):
            plans.pop(alike[-1])
        elif len(plans) > self.width:
            plans.pop()


def best_plans(
    strategy: Strategy, state: State, width: int, breadth: int = 0, budget: Budget | None = None
) -> list[Plan]:
    """At least one plan and at most `width`, the best first. `breadth` asks for shortlists."""
    planner = _Planner(strategy, state, width, breadth, False)
    planner.budget = budget
    planner.explore(strategy.blinded(state), 0)
    return planner.plans


def greedy_plans(strategy: Strategy, state: State, width: int) -> list[Plan]:
    """Like `best_plans`, but it heeds no penalty and takes the determinization for the truth."""
    planner = _Planner(strategy, state, width, 0, True)
    planner.explore(state.clone(), 0)
    return planner.plans


def plan_from(strategy: Strategy, state: State, moves: list[int]) -> Plan:
    """The best plan that begins with these moves, of which only the last may close it."""
    end = strategy.blinded(state)
    for move in moves[:-1]:
        end.apply(move)
    last = moves[-1]
    if strategy.closes_plan(end, last):
        value = strategy.worth(end, last) - strategy.penalty(end, last)
        return Plan(moves, len(moves), value, end, last)
    end.apply(last)
    if end.turns != state.turns or end.mover != state.mover:
        return Plan(moves, len(moves), strategy.evaluate(end, state.mover), end, NO_MOVE)
    rest = best_plans(strategy, end, 1)[0]
    return Plan(moves + rest.moves, len(moves), rest.value, rest.end, rest.closing)


def play_on(strategy: Strategy, state: State) -> None:
    """Make the mover's next move or moves, well and as fast as the strategy can."""
    quick = strategy.quick_move(state)
    for move in [quick] if quick != NO_MOVE else best_plans(strategy, state, 1)[0].moves:
        state.apply(move)
