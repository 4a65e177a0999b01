"""A whole game's review."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from nohara.core.state import shares_of
from nohara.lab.review.chances import winning_chances
from nohara.lab.review.mistakes import Mistake, examine, suspects
from nohara.play.game import Game

MISTAKES_PER_SEAT = 3


@dataclass(frozen=True)
class Moment:
    """The start of a turn, or the end of the game."""

    at: int
    """How many moves had been played."""
    round: int
    chances: list[float]
    """In the order of the result's scores."""


@dataclass(frozen=True)
class Review:
    moments: list[Moment]
    mistakes: list[list[Mistake]]
    """By seat, the costliest first."""


def review(game: Game, seed: int = 0, progress: Callable[[int, int], None] | None = None) -> Review:
    """The same game and seed give the same review. `progress` is told the steps done, of all."""
    doubtful = suspects(game, seed)
    findings = []
    for decision in doubtful:
        findings.append(examine(decision, seed))
        if progress:
            progress(len(findings), len(doubtful))
    return summed_up(game, findings)


def summed_up(game: Game, findings: Iterable[Mistake | None]) -> Review:
    """`findings` are what `examine` made of the game's `suspects`."""
    mistakes: list[list[Mistake]] = [[] for _ in range(game.players)]
    for mistake in sorted(filter(None, findings), key=lambda each: -each.cost):
        own = mistakes[mistake.seat]
        if len(own) < MISTAKES_PER_SEAT and all(each.turn != mistake.turn for each in own):
            own.append(mistake)
    moments, turn = [], None
    for position in game.history():
        state, result = position.state, position.result
        if state.turns != turn or result:
            chances = shares_of(result) if result else winning_chances(state)
            moments.append(Moment(position.moves_played, state.round, chances))
        turn = state.turns
    return Review(moments, mistakes)
