"""Calls the workshop as its pages do."""

import html
import json
import re

FOX = {"id": "my-fox", "deck": "S", "kind": "observation", "symbols": "wolf", "needs": "paw"}


def state_of(page):
    return json.loads(re.search(r'id="state"[^>]*>(.*?)</script>', page, re.S)[1])


class Item:
    def __init__(self, http, answer):
        assert answer.status_code == 303, answer.text
        self.http, self.path = http, answer.headers["location"]
        self.id = self.path.rpartition("/")[2]

    @classmethod
    def new(cls, http, start="addon", game="meadow", **form):
        return cls(http, http.post(f"/workshop/new/{game}", data={"start": start, **form}))

    @property
    def state(self):
        return state_of(self.http.get(self.path).raise_for_status().text)

    def rows(self, sheet="cards"):
        return [cells for _, cells in self.state["rows"][sheet]]

    def send(self, key, before, after, sheet="cards", **more):
        edit = {"sheet": sheet, "key": key, "before": before, "after": after, **more}
        return self.http.post(
            f"/api/workshop/{self.id}/edits", json={"version": 0, "edits": [edit]}
        )

    def put(self, *arguments, **more):
        return self.send(*arguments, **more).raise_for_status().json()


def names(http):
    return list(map(html.unescape, re.findall("<b><bdi>(.*?)</bdi>", http.get("/workshop").text)))


def questions(page):
    """Each thing that is asked about, with its field's name and the answer that is offered."""
    asked = re.findall(
        r'class="meaning".*?<bdi>(.*?)</bdi>.*?name="(.*?)"(.*?)</select>', page, re.S
    )
    return {
        html.unescape(found): (name, "".join(re.findall(r'value="([^"]*)" selected', options)))
        for found, name, options in asked
    }


def answered(http, asked, answers=(), **form):
    """The import's form, sent back with `answers` in place of those that it offers."""
    token = re.search(r'name="upload" value="([^"]*)"', asked.text)[1]
    game = re.search(r'action="/workshop/import/(\w+)', asked.text)[1]
    given = {
        name: dict(answers).get(found, offered)
        for found, (name, offered) in questions(asked.text).items()
    }
    return http.post(f"/workshop/import/{game}", data={"upload": token, "save": ""} | given | form)


def imported(http, name, content, game="meadow", **form):
    asked = http.post(f"/workshop/import/{game}", files={"pack": (name, content)})
    return Item(http, answered(http, asked, **form))
