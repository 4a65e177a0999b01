"""A sheet's shape: its name, its row model and how many rows it may have."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import MISSING, dataclass, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar, dataclass_transform, get_args

from nohara.core.messages import Json
from nohara.sheets.cells import Cell, CellError, Photo, is_blank
from nohara.sheets.glossary import Glossary
from nohara.sheets.problems import Problem, quote

if TYPE_CHECKING:
    from pydantic import TypeAdapter

Cells = Mapping[str, object]
"""One row as it was typed, by column id."""


@dataclass_transform(kw_only_default=True)
class Row:
    """A sheet's columns are the fields of its row. One with a default may be left blank.

    Rows are dataclasses that pydantic validates, rather than its `BaseModel`s, so that a
    default pack can be loaded without the time that building its validators would take.
    """

    __dataclass_fields__: ClassVar[dict[str, Any]]
    __pydantic_config__: ClassVar[Mapping[str, str]] = {"extra": "forbid"}

    def __init_subclass__(cls) -> None:
        dataclass(kw_only=True, eq=False, repr=False)(cls)


R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class Sheet(Generic[R]):
    name: str
    model: type[R]
    least: int
    most: int
    key: str = "id"
    """The column that no two rows may share, if any."""
    later: tuple[str, ...] = ()
    """Columns that came after a release. A file may lack them, and a pack's rows hold one only
    where it differs from its default, so that earlier packs keep their digests."""

    @cached_property
    def columns(self) -> dict[str, Cell]:
        return {field.name: get_args(field.type)[1] for field in fields(self.model)}

    @cached_property
    def required(self) -> list[str]:
        return [field.name for field in fields(self.model) if field.default is MISSING]

    @cached_property
    def photo_columns(self) -> list[str]:
        return [name for name, cell in self.columns.items() if isinstance(cell, Photo)]

    @cached_property
    def defaults(self) -> Json:
        optional = (field for field in fields(self.model) if field.default is not MISSING)
        return {field.name: _listed(field.default) for field in optional}

    def stored(self, values: Cells) -> Json:
        """A row's values as `Pack.sheets` holds them."""
        return {
            name: _listed(value)
            for name, value in values.items()
            if name not in self.later or _listed(value) != self.defaults[name]
        }

    def complete(self, row: Cells) -> Json:
        """The row with every optional column, in the sheet's order."""
        values = {**self.defaults, **row}
        return {name: values[name] for name in self.columns if name in values} | values

    def normal(self, cells: Cells, glossary: Glossary) -> Json:
        """The row as a pack would hold it. A cell that cannot be read stays as it is."""
        values = dict(self.filled(cells))
        for name in values.keys() & self.columns:
            with suppress(CellError):
                values[name] = self.columns[name].accept(values[name], glossary)
        return self.stored(self.complete(values))

    def key_of(self, cells: Cells, glossary: Glossary) -> Any:
        """None if the row has no key that can be read."""
        if is_blank(cells.get(self.key)):
            return None
        try:
            return self.columns[self.key].accept(cells[self.key], glossary)
        except CellError:
            return None

    def filled(self, cells: Cells) -> Cells:
        """The cells that say something."""
        return {name: value for name, value in cells.items() if not self._is_empty(name, value)}

    def construct(self, cells: Cells, glossary: Glossary) -> R:
        """The row for cells that are known to be valid."""
        filled = self.filled(cells)
        values = {name: self.columns[name].accept(filled[name], glossary) for name in filled}
        return self.model(**values)

    def validate(
        self, number: int, filled: Cells, glossary: Glossary
    ) -> tuple[R | None, list[Problem]]:
        """The row, or else the problems of all its cells."""
        from pydantic import ValidationError

        try:
            return self._adapter.validate_python(filled, context=glossary), []
        except ValidationError as error:
            return None, [
                Problem(code, values, self.name, number, quote(detail["loc"][0]))
                for detail in error.errors(include_url=False, include_input=False)
                for code, values in _faults(detail)
            ]

    @cached_property
    def _adapter(self) -> "TypeAdapter[R]":
        from pydantic import TypeAdapter

        return TypeAdapter(self.model)

    def _is_empty(self, name: str, value: object) -> bool:
        if is_blank(value):
            return name in self.columns
        optional = name in self.columns and name not in self.required
        return optional and isinstance(value, str) and self.columns[name].means_nothing(value)


def _listed(value: object) -> object:
    return list(value) if isinstance(value, list | tuple) else value


def _faults(detail: Mapping[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    cause = detail.get("ctx", {}).get("error")
    if isinstance(cause, CellError):
        return cause.faults
    return [("blank" if detail["type"] == "missing" else "unknown-field", {})]
