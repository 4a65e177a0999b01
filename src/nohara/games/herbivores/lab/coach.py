"""Coaching Herbivores. Standings are in turns: the game is a race."""

from collections.abc import Iterator
from pathlib import Path
from types import MappingProxyType
from typing import cast

from nohara.bots.base import strategy_of
from nohara.core.messages import Json
from nohara.core.state import PLAIN
from nohara.core.views import Step
from nohara.games.herbivores.ai.distances import survey
from nohara.games.herbivores.ai.evaluation import Evaluator
from nohara.games.herbivores.ai.strategy import HerbivoresStrategy
from nohara.games.herbivores.engine import turns
from nohara.games.herbivores.engine.components import ADULT, TOKENS
from nohara.games.herbivores.engine.position import Position
from nohara.games.herbivores.engine.view import view
from nohara.lab.review.coach import Coach

_TURNS_FOR_FINISHING = 4
"""What the last token is worth beyond being ready for it; full meters are worth about three."""
_SIDE_DECISIONS = ("hatch", "resolve", "face", "push", "stop")


class HerbivoresCoach(Coach[Position]):
    least_cost = 0.25
    horizon = 1
    weights_file = Path(__file__).with_name("chances.json")
    kinds_by_field = MappingProxyType({"biotope": "biotope", "carnivore": "carnivore"})

    def standing(self, state: Position, seat: int) -> float:
        """By the plain weights, a second opinion on the lines that the network chose."""
        strategy = cast(HerbivoresStrategy, strategy_of(state, PLAIN))
        herd, weights = state.herds[seat], strategy.weights
        if herd.tokens() < TOKENS:
            return strategy.evaluate(state, seat) / weights.pace
        # Bots prize finishing above all else, which would make a turn's delay look like twenty.
        ready = Evaluator(weights, state, herd).progress(ADULT, 2, TOKENS - 1)
        return (ready + herd.vitality) / weights.pace + _TURNS_FOR_FINISHING - (state.round - 1)

    def reasons(self, before: Position, steps: list[Step], after: Position) -> Iterator[Json]:
        actions = [step["action"] for step in steps]
        if actions[0] in _SIDE_DECISIONS:
            yield {"code": actions[0]}
            return
        was, herd = before.herds[before.mover], after.herds[before.mover]
        if "leave" in actions:
            is_last = herd.tokens() == TOKENS
            yield {"code": "last-token"} if is_last else {"code": "token", "count": herd.tokens()}
        if "nest" in actions:
            yield {"code": "nest"}
        if "grow" in actions:
            has_matured = herd.lineage.has_adult() and not was.lineage.has_adult()
            yield {"code": "adult" if has_matured else "grow"}
        if "migrate" in actions:
            yield _for_migrating(after)
        elif herd.place != was.place:
            yield from _for_walking(before, after, "nest" in actions)
        yield from _for_feeding(before, after, actions)
        if actions == ["end"]:
            yield {"code": "rest" if turns.healing(after, herd) else "save"}
        elif actions[-1] == "walk":
            yield {"code": "worth-the-risk"}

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


def _goal(p: Position) -> str:
    """What the herd must find next: a place to nest, or one to leave a generation."""
    herd = p.herd()
    return "site" if len(herd.lineage.living) + herd.nest > 1 else "nest"


def _for_migrating(p: Position) -> Json:
    herd = p.herd()
    near = survey(p, herd.place, herd.species.nest)
    if herd.lineage.has_adult() and getattr(near, _goal(p)) > 1:
        return {"code": f"seek-{_goal(p)}", "biotope": herd.species.nest.value}
    return {"code": "explore" if p.cubes[herd.place] else "seek-food"}


def _for_walking(before: Position, after: Position, is_nesting: bool) -> Iterator[Json]:
    was, herd = before.herd(), after.herd()
    nest, goal = herd.species.nest, _goal(after)
    hunters = [
        [each["id"] for each in view(p, None)["carnivores"] if each["prey"] == before.mover]
        for p in (before, after)
    ]
    if hunters[0] and not hunters[1]:
        yield {"code": "escape", "carnivore": hunters[0][0]}
    if turns.healing(after, herd):
        yield {"code": "rest"}
    distances = [getattr(survey(after, each.place, nest), goal) for each in (was, herd)]
    if distances[1] < distances[0] and herd.tokens() == was.tokens() and not is_nesting:
        yield {"code": f"towards-{goal}", "biotope": nest.value}
    if after.cubes[herd.place]:
        yield {"code": "pasture", "count": after.cubes[herd.place]}
    elif after.tile(herd.place).water:
        yield {"code": "water"}


def _for_feeding(before: Position, after: Position, actions: list[str]) -> Iterator[Json]:
    eats = any(action.startswith("eat") for action in actions)
    if not eats and "drink" not in actions:
        return
    if turns.upkeep_shortfall(before, before.herd()) > turns.upkeep_shortfall(after, after.herd()):
        yield {"code": "upkeep"}
    else:
        yield {"code": "eat" if eats else "drink"}
