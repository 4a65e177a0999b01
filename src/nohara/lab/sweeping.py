"""Trying a range of values in one cell of a pack, and recommending one."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from nohara.core.messages import Json
from nohara.core.pack import Pack
from nohara.lab.errors import lab_error
from nohara.lab.survey import Survey
from nohara.lab.tally import Tally
from nohara.lab.trial import Trial, setups_for
from nohara.lab.verdicts import Step, Sweep
from nohara.play import packs
from nohara.sheets.addons import Addon, Change
from nohara.sheets.cells import Whole, tidy
from nohara.sheets.rows import Sheet

MOST_VALUES = 21

_NUMBER = r" ?(-?[0-9]{1,9}) ?"
_REQUEST = re.compile(rf"(?:([\w-]+)\.)?([\w-]+)\.([\w-]+) ?={_NUMBER}(?:\.\.|[~〜]){_NUMBER}")


@dataclass(frozen=True)
class _Cell:
    sheet: Sheet[Any]
    row: Json
    id: str
    column: str


class Sweeper:
    """Adds a version to the survey for each value of `ID.COLUMN=LOW..HIGH`."""

    def __init__(
        self,
        request: str,
        survey: Survey,
        pack: Pack,
        base: Pack,
        counts: Sequence[int],
        options: Json | None,
        language: str,
    ) -> None:
        cell, values = _parsed(request, pack)
        sheet, self._cell = cell.sheet, cell
        self._trials = {}
        for value in values:
            row = cell.row | {cell.column: value}
            change = Change(sheet.name, row.get(sheet.key), row, cell.row, (cell.column,))
            addon = Addon(f"{cell.id}.{cell.column}={value}", {sheet.name: [row]})
            with packs.worded(pack.game, language):
                edited = packs.check(pack, addons=[addon]).playable()
            setups = setups_for(edited, [*packs.changes(base, pack), change], counts, options)
            self._trials[value] = Trial(survey, list(map(survey.include, setups)), base, change)

    def result(self, tally: Tally, games: int, language: str) -> Sweep:
        steps = [
            Step(value, trial.verdicts(tally, games, language, len(self._trials))[0])
            for value, trial in self._trials.items()
        ]
        cell = self._cell
        current = cell.sheet.complete(cell.row)[cell.column]
        return Sweep(cell.id, cell.column, current, steps, recommended(steps, current))


def recommended(steps: Sequence[Step], current: int | None) -> int | None:
    """Of the values that raise no alarm, the one whose effect is nearest to the usual.

    Each effect is noisy, so they are first made to run one way. A tie goes to the least change.
    """
    known = [(step, step.verdict.effect) for step in steps if step.verdict.effect]
    measures = [effect.measure for step, effect in known if not step.verdict.is_alarm]
    known = [(step, effect) for step, effect in known if effect.measure in measures[:1]]
    effects = [effect.value for _, effect in known]
    rising, falling = _rising(effects), _rising(effects[::-1])[::-1]
    smooth = min(
        rising,
        falling,
        key=lambda fit: sum((a - b) ** 2 for a, b in zip(fit, effects, strict=True)),
    )
    ranked = [
        (abs(effect), abs(step.value - (current or 0)), step.value)
        for (step, _), effect in zip(known, smooth, strict=True)
        if not step.verdict.is_alarm
    ]
    return min(ranked)[-1] if ranked else None


def _rising(values: Sequence[float]) -> list[float]:
    """The nearest sequence that never falls: neighbours out of order are pooled."""
    blocks: list[list[float]] = []
    for value in values:
        blocks.append([value])
        while len(blocks) > 1 and fmean(blocks[-2]) > fmean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    return [fmean(block) for block in blocks for _ in block]


def _parsed(request: str, pack: Pack) -> tuple[_Cell, range]:
    match = _REQUEST.fullmatch(tidy(str(request)[:200]).lower())
    if not match:
        raise lab_error("sweep-form", given=str(request)[:80])
    cell = _find(pack, match[1], match[2], match[3].replace("-", "_"))
    low, high = sorted((int(match[4]), int(match[5])))
    allowed = cell.sheet.columns[cell.column]
    assert isinstance(allowed, Whole)
    if low < allowed.low or high > allowed.high:
        raise lab_error("sweep-range", column=cell.column, low=allowed.low, high=allowed.high)
    if high - low >= MOST_VALUES:
        raise lab_error("sweep-too-many", most=MOST_VALUES)
    return cell, range(low, high + 1)


def _find(pack: Pack, sheet_name: str | None, id: str, column: str) -> _Cell:
    """The row of a sheet that has no ids goes by the sheet's name."""
    rows = [
        (sheet, row)
        for sheet in packs.editable_schema(pack.game).sheets
        for row in pack.sheets[sheet.name]
        if sheet_name in (None, sheet.name) and str(row.get(sheet.key, sheet.name)) == id
    ]
    if not rows:
        raise lab_error("sweep-no-row", id=id)
    numbers = [
        _Cell(sheet, row, id, name)
        for sheet, row in rows
        for name, kind in sheet.columns.items()
        if isinstance(kind, Whole) and name != sheet.key
    ]
    found = [cell for cell in numbers if cell.column == column]
    if not found:
        known = ", ".join(cell.column for cell in numbers) or "-"
        raise lab_error("sweep-no-column", id=id, column=column, known=known)
    if len(found) > 1:
        raise lab_error("sweep-which", choices=", ".join(f"{c.sheet.name}.{id}" for c in found))
    return found[0]
