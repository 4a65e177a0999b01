"""Which moves are legal, and what each one does. Both follow from the chapters' checks."""

from typing import Final

from nohara.core.messages import Objection
from nohara.games.herbivores.engine import attacks, breeding, feeding, intimidating, moving, turns
from nohara.games.herbivores.engine.moves import (
    DRINK,
    END,
    GROW,
    LEAVE,
    MIGRATE,
    NEST,
    PUSH,
    STOP,
    WALK,
    Action,
    Move,
)
from nohara.games.herbivores.engine.position import Decision, Position

NOT_NOW: Final = Objection("H6", "not-now")


def legal_moves(p: Position) -> list[int]:
    waiting = p.waiting
    if waiting is Decision.ACT:
        return _actions(p)
    if waiting is Decision.HATCH:
        return sorted([p.moves.hatch + card.index for card in p.herd().unused_cards()])
    if waiting is Decision.RESOLVE:
        return sorted({p.moves.resolve + card for card in p.drawn})
    if waiting is Decision.FACE:
        return [p.moves.face + carnivore for carnivore in p.threats[0].carnivores]
    if waiting is Decision.OVER:
        return []
    moves = [STOP] if intimidating.check_stopping(p) is None else []
    for direction in range(8):
        if intimidating.check_push(p, direction) is None:
            moves.append(PUSH + direction)
    return moves


def _actions(p: Position) -> list[int]:
    moves = [END]
    if breeding.check_growing(p) is None:
        moves.append(GROW)
    if breeding.check_leaving(p) is None:
        moves.append(LEAVE)
    if breeding.check_nesting(p) is None:
        moves.append(NEST)
    if feeding.check_drinking(p) is None:
        moves.append(DRINK)
    if moving.check_walking(p) is None:
        for way in range(4):
            if moving.check_walking_to(p, 2 * way) is None:
                moves.append(WALK + way)
    if moving.check_migrating(p) is None:
        for way in range(4):
            if moving.check_migrating_to(p, 2 * way) is None:
                moves.append(MIGRATE + way)
    if p.cubes[p.herd().place]:
        _add_meals(p, moves, p.moves.eat, False)
        _add_meals(p, moves, p.moves.eat_with_bonus, True)
    _add_intimidations(p, moves)
    return moves


def _add_meals(p: Position, moves: list[int], offset: int, bonus: bool) -> None:
    cubes = 1
    while feeding.check_eating(p, cubes, bonus) is None:
        moves.append(offset + cubes)
        cubes += 1


def _add_intimidations(p: Position, moves: list[int]) -> None:
    rivals = intimidating.rivals_here(p)
    carnivores = p.carnivores_on(p.herd().place)
    if not (rivals or carnivores) or intimidating.check_intimidating(p) is not None:
        return
    for targets in range(1, rivals + 1):
        if not targets & ~rivals:
            moves.append(p.moves.intimidate_herds + targets)
    for carnivore in carnivores:
        moves.append(p.moves.intimidate_carnivore + carnivore)


def _answers(action: Action, waiting: Decision) -> bool:
    if action is Action.PUSH or action is Action.STOP:
        return waiting is Decision.PUSH_HERD or waiting is Decision.PUSH_CARNIVORE
    if action is Action.FACE:
        return waiting is Decision.FACE
    if action is Action.RESOLVE:
        return waiting is Decision.RESOLVE
    if action is Action.HATCH:
        return waiting is Decision.HATCH
    return waiting is Decision.ACT


def check(p: Position, move: Move) -> Objection | None:
    action = move.action
    argument = move.argument
    if not _answers(action, p.waiting):
        return NOT_NOW
    if action is Action.GROW:
        return breeding.check_growing(p)
    if action is Action.LEAVE:
        return breeding.check_leaving(p)
    if action is Action.NEST:
        return breeding.check_nesting(p)
    if action is Action.HATCH:
        return breeding.check_hatching(p, p.pack.generations[argument])
    if action is Action.DRINK:
        return feeding.check_drinking(p)
    if action is Action.EAT or action is Action.EAT_WITH_BONUS:
        return feeding.check_eating(p, argument, action is Action.EAT_WITH_BONUS)
    if action is Action.WALK:
        return moving.check_walking(p) or moving.check_walking_to(p, argument)
    if action is Action.MIGRATE:
        return moving.check_migrating(p) or moving.check_migrating_to(p, argument)
    if action is Action.RESOLVE:
        return moving.check_choice(p, argument)
    if action is Action.INTIMIDATE_HERDS:
        return intimidating.check_herds(p, argument) or intimidating.check_intimidating(p)
    if action is Action.INTIMIDATE_CARNIVORE:
        return intimidating.check_carnivore(p, argument) or intimidating.check_intimidating(p)
    if action is Action.PUSH:
        return intimidating.check_push(p, argument)
    if action is Action.STOP:
        return intimidating.check_stopping(p)
    if action is Action.FACE:
        return attacks.check_face(p, argument)
    return None


def apply(p: Position, move: Move) -> None:
    p.revealed = False
    action = move.action
    argument = move.argument
    if action is Action.END:
        p.turn_ending = True
    elif action is Action.WALK:
        moving.walk(p, argument)
    elif action is Action.EAT or action is Action.EAT_WITH_BONUS:
        feeding.eat(p, argument, action is Action.EAT_WITH_BONUS)
    elif action is Action.GROW:
        breeding.grow(p)
    elif action is Action.DRINK:
        feeding.drink(p)
    elif action is Action.MIGRATE:
        moving.migrate(p, argument)
    elif action is Action.PUSH:
        intimidating.push(p, argument)
    elif action is Action.INTIMIDATE_HERDS:
        intimidating.intimidate_herds(p, argument)
    elif action is Action.INTIMIDATE_CARNIVORE:
        intimidating.intimidate_carnivore(p, argument)
    elif action is Action.NEST:
        breeding.nest(p)
    elif action is Action.HATCH:
        breeding.hatch(p, p.pack.generations[argument])
    elif action is Action.LEAVE:
        breeding.leave(p)
    elif action is Action.RESOLVE:
        moving.choose(p, argument)
    elif action is Action.FACE:
        attacks.face(p, argument)
    else:
        intimidating.stop(p)
    turns.proceed(p)
