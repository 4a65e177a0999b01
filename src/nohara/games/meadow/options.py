"""The options of Meadow, as users give them."""

from pydantic import StrictBool, field_validator

from nohara.core.messages import Json
from nohara.games.meadow.engine.components import ENVELOPES
from nohara.games.meadow.engine.position import Options
from nohara.validation import Strict, validated

_USUAL = Options()


class RuleOptions(Strict):
    envelopes: str = _USUAL.envelopes
    """Letters, as one string or in a list: "TU", "t, u" or ["T", "U"]."""
    quick_start: StrictBool = _USUAL.quick_start

    @field_validator("envelopes", mode="before")
    @classmethod
    def _letters(cls, given: object) -> str:
        if not isinstance(given, str | list | tuple | set | frozenset):
            raise ValueError(f"give letters from {ENVELOPES}")
        letters = {str(letter).upper() for letter in given} - {",", " "}
        if not letters <= set(ENVELOPES):
            unknown = min(letters - set(ENVELOPES))[:20]
            raise ValueError(f"there is no envelope {unknown!r}; choose from {ENVELOPES}")
        return "".join(sorted(letters))


def checked(options: Json) -> Json:
    return validated(RuleOptions, options, "options").model_dump()
