"""Going back to the start of a turn, when everybody agrees."""

from bisect import bisect_left
from operator import attrgetter

from nohara.live.documents import Vote
from nohara.live.errors import Refused
from nohara.live.table import LiveTable
from nohara.table.scene import RewindPoint


def points(table: LiveTable) -> list[RewindPoint]:
    """Oldest first. There are none once the game is over, since its secrets are then out."""
    if table.status == "over":
        return []
    starts = table.timeline.turn_starts
    return starts[: bisect_left(starts, table.game.moves_played, key=attrgetter("moves"))]


def waiting_for(table: LiveTable, vote: Vote) -> list[int]:
    occupants = enumerate(table.room.seats)
    return [seat for seat, occupant in occupants if occupant.is_person and seat not in vote.agreed]


def propose(table: LiveTable, own: list[int], moves: int) -> None:
    if table.room.vote is not None:
        raise Refused("rewind-pending")
    if all(point.moves != moves for point in points(table)):
        raise Refused("nothing-to-rewind")
    table.room.vote = Vote(moves=moves, proposer=own[0], agreed=own)
    settle(table)


def answer(table: LiveTable, own: list[int], agree: bool) -> None:
    vote = table.room.vote
    if vote is None:
        raise Refused("no-rewind")
    if agree:
        vote.agreed = sorted({*vote.agreed, *own})
        settle(table)
    else:
        table.room.vote = None
        table.note("rewind-withdrawn" if vote.proposer in own else "rewind-declined", own[0])


def settle(table: LiveTable) -> None:
    vote = table.room.vote
    if vote is None:
        return
    # Somebody who has gone, and left a bot in the seat, would never answer.
    vote.agreed += [
        seat
        for seat in waiting_for(table, vote)
        if table.room.seats[seat].stand_in and not table.is_online(seat)
    ]
    if waiting_for(table, vote):
        return
    table.game.rewind(vote.moves)
    table.advance()
    table.progress.deadline = None
    is_alone = table.room.is_alone
    table.room.practice |= is_alone
    table.note("took-turn-back" if is_alone else "rewound", table.game.state.mover)
    for occupant in table.room.seats:
        occupant.shown = False
    # The clock may have run out during the vote, and the proposer asked to play again.
    if table.is_online(vote.proposer):
        table.resume(vote.proposer)
