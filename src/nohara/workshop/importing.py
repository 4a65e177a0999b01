"""Reading a user's files into an item's rows. What is not understood is asked about.

Only what would lose a row or a cell is refused. Other faults come in, to be mended in the editor.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from nohara.play.pack_words import glossary
from nohara.plugin import default_pack
from nohara.sheets import PackError, Problem, bundles, photo_cells
from nohara.sheets.cells import LONGEST_CELL, CellError, is_blank, tidy
from nohara.sheets.draft import Draft
from nohara.sheets.files import File, read_grids
from nohara.sheets.glossary import fold
from nohara.sheets.grids import HEADER_WITHIN, Grid
from nohara.sheets.layout import Header, Layout, encoding_warning
from nohara.sheets.problems import quote
from nohara.sheets.rows import Sheet
from nohara.sheets.tables import Tables
from nohara.workshop.headings import MISSPELT, likely_column
from nohara.workshop.rows import Typed, sheets_of, written
from nohara.workshop.sizes import is_few

MOST_QUESTIONS = 300

_SAMPLES = 3
_SIGNS = (re.compile(r"([+,;、/<>])"), re.compile(r"([+,;、/<>\s])"))
"""Between the words of a cell. A space is one only if the word is not found otherwise."""


@dataclass(frozen=True)
class Question:
    name: str
    kind: str
    """`table`, `column` or `word`."""
    found: str
    samples: list[str]
    """Some of a table's headers, or of a column's cells."""
    choices: Sequence[str]
    group: str
    """Where the catalogues name the choices."""
    answer: str
    """Ours, until one is given. Empty leaves a table or column out, and a word as it is."""


@dataclass
class Reading:
    game: str
    answers: Mapping[str, str]
    """By the names of the questions."""
    rows: dict[str, list[Typed]] = field(default_factory=dict)
    """Of the sheets that were found. A blank cell is there, and an absent column is not."""
    photos: dict[str, bytes] = field(default_factory=dict)
    questions: dict[str, Question] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    unplaced: int = 0
    """How many rows the tables have that are not known to be any sheet."""

    @property
    def is_answered(self) -> bool:
        return self.questions.keys() <= self.answers.keys()

    @property
    def is_usable(self) -> bool:
        return bool(self.rows) and all(problem.warning for problem in self.problems)

    @property
    def is_short(self) -> bool:
        """Whether it is too little for a pack, whose sheets replace the default's."""
        usual = {name: len(rows) for name, rows in default_pack(self.game).sheets.items()}
        counts = {name: len(rows) for name, rows in self.rows.items()}
        if self.unplaced and is_few(self.unplaced + sum(counts.values()), max(usual.values())):
            return True
        return any(is_few(counts[name], usual[name]) for name in counts)

    def ask(self, question: Question) -> str:
        if question.name not in self.questions and len(self.questions) >= MOST_QUESTIONS:
            return ""
        given = self.answers.get(question.name, question.answer)
        answer = given if given in question.choices else ""
        self.questions.setdefault(question.name, replace(question, answer=answer))
        return self.questions[question.name].answer


def read(
    games: Sequence[str], files: Sequence[File], answers: Mapping[str, str], encoding: str | None
) -> Reading:
    """As sheets of the game that they fit best, or else of the first."""
    layouts = {game: Layout(game, [*sheets_of(game).values()], glossary(game)) for game in games}
    try:
        bundle = bundles.uploaded(files)
        grids, problems = read_grids(
            bundle.tables, encoding, lambda it: any(each.is_header(it) for each in layouts.values())
        )
    except PackError as error:
        return Reading(games[0], answers, problems=error.problems)
    headers = {game: [layouts[game].recognise(grid) for grid in grids] for game in games}
    game = max(games, key=lambda game: sum(each.known for each in headers[game] if each))
    reading, sheets = Reading(game, answers, problems=problems), sheets_of(game)
    tables = _tables(reading, layouts[game], list(zip(grids, headers[game], strict=True)))
    tables = photo_cells.with_photos(tables, [*sheets.values()], bundle)
    for name, rows in tables.rows.items():
        reading.rows[name] = [
            {column: _cell(reading, sheets[name], column, value) for column, value in cells.items()}
            for _, cells in rows
        ]
    reading.photos = tables.photos
    # Ids make themselves.
    reading.problems += [each for each in tables.problems if each.code != "missing-column"]
    if not reading.rows and reading.is_answered and all(it.warning for it in reading.problems):
        reading.problems.append(Problem("all-left-out" if reading.questions else "no-sheets"))
    return reading


