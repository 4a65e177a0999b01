"""Plays at a table as a person does: with a mouse, a finger or the keys, on what can be seen."""

import json
import math
import os
import shutil
import time
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

import nohara

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 90_000
# Names under `.test` lead to loopback, for pages that are not a secure context.
FLAGS = ["--host-resolver-rules=MAP *.test 127.0.0.1", "--no-proxy-server", "--disable-gpu"]
_MOST_KEYS = 250
_DOUBLE_TAP_SECONDS = 0.5
_DOUBLE_TAP_PIXELS = 40
# Preloading would ask for imported stylesheets at the wrong address.
_AXE = {"resultTypes": ["violations"], "preload": False}
_READY = 'body[data-connection="online"]:not([data-busy])'
_NO_SHORTCUTS = """try {
  for (const name of ["drink", "eat", "skip"]) localStorage[`nohara-auto-${name}`] = "false";
} catch {}"""
_KEY_TOWARDS = """element => {
  if (element === document.activeElement) return "Enter";
  const before = element.compareDocumentPosition(document.activeElement) & 4;
  return before ? "Shift+Tab" : "Tab";
}"""

expect.set_options(timeout=PATIENCE_MS)


def chromium_path():
    names = (os.environ.get("NOHARA_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


@contextmanager
def chromium(program=None):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program or chromium_path(), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


class Visitor:
    """One person's browser. `hands` is "mouse", "touch" or "keyboard".

    Without `shortcuts` no move is made unasked, so that a test can mirror a game move for move.
    """

    def __init__(self, browser, hands="mouse", language="en", shortcuts=False, **options):
        screen = PHONE if hands == "touch" else DESKTOP
        defaults = {**screen, "locale": language, "reduced_motion": "reduce"}
        self.hands = hands
        self.context = browser.new_context(**defaults | options)
        self.context.set_default_timeout(PATIENCE_MS)
        if not shortcuts:
            self.context.add_init_script(_NO_SHORTCUTS)
        self._tapped_spot, self._tapped_at = (0, 0), -math.inf
        self.errors = []
        self.page = self._new_tab()

    def _new_tab(self):
        tab = self.context.new_page()
        tab.on("pageerror", lambda error: self.errors.append(str(error)))
        tab.on("console", self._note)
        return tab

    def _note(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def sit(self, table, seat=0):
        """Open a prepared table, as the seat's browser or, with None, as a spectator."""
        if seat is not None:
            self.context.add_cookies(table.cookies(seat))
        self.page.goto(table.url)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector(_READY, state="attached")
        return self

    @property
    def state(self):
        return json.loads(self.page.text_content("#state"))

    @property
    def offers(self):
        return {offer["move"]: offer for offer in self.state["offers"]}

    def press(self, target):
        """Press the first visible match of a selector, changing tabs if need be."""
        element = self._find(target)
        if self.hands == "keyboard":
            self._press_by_keys(element)
            return
        # A refused control is pressed too, to hear why.
        refused = element.get_attribute("aria-disabled") == "true"
        if self.hands == "touch":
            self._tap(element, refused)
        else:
            element.click(force=refused)

    def play(self, move):
        """Make a move through its own control or its picks, confirming if asked."""
        page, revision = self.page, self.state["revision"]
        direct = f"[data-move={json.dumps(move)}]:not([aria-disabled])"
        listed = f"#tray:not([hidden]) [data-choice={json.dumps(move)}]"
        picks = [f"[data-pick={json.dumps(pick)}]" for pick in self.offers[move].get("picks", [])]
        for pick in [*picks, None]:
            if page.locator(listed).count():
                self.press(listed)
                break
            if self._exists(direct):
                self.press(direct)
                break
            if pick is None or page.is_visible("#tray-confirm") or self._sent(revision):
                break
            if self._exists(pick):
                self.press(pick)
        if page.is_visible("#tray-confirm"):
            self.press("#tray-confirm")
        self.wait_past(revision)

    def wait_past(self, revision):
        self.page.wait_for_selector(f'{_READY}:not([data-revision="{revision}"])', state="attached")

    def catch_up(self, table):
        """Wait until the page shows the server's position, and return that game."""
        while True:
            revision = table.inspect(lambda live: live.progress.revision)
            game = table.game()
            shown = self.ready().state["revision"]
            if shown == revision == table.inspect(lambda live: live.progress.revision):
                return game
            if shown < revision:
                self.wait_past(shown)

    def take_screen(self):
        if self.page.is_visible("#hand-over"):
            self.press("#hand-over .primary")
            expect(self.page.locator("#hand-over")).to_have_count(0)
            self.ready()

    def scrolls_sideways(self):
        return self.page.evaluate(
            """() => [document.documentElement, ...document.querySelectorAll("main, dialog[open]")]
                .some((box) => box.scrollWidth > Math.min(box.clientWidth, screen.width) + 1)"""
        )

    def serious_findings(self):
        """What axe finds of serious or critical impact."""
        violations = Axe().run(self.page, options=_AXE).response["violations"]
        return [
            (each["id"], node["target"], node["failureSummary"])
            for each in violations
            if each["impact"] in ("serious", "critical")
            for node in each["nodes"]
        ]

    def _sent(self, revision):
        return not self.page.locator(f'{_READY}[data-revision="{revision}"]').count()

    def _exists(self, selector):
        """Whether it is on show, on this tab or another."""
        return self.page.locator(selector).evaluate_all(
            """all => all.some((each) => !each.closest("[data-when]:not(.is-due)"))"""
        )

    def _find(self, selector):
        shown = self.page.locator(selector).filter(visible=True)
        if not shown.count():
            tabs = self.page.locator(selector).first.evaluate(
                """element => element.closest(".off-tab")?.dataset.tab"""
            )
            if tabs:
                self.press(f'.tabs [data-show="{tabs.split()[0]}"]')
        return shown.first

    def _tap(self, element, force):
        """The map can bring a new target under the last tap, and the page ignores a double tap."""
        element.scroll_into_view_if_needed()
        box = element.bounding_box()
        spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if math.dist(spot, self._tapped_spot) < _DOUBLE_TAP_PIXELS:
            time.sleep(max(0, self._tapped_at + _DOUBLE_TAP_SECONDS - time.monotonic()))
        element.tap(force=force)
        self._tapped_spot, self._tapped_at = spot, time.monotonic()

    def _press_by_keys(self, element):
        handle = element.element_handle()
        for _ in range(_MOST_KEYS):
            key = handle.evaluate(_KEY_TOWARDS)
            self.page.keyboard.press(key)
            if key == "Enter":
                return
        raise AssertionError(f"Tab does not reach {element}")


def play_to_the_end(table, visitors, bot="greedy", each_decision=None):
    """`visitors` are by seat; the others are bots. Returns the finished game."""
    adviser = nohara.bot(bot, seed=1)
    anyone = next(iter(visitors.values()))
    while (game := anyone.catch_up(table)).to_move is not None:
        visitor = visitors.get(game.to_move)
        if visitor is None:
            anyone.page.wait_for_timeout(30)
            continue
        if visitor is not anyone:
            visitor.catch_up(table)
        visitor.take_screen()
        if each_decision:
            each_decision(visitor, game)
        move = game.state.notation(adviser.choose(game.state))
        visitor.play(move)
        assert table.game().moves[game.moves_played] == move
    return game
