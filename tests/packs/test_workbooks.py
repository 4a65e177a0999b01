"""A workbook of any format is read as its author sees it, or refused before it fills the memory."""

import csv
import datetime
import io
import random
import struct

import pytest
from openpyxl import load_workbook
from python_calamine import CalamineWorkbook

from nohara.play import packs
from nohara.plugin import default_pack
from nohara.sheets.workbooks import compound, reading

from .books import (
    TAB,
    ods,
    ods_cell,
    ods_row,
    record,
    rewritten,
    unzipped,
    xls,
    xls_number,
    xls_shared,
    xlsx,
    zipped,
)
from .tables import CARDS, check, codes, digest, errors, rows_of, saved, workbook

ROWS = rows_of(CARDS)
FORMATS = pytest.mark.parametrize("write", [xlsx, ods, xls], ids=lambda each: each.__name__)


def with_points(cell):
    """The rows, with this for the robin's points."""
    return [[cell if text == "2" else text for text in row] for row in ROWS]


def xlsx_points(value, number_format="General", format_id=None):
    book = workbook(cards=with_points(value))
    book["cards"]["G4"].number_format = number_format
    if format_id:
        book["cards"]["G4"]._style.numFmtId = format_id
    return saved(book)


def xlsx_raw(cell):
    old = b'<c r="G4" t="n"><v>77</v></c>'
    return rewritten(xlsx_points(77), TAB, lambda xml: xml.replace(old, cell.encode()))


def ods_points(attributes, shown=None):
    content = "" if shown is None else f"<text:p>{shown}</text:p>"
    return ods(with_points(f"<table:table-cell {attributes}>{content}</table:table-cell>"))


def xls_points(cell, formats=(0,)):
    return xls(with_points(""), cell, formats)


@FORMATS
def test_every_format_gives_the_same_pack_whatever_its_name(write):
    assert digest(write(ROWS), "mine.csv") == digest(CARDS)
    assert digest(write([[""], *(["", "", *row] for row in ROWS)])) == digest(CARDS)


def test_strict_open_xml_and_odd_styles_are_read():
    def strict(part):
        old, new = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
        part = part.replace(old + b"spreadsheetml/2006/", new + b"spreadsheetml/")
        return part.replace(old + b"officeDocument/2006/", new + b"officeDocument/")

    parts = {name: strict(part) for name, part in unzipped(xlsx(ROWS)).items()}
    parts["xl/styles.xml"] = parts["xl/styles.xml"].replace(b"</fills>", b"<fill/></fills>")
    assert digest(zipped(parts)) == digest(CARDS)


def test_ods_text_without_a_type_is_read():
    assert digest(ods_points("", "2")) == digest(CARDS)


NOT_A_VALUE = {
    "date": [
        *(xlsx_points(46085, format_id=each) for each in (14, 27, 31, 56, 58, 71)),
        xlsx_points(3, 'm"月"d"日"'),
        xlsx_points(datetime.time(1, 30), "h:mm"),
        xlsx_points(2, "[h]:mm"),
        xls_points(xls_number(3, 6, 2, style=1), formats=(0, 56)),
        ods_points('office:value-type="date" office:date-value="2026-03-04"', "3-4"),
        ods_points('office:value-type="time" office:time-value="PT30H00M00S"', "30:00"),
    ],
    "not-a-number": [
        xlsx_points(1, "0%"),
        xlsx_points(1, "0.0%;[Red]0%"),
        xls_points(xls_number(3, 6, 1, style=1), formats=(0, 9)),
        xls_points(record(0xBD, "3HIH", 3, 6, 1, 6, 6), formats=(0, 10)),
        ods_points('office:value-type="percentage" office:value="1"', "100%"),
    ],
    "failed-formula": [
        xlsx_points("#DIV/0!"),
        xlsx_raw('<c r="G4" t="e"><f>A1#</f><v>#SPILL!</v></c>'),
        xls_points(record(0x205, "3H2B", 3, 6, 0, 7, 1)),
        xls_points(record(0x6, "3H6BH8x", 3, 6, 0, 2, 0, 23, 0, 0, 0, 0xFFFF)),
        ods_points('office:string-value="" calcext:value-type="error"', "Err:502"),
    ],
    "uncalculated": [
        xlsx_points("=1+1"),
        xlsx_raw('<c r="G4" t="str"><f>A1</f></c>'),
        xlsx_raw('<c r="G4"><f>1+1</f><v>0</v></c>'),
        ods_points('table:formula="of:=1+1"'),
    ],
}


