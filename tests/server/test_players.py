"""A person is one player on all their devices."""

import re
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from nohara.live import tokens
from nohara.live.limits import Limits, Rate
from nohara.server import players
from nohara.web.visit import BROWSER_COOKIE
from tests.server.clients import finished_game, game_after, page_of, socket_to
from tests.server.serving import serving

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = Limits(guesses=Rate(1, 1000))
    with serving(tmp_path_factory.mktemp("server"), limits=limits) as running:
        yield running


def code_of(browser, kind="link"):
    return re.search('class="code"[^>]*>([^<]+)', browser.post(f"/player/{kind}").text)[1]


def enter(browser, code, **more):
    return browser.post("/player/join", data={"code": code, **more})


def fresh(server, **options):
    return server.client(tokens.new_token(), **options)


def cookie_of(browser):
    return next(each.value for each in browser.cookies.jar if each.name == BROWSER_COOKIE)


def lists(browser, table):
    return table.path in browser.get("/").text


def holds(browser, table):
    """The seats that the browser's socket can speak for."""
    with socket_to(f"{table.url}/socket", cookie_of(browser)) as socket:
        seats = range(len(table.browsers))
        return [seat for seat in seats if socket.refusal("take-back", seat=seat) is None]


def device_ids(browser):
    return re.findall(r"/player/remove\?device=(\w+)", browser.get("/player").text)


@pytest.fixture
def table(server):
    return server.table(game_after(4), ["human", "guest"], ["Aki", "Ren"])


@pytest.fixture
def ren(server, table):
    return server.client(table.browsers[1])


def test_a_link_adds_a_device_once_and_both_hold_the_seat(server, table, ren):
    code, phone, stranger = code_of(ren), fresh(server), fresh(server)
    assert holds(phone, table) == []
    assert enter(phone, code).status_code == 303
    assert holds(phone, table) == holds(ren, table) == [1]
    assert lists(phone, table)
    assert enter(stranger, code).status_code == 403
    assert not lists(stranger, table)


def test_a_link_runs_out(server, ren, monkeypatch):
    monkeypatch.setattr(players, "LINK_SECONDS", -1)
    assert "out of date" in enter(fresh(server), code_of(ren)).text


def full_width(code):
    return "".join("ー" if char == "-" else chr(ord(char) + 0xFEE0) for char in code)


@pytest.mark.parametrize(
    "typed",
    [
        str.lower,
        full_width,
        lambda code: f" {code.replace('-', ' ')}\n",
        lambda code: code.replace("0", "o").replace("1", "l"),
        lambda code: f"https://example.org/player/join?x=1#{code}",
    ],
)
def test_a_recovery_code_works_however_it_is_typed(server, table, ren, typed):
    code, phone = code_of(ren, "recovery"), fresh(server)
    assert enter(phone, typed(code)).status_code == 303
    assert lists(phone, table)


def test_a_recovery_code_lasts_until_it_is_replaced(server, ren):
    code = code_of(ren, "recovery")
    assert [enter(fresh(server), code).status_code for _ in range(2)] == [303, 303]
    assert code not in ren.get("/player").text
    code_of(ren, "recovery")
    assert enter(fresh(server), code).status_code == 403
    assert "has 20" in enter(fresh(server), code[:-1]).text


def test_a_removed_device_loses_its_seat_its_socket_and_its_link(server, table, ren):
    phone = fresh(server, headers={"user-agent": IPHONE})
    enter(phone, code_of(ren, "recovery"))
    assert "iPhone · Safari" in ren.get("/player").text
    thief = code_of(ren)
    with page_of(table, 1) as socket:
        phone.post(f"/player/remove?device={tokens.hashed(table.browsers[1])}")
        with pytest.raises(ConnectionClosed):
            socket.until(lambda: False)
    assert holds(server.client(table.browsers[1]), table) == []
    assert not lists(ren, table)
    assert enter(fresh(server), thief).status_code == 403
    assert holds(phone, table) == [1]


