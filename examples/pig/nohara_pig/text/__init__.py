"""Pig in words. The sentences are in `en/` and `ja/`."""

from nohara.core.messages import Json
from nohara.text import Narrator
from nohara.text.narration import Values
from nohara_pig.engine import PigView


class PigNarrator(Narrator[PigView]):
    def _pending(self, view: PigView) -> Json:
        return {"count": view["points"]}

    def _form(self, group: str, code: str, values: Values) -> str:
        return "at-once" if code == "rolled-one" and not values["count"] else ""
