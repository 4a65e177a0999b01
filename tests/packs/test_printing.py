"""Print and play: every piece is there at its size, and its back is behind it."""

import re
import sys
from collections import Counter
from html import escape
from itertools import combinations

import pytest
from PIL import Image

from nohara import cli
from nohara.cli import pdf
from nohara.core.errors import SetupError
from nohara.play import packs
from nohara.plugin import default_pack
from nohara.sheets.addons import Addon
from nohara.table.printing.choices import PAPERS, card_size
from nohara.table.printing.layout import lay_out
from nohara.table.printing.pieces import Size
from nohara.table.printing.printout import pieces_of, printout
from tests import pdfs
from tests.games import GAMES

CARD = Size(63, 88)
NEW = """\
id,deck,kind,name_en,name_ja,points,symbols,needs,copies
tanuki,S,observation,Tanuki,タヌキ,4,paw,berry,1
sparrow-hawk,N,observation,Hawk,ハイタカ,4,raptor,songbird,3
"""


def with_rows(game, **sheets):
    report = packs.check(None, game, addons=[Addon("mine", sheets)])
    assert report.pack, report.problems
    return report.pack


def counts(pack, owned=None):
    return Counter(piece.kind for piece in pieces_of(pack, "en", CARD, owned))


def run(*arguments):
    with pytest.raises(SystemExit) as ended:
        cli.main(["pack", "print", *map(str, arguments)])
    return ended.value.code


@pytest.fixture
def addon(tmp_path):
    (tmp_path / "new.csv").write_text(NEW, encoding="utf-8")
    return tmp_path / "new.csv"


def test_meadow_has_all_that_its_rules_name():
    assert counts(default_pack("meadow")) == {
        "Cards": 4 * 45 + 5 * 6,
        "Starting cards": 4,
        "Campfire boards": 2,
        "Edge pieces of the market": 12 + 4,
        "Action tiles": 4 * 5,
        "Bonus tokens": 4 * 3,
        "Goal tokens": 12,
        "Roads": 28,
        "Round marker": 1,
        "Starting player's marker": 1,
        "Player aid": 1,
    }


def test_herbivores_has_every_copy_and_a_cube_for_all_the_food():
    found = counts(default_pack("herbivores"))
    expected = {
        "Generation cards": 6 * 5,
        "Migration cards": 18,
        "Season cards": 12,
        "Start tile": 1,
        "Tiles": 44,
        "Species' boards": 6,
        "Season board": 1,
        "Herds": 6,
        "Carnivores": 6,
        "Generation tokens": 4 * 4,
        "Food cubes": 14 * 1 + 11 * 2 + 9 * 3,
    }
    assert {kind: found[kind] for kind in expected} == expected


def test_the_backs_of_a_shuffled_pile_tell_nothing():
    backs = {}
    for game in GAMES:
        for piece in pieces_of(default_pack(game), "en", CARD):
            backs.setdefault(piece.kind, set()).add(piece.back)
    piles = {"Cards": 4, "Action tiles": 1, "Goal tokens": 1}
    piles |= {"Tiles": 1, "Migration cards": 1, "Season cards": 2}
    assert {kind: len(backs[kind]) for kind in piles} == piles


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("card", [Size(50, 75), CARD, Size(70, 100)])
def test_pieces_and_marks_lie_on_the_paper_and_never_on_a_piece(game, paper, card):
    pieces = pieces_of(default_pack(game), "en", card)
    sheets = lay_out(pieces, paper)
    assert Counter(piece for sheet in sheets for _, piece in sheet.pieces) == Counter(pieces)
    for sheet in sheets:
        boxes = [(x, y, x + width, y + height) for (x, y, width, height), _ in sheet.pieces]
        marks = [(min(a, c), min(b, d), max(a, c), max(b, d)) for a, b, c, d in sheet.marks]
        for left, top, right, bottom in boxes:
            assert 7 < left < right < paper.width - 7
            assert 7 < top < bottom < paper.height - 7
            for x in (left, right, paper.width - left):
                assert any(a == c == pytest.approx(x) for a, _, c, _ in marks)
        for one, other in [*combinations(boxes, 2), *((a, b) for a in boxes for b in marks)]:
            apart = [
                one[at] >= other[at + 2] - 1e-6 or other[at] >= one[at + 2] - 1e-6 for at in (0, 1)
            ]
            assert any(apart)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_pages_stand_alone_and_keep_a_packs_text_as_text(game, language):
    sheet, text = {"meadow": "cards", "herbivores": "species"}[game], "<script>]]></script>"
    row = {"id": default_pack(game).sheets[sheet][0]["id"], f"name_{language}": text}
    page = printout(with_rows(game, **{sheet: [row]}), language, PAPERS["a4"], CARD).html()
    assert escape(text) in page.replace("<wbr>", "")
    assert not re.search(r"<script| style=|@import|url\((?!#|\"?data:)", page)
    defined = {f"#{name}" for name in re.findall(r' id="([^"]+)"', page)}
    assert set(re.findall(r'(?:href|src)="([^"]*)"', page)) <= defined