def test_nobody_removes_a_strangers_device_or_their_own_last_way_in(server, table, ren):
    code_of(ren)
    address = f"/player/remove?device={tokens.hashed(table.browsers[1])}"
    other = fresh(server)
    code_of(other, "recovery")
    other.post(address)
    assert "recovery code first" in ren.post(address).text
    assert holds(ren, table) == [1]


def test_a_browser_with_games_is_asked_and_brings_them_all(server, table, ren):
    cookie = tokens.new_token()
    phone, tablet = server.client(cookie), fresh(server)
    own = server.table(game_after(4), ["human", "guest"], cookie=cookie)
    over = server.table(finished_game(), cookie=cookie)
    enter(tablet, code_of(phone))
    code = code_of(ren)
    assert "has games or packs already" in enter(phone, code).text
    assert not lists(ren, own)
    assert enter(phone, code, games="merge").status_code == 303
    for browser in (ren, phone, tablet):
        assert all(lists(browser, each) for each in (table, own, over))
        assert holds(browser, own) == [0]
    assert len(device_ids(ren)) == 3
    assert ren.post(f"{over.path}/delete").status_code == 303
    assert ren.get(over.path).status_code == 404


def test_games_that_are_left_do_not_go_to_the_codes_player(server, table, ren):
    aki = server.client(table.browsers[0])
    enter(aki, code_of(ren), games="leave")
    assert holds(aki, table) == holds(ren, table) == [1]


def test_two_rivals_cannot_become_one_player_unnoticed(server):
    table = server.table(game_after(4, "meadow", 3), ["human", "guest", "guest"], ["A", "B", "C"])
    first, second = (server.client(cookie) for cookie in table.browsers[:2])
    enter(second, code_of(first), games="merge")
    assert holds(first, table) == [0, 1]
    with page_of(table, 2) as third:
        assert "sees both hands" in third.page


def test_the_first_name_follows_the_player_until_it_is_changed(server):
    laptop, phone = fresh(server), fresh(server)
    for name in ("<Mio>", "Other"):
        laptop.post("/new/meadow", data={"seat": ["human", "easy"], "name": [name, ""]})
    enter(phone, code_of(laptop))
    assert 'data-name="&lt;Mio&gt;"' in phone.get("/").text
    phone.post("/player/name", data={"name": "みお"})
    assert 'data-name="みお"' in laptop.get("/").text


def test_devices_outlive_a_restart_and_no_secret_is_stored(own_server):
    table = own_server.table(game_after(4), ["human", "guest"])
    ren, phone = own_server.client(table.browsers[1]), fresh(own_server)
    recovery = code_of(ren, "recovery")
    enter(phone, recovery)
    secrets = [recovery, code_of(ren), cookie_of(phone), table.browsers[1]]
    own_server.restart()
    assert holds(phone, table) == [1]
    with closing(sqlite3.connect(own_server.settings.database)) as database:
        stored = "".join(database.iterdump())
    assert tokens.hashed(cookie_of(phone)) in stored
    assert not [each for each in secrets if each in stored or each.replace("-", "") in stored]


def test_wrong_guesses_are_limited_and_right_ones_are_not(tmp_path):
    with serving(tmp_path, limits=Limits(guesses=Rate(1e-6, 3))) as server:
        code = code_of(fresh(server), "recovery")
        assert {enter(fresh(server), code).status_code for _ in range(5)} == {303}
        assert {enter(fresh(server), "0" * 20).status_code for _ in range(3)} == {403}
        assert enter(fresh(server), code).status_code == 429


@pytest.mark.parametrize("back", ["//example.org", "/\\example.org", "https://example.org", "/a\n"])
def test_a_code_never_leads_to_another_site(server, ren, back):
    answer = fresh(server).post("/player/join", params={"back": back}, data={"code": code_of(ren)})
    assert answer.headers["location"].startswith("/player?")
