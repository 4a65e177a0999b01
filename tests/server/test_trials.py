"""Testing a pack from the workshop."""

import asyncio
import html
import re
import time

import pytest

from nohara.live import tokens
from nohara.workshop import trial_jobs, trials
from tests.server.serving import PATIENCE, serving

GOLD = {"id": "gold", "deck": "E", "kind": "ground", "terrains": "grass", "symbols": "grub"}
GOLD |= {"points": "40", "copies": "6", "name_en": "<Gold>"}


class Testers:
    """Plays random games in the server's own process, one at a time, as they are allowed."""

    __test__ = False

    def __init__(self):
        self.allowed = 10_000
        self.played = 0
        self.is_broken = False

    async def run(self, job, *arguments):
        if job is not trial_jobs.play:
            return job(*arguments)
        while self.played >= self.allowed:
            await asyncio.sleep(0.01)
        if self.is_broken:
            return None
        survey, _, deals = arguments
        tally = await asyncio.to_thread(job, survey, 1, deals)
        self.played += len(deals)
        return tally


@pytest.fixture
def testers(own_server, monkeypatch):
    monkeypatch.setattr(trial_jobs, "BOT", "random")
    monkeypatch.setattr(trials, "_BATCH_SECONDS", 1e-6)
    own_server._server.site.trials._workers = workers = Testers()
    return workers


def until(holds):
    deadline = time.monotonic() + PATIENCE
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Mine:
    def __init__(self, server, cookie=None, cards=(GOLD,)):
        self.cookie = cookie or tokens.new_token()
        self.http = server.client(self.cookie)
        made = self.http.post("/workshop/new/meadow", data={"start": "addon"})
        self.path = made.headers["location"]
        for card in cards:
            self.edit(None, card)

    def edit(self, before, after):
        edit = {"sheet": "cards", "key": (before or after)["id"], "before": before, "after": after}
        sent = {"version": 0, "edits": [edit]}
        self.http.post(f"/api{self.path}/edits", json=sent).raise_for_status()

    def begin(self, games, **form):
        return self.http.post(f"{self.path}/report", data={"games": games, "players": 2} | form)

    def progress(self):
        return self.http.get(f"{self.path}/report/progress").json()

    def page(self, language="en"):
        return self.http.get(f"{self.path}/report?lang={language}").raise_for_status().text

    def finished(self):
        until(lambda: self.progress() is None)
        return self.page()


def verdicts(page):
    return re.findall(r'data-verdict="(\w+)" data-id="([^"]+)"( data-outdated)?', page)


def test_a_result_is_kept_leads_to_the_editor_and_says_when_it_is_old(own_server, testers):
    mine = Mine(own_server)
    assert mine.begin(20).status_code == 303
    assert verdicts(mine.finished()) == [("strong", "gold", "")]

    own_server.restart()
    page = mine.page("ja")
    assert "強すぎる" in page
    assert "<Gold>" not in page
    assert f'href="{mine.path}?sheet=cards&amp;row=gold"' in page
    assert 'id="outdated"' not in page

    mine.edit(GOLD, GOLD | {"points": "0"})
    assert 'id="outdated"' in mine.page()
    assert verdicts(mine.page()) == [("strong", "gold", " data-outdated")]
    assert mine.begin(40, more="true").status_code == 409

    mine.edit(GOLD | {"points": "0"}, GOLD | {"points": "many"})
    assert "still has errors" in mine.page()
    assert verdicts(mine.page())


def test_a_cancelled_test_goes_on_to_the_same_result_as_an_unbroken_one(own_server, testers):
    broken, whole = Mine(own_server), Mine(own_server)
    testers.allowed = 4
    broken.begin(12)
    until(lambda: broken.progress()["played"] == 4)
    assert "4 of 12 games" in broken.page()
    broken.http.post(f"{broken.path}/report/cancel")
    testers.allowed = 10_000
    assert "Play 7 more games" in broken.finished()

    broken.begin(12, more="true")
    whole.begin(12)
    effects = [re.findall('verdict-effect">(.*?)<', each.finished()) for each in (broken, whole)]
    assert effects[0] == effects[1] != []
    assert testers.played == 24


def test_a_test_waits_for_reviews(own_server, testers, monkeypatch):
    looks = []
    monkeypatch.setattr(trials, "_LOOK_SECONDS", 0.01)
    monkeypatch.setattr(
        own_server.live.reviews,
        "is_busy",
        lambda: not looks.append(testers.played) and len(looks) < 5,
    )
    mine = Mine(own_server)
    mine.begin(1)
    mine.finished()
    assert looks == [0] * 5


def test_the_limits_are_kept_and_named(own_server, testers, monkeypatch):
    monkeypatch.setattr(trials, "MAX_RUNNING", 1)
    testers.allowed = 0
    mine = Mine(own_server)
    refusals = [
        (mine.begin(trials.MAX_GAMES + 1), 422, "from 1 to 5,000"),
        (mine.begin(10, players=7), 422, "by 7 players"),
        (Mine(own_server, cards=()).begin(10), 409, "nothing to test"),
    ]
    assert [mine.begin(10).status_code for _ in range(2)] == [303, 303]
    refusals += [
        (Mine(own_server, mine.cookie).begin(10), 409, "still being tested"),
        (Mine(own_server).begin(10), 429, "Try again in a few minutes"),
    ]
    for answer, status, words in refusals:
        assert (answer.status_code, words in html.unescape(answer.text)) == (status, True)


def test_a_test_pauses_at_its_time_limit(own_server, testers, monkeypatch):
    monkeypatch.setattr(trials, "MAX_MINUTES", 1e-9)
    mine = Mine(own_server)
    mine.begin(100)
    assert "time limit" in mine.finished()
    assert testers.played == 1


def test_a_worker_that_dies_is_told(own_server, testers):
    testers.is_broken = True
    mine = Mine(own_server)
    mine.begin(10)
    assert "could not be finished" in mine.finished()


def test_another_player_can_neither_see_nor_stop_a_test(own_server, testers):
    testers.allowed = 0
    mine, other = Mine(own_server), own_server.client(tokens.new_token())
    mine.begin(10)
    assert other.get(f"{mine.path}/report").status_code == 404
    assert other.post(f"{mine.path}/report/cancel").status_code == 404
    assert other.get(f"{mine.path}/report/progress").json() is None
    assert "Stopping" not in mine.progress()["text"]


@pytest.mark.slow
def test_a_real_worker_plays_every_number_of_players(tmp_path):
    with serving(tmp_path) as server:
        mine = Mine(server)
        mine.begin(1, players=0)
        assert "1 game with 1, 2, 3 and 4 players" in mine.finished()
