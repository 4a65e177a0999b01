"""Workbooks into and out of the library."""

import html
import re

import pytest

from nohara.play import packs
from nohara.plugin import default_pack
from nohara.workshop.photos import UNUSED_SECONDS
from tests.games import GAMES
from tests.packs.pictures import turned
from tests.server.library import FOX, Item, answered, imported, names, questions
from tests.server.test_library import server
from tests.server.test_pages import started
from tests.server.test_photos import stored, sweep
from tests.server.test_uploads import edited_cards

__all__ = ["server"]

OWN_WORDS = """Card list
Stapel,Type of card,VP,Symbols,Needs,Sleeve
S,Animal,3,Fuchs,Pfote + <gras/Pfote>,blue
N,Animal,4,wolf,bird of prey + bird,red
"""


def asking(http, name, text, game="meadow"):
    return http.post(f"/workshop/import/{game}", files={"pack": (name, text.encode())})


@pytest.mark.parametrize(("game", "language"), list(zip(GAMES, ("en", "ja"), strict=True)))
def test_a_pack_goes_out_and_comes_back_the_same_with_nothing_to_ask(http, game, language):
    content = http.get(f"{Item.new(http, 'default', game).path}/download?lang={language}").content
    assert packs.load_upload(game, [("a.xlsx", content)]).digest == default_pack(game).digest
    other = next(each for each in GAMES if each != game)
    asked = http.post(f"/workshop/import/{other}", files={"pack": ("Box.xlsx", content)})
    assert (questions(asked.text), 'value="pack" checked' in asked.text) == ({}, True)
    item = Item(http, answered(http, asked, start="pack"))
    pack = started(http, game, seat=["human", "human"], item=item.id).pack
    assert (pack.digest, names(http)[0]) == (default_pack(game).digest, "Box")


def test_an_unfinished_addon_goes_out_and_comes_back_as_it_was(http):
    addon = Item.new(http)
    addon.put("a", None, FOX | {"points": "lots", "name_en": "=1+1"})
    addon.put("b", None, {"id": "bare", "deck": "S"})
    content = http.get(f"{addon.path}/download?lang=ja").content
    assert imported(http, "a.xlsx", content, start="addon").state["rows"] == {
        **addon.state["rows"],
        "cards": [[f"r{at}", cells] for at, cells in enumerate(addon.rows())],
    }


def test_a_table_its_headers_and_its_words_are_each_asked_about_once(http):
    asked = asking(http, "Meine Karten.csv", OWN_WORDS)
    assert (asked.status_code, list(questions(asked.text))) == (200, ["Meine Karten.csv"])
    asked = answered(http, asked, {"Meine Karten.csv": "cards"})
    offered = {found: answer for found, (_, answer) in questions(asked.text).items()}
    assert {"Stapel", "Type of card", "VP", "Sleeve", "Fuchs", "Pfote", "bird"} < offered.keys()
    assert (offered["gras"], offered["Sleeve"], "3 · 4" in asked.text) == ("grass", "", True)
    answers = {"Stapel": "deck", "Type of card": "kind", "VP": "points", "Fuchs": "wolf"}
    asked = answered(http, asked, answers | {"Pfote": "paw", "bird": "songbird"})
    assert names(http) == []
    item = Item(http, answered(http, asked, {"Animal": "observation"}, start="addon"))
    assert item.state["problems"] == []
    columns = ("deck", "kind", "points", "symbols", "needs")
    assert [[cells[name] for name in columns] for cells in item.rows()] == [
        ["S", "observation", "3", "wolf", "paw + <grass/paw>"],
        ["N", "observation", "4", "wolf", "raptor + songbird"],
    ]
    assert len({cells["id"] for cells in item.rows()}) == 2


def test_an_answer_is_filled_in_for_a_misspelling_but_not_for_another_word(http):
    text = "id,deck,kind,needs,Pionts,Paths\nx,S,observation,leaves + mushrom,1,2\n"
    asked = questions(asking(http, "cards.csv", text).text)
    offered = {found: answer for found, (_, answer) in asked.items()}
    assert offered == {"leaves": "", "mushrom": "mushroom", "Pionts": "points", "Paths": ""}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Title,Type,VP\nFox,observation,3\nOwl,observation,2\nCafé,landscape,1\n", "name_en"),
        ("カード名,タイプ,勝利点\nキツネ,観察,3\n梟,観察,2\n丘,風景,1\n", "name_ja"),
    ],
)
def test_a_few_rows_under_usual_headers_are_offered_as_an_addon(http, text, name):
    asked = asking(http, "ideas.csv", text)
    assert 'value="addon" checked' in asked.text
    asked = answered(http, asked, {"ideas.csv": "cards"}, start="addon")
    assert [answer for _, answer in questions(asked.text).values()][1:] == [name, "kind", "points"]
    item = Item(http, answered(http, asked, start="addon"))
    assert [cells["points"] for cells in item.rows()] == ["3", "2", "1"]