def _tables(reading: Reading, layout: Layout, grids: list[tuple[Grid, Header | None]]) -> Tables:
    draft, rows = Draft(glossary(reading.game)), {}
    names: dict[str, str] = {}
    for index, (grid, known) in enumerate(grids):
        header = known or _asked_header(reading, layout, index, grid)
        if header is None:
            continue
        sheet = header.sheet
        if sheet.name in names:
            draft.error(sheet, "sheet-twice", first=names[sheet.name], second=quote(grid.name))
            continue
        names[sheet.name] = quote(grid.name)
        header = _with_asked_columns(reading, draft, index, grid, header)
        draft.problems += filter(None, [encoding_warning(grid, header)])
        rows[sheet.name] = layout.rows(draft, grid, header, is_addon=True)
    return Tables(reading.game, draft.problems, rows)


def _asked_header(reading: Reading, layout: Layout, index: int, grid: Grid) -> Header | None:
    unread = layout.unrecognised(grid, [])
    if not (unread and grid.rows):
        reading.problems += unread
        return None
    sheets, group = sheets_of(reading.game), f"pack.{reading.game}"
    filled = {number: _filled(grid.rows[number]) for number in [*grid.rows][:HEADER_WITHIN]}
    # Above the header there may be a title, and in it a blank or two.
    number = next(at for at in filled if 2 * len(filled[at]) > max(map(len, filled.values())))
    names = glossary(reading.game).lexicon(group, tuple(sheets))
    guess = names.find(unread[0].values.get("nearest", unread[0].sheet)) or ""
    samples = filled[number][: 2 * _SAMPLES]
    name = reading.ask(
        Question(f"table-{index}", "table", quote(grid.name), samples, [*sheets], group, guess)
    )
    if not name:
        reading.unplaced += len(grid.rows)
        return None
    lexicon = glossary(reading.game).lexicon(f"{group}.{name}", tuple(sheets[name].columns))
    found = (lexicon.find(quote(title)) for title in grid.rows[number])
    columns = {at: column for at, column in enumerate(found) if column}
    return Header(sheets[name], number, columns, len(filled[number]))


def _with_asked_columns(
    reading: Reading, draft: Draft, index: int, grid: Grid, header: Header
) -> Header:
    """The columns that are left out are blanked in the grid."""
    sheet, columns = header.sheet, dict(header.columns)
    group = f"pack.{reading.game}.{sheet.name}"
    free = tuple(name for name in sheet.columns if name not in columns.values())
    for at, title in enumerate(list(grid.rows[header.number])):
        if at in columns or is_blank(title):
            continue
        reaching = {number: cells for number, cells in grid.rows.items() if at < len(cells)}
        below = [cells[at] for number, cells in reaching.items() if number > header.number]
        samples = list(dict.fromkeys(_filled(below)))[:_SAMPLES]
        guess = likely_column(reading.game, sheet.name, free, quote(title), samples)
        guess = "" if guess in columns.values() else guess
        name = f"column-{index}-{sheet.name}-{at}"
        question = Question(name, "column", quote(title), samples, free, group, guess)
        if not free:
            draft.warn(sheet, "ignored-column", header.number, found=question.found)
        if free and (column := reading.ask(question)):
            columns[at] = column
        else:
            for cells in reaching.values():
                cells[at] = ""
    return Header(sheet, header.number, columns, header.titles)


def _filled(cells: Sequence[object]) -> list[str]:
    return [quote(_plain(cell)) for cell in cells if not is_blank(cell)]


def _plain(cell: object) -> object:
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _cell(reading: Reading, sheet: Sheet[Any], column: str, value: object) -> str:
    for question in _unknown_words(reading.game, sheet, column, value):
        if word := reading.ask(question):
            value = _replaced(str(_plain(value)), question.found, word)
    return str(written(reading.game, sheet, column, _plain(value), None))[:LONGEST_CELL]


def _unknown_words(game: str, sheet: Sheet[Any], column: str, value: object) -> Iterator[Question]:
    try:
        if sheet.filled({column: value}):
            sheet.columns[column].accept(value, glossary(game))
    except CellError as error:
        for code, values in error.faults:
            if code == "not-yes-or-no":
                values = values | {"group": "pack.flag", "choices": ["yes", "no"]}
            elif code != "unknown-word":
                continue
            found, group, choices = values["found"], values.get("group", ""), values["choices"]
            lexicon = glossary(game).lexicon(group, tuple(choices))
            guess = lexicon.find(lexicon.nearest(found, MISSPELT))
            name = f"word-{group}-{len(choices)}-{fold(found).encode().hex()}"
            yield Question(name, "word", found, [], choices, group, guess or "")


def _replaced(text: str, found: str, word: str) -> str:
    for signs in _SIGNS:
        parts = signs.split(tidy(" + ".join(text.splitlines())))
        replaced = [word if fold(part) == fold(found) and part.strip() else part for part in parts]
        if replaced != parts:
            return "".join(replaced)
    return word if fold(text) == fold(found) else text
