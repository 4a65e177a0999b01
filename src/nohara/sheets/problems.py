"""What is wrong with a pack, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from nohara.core.errors import NoharaError
from nohara.core.messages import Json

_LONGEST_QUOTE = 60
LISTED_IN_ERROR = 20


@dataclass(frozen=True)
class Problem:
    """One finding. `values` may hold what was `found` and the `nearest` valid value."""

    code: str
    values: Json = field(default_factory=dict)
    sheet: str = ""
    """The sheet's id or, where that is not known, the name of the file or tab."""
    row: int | None = None
    """As a spreadsheet numbers it."""
    column: str = ""
    warning: bool = False
    """A pack with warnings can still be played."""
    inherited: bool = False
    """The sheet was not given, so it is the default pack's that does not fit those that were."""
    addon: str = ""
    """The add-on whose sheet and row these are."""

    def __str__(self) -> str:
        place = [self.addon, self.sheet, self.row and f"row {self.row}", self.column]
        details = ", ".join(
            f"{key}: {value!r}" for key, value in self.values.items() if key != "group"
        )
        parts = [", ".join(str(part) for part in place if part), self.code.replace("-", " ")]
        return ": ".join(filter(None, parts)) + (f" ({details})" if details else "")


class PackError(NoharaError):
    """A pack that cannot be read, written or played. `problems` lists everything found."""

    def __init__(self, problems: Iterable[Problem], message: str = "") -> None:
        self.problems = list(problems)
        errors = [problem for problem in self.problems if not problem.warning]
        lines = [f"  {problem}" for problem in errors[:LISTED_IN_ERROR]]
        if len(errors) > LISTED_IN_ERROR:
            lines.append(f"  and {len(errors) - LISTED_IN_ERROR} more")
        super().__init__(message or "\n".join(["The pack cannot be used:", *lines]))

    def __reduce__(self) -> tuple[type["PackError"], tuple[list[Problem], str]]:
        return type(self), (self.problems, str(self))


class PackWarning(UserWarning):
    """A pack can be played, but perhaps not as its author meant."""


def refuse(code: str, source: str = "", row: int | None = None, **values: object) -> PackError:
    """The error for a whole file or tab."""
    return PackError([Problem(code, values, quote(source), row)])


def quote(value: object) -> str:
    """A user's text, made short and harmless enough to stand in a message."""
    text = " ".join(str(value)[: _LONGEST_QUOTE * 4].split())
    text = "".join(char if char.isprintable() else "\ufffd" for char in text)
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