def test_many_rows_of_an_unknown_table_are_offered_as_a_pack(http):
    asked = asking(http, "box.csv", "Title,Type,VP\n" + "Fox,observation,3\n" * 180)
    assert 'value="pack" checked' in asked.text


def test_a_usual_header_is_never_read_without_asking(tmp_path):
    (tmp_path / "cards.csv").write_bytes(b"id,deck,kind,needs,VP\nx,S,observation,paw,3\n")
    report = packs.check(None, "meadow", addons=[tmp_path / "cards.csv"])
    assert report.pack.cards_by_id["x"].points == 0


@pytest.mark.parametrize(("language", "said"), [("en", "Every table is"), ("ja", "すべての表が")])
def test_leaving_every_table_out_says_so(http, language, said):
    http.get(f"/workshop?lang={language}")
    refused = answered(http, asking(http, "ideas.csv", OWN_WORDS))
    assert (refused.status_code, said in refused.text) == (422, True)
    assert ("nohara pack" in refused.text, list(questions(refused.text))) == (False, ["ideas.csv"])


def test_a_word_may_be_left_for_the_editor(http):
    asked = asking(http, "cards.csv", "id,deck,kind,needs\nx,S,observation,Pfote\n")
    item = Item(http, answered(http, asked, start="addon"))
    assert item.rows()[0]["needs"] == "Pfote"
    assert [each["column"] for each in item.state["problems"]] == ["needs"]


def test_a_mark_that_may_be_yes_or_no_is_asked_about(http):
    asked = asking(http, "tiles.csv", "id,biotope,water\nlake,forest,x\n", "herbivores")
    item = Item(http, answered(http, asked, {"x": "yes"}, start="addon"))
    assert item.rows("tiles") == [{"id": "lake", "biotope": "forest", "water": "yes"}]


def test_an_addons_row_takes_the_columns_that_it_lacks_from_the_base(http):
    (lynx,) = imported(http, "cards.csv", b"id,points\nlynx,1\n", start="addon").rows()
    assert (lynx["points"], lynx["name_en"], lynx["kind"]) == ("1", "Lynx", "observation")


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "empty"),
        (b"%PDF-1.4", "neither CSV nor"),
        (b"id,deck,kind\na,S,ground,grass\n", "more cells than the header"),
    ],
)
def test_what_cannot_be_read_whole_is_not_imported(http, content, why):
    asked = http.post("/workshop/import/meadow", files={"pack": ("cards.csv", content)})
    assert (answered(http, asked).status_code, why in asked.text, names(http)) == (422, True, [])


def test_the_new_game_page_leads_to_the_questions_with_the_file_it_has(http):
    files = edited_cards(",grass,grub,", ",grass,Pfote,")
    refused = http.post("/new/meadow", data={"seat": "human"}, files=files).text
    link = html.unescape(re.search('id="explain" href="([^"]+)', refused)[1])
    assert list(questions(http.get(link).text)) == ["Pfote"]


def test_a_picture_travels_in_the_zip_and_is_kept_while_an_item_shows_it(server, http):
    addon = Item.new(http, name="Foxes")

    def upload(content):
        return http.post(f"/api/workshop/{addon.id}/photos", files={"photo": ("fox.jpg", content)})

    refused = upload(b"GIF89a")
    assert (refused.status_code, "PNG" in refused.json()["detail"]) == (422, True)
    photo = upload(turned()).json()["id"]
    addon.put("a", None, FOX | {"face": photo})
    sweep(server, 2 * UNUSED_SECONDS)
    download = http.get(f"{addon.path}/download")
    assert "Foxes.zip" in download.headers["content-disposition"]
    http.post(f"{addon.path}/delete")
    sweep(server, 4 * UNUSED_SECONDS)
    assert not stored(server, photo)
    again = imported(http, "Foxes.zip", download.content, start="addon")
    sweep(server, 6 * UNUSED_SECONDS)
    assert (again.rows(), bool(stored(server, photo))) == ([FOX | {"face": photo}], True)
    again.put("r0", FOX | {"face": photo}, FOX)
    sweep(server, 8 * UNUSED_SECONDS)
    assert not stored(server, photo)


def test_the_questions_outlast_a_change_of_language(http):
    asked = asking(http, "cards.csv", OWN_WORDS).text
    link = html.unescape(re.search('class="language" href="([^"]+)', asked)[1])
    assert questions(http.get(link).text) == questions(asked) != {}
