"""Notices in Chromium. Only the browser's link to its maker's push service is replaced."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

import nohara
from tests.browser.driver import chromium_path
from tests.games import fixed_game
from tests.server.clients import end_turn, eventually, game_after
from tests.server.push_service import serving_with_push
from tests.server.test_notices import check, is_silent, put_off, seated

_PUSH_MANAGER = """(offered) => {
  if (!window.PushManager) return;
  const held = {
    endpoint: offered.endpoint,
    toJSON: () => offered,
    unsubscribe: async () => localStorage.removeItem("subscribed"),
  };
  PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? held : null);
  PushManager.prototype.subscribe = async ({ userVisibleOnly, applicationServerKey }) => {
    if (userVisibleOnly) localStorage.subscribed = applicationServerKey;
    return held;
  };
}"""
_SHOWN = """async () => (await registration.getNotifications())
  .map(({ title, body, tag, renotify }) => ({ title, body, tag, renotify }))"""
# Listing notifications while one is being shown may lose it, so the showing is waited for.
_WATCH = """() => {
  const { showNotification } = ServiceWorkerRegistration.prototype;
  self.hasShown = false;
  registration.showNotification = async (...given) => {
    await showNotification.apply(registration, given);
    self.hasShown = true;
  };
}"""
# A worker may open a window only after a real press, so the address is taken from it instead.
_PRESS = """async () => {
  const [notification] = await registration.getNotifications();
  return new Promise((opened) => {
    clients.openWindow = async (path) => opened(new URL(path, location).href);
    const event = Object.assign(new Event("notificationclick"), { notification, waitUntil() {} });
    dispatchEvent(event);
  });
}"""
_HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def browser_program():
    return chromium_path()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving_with_push(tmp_path_factory.mktemp("server")) as running:
        yield running


class Phone:
    """A visitor's browser, with a subscription at the server's own push service."""

    def __init__(self, server, visitor, endpoint=None):
        self.visitor = visitor
        self._origin = server.url
        with closing(server.client()) as stranger:
            self.inbox = server.push.inbox(check(stranger)["key"])
        offered = self.inbox.subscription | ({"endpoint": endpoint} if endpoint else {})
        visitor.context.grant_permissions(["notifications"])
        visitor.context.add_init_script(f"({_PUSH_MANAGER})({json.dumps(offered)})")
        self._blank = visitor.context.new_page()
        self._tools = visitor.context.new_cdp_session(self._blank)
        self._registrations = []
        self._tools.on("ServiceWorker.workerRegistrationUpdated", self._note)
        self._tools.send("ServiceWorker.enable")
        # A tab behind another draws only one frame a second.
        visitor.page.bring_to_front()

    def _note(self, update):
        self._registrations += update["registrations"]

    def turn_on(self):
        self.visitor.press("[data-dialog=menu]")
        self.visitor.press("#notify")
        says(self.visitor, "on")
        assert self.visitor.page.evaluate("localStorage.subscribed") == self.inbox.server_key
        self.visitor.press("#menu header [data-close]")
        return self

    def shown(self):
        return self.visitor.context.service_workers[-1].evaluate(_SHOWN)

    def receive(self):
        """Hand the next message to the service worker. Returns the notification that it shows."""
        message = self.inbox.next()
        delivery = {"origin": self._origin, "data": json.dumps(message)}
        delivery["registrationId"] = self._registrations[-1]["registrationId"]
        worker = self.visitor.context.service_workers[-1]
        worker.evaluate(_WATCH)
        self._tools.send("ServiceWorker.deliverPushMessage", delivery)
        eventually(lambda: worker.evaluate("self.hasShown"))
        [shown] = eventually(lambda: [n for n in self.shown() if n["title"] == message["title"]])
        return shown

    def press_notification(self):
        address = self.visitor.context.service_workers[-1].evaluate(_PRESS)
        self.visitor.page = self.visitor._new_tab()
        self.visitor.page.goto(address)
        return self.visitor.ready()


def says(visitor, state):
    shown = visitor.page.locator("[data-notify]:visible")
    expect(shown).to_have_attribute("data-notify", state)


def test_three_players_close_every_page_between_turns_and_return_by_notices(server, visit):
    game = fixed_game("herbivores", 3, seed=1, round_limit=2)
    table = server.table(game, ["human", "guest", "guest"], ["Aki", "Ren", "Mio"])
    languages, adviser = ("en", "ja", "en"), nohara.bot("greedy", seed=1)
    phones = [Phone(server, visit("touch", language)) for language in languages]
    for seat, phone in enumerate(phones):
        phone.visitor.sit(table, seat)
        phone.turn_on()
        if seat != game.to_move:
            phone.visitor.page.close()
    seat, returns = game.to_move, []

    while seat is not None:
        visitor = phones[seat].visitor
        while (game := visitor.catch_up(table)).to_move == seat:
            visitor.play(game.state.notation(adviser.choose(game.state)))
        last = seat
        visitor.page.close(run_before_unload=True)
        eventually(lambda: not table.inspect(lambda live: live.watchers))
        if (seat := game.to_move) is not None:
            shown = phones[seat].receive()
            assert shown["title"] == {"en": "Your turn", "ja": "あなたの番です"}[languages[seat]]
            assert (shown["tag"], shown["renotify"]) == (table.path, True)
            assert phones[seat].press_notification().offers
            returns.append(seat)

    assert set(returns) == {0, 1, 2}
    for phone in phones[:last] + phones[last + 1 :]:
        assert phone.receive()["title"] in ("The game is over", "ゲームが終わりました")
        expect(phone.press_notification().page.locator("#ending .scores")).to_be_visible()
    assert all(is_silent(table, phone.inbox) for phone in phones)


def test_a_page_on_show_gets_no_notice_and_a_hidden_one_does(server, visit):
    table, phone = seated(server), Phone(server, visit())
    page = phone.visitor.sit(table, 1).page
    phone.turn_on()
    end_turn(table)
    put_off(table)
    phone.visitor.catch_up(table)
    page.evaluate(_HIDE, True)
    assert is_silent(table, phone.inbox)

    end_turn(table)
    end_turn(table)
    assert phone.receive()["body"] == "Meadow with Aki"
    page.evaluate(_HIDE, False)
    eventually(lambda: not phone.shown())


def test_the_switch_is_one_for_the_waiting_room_the_player_page_and_the_table(server, visit):
    room, phone = server.table(game_after(0), ["human", "open"]), Phone(server, visit("touch"))
    visitor, page, own = phone.visitor, phone.visitor.page, server.client(room.browsers[0])
    visitor.context.add_cookies(room.cookies())
    page.goto(room.url)
    visitor.press("#notify")
    says(visitor, "on")
    assert check(own, phone.inbox)["known"]
    assert (visitor.serious_findings(), visitor.scrolls_sideways()) == ([], False)

    # The server has dropped the subscription, and the next page makes another.
    own.post("/notices/off")
    page.goto(f"{server.url}/player")
    says(visitor, "on")
    assert check(own, phone.inbox)["known"]

    visitor.press("#notify")
    page.wait_for_function("() => !localStorage.subscribed")
    eventually(lambda: not check(own, phone.inbox)["known"])
    visitor.sit(server.table(game_after(0), cookie=room.browsers[0])).take_screen()
    expect(page.locator("#notify")).not_to_be_checked()


@pytest.mark.parametrize(
    ("state", "script"),
    [
        ("unsupported", "delete window.Notification"),
        ("install", "delete window.Notification; navigator.standalone = false"),
        ("refused", "Object.defineProperty(Notification, 'permission', { value: 'denied' })"),
    ],
)
def test_a_browser_that_cannot_notify_says_why(server, visit, state, script):
    visitor = visit("touch")
    visitor.context.add_init_script(script)
    visitor.page.goto(f"{server.url}/player")
    says(visitor, state)
    expect(visitor.page.locator("#notify")).not_to_be_checked()


def test_plain_http_says_why(tmp_path, visit):
    with serving_with_push(tmp_path, public_url="http://nohara.test") as server:
        visitor = visit("touch")
        visitor.page.goto(f"http://nohara.test:{server.port}/player")
        says(visitor, "insecure")
        expect(visitor.page.locator("#notify")).to_be_disabled()


def test_a_push_service_that_the_server_does_not_know_is_named_as_the_cause(server, visit):
    visitor = Phone(server, visit(), endpoint="https://push.invalid/1").visitor
    visitor.page.goto(f"{server.url}/player")
    visitor.press("#notify")
    says(visitor, "unknown-service")
    visitor.errors = [each for each in visitor.errors if "422" not in each]
