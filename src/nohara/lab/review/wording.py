"""Hints and mistakes as sentences."""

from collections.abc import Sequence

from nohara.core.messages import Json
from nohara.core.pack import Pack
from nohara.core.views import Step
from nohara.lab.review.lines import BEST_FOUND, Line
from nohara.lab.review.mistakes import PERCENT, Mistake
from nohara.plugin import spec_of
from nohara.text import capitalised, narrator


class Commentator:
    """One game in one language. All that it returns is plain text."""

    def __init__(self, pack: Pack, language: str, names: Sequence[str] = ()) -> None:
        self.narrator = narrator(pack, language, names)
        self._words = self.narrator.words
        self._game = pack.game

    def steps(self, steps: Sequence[Step]) -> list[str]:
        return [self.narrator.move(step) for step in steps]

    def reason(self, line: Line) -> str:
        return self._words("list.sentence-gap").join(map(self._reason, line.reasons))

    def dangers(self, mistake: Mistake) -> list[str]:
        """What the player was warned of, and the better line avoids."""
        unavoidable = [each for step in mistake.better.steps for each in step["danger"]]
        risked = [each for step in mistake.played for each in step["danger"]]
        avoidable = [each for each in risked if each not in unavoidable]
        told = self.narrator.dangers({"cost": {}, "danger": avoidable})
        return [capitalised(each) for each in told]

    def cost(self, mistake: Mistake) -> str:
        key = "review.cost" if mistake.unit == PERCENT else f"review.{self._game}.cost"
        return self._words(key, cost=mistake.cost)

    def when(self, round: int) -> str:
        return self._words("review.round", round=round) if round else self._words("review.set-up")

    def _reason(self, reason: Json) -> str:
        if reason["code"] == BEST_FOUND:
            return self._words("review.best-found")
        names = self.narrator.names_in(reason, spec_of(self._game).coach().kinds_by_field)
        key = f"review.{self._game}.reason.{reason['code']}"
        return capitalised(self._words(key, **reason | names))