@pytest.mark.parametrize(
    ("code", "index"), [(code, at) for code in NOT_A_VALUE for at in range(len(NOT_A_VALUE[code]))]
)
def test_a_cell_that_shows_no_number_is_not_read_as_one_or_as_a_blank(code, index):
    assert errors(check(NOT_A_VALUE[code][index])) == [(code, "cards", 4, "points")]


def test_a_percent_sign_that_is_only_text_and_a_formula_of_empty_text_are_harmless():
    assert digest(xlsx_points(2, '0"%"')) == digest(CARDS)
    blank = digest(xlsx_points(None))
    assert digest(xlsx_raw('<c r="G4" t="str"><f>""</f><v></v></c>')) == blank
    assert digest(ods_points('table:formula="of:=&quot;&quot;"', "")) == blank


def test_an_escape_is_undone_and_text_that_looks_like_one_is_exported_whole():
    rows = [[cell.replace("Robin, ", "Robin,_x000D_\n") for cell in row] for row in ROWS]
    assert digest(xlsx(rows)) == digest(CARDS)
    pack = check(CARDS.replace("Hut", "H_x0041_x0042_")).playable()
    assert digest(packs.workbook(pack)) == pack.digest


TILES = rows_of("""\
id,copies,start,biotope,water,shelter,site
start,1,yes,,yes,,
a,9,,forest,yes,no,yes
b,9,,shrub,,,yes
c,9,,grassland,,,
""")


def ods_merged(top, left, bottom, right):
    spans = f'table:number-rows-spanned="{bottom - top + 1}" '
    spans += f'table:number-columns-spanned="{right - left + 1}"'
    rows = [list(row) for row in TILES]
    rows[top][left] = ods_cell(rows[top][left], spans)
    return ods(rows)


@pytest.mark.parametrize(
    "data",
    [
        xlsx(TILES, after='<mergeCells><mergeCell ref="E2:F4"/></mergeCells>'),
        xls(TILES, record(0xE5, "5H", 1, 1, 3, 4, 5)),
        ods_merged(1, 4, 3, 5),
    ],
    ids=["xlsx", "xls", "ods"],
)
def test_a_merged_block_speaks_for_every_cell_and_hides_what_lies_under_it(data):
    tiles = check(data, "a.xlsx").playable().sheets["tiles"]
    assert [(tile["water"], tile["shelter"]) for tile in tiles[:3]] == [(True, True)] * 3
    assert not tiles[3]["water"]


def test_merged_titles_tall_rows_and_wide_names_add_nothing():
    book = workbook(cards=[["My cards"], *ROWS])
    for cells in ("A1:J1", "E6:F6", *(f"{column}7:{column}8" for column in "ABCDEFGHIJ")):
        book["cards"].merge_cells(cells)
    report = check(saved(book))
    assert report.playable().digest == digest(CARDS.replace("小屋", ""))
    merged = [(each.row, each.column) for each in report.problems if each.code == "merged-across"]
    assert merged == [(6, "name_ja")]


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", ["meadow", "herbivores"])
def test_the_help_tab_is_known_under_any_name(game, language):
    pack = default_pack(game)
    book = load_workbook(io.BytesIO(packs.workbook(pack, language)))
    files = []
    for tab in book:
        text = io.StringIO()
        csv.writer(text).writerows(tab.values)
        files.append((f"mine-{tab.title}.csv", text.getvalue().encode()))
    book.worksheets[0].title = "Read me"
    for report in (packs.check_upload(None, files), check(saved(book))):
        assert (report.problems, report.pack.digest) == ([], pack.digest)


def far(reference):
    return xlsx(ROWS, f'<row><c r="{reference}"><v>1</v></c></row>')


def repeated(text, columns):
    return ods_cell(text, f'table:number-columns-repeated="{columns}"')


def looped(data):
    """The first link of the last sector, which holds the links, leads back to itself."""
    return data[: -compound.SECTOR] + bytes(4) + data[4 - compound.SECTOR :]


