"""Hints and take-backs, over a table's socket."""

import json
import re

from nohara.lab.review import hint
from nohara.live.hints import ROLLOUTS
from tests.engine.hidden import pair
from tests.games import fixed_game
from tests.review.games import MEADOW, played_out
from tests.server.clients import page_of


def at_a_tile():
    return played_out(MEADOW.start(), stop=lambda game: game.state.decision() == "tile")


def advised(socket):
    socket.do("hint")
    socket.until(lambda: 'class="plan"' in socket.regions["advice"])
    return socket.regions["advice"]


def highlights(socket):
    return json.loads(re.search("{.*}", socket.regions["state"])[0])["highlights"]


def test_a_hint_follows_the_player_along_its_line_and_goes_when_it_is_left(server):
    game = fixed_game("herbivores", 2, 1)
    line = hint(game.state, rollouts=ROLLOUTS).moves
    table = server.table(game, ["human", "easy"])
    with page_of(table, 0) as socket:
        advised(socket)
        assert highlights(socket)[0] == line[0]
        socket.do("move", move=line[0])
        assert highlights(socket)[0] == line[1]
        socket.do("hide-hint")
        assert highlights(socket) == []
        advised(socket)
        socket.do("move", move=next(each for each in table.game().legal_moves() if each != line[1]))
        assert socket.regions["advice"] == '<div id="advice"></div>'
        assert "took a hint" not in socket.page


def test_among_people_hints_need_the_hosts_leave_and_are_logged(server):
    table = server.table(at_a_tile(), ["human", "guest"], ["Aki", "Ren"])
    with page_of(table, 0) as host, page_of(table, 1) as guest, page_of(table) as spectator:
        assert host.refusal("hint") == "no-hints"
        assert guest.refusal("allow-hints", allow=True) == "not-the-host"
        host.do("allow-hints", allow=True)
        assert guest.refusal("hint") == "not-your-turn"
        assert spectator.refusal("hint") == "not-a-player"
        advised(host)
        advised(host)
        for other in (guest.sync(), spectator.sync()):
            assert other.regions["log"].count("Aki took a hint.") == 1
            assert 'class=\\"plan\\"' not in "".join(other.received)
        host.do("allow-hints", allow=False)
        assert highlights(host) == []


def test_the_hint_that_is_sent_does_not_depend_on_secrets(server):
    sent = []
    for game in pair(MEADOW, at_a_tile().state, 0):
        with page_of(server.table(game, ["human", "easy"]), 0) as socket:
            sent.append((advised(socket), highlights(socket)))
    assert sent[0] == sent[1]


def test_alone_a_turn_can_be_taken_back_and_the_game_is_then_practice(server):
    game = at_a_tile()
    table = server.table(game, ["human", "easy"])
    with page_of(table, 0) as socket, server.client(table.browsers[0]) as browser:
        socket.do("move", move=next(each for each in game.legal_moves() if "market" in each))
        socket.do("move", move="pass")
        socket.until(lambda: "Your turn" in socket.regions["ask"])
        assert "Practice" not in browser.get("/").text
        offered = re.search("id=\"take-back\".*?data-command='(.*?)'", socket.regions["assistance"])
        socket.do("rewind", moves=json.loads(offered[1])["moves"])
        assert table.game().view(0) == game.view(0)
        assert "This is a practice game." in socket.regions["assistance"]
        assert "Practice" in browser.get("/").text


def test_a_turn_that_is_taken_back_twice_is_logged_once(server):
    game = at_a_tile()
    table = server.table(game, ["human", "easy"])
    with page_of(table, 0) as socket:
        for _ in range(2):
            socket.do("move", move=next(each for each in game.legal_moves() if "market" in each))
            socket.do("rewind", moves=game.moves_played)
    assert table.inspect(lambda live: [note.code for note in live.room.notes]) == ["took-turn-back"]


def test_among_people_no_take_back_is_offered(server):
    game = played_out(MEADOW.start(), stop=lambda game: game.state.round == 2)
    with page_of(server.table(game, ["human", "guest"]), 0) as socket:
        assert "take-back" not in socket.regions["assistance"]
