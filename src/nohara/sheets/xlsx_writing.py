"""A pack as a workbook that explains itself: a help tab, notes on headers, drop-down lists."""

import io
import re
from collections.abc import Sequence
from typing import Any
from unicodedata import east_asian_width

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import quote_sheetname
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from nohara.sheets.cells import LONGEST_ID, Cell, Id, Measure, Photo, Several, Text, Whole, Word
from nohara.sheets.export import Export
from nohara.sheets.grids import column_letter
from nohara.sheets.layout import HELP_TAB
from nohara.sheets.rows import Sheet

_REQUIRED_FILL = PatternFill("solid", fgColor="3F6B2A")
_OPTIONAL_FILL = PatternFill("solid", fgColor="DDE9CF")
_SECTION_FILL = PatternFill("solid", fgColor="F4EBD3")
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_TEXT_FORMAT = "@"
_LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
"""In a workbook, `_x0041_` stands for `A`."""
_HELP_WIDTHS = (26, 64, 52)
_FIRST_LIST = len(_HELP_WIDTHS) + 1
_LINE_HEIGHT = 16
_LONGEST_PROMPT = 255
"""Excel refuses a workbook with a longer one."""


def write(export: Export) -> bytes:
    book = Workbook()
    guide = _Guide(export, book.worksheets[0])
    for sheet in export.schema.sheets:
        name = (
            sheet.name if export.with_ids else export.say(f"pack.{export.pack.game}.{sheet.name}")
        )
        tab = book.create_sheet(name)
        guide.section(name, export.say(f"pack-help.{export.pack.game}.{sheet.name}"))
        _write_sheet(export, sheet, tab, guide)
    guide.section(export.say("pack-help.meanings"), "")
    for word, meaning in _meanings(export).items():
        guide.line(word, meaning)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