LONG_STRING = f"<sst><si><t>{'a' * 100_000}</t></si></sst>".encode()
MANY_SPACES = (
    '<table:table-cell office:value-type="string">'
    '<text:p><text:s text:c="2000000000"/></text:p></table:table-cell>'
)
HUGE = {
    "xlsx corner": ("past-column-limit", far("XFD1048576")),
    "xlsx bottom": ("far-cell", far("A1048576")),
    "xlsx padded": ("past-unpacked-limit", rewritten(xlsx(ROWS), TAB, lambda x: x + b" " * 2**24)),
    "xlsx one long string, often": (
        "past-unpacked-limit",
        rewritten(
            xlsx(ROWS, '<row><c t="s"><v>0</v></c></row>' * 200),
            "xl/sharedStrings.xml",
            lambda _: LONG_STRING,
        ),
    ),
    "xlsx entities": (
        "damaged-workbook",
        rewritten(xlsx(ROWS), TAB, lambda xml: b'<!DOCTYPE a [<!ENTITY b "c">]>' + xml),
    ),
    "ods rows": ("past-row-limit", ods(ROWS, ods_row([repeated("x", 16384)], 1_048_000))),
    "ods columns": ("past-column-limit", ods(ROWS, ods_row([repeated("x", 16384)], 1000))),
    "ods gap": ("far-cell", ods(ROWS, ods_row([""], 1_048_000) + ods_row(["x"]))),
    "ods spaces": ("past-unpacked-limit", ods(ROWS, ods_row([MANY_SPACES]))),
    "ods nesting": ("damaged-workbook", ods(ROWS, "<a>" * 99 + "</a>" * 99)),
    "xls corner": ("past-column-limit", xls(ROWS, xls_number(65535, 255, 1))),
    "xls one long string, often": (
        "past-unpacked-limit",
        xls(ROWS, b"".join(xls_shared(9 + at, 0, 0) for at in range(3000)), strings=["a" * 4000]),
    ),
    "xls loop": ("damaged-workbook", looped(xls(ROWS))),
    "xls password": ("password", xls(ROWS, record(0x2F, "H", 1))),
    "xlsx password": ("password", compound.holding("EncryptedPackage", b"")),
    "a letter": ("other-format", compound.holding("WordDocument", b"")),
    "a zip of something else": ("other-format", zipped({"cards.doc": CARDS})),
}


@pytest.mark.parametrize("case", HUGE)
def test_what_calamine_could_not_survive_never_reaches_it(case, monkeypatch):
    opened = []
    monkeypatch.setattr(reading.CalamineWorkbook, "from_filelike", opened.append)
    code, data = HUGE[case]
    report = check(data)
    assert (codes(report), opened) == ({code}, [])
    assert all(packs.describe(report.problems[0], "", each)["message"] for each in ("en", "ja"))


@pytest.mark.parametrize(
    "data",
    [
        xlsx(ROWS, '<row r="1048576"><c r="XFD1048576" s="0"/></row>'),
        xlsx(ROWS, after='<mergeCells><mergeCell ref="K1:XFD1048576"/></mergeCells>'),
        ods(ROWS, ods_row([repeated("", 16384)], 1_048_000)),
        xls(ROWS, record(0x200, "2I3H", 0, 2**32 - 1, 0, 65535, 0)),
        xls(ROWS, record(0xE5, "5H", 1, 0, 65535, 10, 255)),
    ],
    ids=["xlsx format", "xlsx merge", "ods blanks", "xls size", "xls merge"],
)
def test_a_tab_that_only_looks_huge_is_read(data):
    assert digest(data) == digest(CARDS)


def test_a_panic_in_calamine_is_a_damaged_workbook(monkeypatch):
    class PanicException(BaseException):
        pass

    def panic(_):
        raise PanicException

    monkeypatch.setattr(CalamineWorkbook, "from_filelike", panic)
    assert codes(check(xlsx(ROWS))) == {"damaged-workbook"}


def test_any_damage_to_an_xls_file_gives_a_pack_or_problems():
    chance, found = random.Random(1), set()
    for _ in range(200):
        data = bytearray(xls(ROWS))
        struct.pack_into("<H", data, chance.randrange(8, 2500), chance.choice([0, 7, 0xFFFF]))
        report = check(bytes(data))
        assert (report.pack is None) == bool(errors(report))
        found |= codes(report)
    assert "damaged-workbook" in found
