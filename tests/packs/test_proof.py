"""A proof page shows every component, needs no other file, and keeps users' text as text."""

import copy
import re
from html import escape

import pytest
from typer.testing import CliRunner

from nohara.cli.pack import app
from nohara.plugin import rules_of
from nohara.table.proof import proof_page
from tests.games import GAMES

from .tables import CARDS

LISTED = ("cards", "species", "generations", "carnivores", "tiles", "migration", "seasons")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_component_is_on_a_page_that_stands_alone(game, language):
    pack = rules_of(game).schema.default()
    page = proof_page(pack, language)
    ids = [row["id"] for sheet in LISTED for row in pack.sheets.get(sheet, [])]
    assert sorted(re.findall("<code>(.*?)</code>", page)) == sorted(ids)
    defined = {f"#{name}" for name in re.findall(r' id="([^"]+)"', page)}
    assert set(re.findall(r'(?:href|src)="([^"]*)"', page)) <= defined
    assert not re.search(r"@import|url\((?!#|\"?data:)", page)


@pytest.mark.parametrize("game", GAMES)
def test_text_from_a_pack_stays_text(game):
    schema, text = rules_of(game).schema, "<script>a</script>"
    sheets = copy.deepcopy(schema.default().sheets)
    for row in (row for rows in sheets.values() for row in rows):
        row.update(
            dict.fromkeys(row.keys() & {"name_en", "scientific", "diet_en", "picture"}, text)
        )
    page = proof_page(schema.from_sheets(sheets), "en")
    assert escape(text) in page
    assert "<script" not in page


def test_the_command_writes_beside_the_pack_and_never_over_it(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text(CARDS, encoding="utf-8")
    for options in ([], ["--out", str(path)]):
        CliRunner().invoke(app, ["proof", str(path), "--lang", "ja", *options])
    assert path.read_text(encoding="utf-8") == CARDS
    for name in ("cards-proof.html", "cards.csv.html"):
        assert "コマドリ" in (tmp_path / name).read_text(encoding="utf-8")
