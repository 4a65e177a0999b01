"""Points, winners and solo ranks (M18, M24)."""

from nohara.core.state import Result
from nohara.games.meadow.engine.position import Position


def bonus_points(p: Position, seat: int) -> int:
    points = 0
    for claim in p.claims:
        if claim.seat == seat:
            points += claim.points
    return points


def score(p: Position, seat: int) -> int:
    return p.seats[seat].tableau.points + bonus_points(p, seat)


def points_of(p: Position, cards: list[int]) -> int:
    return sum(p.pack.cards[card].points for card in cards)


def solo_rank(p: Position) -> int:
    """From 1, the lowest."""
    return 1 + len([start for start in p.pack.board.solo_ranks if score(p, 0) >= start])


def result(p: Position) -> Result:
    scores = [score(p, seat) for seat in range(p.players)]
    if p.is_solo():
        rover = points_of(p, p.rover_cards)
        if scores[0] < rover:
            return Result((), (scores[0], rover), "lost-to-rover")
        return Result((0,), (scores[0], rover), "beat-rover")
    leaders = [seat for seat in range(p.players) if scores[seat] == max(scores)]
    most = max(p.seats[seat].tableau.discoveries for seat in leaders)
    winners = [seat for seat in leaders if p.seats[seat].tableau.discoveries == most]
    reason = "points" if len(leaders) == 1 else "discoveries" if len(winners) == 1 else "shared"
    return Result(tuple(winners), tuple(scores), reason)
