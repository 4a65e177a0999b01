"""A tree of plans and what they lead to, whose values are every contender's chance of winning.

Where the strategy gives a plan's outcomes, this is expectimax, grown best first. Elsewhere a deal
is sampled, and only what later decisions add to the static value is counted, not the deal's luck.
"""

from math import sqrt
from typing import Final

from nohara.bots.planner import Plan, best_plans
from nohara.core.state import NO_MOVE, State
from nohara.core.strategy import Strategy

_OWN_WIDTH: Final = 3
_OWN_BREADTH: Final = 3
_EXPLORATION: Final = 0.25
"""In turns."""
MOST_NODES: Final = 25_000
"""About 80 MB."""


class Held:
    """The rivals' standings as the seat's turn left them, which then serve all along the line.

    The rivals play on, and what they take from the seat counts. How well they do for themselves
    hardly depends on its plan, and a small tree would take the noise in it for a difference.
    """

    def __init__(self, seat: int, standings: list[float]) -> None:
        self.seat = seat
        self.standings = standings

    def over(self, standings: list[float]) -> list[float]:
        held = self.standings.copy()
        held[self.seat] = standings[self.seat]
        return held


class Node:
    """A position at which somebody begins a plan."""

    def __init__(self, strategy: Strategy, state: State, chance: float, held: Held | None) -> None:
        self.state = state
        self.chance = chance
        """Of this outcome among its plan's."""
        self.held = held
        standings = strategy.standings(state)
        self.standings = held.over(standings) if held else standings
        self.static = strategy.chances(state, self.standings)
        self.value = self.static
        self.branches: list[Branch] = []
        self.visits = 0


class Branch:
    """A plan from a node."""

    def __init__(self, strategy: Strategy, node: Node, plan: Plan) -> None:
        self.plan = plan
        seat = node.state.mover
        end = plan.end
        closes = plan.closing != NO_MOVE
        standings = (
            strategy.standings_after(end, plan.closing) if closes else strategy.standings(end)
        )
        # An automa's reply is luck.
        standings = standings[: end.players] + node.standings[end.players :]
        self.held = node.held
        if node.held:
            standings = node.held.over(standings)
        self.static = strategy.chances(end, standings)
        self.value = self.static
        standings[seat] -= strategy.turn_value()
        self.turn = self.static[seat] - strategy.chances(end, standings)[seat]
        """The chance that losing a turn would cost the mover."""
        penalty = strategy.penalty(end, plan.closing) if closes else 0.0
        self.penalty = penalty / strategy.turn_value()
        """In turns. It sways the choice, and is no part of the value."""
        self.children: list[Node] = []
        self.is_exact = False
        self.gains: list[float] = []
        """At the root: what each sampled deal added to the mover's static chance."""
        self.visits = 0


