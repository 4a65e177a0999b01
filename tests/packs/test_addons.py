import pytest
from openpyxl import load_workbook

import nohara
from nohara import lab
from nohara.play import packs
from nohara.play.game import loads
from nohara.plugin import default_pack, rules_of
from nohara.sheets import PackError, PackWarning
from nohara.sheets.addons import Addon
from tests.games import GAMES
from tests.packs.tables import CARDS

NEW = """\
id,deck,kind,name_en,points,symbols,needs
tanuki,S,observation,Tanuki,4,paw,berry + litter
"""
BASE = default_pack("meadow")
OLD, OTHER = [row for row in BASE.sheets["cards"] if row["scientific"]][:2]


@pytest.fixture
def written(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


def places(report):
    return [(it.code, it.addon, it.sheet, it.row, it.column) for it in report.problems]


def test_a_new_row_is_added_and_a_known_id_changes_only_the_columns_given(written):
    addons = [written("new.csv", NEW), written("dear.csv", f"ID,得点\n{OLD['id'].upper()},７\n")]
    pack = nohara.new_game("meadow", addons=addons).pack
    cards = pack.sheets["cards"]
    assert cards[:-1] == [
        OLD | {"points": 7} if row is OLD else row for row in BASE.sheets["cards"]
    ]
    assert cards[-1]["needs"] == ["berry", "litter"]
    found = [(it.key, it.is_new, it.columns) for it in packs.changes(BASE, pack)]
    assert found == [(OLD["id"], False, ("points",)), ("tanuki", True, ())]
    assert rules_of("meadow").schema.from_sheets(pack.sheets).digest == pack.digest


def test_a_blank_cell_clears_its_value_even_at_the_end_of_a_short_row(written):
    text = f"id,points,scientific\n{OLD['id']},1\n{OTHER['id']},1,\n"
    cards = packs.load("meadow", None, addons=written("a.csv", text)).cards_by_id
    assert [cards[row["id"]].scientific for row in (OLD, OTHER)] == ["", ""]


def test_a_game_with_add_ons_is_whole_in_its_record(written, tmp_path):
    path = written("new.csv", NEW)
    game = nohara.new_game("meadow", seed=1, addons=[path])
    game.play(game.legal_moves()[0])
    game.save(tmp_path / "game.json")
    path.unlink()
    assert "tanuki" in loads((tmp_path / "game.json").read_bytes()).pack.cards_by_id


def test_a_clash_names_both_add_ons_the_sheet_and_the_id(written):
    first, second = written("a.csv", NEW), written("b.csv", "\n" + NEW.replace(",4,", ",5,"))
    assert places(packs.check(None, addons=[first, second])) == [
        ("clash", "b.csv", "cards", 3, "id")
    ]
    with pytest.raises(
        PackError, match=r"b\.csv, cards, row 3.* row 2 of the add-on a\.csv.*tanuki"
    ):
        nohara.new_game("meadow", addons=[first, second])


def test_add_ons_that_agree_or_leave_a_row_as_it_is_do_not_clash(written):
    dear = written("dear.csv", f"id,points\n{OLD['id']},9\n")
    same = written("same.csv", f"id,points\n{OLD['id']},{OLD['points']}\n")
    alone = packs.load("meadow", None, addons=[dear]).digest
    for addons in ([dear, same], [same, dear], [dear, dear]):
        assert packs.load("meadow", None, addons=addons).digest == alone


def test_add_ons_with_one_name_are_told_apart(written):
    first, second = written("a/cards.csv", NEW), written("b/cards.csv", NEW.replace(",4,", ",5,"))
    (clash,) = packs.check(None, addons=[first, second]).problems
    assert (clash.addon, clash.values["other"]) == (str(second), str(first))


@pytest.mark.parametrize(
    ("row", "code", "column"),
    [
        ("fox2,S,observation,Fox,many,paw,berry", "not-a-number", "points"),
        ("fox2,S,observation,Fox,1,paw,", "observation-without-needs", "needs"),
        ("fox2,,observation,Fox,1,paw,berry", "blank", "deck"),
        (",S,observation,Fox,1,paw,berry", "blank", "id"),
        ("tanuki,S,observation,Fox,1,paw,berry", "duplicate", "id"),
    ],
)
def test_a_problem_lies_in_the_add_ons_own_row(written, row, code, column):
    good = written("good.csv", f"id,points\n{OLD['id']},9\n")
    report = packs.check(None, "meadow", addons=[good, written("mine.csv", f"Title\n{NEW}{row}\n")])
    assert places(report) == [(code, "mine.csv", "cards", 4, column)]
    assert report.pack is None


def test_a_problem_of_a_whole_sheet_lies_with_the_add_on_that_caused_it(written):
    third = written("third.csv", "id,deck,kind,name_en,terrains\nmoor,start,ground,Moor,grass\n")
    assert places(packs.check(None, addons=[third])) == [
        ("starting-sides", "third.csv", "cards", None, "deck")
    ]


def test_the_packs_own_warnings_keep_their_rows_unless_an_add_on_mends_them(written):
    base = written("cards.csv", "Mine\n\n" + CARDS.replace("<songbird>", "<wolf>"))
    never = ("never-playable", "", "cards", 7, "needs")
    assert never in places(packs.check(base, addons=[written("new.csv", NEW)]))
    wolf = written("wolf.csv", NEW.replace("paw,berry + litter", "wolf,grass"))
    assert never not in places(packs.check(base, addons=[wolf]))


def test_a_file_that_cannot_be_an_add_on_is_named(written, tmp_path):
    species = written("herd.csv", "id,food,drink,vitality,dice\nx,1,1,4,1\n")
    keyless = written("cards.csv", "deck,points\nS,3\n")
    report = packs.check(None, "meadow", addons=[tmp_path / "gone.xlsx", species, keyless])
    found = {(it.addon, it.code) for it in report.problems}
    assert found >= {
        ("gone.xlsx", "no-such-file"),
        ("herd.csv", "other-game"),
        ("cards.csv", "missing-column"),
    }
    assert packs.check(None, addons=[species] * 33).problems[0].code == "past-addon-limit"
    with pytest.raises(nohara.SetupError, match="list of paths"):
        nohara.new_game("meadow", addons=[3])


def test_a_single_row_is_replaced_and_other_keys_are_matched(written):
    board, setup = (
        written("board.csv", "roads\n30\n"),
        written("setup.csv", "players,rounds\n2,9\n"),
    )
    pack = packs.load("meadow", None, addons=[board, setup])
    assert (pack.board.roads, pack.setups[2].rounds) == (30, 9)
    assert [(it.sheet, it.key) for it in packs.changes(BASE, pack)] == [
        ("setup", 2),
        ("board", None),
    ]
    other = written("b/board.csv", "benches\n1\n2\n")
    codes = [it.code for it in packs.check(None, addons=[board, other]).problems]
    assert codes == ["clash", "second-row"]


def test_a_species_comes_with_its_cards():
    base = default_pack("herbivores")
    model = base.sheets["species"][0]
    cards = [row for row in base.sheets["generations"] if row["species"] == model["id"]]
    species = {"species": [model | {"id": "mine", "speed": 199}]}
    own = [row | {"id": f"mine-{at}", "species": "mine"} for at, row in enumerate(cards)]
    assert packs.check(base, addons=[Addon("alone", species)]).problems[0].addon == "alone"
    addons = [Addon("both", species | {"generations": own})]
    game = nohara.new_game("herbivores", addons=addons, species=["mine", None])
    added = {name: base.sheets[name] + rows for name, rows in addons[0].sheets.items()}
    assert game.pack.sheets == base.sheets | added


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("game", GAMES)
def test_a_blank_add_on_changes_nothing(game, language, tmp_path):
    for name in ("blank.xlsx", "blank"):
        packs.export_addon(game, None, tmp_path / name, language)
        report = packs.check(None, addons=[tmp_path / name])
        assert [it.code for it in report.problems] == ["empty-addon"]
        assert report.pack.digest == default_pack(game).digest


def test_a_blank_workbook_can_be_filled_in_and_written_again(tmp_path):
    packs.export_addon("meadow", None, tmp_path / "mine.xlsx", "ja")
    book = load_workbook(tmp_path / "mine.xlsx")
    book.worksheets[1].append(["tanuki", "S", None, "observation", None, "タヌキ", None, 4])
    book.worksheets[1]["K2"] = "berry"
    book.save(tmp_path / "mine.xlsx")
    report = packs.check(None, addons=[tmp_path / "mine.xlsx"])
    assert report.pack.cards_by_id["tanuki"].name.ja == "タヌキ"
    for addon in (report.addons[0], packs.as_addon(BASE, report.pack)):
        packs.export_addon("meadow", addon, tmp_path / "again.xlsx", force=True)
        assert packs.check(BASE, addons=[tmp_path / "again.xlsx"]).pack.digest == report.pack.digest


def test_warnings_name_the_add_on(written):
    with pytest.warns(PackWarning, match=r"add-on new\.csv, cards, row 1, column H"):
        nohara.new_game("meadow", addons=written("new.csv", NEW.replace("needs", "needs,memo")))


def test_a_match_takes_add_ons(written):
    short = written("setup.csv", "players,rounds,half_time\n2,2,1\n")
    assert lab.match("meadow", ["random"] * 2, 2, seed=1, addons=[short]).median_rounds == 2
