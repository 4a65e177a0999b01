"""Intimidating rivals and carnivores, and pushing them away (H24–H27)."""

from typing import Final

from nohara.core.messages import Objection
from nohara.games.herbivores.engine import attacks, events, paying
from nohara.games.herbivores.engine.layout import NOWHERE
from nohara.games.herbivores.engine.moving import NO_TILE, RIDGE
from nohara.games.herbivores.engine.position import NONE, Decision, Position

CARNIVORE_PUSH_STEPS: Final = 2

NO_DICE: Final = Objection("H24", "no-dice")
NOWHERE_TO_PUSH: Final = Objection("H24", "nowhere-to-push")
TARGET_ABSENT: Final = Objection("H24", "target-absent")
MUST_PUSH: Final = Objection("H25", "must-push")


def rivals_here(p: Position) -> int:
    """A mask of the other seats on this herd's tile."""
    place = p.herd().place
    mask = 0
    for seat, herd in enumerate(p.herds):
        if herd.place == place and seat != p.turn:
            mask |= 1 << seat
    return mask


def check_intimidating(p: Position) -> Objection | None:
    """What stops intimidation, whoever the target."""
    herd = p.herd()
    if not attacks.dice(herd):
        return NO_DICE
    for direction in range(8):
        if p.layout.step(herd.place, direction) != NOWHERE:
            return paying.check(p, paying.INTIMIDATING)
    return NOWHERE_TO_PUSH


def check_herds(p: Position, targets: int) -> Objection | None:
    return TARGET_ABSENT if targets & ~rivals_here(p) else None


def check_carnivore(p: Position, carnivore: int) -> Objection | None:
    return None if p.carnivores[carnivore] == p.herd().place else TARGET_ABSENT


def intimidate_herds(p: Position, targets: int) -> None:
    rivals: list[int] = []
    for offset in range(1, p.players):
        seat = (p.turn + offset) % p.players
        if targets >> seat & 1:
            rivals.append(seat)
    events.challenged_herds(p, rivals)
    paying.pay(p, paying.INTIMIDATING)
    everyone = [p.turn, *rivals]
    leaders = everyone
    while len(leaders) > 1:
        leaders = _highest_rollers(p, leaders)
    winner = leaders[0]
    events.won_contest(p, winner)
    p.pushed_herds = [seat for seat in everyone if seat != winner]
    p.ask(winner, Decision.PUSH_HERD)


def _highest_rollers(p: Position, seats: list[int]) -> list[int]:
    best = -1
    leaders: list[int] = []
    for seat in seats:
        highest = attacks.roll(p, seat)
        if highest > best:
            best = highest
            leaders.clear()
        if highest == best:
            leaders.append(seat)
    return leaders


def intimidate_carnivore(p: Position, carnivore: int) -> None:
    events.challenged_carnivore(p, carnivore)
    paying.pay(p, paying.INTIMIDATING)
    highest = attacks.roll_against(p, p.turn, p.pack.carnivores[carnivore])
    won = highest > p.pack.carnivores[carnivore].intimidation
    events.stood_up_to(p, carnivore, highest, won)
    if won:
        p.pushed_carnivore = carnivore
        p.push_steps = CARNIVORE_PUSH_STEPS
        p.ask(p.turn, Decision.PUSH_CARNIVORE)


def is_pushing(p: Position) -> bool:
    return bool(p.pushed_herds) or p.pushed_carnivore != NONE


def pushed_place(p: Position) -> int:
    if p.pushed_herds:
        return p.herds[p.pushed_herds[0]].place
    return p.carnivores[p.pushed_carnivore]


def check_push(p: Position, direction: int) -> Objection | None:
    place = pushed_place(p)
    if p.layout.neighbour(place, direction) == NOWHERE:
        return NO_TILE
    return RIDGE if p.layout.ridge_blocks(place, direction) else None


def check_stopping(p: Position) -> Objection | None:
    return MUST_PUSH if p.pushed_herds else None


def push(p: Position, direction: int) -> None:
    origin = pushed_place(p)
    place = p.layout.neighbour(origin, direction)
    if p.pushed_herds:
        seat = p.pushed_herds[0]
        p.herds[seat].place = place
        p.pushed_herds = p.pushed_herds[1:]
        events.pushed_herd(p, seat, direction)
        return
    p.put_carnivore(p.pushed_carnivore, place)
    events.carnivore_moved(p, "H27", "pushed-carnivore", p.pushed_carnivore, p.turn, origin)
    p.push_steps -= 1
    if not p.push_steps:
        stop(p)


def stop(p: Position) -> None:
    p.pushed_carnivore = NONE
    p.push_steps = 0