class Tree:
    """`known` is a determinization for the seat to move.

    `prior` is how many sampled deals a plan's static value counts for.
    """

    def __init__(self, strategy: Strategy, known: State, plans: list[Plan], prior: int) -> None:
        self.strategy = strategy
        self.seat = known.mover
        self.prior = prior
        self.root = Node(strategy, known, 1.0, None)
        self.branches = [Branch(strategy, self.root, plan) for plan in plans]
        self.turn = _turn_of(self.branches)
        self.nodes = 0
        self._holds_rivals = strategy.holds_rivals(known)
        self._is_exact = False
        """Of the line that is being followed."""
        self._horizon = 0
        """Of the same line."""

    def score(self, branch: Branch) -> float:
        """What the mover chooses by: the chance of winning after a first plan, less its penalty."""
        chance = branch.value[self.seat] - branch.penalty * self.turn
        if not branch.gains:
            return chance
        gained = 0.0
        for gain in branch.gains:
            gained += gain
        return chance + gained / (len(branch.gains) + self.prior)

    def look_further(self, branch: Branch, seed: int, horizon: int) -> None:
        """Follow a first plan to a new plan of the seat's own, `horizon` turns on or more.

        The same seed gives every plan the same deal.
        """
        known = self.root.state
        until = known.turns + horizon * known.players
        if not branch.visits:
            self._open(branch)
        self._is_exact = branch.is_exact
        self._horizon = horizon
        if branch.is_exact:
            self._follow(branch, until)
            return
        branch.visits += 1
        nodes = self.nodes
        child = self._sample(branch, known.determinize(self.seat, seed))
        self._visit(child, until)
        branch.gains.append(child.value[self.seat] - child.static[self.seat])
        self.nodes = nodes

    def _open(self, branch: Branch) -> None:
        plan = branch.plan
        if plan.closing == NO_MOVE:
            return
        for outcome in self.strategy.outcomes(plan.end, plan.closing, self.seat):
            branch.children.append(self._child(branch, outcome.state, outcome.chance))
            branch.is_exact = True

    def _sample(self, branch: Branch, world: State) -> Node:
        for move in branch.plan.moves:
            world.apply(move)
        return self._child(branch, world, 1.0)

    def _child(self, branch: Branch, state: State, chance: float) -> Node:
        self.nodes += 1
        node = Node(self.strategy, state, chance, branch.held)
        if self._holds_rivals and not node.held and state.turns != self.root.state.turns:
            node.held = Held(self.seat, node.standings)
        return node

    def _follow(self, branch: Branch, until: int) -> None:
        branch.visits += 1
        children = branch.children
        neediest = children[0]
        for child in children:
            if _need(child) > _need(neediest):
                neediest = child
        self._visit(neediest, until)
        value = [0.0] * len(branch.static)
        for seat in range(len(value)):
            luck = 0.0 if branch.is_exact else neediest.static[seat] - branch.static[seat]
            value[seat] = _expected(children, seat) - luck
        branch.value = value

    def _visit(self, node: Node, until: int) -> None:
        node.visits += 1
        state = node.state
        # Lines are compared most fairly at one depth, so none goes past the seat's last turn.
        if state.is_over() or (self._is_exact and state.turns > until):
            return
        is_own = state.mover == self.seat
        is_new = not node.branches
        if is_new:
            width = _OWN_WIDTH if is_own else 1
            plans = best_plans(self.strategy, state, width, self._breadth(is_own))
            node.branches = [Branch(self.strategy, node, plan) for plan in plans]
            self.nodes += len(plans)
        if not (is_new and is_own and state.turns >= until):
            branch = _best(node, 0.0 if is_new else _EXPLORATION * sqrt(sqrt(node.visits)))
            if not branch.visits:
                self._open(branch)
            if not branch.children:
                branch.children.append(self._sample(branch, state.clone()))
            self._follow(branch, until)
        node.value = _best(node, 0.0).value

    def _breadth(self, is_own: bool) -> int:
        """How many moves are tried at each step. More did not help sampled lines."""
        if self._is_exact:
            return (self._horizon + 1) * (2 if is_own else 1)
        return _OWN_BREADTH if is_own else 1


def _expected(outcomes: list[Node], seat: int) -> float:
    """A plan's outcomes are misjudged alike, so the rest share in what the visited ones gained."""
    total = gain = share = 0.0
    count = 0
    for node in outcomes:
        total += node.chance * node.value[seat]
        if node.visits or node.state.is_over():
            gain += node.chance * (node.value[seat] - node.static[seat])
            share += node.chance
            count += 1
    return total + (1 - share) * gain / share * count / (count + 1)


def _turn_of(branches: list[Branch]) -> float:
    most = 0.0
    for branch in branches:
        most = max(most, branch.turn)
    return most


def _need(node: Node) -> float:
    """Visits are shared out by chance. A finished game needs none."""
    return 0.0 if node.state.is_over() else node.chance / (node.visits + 0.5)


def _best(node: Node, exploration: float) -> Branch:
    seat = node.state.mover
    turn = _turn_of(node.branches)
    best = node.branches[0]
    best_score = 0.0
    for index, branch in enumerate(node.branches):
        bonus = exploration / sqrt(1 + branch.visits) - branch.penalty
        score = branch.value[seat] + bonus * turn
        if not index or score > best_score:
            best = branch
            best_score = score
    return best
