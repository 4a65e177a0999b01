"""A plug-in that is broken, or that clashes, is named once and harms no other game."""

import pytest

SPEC = """
from pathlib import Path
from nohara.plugin import GameSpec
from nohara.sheets import no_components
from nohara_pig import SPEC as PIG
from nohara_pig.rules import PigRules

class OddRules(PigRules):
    name = "odd"
    schema = no_components("odd")

def missing():
    import nowhere

SPEC = GameSpec("odd", Path(__file__).parent, {})
"""
WHOLE = "rules=OddRules, strategy=PIG.strategy, presenter=PIG.presenter"
FAULTS = {
    "syntax": ("def (", "SyntaxError"),
    "exit": ("raise SystemExit(3)", "SystemExit"),
    "no spec": ("", "has no attribute 'SPEC'"),
    "not a spec": ("SPEC = 1", "plug_odd:SPEC is not a GameSpec of that name"),
    "other name": ("from nohara_pig import SPEC", "is not a GameSpec of that name"),
    "rules": (SPEC.format(WHOLE.replace("OddRules", "missing")), "No module named 'nowhere'"),
    "counts": (
        SPEC.replace("    name =", "    player_counts = 2\n    name =").format(WHOLE),
        "range",
    ),
    "other rules": (SPEC.format(WHOLE.replace("OddRules", "PigRules")), "rules are named 'pig'"),
}
VISIT = """
import pathlib, re, tempfile
from tests.server.serving import serving

with tempfile.TemporaryDirectory() as folder, serving(pathlib.Path(folder)) as server:
    with server.client() as http:
        for path in ("/", "/new/meadow", "/learn/meadow", "/openapi.json"):
            http.get(path).raise_for_status()
        print(*re.findall(r'<article class="box panel" id="(\\w+)"', http.get("/").text))
"""


def assert_others_are_served(site, told, games="herbivores meadow pig"):
    done = site.python("-c", VISIT)
    (message,) = done.stderr.splitlines()
    assert (done.stdout.strip(), told in message) == (games, True), message


@pytest.mark.parametrize(("source", "told"), FAULTS.values(), ids=FAULTS)
def test_a_broken_game(site, source, told):
    site.add("odd", source)
    done = site.nohara("match odd")
    (message,) = done.stderr.splitlines()
    assert message.startswith("nohara: the game “odd” cannot be loaded: ")
    assert (done.returncode, told in message) == (2, True)
    assert_others_are_served(site, told)


def test_the_commands_of_other_games_go_on(site, tmp_path):
    site.add("odd", "def (")
    for command in ("match pig --games 2 --jobs 1", f"pack export meadow {tmp_path}/pack"):
        done = site.nohara(command)
        assert (done.returncode, "odd" in done.stderr) == (0, False)
    for command in ("match --help", f"pack check {tmp_path}/pack"):
        done = site.nohara(command)
        assert (done.returncode, done.stderr.count("'odd' cannot be loaded")) == (0, 1)


def test_a_game_whose_table_is_broken(site):
    site.add("odd", SPEC.format(WHOLE.replace("PIG.presenter", "missing")))
    assert_others_are_served(site, "No module named 'nowhere'")


def edit_pig(site, file, old, new):
    path = site.folder / "nohara_pig" / file
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        ("rules.py", "player_counts", "player_count", "its rules have no player_counts"),
        ("rules.py", "range(2, 5)", "range(2, 7)", "within 1 to 4"),
        ("table/templates/layout.html", "}}", "}", "TemplateSyntaxError"),
        ("table/templates/layout.html", "regions.turn", "regions.trun", "trun"),
        ("text/en/pig.toml", "about.option.goal", "about.goal", "lack pig.about.option.goal"),
        ("text/en/pig.toml", "round-began", "round-begun", "pig.event.round-began"),
        ("text/ja/pig.toml", "[pig]", "[pig", "its ja words cannot be read"),
        ("art.py", "put(die", "put(dice", "NameError"),
    ],
)
def test_an_authors_slip_is_found_before_the_game_is_offered(site, file, old, new, told):
    edit_pig(site, file, old, new)
    assert_others_are_served(site, told, "herbivores meadow")


def test_english_stands_in_for_what_is_not_translated(site):
    edit_pig(site, "text/ja/pig.toml", "move.hold", "# move.hold")
    (site.folder / "nohara_pig" / "table" / "static" / "icons-1.0").mkdir()
    assert site.python("-c", VISIT).stdout.split()[-1] == "pig"
    program = "from nohara.text import Words; w = Words('ja', 'pig'); print(w('pig.move.hold'))"
    assert site.python("-c", f"{program}; print(ascii(w('pig.move.roll')))").stdout.split() == [
        "Hold",
        ascii("振る"),
    ]


@pytest.mark.parametrize("players", [1, 3])
def test_the_home_page_starts_a_game_that_is_not_for_two(site, players):
    edit_pig(site, "rules.py", "range(2, 5)", f"range({players}, {players + 1})")
    play_now = """
        form = http.get("/").text.partition('action="/new/pig"')[2].partition("</form>")[0]
        seats = re.findall(r'name="seat" value="(\\w+)"', form)
        print(len(seats), http.post("/new/pig", data={"seat": seats}).status_code)
"""
    assert site.python("-c", VISIT + play_now).stdout.split()[-2:] == [str(players), "303"]


def test_a_plug_in_cannot_replace_a_built_in_game(site):
    site.add("meadow", "raise AssertionError")
    assert_others_are_served(site, "plug_meadow:SPEC is ignored")


def test_of_two_plug_ins_with_one_name_neither_is_guessed_at(site):
    site.add("pig", "from nohara_pig import SPEC", "other_pig")
    told = "nohara_pig:SPEC and other_pig:SPEC have the same name"
    assert told in site.nohara("match pig").stderr
    assert_others_are_served(site, told, "herbivores meadow")


def test_only_the_rules_are_required(site):
    site.add("odd", SPEC.format("rules=OddRules"))
    assert site.nohara("match odd --seats random,random --games 2 --jobs 1").returncode == 0
    assert "its GameSpec has no strategy" in site.nohara("match odd --jobs 1").stderr
    program = "import nohara; g = nohara.new_game('odd'); print(g.why_not('hold'), g._repr_html_())"
    assert site.python("-c", program).stdout == "nothing to bank (P3) None\n"


def test_the_built_in_games_need_no_install_metadata(site):
    program = """
import importlib.metadata, nohara, nohara.plugin
importlib.metadata.entry_points = lambda group: []
print(nohara.plugin.game_names(), nohara.new_game("meadow").name)
"""
    assert site.python("-c", program).stdout == "['herbivores', 'meadow'] meadow\n"
