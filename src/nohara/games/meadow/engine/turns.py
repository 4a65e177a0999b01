"""The order of play: the draft, turns and rounds (M4–M7, M22, M23)."""

from nohara.core.state import NOBODY
from nohara.games.meadow.engine import campfire, events, market, rover
from nohara.games.meadow.engine.components import Card, mask_of
from nohara.games.meadow.engine.position import NONE, Decision, Position


def _ask(p: Position, seat: int, decision: Decision) -> None:
    p.mover = seat
    p.waiting = decision
    p.turns += 1


def begin_draft(p: Position) -> None:
    _ask(p, p.players - 1, Decision.DRAFT)


def draft(p: Position, row: int) -> None:
    market.draft(p, p.mover, row)
    if p.mover:
        _ask(p, p.mover - 1, Decision.DRAFT)
    else:
        end_draft(p)


def end_draft(p: Position) -> None:
    if p.is_solo():
        rover.draft(p)
    _ask(p, 0, Decision.SIDE)


def choose_side(p: Position, side: Card) -> None:
    player = p.player()
    player.tableau = player.tableau.with_ground(side, False)
    events.chose_side(p, side)
    if p.mover + 1 < p.players:
        _ask(p, p.mover + 1, Decision.SIDE)
    else:
        _begin_round(p)


def _begin_round(p: Position) -> None:
    p.round += 1
    p.clear_boards()
    for player in p.seats:
        player.tiles = mask_of(p.setup.tiles)
    if p.round == p.setup.half_time + 1:
        market.half_time(p)
    events.round_began(p)
    if p.is_solo():
        rover.shuffle_tiles(p)
    _begin_turn(p, p.starting_player())


def _begin_turn(p: Position, seat: int) -> None:
    if p.is_solo():
        rover.take_turn(p)
    _ask(p, seat, Decision.TILE)
    events.turn_began(p)


def proceed(p: Position) -> None:
    """After a step of a turn, ask for the next one or end the turn.

    A play is offered even with nothing to play, since skipping it would tell of the hand.
    """
    if p.placing != NONE:
        p.waiting = Decision.PLACE
    elif p.discards_owed:
        p.waiting = Decision.DISCARD
    elif p.plays_left:
        p.waiting = Decision.PLAY
    elif campfire.spaces_to_claim(p):
        p.waiting = Decision.BONUS
    else:
        _end_turn(p)


def _end_turn(p: Position) -> None:
    p.may_claim = False
    following = (p.mover + 1) % p.players
    if p.seats[following].tiles:
        _begin_turn(p, following)
    elif p.round < p.setup.rounds:
        _begin_round(p)
    else:
        p.mover = NOBODY
        p.waiting = Decision.OVER
        p.revealed = True
        rover.show_cards(p)
        events.game_ended(p)
