"""What the workshop's page for printing asks of the server."""

import pytest

from tests.server.library import FOX, Item

CHOICES = {"what": "new", "paper": "a4", "card": "63x88", "language": "ja"}


@pytest.fixture
def addon(http):
    made = Item.new(http)
    made.put("a", None, FOX | {"name_ja": "きつね"})
    return made


def printed(http, item, **changed):
    return http.post(f"/api/workshop/{item.id}/printout", data=CHOICES | changed)


def test_the_cards_are_in_the_chosen_language_and_only_their_owner_gets_them(server, http, addon):
    answer = printed(http, addon).json()
    assert (len(answer["pages"]), answer["pages"][0].count("きつね")) == (3, 1)
    assert answer["ready"].startswith("Ready: one sheet")
    with server.client() as stranger:
        assert printed(stranger, addon).status_code == 404
        assert stranger.get(f"{addon.path}/print").status_code == 404


def test_a_bad_choice_or_unfinished_work_is_refused_by_name(http, addon):
    wrong = {"paper": "print-paper", "card": "print-card-size", "language": "invalid"}
    assert {name: printed(http, addon, **{name: "x"}).json()["code"] for name in wrong} == wrong
    addon.put("b", None, {"id": "half", "deck": "S"})
    assert printed(http, addon).json()["code"] == "item-unfinished"
    page = http.get(f"{addon.path}/print")
    assert (page.status_code, f'href="{addon.path}"' in page.text) == (409, True)
