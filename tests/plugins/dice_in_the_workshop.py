"""Run by `test_pig.py`, in a process that has Pig, and a variant of it with a sheet of dice."""

from tests.server.conftest import server
from tests.server.library import Item, imported
from tests.server.test_pages import started

__all__ = ["server"]


def test_a_game_without_components_has_no_shelf(http):
    page = http.get("/workshop").text
    assert ('id="dice"' in page, 'id="pig"' in page) == (True, False)
    assert http.get("/workshop/new/pig").status_code == 404


def test_its_sheets_alone_give_it_an_editor(http):
    item = Item.new(http, "default", "dice")
    (sheet,) = item.state["sheets"]
    assert [column["control"] for column in sheet["columns"]] == ["id", "number", "word", "flag"]
    assert item.rows("dice") == [{"id": "plain", "sides": "6", "colour": "red"}]
    faulty = {"id": "big", "sides": "99", "colour": "blue", "loaded": "yes"}
    (problem,) = item.put("a", None, faulty, sheet="dice")["problems"]
    assert (problem["column"], "2 to 20" in problem["message"]) == ("sides", True)
    assert item.put("a", faulty, faulty | {"sides": "20"}, sheet="dice")["problems"] == []
    copy = imported(http, "d.xlsx", http.get(f"{item.path}/download").content, "dice")
    pack = started(http, "dice", seat=["human", "human"], item=copy.id).pack
    assert pack.sheets["dice"][1] == {"id": "big", "sides": 20, "colour": "blue", "loaded": True}
