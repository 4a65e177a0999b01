"""The errors that a caller can cause.

This is a package so that it is not compiled: users subclass these, and pass them any argument.
"""

from dataclasses import dataclass, field

from nohara.core.messages import Json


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


class NoharaError(Exception):
    """The base of all our errors.

    One that a player can meet also has a `code` and `values`, from which a front end words it in
    the player's language.
    """

    def __init__(self, message: str, code: str = "", values: Json | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.values = values or {}


class IllegalMove(NoharaError):
    """The move is not allowed now. Nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(str(refusal), refusal.code, refusal.values)
        self.refusal = refusal

    def __reduce__(self) -> tuple[type["IllegalMove"], tuple[Refusal]]:
        return type(self), (self.refusal,)


class UnknownMove(IllegalMove):
    """The text is not the notation of any move of this game."""


class CannotUndo(NoharaError):
    """The last move revealed something, or there is none to take back."""


class SetupError(NoharaError):
    """A game, player count, seed, option, position or bot that does not exist or does not fit."""


class RecordError(NoharaError):
    """A record that cannot be read, written or replayed."""
