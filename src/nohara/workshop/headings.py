"""Which column a header probably means. These guesses are only ever offered as answers."""

from collections.abc import Sequence

from nohara.play.pack_words import glossary
from nohara.sheets.glossary import Lexicon
from nohara.text import LANGUAGES, Words

MISSPELT = 0.75
"""An answer is filled in only for a word this like ours: "leaves" is two thirds of "wolves"."""

_FIRST_KANA = "ぁ"


def likely_column(
    game: str, sheet: str, free: tuple[str, ...], title: str, samples: Sequence[str]
) -> str:
    """One of the `free` columns, or none. The cells tell which language a name is in."""
    is_japanese = any(char >= _FIRST_KANA and char.isalpha() for char in "".join(samples))
    name = "name_ja" if is_japanese else "name_en"
    usual = Lexicon({it: _usual(game, "name" if it == name else it) for it in free})
    own = glossary(game).lexicon(f"pack.{game}.{sheet}", free)
    return usual.find(title) or own.find(own.nearest(title, MISSPELT)) or ""


def _usual(game: str, column: str) -> list[str]:
    key = f"workshop.heading.{column}"
    languages = [Words(language, game) for language in LANGUAGES]
    return [
        it for words in languages if key in words for it in words(key).split(words("pack.comma"))
    ]
