"""What the table sounds like, and when."""

from typing import get_args

import pytest
from playwright.sync_api import expect

import nohara
from nohara.plugin import spec_of
from nohara.table.sounds import Sound, recent
from tests.browser.positions import advanced, nearly_over, prepared, short_game
from tests.browser.scenes import scene_of
from tests.games import fixed_game

GAMES = ("herbivores", "meadow")
_RENDER = """async () => {
  const { SOUNDS, play } = await import(document.querySelector("[href$='/sounds.js']").href);
  const RATE = 44100, measured = {};
  for (const name of Object.keys(SOUNDS)) {
    const audio = new OfflineAudioContext(1, 3 * RATE, RATE);
    play(audio, name, 0);
    const levels = (await audio.startRendering()).getChannelData(0).map(Math.abs);
    const last = levels.findLastIndex((level) => level > 0);
    const peak = levels.reduce((most, level) => Math.max(most, level));
    const edge = Math.max(levels[0], ...levels.slice(last - 40, last));
    measured[name] = { peak, seconds: last / RATE, edge };
  }
  return measured;
}"""
_NOTE_PLAYS = "window.heard.push(name);"
_SIGNATURE = "export function play(audio, name, start) {"


def listening(visitor):
    """The page lists the sounds that it plays, and can be made to lose its socket."""

    def note_plays(route):
        response = route.fetch()
        body = response.text().replace(_SIGNATURE, _SIGNATURE + _NOTE_PLAYS)
        route.fulfill(response=response, body=body)

    visitor.page.route("**/sounds.js", note_plays)
    visitor.page.add_init_script(
        """window.heard = [];
        window.WebSocket = class extends WebSocket {
          constructor(url) { super(window.isCutOff ? `${url}`.replace("/socket", "/none") : url);
                             window.socket = this; }
        };
        window.AudioContext = class extends AudioContext {
          constructor() { super(); window.audio = this; }
        };"""
    )
    return visitor


def wake(visitor):
    """A browser makes no sound before the first press."""
    visitor.press("#journal h2, #ask p")
    visitor.page.wait_for_function("() => window.audio?.state === 'running'")


def heard(visitor):
    return visitor.page.evaluate("heard.splice(0)")


def test_every_sound_is_short_and_soft_and_has_no_click(server, visit):
    measured = visit().sit(server.table(prepared())).page.evaluate(_RENDER)
    assert set(measured) == {*get_args(Sound), "turn"}
    for name, sound in measured.items():
        assert 0.04 < sound["peak"] < 0.25, name
        assert 0.05 < sound["seconds"] < {"end": 1.5, "turn": 0.8, "loss": 0.8}.get(name, 0.6), name
        assert sound["edge"] < 0.002, name


@pytest.mark.parametrize("name", GAMES)
def test_every_sounding_event_happens_and_sounds_alike_to_all(name):
    sounds, codes = spec_of(name).presenter().sounds, set()

    def compare(game):
        scenes = [scene_of(game, seat) for seat in (None, 0, 1)]
        first, *others = (recent(sounds, scene) for scene in scenes)
        assert others == [first, first]

    advanced(short_game(name), compare)
    for seed in range(6):
        game, bot = fixed_game(name, 4, seed=seed), nohara.bot("random", seed=seed)
        while game.to_move is not None:
            game.play(bot.choose(game.state))
        codes |= {event["code"] for event in game.log(None)}
    assert sounds
    assert set(sounds) <= codes


def test_a_move_is_heard_once_and_not_on_loading_undoing_or_reconnecting(server, visit):
    table = server.table(prepared(), ["human", "guest"])
    mover, other = visit().sit(table, 0), listening(visit())

    def heard_after(move):
        mover.play(move)
        other.catch_up(table)
        return heard(other)

    mover.play("grow")
    wake(other.sit(table, 1))
    assert heard_after("walk e") == ["step"]
    mover.press(".chat-button")
    mover.page.keyboard.type("oops\n")
    expect(other.page.locator("#overheard")).to_contain_text("oops")
    revision = mover.state["revision"]
    mover.press("#undo")
    mover.wait_past(revision)
    other.catch_up(table)
    assert heard(other) == []

    other.page.evaluate("isCutOff = true; socket.close()")
    expect(other.page.locator("#offline")).to_be_visible()
    mover.play("walk e")
    other.page.evaluate("isCutOff = false; dispatchEvent(new Event('online'))")
    other.catch_up(table)
    other.errors[:] = [each for each in other.errors if "/none" not in each]
    assert heard(other) == []
    assert heard_after("end") == ["card", "turn"]


def test_the_mute_is_remembered_and_silences_the_chime_too(server, visit):
    table = server.table(prepared(), ["human", "guest"])
    mover, other = visit().sit(table, 0), listening(visit()).sit(table, 1)
    other.press(".bar [data-sound]")
    other.page.reload()
    other.ready().press("[data-dialog=menu]")
    expect(other.page.locator("#menu [data-sound]")).to_have_attribute("aria-pressed", "false")
    mover.play("walk e")
    mover.play("end")
    other.catch_up(table)
    assert heard(other) == []
    other.press("#menu [data-sound]")
    other.page.wait_for_function("() => heard.length")


def test_a_replay_is_silent_until_it_plays_by_itself(server, visit):
    table = server.table(advanced(nearly_over("meadow"), lambda game: False))
    visitor = listening(visit())
    visitor.context.add_cookies(table.cookies(0))
    page = visitor.page
    page.goto(f"{table.url}/replay?at=0")
    wake(visitor.ready())
    for way in ("next", "next-turn", "end", "previous"):
        revision = visitor.state["revision"]
        visitor.press(f"[data-seek={way}]")
        visitor.wait_past(revision)
    assert heard(visitor) == []
    visitor.press("#autoplay")
    page.wait_for_function("() => heard.includes('end')")
