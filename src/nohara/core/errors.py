"""The errors that a caller can cause.

They stay ordinary Python classes when compiled, so that they can be subclassed and pickled.
"""

from dataclasses import dataclass, field

from mypy_extensions import mypyc_attr

from nohara.core.messages import Json


@mypyc_attr(native_class=False)
@dataclass(frozen=True)
class Refusal:
    """Why a move is not allowed: the rule that stops it, and what is missing."""

    rule: str
    code: str
    values: Json = field(default_factory=dict)
    message: str = ""
    """The reason in English. `Game` fills it in; the rules themselves know no language."""

    def __str__(self) -> str:
        return self.message or self.code


@mypyc_attr(native_class=False)
class NoharaError(Exception):
    """The base of all our errors.

    One that a player can meet also has a `code` and `values`, from which a front end words it in
    the player's language.
    """

    def __init__(self, message: str, code: str = "", values: Json | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.values = values or {}


@mypyc_attr(native_class=False)
class IllegalMove(NoharaError):
    """The move is not allowed now. Nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(str(refusal), refusal.code, refusal.values)
        self.refusal = refusal

    def __reduce__(self) -> tuple[type["IllegalMove"], tuple[Refusal]]:
        return type(self), (self.refusal,)


@mypyc_attr(native_class=False)
class UnknownMove(IllegalMove):
    """The text is not the notation of any move of this game."""


@mypyc_attr(native_class=False)
class CannotUndo(NoharaError):
    """The last move revealed something, or there is none to take back."""


@mypyc_attr(native_class=False)
class SetupError(NoharaError):
    """A game, player count, seed, option, position or bot that does not exist or does not fit."""


@mypyc_attr(native_class=False)
class RecordError(NoharaError):
    """A record that cannot be read, written or replayed."""
