"""`examples/pig`, once installed, is a game like the others."""

import json
import re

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
