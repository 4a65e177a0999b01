"""An item's problems, as the editor shows them."""

from nohara.core.messages import Json
from nohara.play.pack_words import PackWords
from nohara.text import Words
from nohara.workshop.checking import Checked

_SHOWN = 300


def described(game: str, checked: Checked, language: str) -> list[Json]:
    """Errors come first. A few have words of their own here, where rows have no numbers."""
    words, pack_words = Words(language, game), PackWords(language, game)
    if checked.build is None and not checked.problems:
        message = words("workshop.problem.base-unfinished")
        return [{"sheet": "", "key": "", "column": "", "warning": False, "message": message}]
    return [
        {
            "sheet": problem.sheet,
            "key": key,
            "column": problem.column,
            "warning": problem.warning,
            "message": words(own)
            if (own := f"workshop.problem.{problem.code}") in words
            else pack_words.message(problem),
        }
        for key, problem in sorted(checked.problems, key=lambda each: each[1].warning)[:_SHOWN]
    ]
