"""The reasons for a plan that concern others: blocking, intimidating, and taking a risk."""

from collections.abc import Iterator

from nohara.core.messages import Json
from nohara.core.state import NOBODY
from nohara.games.herbivores.engine import attacks, hunting, odds, seasons, turns
from nohara.games.herbivores.engine.components import TrackIcon
from nohara.games.herbivores.engine.herd import Herd
from nohara.games.herbivores.engine.moves import Action
from nohara.games.herbivores.engine.position import Position
from nohara.games.herbivores.lab import needs
from nohara.games.herbivores.lab.outcome import Outcome

_TOKENS_TO_FEAR = 2


def percent(chance: float) -> int:
    """Only a certainty is called 0 or 100."""
    return int(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def _turns_until(p: Position, seat: int) -> int:
    return (seat - p.turn) % p.players


def _still_playing(plan: Outcome) -> list[tuple[int, Herd]]:
    """The rivals that have a turn to come, those with the most tokens first."""
    p = plan.after
    left = (p.first - p.turn - 1) % p.players if turns.is_last_round(p) else p.players
    rivals = [
        (seat, herd)
        for seat, herd in enumerate(p.herds)
        if seat != plan.seat and _turns_until(p, seat) <= left
    ]
    return sorted(rivals, key=lambda rival: -rival[1].tokens())


def for_leaving(plan: Outcome) -> Iterator[Json]:
    for _, rival in _still_playing(plan):
        was, now = (
            needs.steps_to(p, rival.place, rival, needs.SITE) for p in (plan.before, plan.after)
        )
        if needs.is_ready(rival) and was <= turns.MOVES_PER_TURN and was < now:
            yield {"code": "block-site", "rival": rival.species.id}
            return


def for_eating(plan: Outcome) -> Iterator[Json]:
    p = plan.after
    for seat, rival in _still_playing(plan):
        icons = [seasons.space_ahead(p, step + 1).icon for step in range(_turns_until(p, seat))]
        is_hungry = rival.food <= turns.food_upkeep(p, rival)
        was, now = (needs.steps_to(at, rival.place, rival, needs.FOOD) for at in (plan.before, p))
        if is_hungry and was <= 1 < now and TrackIcon.GROWTH not in icons:
            yield {"code": "block-food", "rival": rival.species.id}
            return


def for_intimidating(plan: Outcome) -> Iterator[Json]:
    p, move = plan.after, plan.last
    if move.action is Action.INTIMIDATE_CARNIVORE:
        foe = p.pack.carnivores[move.argument]
        if chance := 1 - attacks.chance_of_low_roll(plan.herd, foe):
            yield {"code": "scare", "percent": percent(chance), "carnivore": foe.id}
    elif move.action is Action.INTIMIDATE_HERDS:
        targets = [herd for seat, herd in enumerate(p.herds) if move.argument >> seat & 1]
        dice = [attacks.dice(each) for each in targets]
        rival = max(targets, key=Herd.tokens)
        yield {
            "code": f"drive-from-{_prize(p, rival)}",
            "percent": percent(odds.chance_of_winning(attacks.dice(plan.herd), dice)),
            "rival": rival.species.id,
        }
        if risk := _trailing(plan):
            yield risk


def _prize(p: Position, rival: Herd) -> str:
    """What the rival has on its tile that it needs."""
    goal, tile = needs.goal(rival), p.tile(rival.place)
    if goal and rival.lineage.has_adult() and needs.is_met(p, rival.place, rival, goal):
        return goal
    if turns.healing(p, rival):
        return "shelter"
    if p.cubes[rival.place]:
        return needs.FOOD
    return needs.WATER if tile.water else "tile"


def for_pushing(plan: Outcome) -> Iterator[Json]:
    p = plan.after
    for seat, rival in _still_playing(plan):
        origin = plan.before.herds[seat].place
        for need in (needs.goal(rival), needs.WATER, needs.FOOD):
            if need and origin != rival.place:
                was, now = (needs.steps_to(p, at, rival, need) for at in (origin, rival.place))
                if was < now:
                    yield {"code": f"push-from-{need}", "rival": rival.species.id}
                    break


def for_hunters(plan: Outcome) -> Iterator[Json]:
    """Whom the carnivores go for is settled only where the herds come to rest."""
    if not plan.ends_turn and plan.last.action not in (Action.PUSH, Action.STOP):
        return
    foes = plan.before.pack.carnivores
    was, now = (
        [hunting.prey_of(p, index) for index in range(len(foes))] for p in (plan.before, plan.after)
    )
    if plan.seat in was and plan.seat not in now:
        yield {"code": "escape", "carnivore": foes[was.index(plan.seat)].id}
    for foe, earlier, prey in zip(foes, was, now, strict=True):
        if prey not in (NOBODY, plan.seat, earlier) and Action.PUSH in plan.actions:
            rival = plan.after.herds[prey].species.id
            yield {"code": "set-on", "carnivore": foe.id, "rival": rival}
            return


def gamble(plan: Outcome) -> Json | None:
    """For a last step that may be attacked, or may kill."""
    return _trailing(plan) if plan.attackers() or plan.may_die() else None


def _trailing(plan: Outcome) -> Json | None:
    leader = max(plan.after.herds, key=Herd.tokens)
    if leader.tokens() < max(_TOKENS_TO_FEAR, plan.herd.tokens() + 1):
        return None
    tokens = {"count": leader.tokens(), "own": plan.herd.tokens()}
    return {"code": "gamble", "rival": leader.species.id, **tokens}
