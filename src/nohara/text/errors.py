"""Our errors in the reader's language."""

from typing import TypeVar

from nohara.core.errors import IllegalMove, NoharaError
from nohara.core.pack import Pack
from nohara.text.narrators import narrator
from nohara.text.system import system_reason
from nohara.text.words import Words

E = TypeVar("E", bound=NoharaError)


def coded(kind: type[E], code: str, /, **values: object) -> E:
    """An error whose message is the catalogue's `error.CODE`, so that it is written only there."""
    return kind(Words("en")(f"error.{code}", **values), code, values)


def error_text(error: NoharaError, language: str, pack: Pack | None = None) -> str:
    """By the error's code where it has one, else its own message.

    The reason for an illegal move names things of its game, so it is translated only with `pack`.
    """
    if isinstance(error, IllegalMove) and pack is not None:
        return narrator(pack, language).refusal(error.refusal)
    values = dict(error.values)
    # Such an error may be one of the game's own, with its sentence among the game's words.
    game = "" if error.code == "unknown-game" else values.get("game", "")
    words = Words(language, game)
    if "choices" in values:
        values["choices"] = words.join(values["choices"], "or")
    if game:
        values["game"] = words.title(game)
    if "detail" in values:
        values["detail"] = system_reason(values["detail"], words)
    if "cause" in values:
        values["detail"] = words(f"error.{values['cause']}", **values)
    key = f"error.{error.code}"
    return words(key, **values) if key in words else str(error)
