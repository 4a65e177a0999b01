"""Which moves are legal, and what each one does. Both follow from the chapters' checks."""

from typing import Final

from nohara.core.messages import Objection
from nohara.games.meadow.engine import campfire, market, playing, turns
from nohara.games.meadow.engine.components import WILD
from nohara.games.meadow.engine.layout import NOTCHES, SIZE
from nohara.games.meadow.engine.moves import (
    BENCH,
    CAMPFIRE,
    CLAIM,
    LOOK,
    MARKET,
    PASS,
    ROW,
    SIDE,
    TAKE,
    USES,
    Action,
    Move,
)
from nohara.games.meadow.engine.position import Decision, Position

NOT_NOW: Final = Objection("M5", "not-now")
TILE_NOT_HELD: Final = Objection("M5", "tile-not-held")

_ANSWERS: Final = {
    Decision.DRAFT: [Action.ROW],
    Decision.SIDE: [Action.SIDE],
    Decision.TILE: [Action.MARKET, Action.CAMPFIRE, Action.BENCH],
    Decision.TAKE: [Action.TAKE, Action.CLAIM],
    Decision.LOOK: [Action.LOOK, Action.CLAIM],
    Decision.KEEP: [Action.KEEP],
    Decision.UNDER: [Action.UNDER],
    Decision.PLAY: [Action.PLAY, Action.PASS, Action.CLAIM],
    Decision.PLACE: [Action.LEFT, Action.RIGHT, Action.COLUMN, Action.LANDSCAPE],
    Decision.DISCARD: [Action.DISCARD],
    Decision.BONUS: [Action.CLAIM, Action.PASS],
    Decision.OVER: [],
}


def legal_moves(p: Position) -> list[int]:
    waiting = p.waiting
    if waiting is Decision.TILE:
        return _placements(p)
    if waiting is Decision.PLAY:
        return _plays(p)
    if waiting is Decision.PLACE:
        return playing.places(p, p.player().tableau, p.pack.cards[p.placing])
    if waiting is Decision.DISCARD:
        return _offset(p.moves.discard, p.player().hand)
    if waiting is Decision.BONUS:
        return _with_claims(p, [PASS])
    if waiting is Decision.TAKE:
        return _with_claims(p, _offset(TAKE, campfire.spaces_to_take(p)))
    if waiting is Decision.LOOK:
        return _with_claims(p, _offset(LOOK, campfire.decks_to_look_at(p)))
    if waiting is Decision.KEEP:
        return _offset(p.moves.keep, p.looking_at)
    if waiting is Decision.UNDER:
        return _offset(p.moves.under, p.looking_at)
    if waiting is Decision.DRAFT:
        return list(range(ROW, ROW + SIZE))
    return [SIDE, SIDE + 1] if waiting is Decision.SIDE else []


def _offset(first: int, arguments: list[int]) -> list[int]:
    return [first + argument for argument in arguments]


def _with_claims(p: Position, moves: list[int]) -> list[int]:
    for space in campfire.spaces_to_claim(p):
        moves.append(CLAIM + space)
    return moves


def _check_tile(p: Position, tile: int) -> Objection | None:
    return None if p.player().tiles >> tile & 1 else TILE_NOT_HELD


def _placements(p: Position) -> list[int]:
    uses = [use for use in range(USES) if _check_tile(p, min(use, WILD)) is None]
    notches = [notch for notch in range(NOTCHES) if market.check_notch(p, notch) is None]
    moves = [MARKET + use * NOTCHES + notch for use in uses for notch in notches]
    if campfire.check_notch(p) is None:
        for use in uses:
            moves.append(CAMPFIRE + use)
    if campfire.check_bench(p) is None:
        for use in uses:
            if use <= WILD:
                moves.append(BENCH + use)
    return moves


def _plays(p: Position) -> list[int]:
    moves = _with_claims(p, [PASS])
    player = p.player()
    others = len(player.hand) - 1
    for card in player.hand:
        if playing.check_card(player, p.pack.cards[card], others) is None:
            moves.append(p.moves.play + card)
    return moves


def check(p: Position, move: Move) -> Objection | None:
    action = move.action
    argument = move.argument
    if action not in _ANSWERS[p.waiting]:
        return NOT_NOW
    player = p.player()
    if action is Action.MARKET:
        return _check_tile(p, move.tile) or market.check_notch(p, argument)
    if action is Action.CAMPFIRE:
        return _check_tile(p, move.tile) or campfire.check_notch(p)
    if action is Action.BENCH:
        return _check_tile(p, move.tile) or campfire.check_bench(p)
    if action is Action.TAKE:
        return campfire.check_taking(p, argument)
    if action is Action.LOOK:
        return campfire.check_looking(p, argument)
    if action is Action.KEEP or action is Action.UNDER:
        return campfire.check_looked_at(p, argument)
    if action is Action.CLAIM:
        return campfire.check_claiming(p) or campfire.check_bonus_space(p, argument)
    if action is Action.DISCARD:
        return playing.check_in_hand(p, argument)
    if action is Action.PLAY:
        card = p.pack.cards[argument]
        others = len(player.hand) - 1
        return playing.check_in_hand(p, argument) or playing.check_card(player, card, others)
    if action is Action.LEFT or action is Action.RIGHT:
        return playing.check_ground(p.pack.cards[p.placing])
    if action is Action.COLUMN:
        return playing.check_column(player.tableau, p.pack.cards[p.placing], argument)
    if action is Action.LANDSCAPE:
        return playing.check_landscape(player.tableau, p.pack.cards[p.placing], argument)
    return None


def apply(p: Position, move: Move) -> None:
    p.revealed = False
    if not _step(p, move):
        turns.proceed(p)


def _step(p: Position, move: Move) -> bool:
    """True if the step has itself settled what is asked next."""
    action = move.action
    argument = move.argument
    if action is Action.MARKET:
        market.place(p, move.tile, move.number, argument)
    elif action is Action.PLAY:
        playing.play(p, p.pack.cards[argument])
    elif action is Action.PASS:
        p.plays_left = 0
        if p.waiting is Decision.BONUS:
            p.may_claim = False
    elif p.waiting is Decision.PLACE:
        playing.place(p, argument, action is Action.LEFT)
    elif action is Action.DISCARD:
        playing.discard(p, argument)
    elif action is Action.CAMPFIRE:
        return campfire.place(p, move.tile, move.number)
    elif action is Action.BENCH:
        campfire.sit(p, move.tile)
    elif action is Action.CLAIM:
        campfire.claim(p, argument)
        return p.waiting is not Decision.BONUS
    elif action is Action.TAKE:
        campfire.take(p, argument)
    elif action is Action.LOOK:
        campfire.look(p, argument)
        return True
    elif action is Action.KEEP:
        return campfire.keep(p, argument)
    elif action is Action.UNDER:
        campfire.put_under(p, argument)
    elif action is Action.ROW:
        turns.draft(p, argument)
        return True
    else:
        turns.choose_side(p, p.pack.cards[argument])
        return True
    return False
