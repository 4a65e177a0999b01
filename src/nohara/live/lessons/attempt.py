"""A learner's way through a chapter."""

import re
from collections.abc import Iterable

from nohara.live.lessons.chapters import Chapter, Step
from nohara.play.game import new_game

LEARNER = 0
"""The learner's seat."""


def matches(move: str, pattern: str) -> bool:
    # Not `fnmatch`, for which a `?` in a game's notation would be a wildcard.
    return re.fullmatch(".*".join(map(re.escape, pattern.split("*"))), move) is not None


class Attempt:
    """A chapter in progress. Its whole state is the `trail`: the right move chosen at each step.

    A trail is followed as far as it fits, since it may be from an older form of the chapter.
    """

    def __init__(self, chapter: Chapter, trail: Iterable[int] = ()) -> None:
        self.chapter = chapter
        self.game = new_game(
            chapter.game, seed=chapter.seed, pack=chapter.pack, position=chapter.position
        )
        self.trail: list[int] = []
        self.miss: str | None = None
        """The last wrong move tried at this step."""
        self.last_own_move = 0
        for choice in trail:
            if self.step is None or not 0 <= choice < max(1, len(self.right_moves)):
                break
            self._advance(choice)

    @property
    def step(self) -> Step | None:
        """None when the chapter is finished."""
        return next(iter(self.chapter.steps[len(self.trail) :]), None)

    @property
    def right_moves(self) -> list[str]:
        return self._legal(self.step.moves) if self.step else []

    @property
    def highlights(self) -> list[str]:
        step = self.step
        if step is None:
            return []
        asking = step.among and self.miss is None
        return [*step.look, *(self._legal(step.among) if asking else self.right_moves)]

    @property
    def answer(self) -> str | None:
        """The catalogues' key for what to say about the last wrong move."""
        step = self.step
        if self.miss is None:
            return None
        if step is None or not step.moves:
            return "lessons.answers.read-on"
        for pattern, name in (*step.wrong.items(), *self.chapter.wrong.items()):
            if matches(self.miss, pattern):
                return f"lessons.{self.chapter.game}.answers.{name}"
        return "lessons.answers.other"

    def play(self, move: str) -> bool:
        """Whether the move was right. A wrong one is not played, and an illegal one raises."""
        move = self.game.preview(move)["move"]
        if move not in self.right_moves:
            self.miss = move
            return False
        self._advance(self.right_moves.index(move))
        return True

    def read_on(self) -> None:
        """Leave a step that has no move to make."""
        if self.step is not None and not self.step.moves:
            self._advance(0)

    def a_step_back(self) -> "Attempt":
        return Attempt(self.chapter, self.trail[:-1])

    def _advance(self, choice: int) -> None:
        step = self.chapter.steps[len(self.trail)]
        if step.moves:
            self.game.play(self.right_moves[choice])
            self.last_own_move = self.game.moves_played
        for reply in step.then:
            self.game.play(reply)
        self.trail.append(choice)
        self.miss = None

    def _legal(self, patterns: list[str]) -> list[str]:
        legal = self.game.legal_moves()
        return [move for pattern in patterns for move in legal if matches(move, pattern)]