class _Guide:
    """The help tab. To the right of its text stand the lists that the drop-downs draw on."""

    def __init__(self, export: Export, tab: Worksheet) -> None:
        self._tab = tab
        self._row = 0
        self._lists: dict[tuple[str, ...], str] = {}
        tab.title = HELP_TAB if export.with_ids else export.say(f"pack.{HELP_TAB}")
        tab.sheet_view.showGridLines = False
        for index, width in enumerate(_HELP_WIDTHS):
            tab.column_dimensions[column_letter(index)].width = width
        game = export.say(f"game.{export.pack.game}")
        about = "pack-help.addon" if export.is_addon else "pack-help"
        self.line(export.say(f"{about}.title", game=game))[0].font = _bold(size=14)
        tab.row_dimensions[1].height = 24
        for paragraph in export.say(f"{about}.introduction").splitlines():
            self.line(paragraph)

    def line(self, *texts: str) -> list[Any]:
        """The last text runs on to the right edge."""
        self._row += 1
        row, count = self._row, len(texts)
        cells = [_put(self._tab, row, index, text) for index, text in enumerate(texts)]
        for cell in cells:
            cell.alignment = _WRAPPED
        if count < len(_HELP_WIDTHS):
            self._tab.merge_cells(None, row, count, row, len(_HELP_WIDTHS))
        widths = (*_HELP_WIDTHS[: count - 1], sum(_HELP_WIDTHS[count - 1 :]))
        lines = max(_width(text) // width + 1 for text, width in zip(texts, widths, strict=True))
        self._tab.row_dimensions[row].height = lines * _LINE_HEIGHT + 2
        return cells

    def section(self, name: str, about: str) -> None:
        self._row += 1
        for cell in self.line(name, about):
            cell.font, cell.fill = _bold(), _SECTION_FILL

    def list_range(self, title: str, words: Sequence[str]) -> str:
        if tuple(words) not in self._lists:
            index = _FIRST_LIST + len(self._lists)
            for number, text in enumerate([title, *words], 1):
                _put(self._tab, number, index, text).alignment = _WRAPPED
            self._tab.cell(1, index + 1).font = _bold()
            letter = column_letter(index)
            self._tab.column_dimensions[letter].width = max(map(_width, [title, *words])) + 3
            cells = f"${letter}$2:${letter}${len(words) + 1}"
            self._lists[tuple(words)] = f"{quote_sheetname(self._tab.title)}!{cells}"
        return self._lists[tuple(words)]


def _write_sheet(export: Export, sheet: Sheet[Any], tab: Worksheet, guide: _Guide) -> None:
    rows = export.rows(sheet)
    for index, (column, kind) in enumerate(sheet.columns.items()):
        title, letter = export.title(sheet, column), column_letter(index)
        about = export.say(f"pack-help.{export.pack.game}.{sheet.name}.{column}")
        allowed = _allowed(export, kind)
        guide.line(title, about, allowed)

        header = _put(tab, 1, index, title)
        is_required = column in sheet.required
        header.fill = _REQUIRED_FILL if is_required else _OPTIONAL_FILL
        header.font = _bold(colour="FFFFFF" if is_required else "2D2A22")
        header.comment = Comment(f"{about}\n\n{allowed}", "Nohara", height=220, width=360)
        for number, row in enumerate(rows, 2):
            _put(tab, number, index, row[index])
        widest = max(_width(str(text)) for text in [title, *(row[index] for row in rows)])
        tab.column_dimensions[letter].width = min(widest, 44) + 3
        if not isinstance(kind, Whole):
            # Else the spreadsheet makes a date of `1-2` in a new row.
            tab.column_dimensions[letter].number_format = _TEXT_FORMAT

        validation = _validation(export, kind, title, guide)
        validation.promptTitle, validation.prompt = title[:32], about[:_LONGEST_PROMPT]
        validation.error = allowed[:_LONGEST_PROMPT]
        validation.add(f"{letter}2:{letter}{sheet.most + 1}")
        tab.add_data_validation(validation)
    tab.freeze_panes = "B2"


def _meanings(export: Export) -> dict[str, str]:
    kinds = [kind for sheet in export.schema.sheets for kind in sheet.columns.values()]
    items = [kind.item if isinstance(kind, Several) else kind for kind in kinds]
    return {
        item.write(id, export.label): meaning
        for item in items
        if isinstance(item, Word)
        for id in item.ids
        if (meaning := export.say.meaning(item.group, id))
    }


def _validation(export: Export, kind: Cell, title: str, guide: _Guide) -> DataValidation:
    validation = DataValidation(allow_blank=True, showInputMessage=True, errorStyle="warning")
    if isinstance(kind, Whole):
        validation.type, validation.operator = "whole", "between"
        validation.formula1, validation.formula2 = str(kind.low), str(kind.high)
        validation.showErrorMessage = True
    elif words := kind.words(export.label):
        validation.type, validation.formula1 = "list", guide.list_range(title, words)
        # A list of several words is typed, and the drop-down only shows what they may be.
        validation.showErrorMessage = not isinstance(kind, Several)
    return validation


def _allowed(export: Export, kind: Cell) -> str:
    say = export.say
    match kind:
        case Several():
            return say("pack-help.several", most=kind.most, each=_allowed(export, kind.item))
        case Whole():
            return say("pack-help.whole", low=kind.low, high=kind.high)
        case Text():
            return say("pack-help.text", most=kind.longest)
        case Id():
            return say("pack-help.id", most=LONGEST_ID)
        case Photo():
            return say("pack-help.photo")
        case Measure():
            return say("pack-help.measure")
    return say("pack-help.word", words=say("pack.comma").join(kind.words(export.label)))


def _put(tab: Worksheet, number: int, index: int, value: str | int) -> Any:
    stored = _LIKE_AN_ESCAPE.sub("_x005F_", value) if isinstance(value, str) else value
    cell: Any = tab.cell(number, index + 1, None if value == "" else stored)
    if isinstance(value, str) and value:
        # openpyxl would store text that begins with `=` as a formula.
        cell.data_type = "s"
        cell.number_format = _TEXT_FORMAT
        cell.quotePrefix = value[0] in "=+-@'"
    return cell


def _bold(size: int = 11, colour: str = "2D2A22") -> Font:
    return Font(name="Calibri", bold=True, size=size, color=colour)


def _width(text: str) -> int:
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)
