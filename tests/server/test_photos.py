"""Players' pictures on a server, in SQLite and in PostgreSQL."""

import html
import random
import re
import socket
import time
from contextlib import ExitStack

import pytest

from nohara.live.errors import Refused
from nohara.live.limits import Limits
from nohara.play import packs
from nohara.play.game import new_game
from nohara.plugin import default_pack
from nohara.server import guard
from nohara.sheets.addons import Addon
from nohara.sheets.photos import prepared
from nohara.web.uploads import MAX_PICTURES_BYTES
from nohara.workshop.photos import UNUSED_SECONDS
from tests.packs.pictures import turned
from tests.server.clients import eventually
from tests.server.serving import serving
from tests.server.test_storage import database, postgres

__all__ = ["database", "postgres"]

PHOTO, DATA = prepared("a", turned())
CARD = default_pack("meadow").cards[0].id
PACK = packs.load(
    "meadow",
    None,
    addons=[Addon("mine", {"cards": [{"id": CARD, "photo": PHOTO, "face": PHOTO}]}, {PHOTO: DATA})],
)
LIMITS = Limits(photo_megabytes=2, photo_megabytes_per_player=1)


@pytest.fixture
def server(tmp_path, database):
    with serving(tmp_path, database=database, limits=LIMITS) as running:
        yield running


def start(http):
    files = {"pack": ("mine.zip", packs.archive(PACK))}
    return http.post("/new/meadow", data={"seat": "human"}, files=files)


def addresses(http, path):
    card = http.get(f"{path}/info/card:{CARD}").text
    return [html.unescape(each) for each in re.findall(r'"(/photos/[^"]+)', card)]


def sweep(server, later):
    server.call(server.photos._storage.sweep(time.time() + later))


def stored(server, *ids):
    return set(server.call(server.photos.get(ids)))


def blob(letter, kilobytes):
    return {f"{letter * 32}-1x1.jpg": bytes(kilobytes * 1024)}


def test_a_zip_files_pictures_are_served_for_good_after_a_restart(server):
    with server.client() as http:
        path = start(http).headers["location"]
        server.restart()
        art, face = (http.get(each) for each in addresses(http, path))
    assert art.content == face.content == DATA
    assert art.headers["content-type"] == "image/jpeg"
    assert art.headers["x-content-type-options"] == "nosniff"
    assert art.headers["cache-control"] == "private, max-age=31536000, immutable"


def test_a_record_without_its_pictures_shows_our_drawing_until_they_come(server):
    path = server.table(new_game("meadow", pack=PACK)).path
    with server.client() as http:
        art, face = (http.get(each) for each in addresses(http, path))
        assert ("<path" in art.text, "<path" in face.text) == (True, False)
        assert art.headers["cache-control"] == face.headers["cache-control"] == "no-cache"
        assert {http.get(f"/photos/{it}").status_code for it in (PHOTO, "x.jpg?or=/")} == {404}
        start(http)
        assert http.get(addresses(http, path)[0]).content == DATA


def test_a_picture_stays_while_a_table_uses_it(server):
    server.call(server.photos.keep("ann", PACK.photos))
    tables = [server.table(new_game("meadow", pack=PACK)) for _ in range(2)]
    for table in tables:
        sweep(server, 2 * UNUSED_SECONDS)
        assert stored(server, PHOTO)
        server.call(server.store.remove(server.call(server.store.row(table.id))))
    sweep(server, 2 * UNUSED_SECONDS)
    assert not stored(server, PHOTO)


def test_a_picture_that_is_let_go_of_can_be_taken_back_for_a_week(server):
    server.call(server.photos._storage.add("ann", PACK.photos, 0))
    server.call(server.photos.use("library:a", [PHOTO]))
    server.call(server.photos.use("library:a", []))
    sweep(server, UNUSED_SECONDS - 600)
    assert stored(server, PHOTO)
    sweep(server, UNUSED_SECONDS + 600)
    assert not stored(server, PHOTO)


def test_each_player_and_the_server_have_only_so_much_room(server):
    def keep(player, photos):
        server.call(server.photos.keep(player, photos))

    server.call(server.photos._storage.add("ann", blob("0", 900), 0))
    keep("ann", blob("a", 900))
    assert not stored(server, *blob("0", 0))
    keep("ann", blob("a", 900))
    with pytest.raises(Refused) as own:
        keep("ann", blob("b", 100) | blob("c", 100))
    keep("bob", blob("a", 900) | blob("d", 900))
    with pytest.raises(Refused) as whole:
        keep("cy", blob("e", 900))
    assert (own.value.code, whole.value.code) == ("photos-full", "server-photos-full")
    assert not stored(server, *blob("b", 0), *blob("e", 0))


def test_on_a_private_server_a_stranger_stores_none_and_a_guest_sees_the_tables(tmp_path):
    with serving(tmp_path, passphrase="open") as server, server.client() as http:
        assert start(http).status_code == 403
        assert not stored(server, PHOTO)
        http.post("/passphrase", data={"passphrase": "open"})
        path = start(http).headers["location"]
        with server.client() as guest:
            assert guest.get(addresses(guest, path)[0]).content == DATA


def test_only_a_few_large_uploads_are_taken_at_once(own_server, monkeypatch):
    monkeypatch.setattr(guard, "MAX_UPLOAD_BYTES", 1000)
    monkeypatch.setattr(guard, "_LARGE_BODIES", 1)
    head = "POST /new/meadow HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {}\r\n\r\n"

    def send(claimed, body):
        connection = held.enter_context(socket.create_connection(("127.0.0.1", own_server.port)))
        connection.sendall(head.format(claimed).encode() + body)
        return connection

    def status():
        return http.post(
            "/new/meadow", files={"pack": random.Random(1).randbytes(2000)}
        ).status_code

    with own_server.client() as http, ExitStack() as held:
        assert b" 413 " in send(MAX_PICTURES_BYTES + 1, b"").recv(100)
        slow = send(5000, bytes(2000))
        # The server has read that by the time it has answered this.
        http.get("/")
        assert status() == 429
        slow.close()
        eventually(lambda: status() == 422)
