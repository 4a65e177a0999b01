"""Pig in words. The sentences are in `en/` and `ja/`."""

from nohara.core.messages import Json
from nohara.text import Narrator
from nohara_pig.engine import PigView


class PigNarrator(Narrator[PigView]):
    def _pending(self, view: PigView) -> Json:
        return {"count": view["points"]}
