"""What a tree of exact odds looks at."""

from nohara.bots.base import strategy_of
from nohara.bots.planner import best_plans
from nohara.bots.tree import Tree
from nohara.core.strategy import FITTED
from tests.rules.herbivores.diagram import Herd, position

APART = "desert:A  forest~  shrub~:B"


def grown(game, horizon=1):
    """Every node below the root, after forty passes."""
    state = game.state
    strategy = strategy_of(state, FITTED)
    tree = Tree(strategy, state, best_plans(strategy, state, 1), 3)
    for seed in range(40):
        tree.look_further(tree.branches[0], seed, horizon)
    return list(below(tree.branches))


def below(branches):
    for branch in branches:
        for node in branch.children:
            yield node
            yield from below(node.branches)


def rivals_standings(game):
    """Those in the positions that follow the first of the rival's turn."""
    first = next(node for node in grown(game) if node.state.turns == game.state.turns + 1)
    later = list(below(first.branches))
    assert any(node.state.herds[1].food != first.state.herds[1].food for node in later)
    return {node.standings[1] for node in [first, *later]}


def test_a_rival_plays_on_but_is_judged_once():
    assert len(rivals_standings(position(APART, B=Herd(food=3), stack=""))) == 1


def test_a_rival_is_followed_if_it_may_soon_finish():
    rival = Herd(food=3, stages="adult hatchling", tokens=3)
    game = position("desert:A  forest~  shrub~*:B", B=rival, stack="")
    assert len(rivals_standings(game)) > 1


def test_a_rival_is_followed_if_it_shares_the_tile():
    game = position("desert:AB  forest~", B=Herd(food=3, dice=3), stack="")
    assert len(rivals_standings(game)) > 1


def test_lines_end_with_the_seats_last_turn():
    game = position(APART, stack="")
    for horizon in (1, 2):
        planned = [node.state.turns for node in grown(game, horizon) if node.branches]
        assert max(planned) == game.state.turns + 2 * horizon