def test_what_is_new_is_what_the_owner_lacks():
    base = default_pack("meadow")
    first, second, third, fourth = [row for row in base.sheets["cards"] if row["deck"] == "S"][:4]
    rows = [
        {"id": first["id"], "copies": 0},
        {"id": second["id"], "copies": 3},
        {"id": third["id"], "points": 9},
        {"id": fourth["id"], "picture": first["picture"]},
    ]
    found = pieces_of(with_rows("meadow", cards=rows), "ja", CARD, base)
    names = [re.sub("<.*?>", "", piece.front).lstrip("0123456789") for piece in found]
    assert names == [row["name_ja"] for row in (second, second, third, fourth)]


def test_a_new_tile_brings_its_cubes():
    base = default_pack("herbivores")
    tile = {"id": "grove", "biotope": "forest", "camouflage": 2, "copies": 2}
    assert counts(with_rows("herbivores", tiles=[tile]), base) == {"Tiles": 2, "Food cubes": 6}


def test_too_many_pieces_are_refused():
    tile = {"id": "grove", "biotope": "forest", "copies": 900}
    with pytest.raises(SetupError, match="more than 3000"):
        counts(with_rows("herbivores", tiles=[tile]))


@pytest.mark.parametrize("typed", ["56x87", "87 X 56", "５６×８７", "56.0mm x 87mm"])
def test_a_cards_size_is_read_as_people_type_it(typed):
    assert card_size(typed) == (56, 87)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--paper", "b5"], "choose a4 or letter"),
        (["--card-size", "2.5x3.5"], "from 50x75 to 70x100"),
        (["--card-size", "poker", "--lang", "ja"], "ミリで指定"),
        (["--only-new"], "nothing new to print"),
        (["--browser", "no-such-browser"], "no-such-browser wrote no PDF"),
        (["--browser", sys.executable], "wrote no PDF"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_left_behind(tmp_path, capsys, options, said):
    assert run("herbivores", "--out", tmp_path / "out.pdf", "--lang", "en", *options) == 2
    assert said in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_without_a_browser_one_sentence_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr(pdf.shutil, "which", lambda name: None)
    assert run("meadow", "--lang", "en") == 2
    (said,) = capsys.readouterr().err.splitlines()
    assert "needs Chrome, Edge or Chromium" in said


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "card"), [("a4", Size(63, 88)), ("letter", Size(56, 87))])
def test_on_paper_a_card_has_its_size_and_its_own_back(addon, paper, card):
    size = f"{card.width}x{card.height}"
    options = ["--only-new", "--paper", paper, "--card-size", size, "--lang", "ja"]
    assert not run("meadow", "--addon", addon, "--out", addon, *options)

    written = addon.with_name("new.csv.pdf")
    assert sorted(addon.parent.iterdir()) == [addon, written]
    assert addon.read_text(encoding="utf-8") == NEW
    assert pdfs.page_sizes(written) == [pytest.approx(PAPERS[paper], abs=0.3)] * 3
    assert [pdfs.text(written).count(name) for name in ("タヌキ", "ハイタカ")] == [1, 3]
    front, back = pdfs.Page(written, 1), pdfs.Page(written, 2)
    width = front.image.width / pdfs.DOTS_PER_MILLIMETRE
    top = (PAPERS[paper].height - 264) / 2
    xs = front.marks(y=top - 2.5)
    ys = front.marks(x=xs[-1] + 2.5)
    assert xs == pytest.approx([xs[0] + at * card.width for at in range(4)], abs=0.25)
    assert ys == pytest.approx([top + at * card.height for at in range(3)], abs=0.25)
    assert [width - x for x in back.marks(y=top - 2.5)] == pytest.approx(xs[::-1], abs=0.5)
    assert back.marks(x=xs[-1] + 2.5) == ys

    def behind(column, row):
        """The deck whose colour is on the rim of the back there."""
        red, _, blue = back.colour(width - xs[column] - card.width / 2, ys[row] + 4.1)
        return None if red + blue > 500 else "S" if red > blue else "N"

    found = [[behind(column, row) for column in range(3)] for row in range(2)]
    assert found == [["S", "N", "N"], ["N", None, None]]


def test_a_photograph_that_cards_share_is_there_once_and_a_new_one_makes_each_new(tmp_path):
    first, second = [row["id"] for row in default_pack("meadow").sheets["cards"][2:4]]
    (tmp_path / "cards.csv").write_text(f"id,photo\n{first},own.png\n{second},own.png\n")

    def photographed(colour):
        Image.new("RGB", (60, 80), colour).save(tmp_path / "own.png")
        return packs.load("meadow", None, addons=[tmp_path])

    red, blue = photographed("red"), photographed("blue")
    assert counts(blue, red) == {"Cards": 2}
    assert printout(blue, "en", PAPERS["a4"], CARD, red).html().count("data:image/") == 1
