"""The campfire: special actions, bonuses and benches (M9–M11)."""

from typing import Final

from nohara.core.messages import Objection
from nohara.games.meadow.engine import events, market
from nohara.games.meadow.engine.components import EAST, NORTH, WEST
from nohara.games.meadow.engine.layout import SPACES, feeding_deck
from nohara.games.meadow.engine.position import (
    AT_CAMPFIRE,
    EMPTY,
    NONE,
    ON_BENCH,
    Claim,
    Decision,
    Position,
)

TAKE_ANY: Final = 1
TAKE_ROADS: Final = 2
LOOK_AT_DECK: Final = 3
PLAY_TWICE: Final = 4
ROADS_TAKEN: Final = 2
CARDS_SEEN: Final = 3

CAMPFIRE_FULL: Final = Objection("M5", "campfire-full")
BENCHES_FULL: Final = Objection("M5", "benches-full")
SPACE_EMPTY: Final = Objection("M9", "space-empty")
DECK_IDLE: Final = Objection("M9", "deck-idle")
DECK_EMPTY: Final = Objection("M9", "deck-empty")
NOT_LOOKED_AT: Final = Objection("M9", "not-looked-at")
NO_CLAIM_THIS_TURN: Final = Objection("M10", "no-claim-this-turn")
NO_BONUS_TOKENS: Final = Objection("M10", "no-bonus-tokens")
NO_SUCH_BONUS_SPACE: Final = Objection("M10", "no-such-bonus-space")
BONUS_SPACE_TAKEN: Final = Objection("M10", "bonus-space-taken")
GOALS_NOT_VISIBLE: Final = Objection("M10", "goals-not-visible")


def check_notch(p: Position) -> Objection | None:
    return None if p.free_campfire_notches else CAMPFIRE_FULL


def check_bench(p: Position) -> Objection | None:
    return None if p.free_benches else BENCHES_FULL


def sit(p: Position, tile: int) -> None:
    p.put_own(tile, ON_BENCH)
    events.placed_on_bench(p, tile)
    p.plays_left = 1


def place(p: Position, tile: int, number: int) -> bool:
    """Begin a special action. True if it now waits for a decision of its own."""
    p.put_own(tile, AT_CAMPFIRE)
    events.placed_at_campfire(p, tile, number)
    p.may_claim = True
    if number == TAKE_ANY and spaces_to_take(p):
        p.waiting = Decision.TAKE
        return True
    if number == LOOK_AT_DECK and decks_to_look_at(p):
        p.waiting = Decision.LOOK
        return True
    if number == TAKE_ROADS:
        roads = min(ROADS_TAKEN, p.roads)
        p.roads -= roads
        p.player().roads += roads
        events.took_roads(p, roads)
    elif number == PLAY_TWICE:
        p.plays_left = 2
    return False


def check_taking(p: Position, space: int) -> Objection | None:
    return SPACE_EMPTY if p.market[space] == NONE else None


def spaces_to_take(p: Position) -> list[int]:
    return [space for space in range(SPACES) if check_taking(p, space) is None]


def take(p: Position, space: int) -> None:
    events.took(p, space)
    market.take(p, p.mover, space)


def check_looking(p: Position, deck: int) -> Objection | None:
    if deck != WEST and deck != EAST and deck != feeding_deck(1, p.is_second_half()):
        return DECK_IDLE
    return None if p.decks[deck] else DECK_EMPTY


def decks_to_look_at(p: Position) -> list[int]:
    return [deck for deck in range(NORTH + 1) if check_looking(p, deck) is None]


def look(p: Position, deck: int) -> None:
    count = min(CARDS_SEEN, len(p.decks[deck]))
    p.looking_at = sorted([p.draw(deck, 1 << p.mover) for _ in range(count)])
    events.looked(p, deck)
    p.waiting = Decision.KEEP


def check_looked_at(p: Position, card: int) -> Objection | None:
    return None if card in p.looking_at else NOT_LOOKED_AT


def keep(p: Position, card: int) -> bool:
    """True if the order of the other cards is still to be chosen."""
    p.give(p.mover, card)
    events.kept(p, card)
    p.looking_at = [other for other in p.looking_at if other != card]
    if len(p.looking_at) > 1:
        p.waiting = Decision.UNDER
        return True
    if p.looking_at:
        put_under(p, p.looking_at[0])
    return False


def put_under(p: Position, first: int) -> None:
    """`first` goes under the deck, and the other card under that."""
    for card in [first, *[other for other in p.looking_at if other != first]]:
        p.put_under(card, 1 << p.mover)
        events.put_under(p, card)
    p.looking_at = EMPTY


def tokens_placed(p: Position, seat: int) -> int:
    count = 0
    for claim in p.claims:
        if claim.seat == seat:
            count += 1
    return count


def goal_pair(p: Position, space: int) -> int:
    """The mask of the two symbols beside a bonus space."""
    return 1 << p.goals[space] | 1 << p.goals[(space + 1) % len(p.goals)]


def is_claimed(p: Position, space: int) -> bool:
    return any(claim.space == space for claim in p.claims)


def check_claiming(p: Position) -> Objection | None:
    """What stops a claim of any space."""
    if not p.may_claim:
        return NO_CLAIM_THIS_TURN
    return NO_BONUS_TOKENS if tokens_placed(p, p.mover) == len(p.pack.board.bonus_tokens) else None


def check_bonus_space(p: Position, space: int) -> Objection | None:
    if space >= len(p.goals):
        return NO_SUCH_BONUS_SPACE
    if is_claimed(p, space):
        return BONUS_SPACE_TAKEN
    return GOALS_NOT_VISIBLE if goal_pair(p, space) & ~p.player().tableau.visible else None


def spaces_to_claim(p: Position) -> list[int]:
    if check_claiming(p) is not None:
        return EMPTY
    return [space for space in range(len(p.goals)) if check_bonus_space(p, space) is None]


def claim(p: Position, space: int) -> None:
    token = Claim(space, p.mover, p.pack.board.bonus_tokens[tokens_placed(p, p.mover)])
    p.claims = [*p.claims, token]
    p.may_claim = False
    events.claimed(p, token)
