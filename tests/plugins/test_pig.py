"""`examples/pig`, once installed, is a game like the others."""

import json
import re
import shutil

import pytest


def passed(site, *arguments):
    done = site.python("-m", "pytest", "-q", "-p", "no:cacheprovider", *arguments)
    assert done.returncode == 0, done.stdout[-3000:]
    return int(re.search(r"(\d+) passed", done.stdout)[1])


def test_its_bots_play_a_match(site):
    done = site.nohara("match pig --games 200 --seed 1 --jobs 2 --json")
    greedy, random = json.loads(done.stdout)["bots"]
    assert greedy["ci95"][0] > 0.5 > random["ci95"][1]


def test_it_passes_the_generic_engine_suite(site):
    assert passed(site, "tests/engine", "-k", "plug-in") > 80


def test_it_is_played_in_the_browser(site):
    assert passed(site, "tests/plugins/pig_at_the_server.py") == 4


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("play pig", "Pig cannot do this: its GameSpec has no board"),
        ("balance pig", "Pig cannot do this: its GameSpec has no study"),
        ("pack export pig unwritten.xlsx", "Pig has no components to edit"),
        ("pack proof pig", "Pig has no components to edit"),
        ("pack print pig", "Pig has nothing to print"),
        ("match pog", "there is no game “pog”; choose herbivores, meadow or pig"),
    ],
)
def test_what_it_has_no_part_for_is_refused_in_one_line(site, command, reason):
    done = site.nohara(command)
    assert (done.returncode, done.stderr) == (2, f"nohara: {reason}\n")


DICE = """
class DieRow(Row):
    id: Annotated[str, Id()]
    sides: Annotated[int, Whole(2, 20)]
    colour: Annotated[str, Word(("red", "blue"))] = ""
    loaded: Annotated[bool, Flag()] = False


SCHEMA = PackSchema(
    "dice",
    (Sheet("dice", DieRow, 1, 10),),
    Path(__file__).parent,
    check=lambda draft: None,
    review=lambda draft: None,
    build=lambda draft: Pack("dice", draft.canonical()),
)
"""
IMPORTS = """from pathlib import Path
from nohara.sheets import PackSchema
from nohara.sheets.cells import Flag, Id, Whole, Word
from nohara.sheets.rows import Row, Sheet
"""


def test_a_plug_ins_sheets_are_edited_in_the_workshop(site):
    site.add("dice", "", "nohara_dice")
    package = site.folder / "nohara_dice"
    shutil.copytree(site.folder / "nohara_pig", package, dirs_exist_ok=True)
    for file in (each for each in package.rglob("*.*") if each.suffix != ".pyc"):
        text = file.read_text("utf-8").replace("pig", "dice")
        text = text.replace("class PigRules", f"{IMPORTS}{DICE}class PigRules")
        file.write_text(text.replace('no_components("dice")', "SCHEMA"), "utf-8")
    (package / "dice.csv").write_text("id,sides,colour\nplain,6,red\n", "utf-8")
    assert passed(site, "tests/plugins/dice_in_the_workshop.py") == 2
