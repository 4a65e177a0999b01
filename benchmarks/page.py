"""The table in Chromium: a first load's size, and the time from a click to its painted result.

    scripts/run benchmarks/page.py [FOLDER]

FOLDER holds release 6b5488d's compiled wheel, unzipped, to be measured in the same run.
Four people share one screen at a real server on loopback. Each move, and each taking of the screen,
is timed inside the page, from its click until the frame that shows the result has been presented.
"""

import argparse
import os
import statistics
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Browser, Page
from served import Served

import nohara
from nohara.plugin import game_names

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.browser.driver import Visitor, chromium

PLAYERS = 4
SEED = 3
MOST_KILOBYTES = 400
MOST_MILLISECONDS = 100
REST_MILLISECONDS = 450
"""A person waits for the pieces to come to rest."""

# A dot is added along with each result, and Element Timing says when it reached the screen.
STOPWATCH = """() => {
  window.times = [];
  const { body } = document;
  const position = () => `${body.dataset.revision} ${!document.getElementById("hand-over")}`;
  let clicked = 0;
  let shown = position();
  addEventListener("click", (event) => (clicked = event.timeStamp), true);
  new MutationObserver(() => {
    if (shown === position()) return;
    shown = position();
    const dot = Object.assign(document.createElement("p"), { textContent: "." });
    dot.setAttribute("elementtiming", clicked);
    Object.assign(dot.style, { position: "fixed", top: 0, left: 0 });
    body.append(dot);
  }).observe(body, { attributeFilter: ["data-revision"] });
  new PerformanceObserver((entries) => {
    for (const { renderTime, identifier, element } of entries.getEntries()) {
      times.push(renderTime - Number(identifier));
      element.remove();
    }
  }).observe({ type: "element" });
}"""


def start_game(page: Page, url: str, name: str) -> None:
    page.goto(f"{url}/new/{name}")
    for seat in page.locator("select[name=seat]").all():
        seat.select_option("human")
    page.click("#new-game summary")
    page.fill("input[name=seed]", str(SEED))
    page.click(".start button")
    page.wait_for_selector("#state", state="attached")


def first_load_kilobytes(page: Page) -> float:
    """Everything that the page fetches with an empty cache, headers included."""
    network = page.context.new_cdp_session(page)
    sizes: list[float] = []
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.send("Network.enable")
    network.send("Network.clearBrowserCache")
    network.send("Network.setCacheDisabled", {"cacheDisabled": True})
    page.reload(wait_until="networkidle")
    network.detach()
    return sum(sizes) / 1000


class Sitting:
    """A game in progress on one build, with a stopwatch in its page."""

    def __init__(self, browser: Browser, url: str, name: str) -> None:
        self.visitor = Visitor(browser, reduced_motion="no-preference")
        self.page = self.visitor.page
        self.clicks = 0
        start_game(self.page, url, name)
        self.kilobytes = first_load_kilobytes(self.page)
        self.visitor.ready()
        self.page.evaluate(STOPWATCH)

    def play(self, move: str) -> None:
        if self.page.is_visible("#hand-over"):
            self.visitor.take_screen()
            self._rest()
        self.visitor.play(move)
        self._rest()

    def finish(self) -> list[float]:
        self.page.wait_for_function(f"() => times.length === {self.clicks}")
        times: list[float] = self.page.evaluate("times")
        self.visitor.context.close()
        return times

    def _rest(self) -> None:
        self.clicks += 1
        self.page.wait_for_timeout(REST_MILLISECONDS)


def moves_of(name: str, most: int, build: str = "this build") -> Iterator[str]:
    """Each build plays with its own default pack."""
    pack = f"{name}-v0" if build == "release" else None
    game, bot = nohara.new_game(name, PLAYERS, SEED, pack=pack), nohara.bot("greedy", SEED)
    while game.to_move is not None and game.moves_played < most:
        move = game.state.notation(bot.choose(game.state))
        game.play(move)
        yield move


def measure(
    browser: Browser, urls: dict[str, str], name: str, moves: int
) -> dict[str, tuple[float, list[float]]]:
    """The builds take each move in turn, so that a slow spell of the machine falls on both."""
    sittings = {build: Sitting(browser, url, name) for build, url in urls.items()}
    for turn in zip(*(list(moves_of(name, moves, build)) for build in urls), strict=False):
        for sitting, move in zip(sittings.values(), turn, strict=True):
            sitting.play(move)
    return {build: (each.kilobytes, each.finish()) for build, each in sittings.items()}


def summary(times: list[float]) -> tuple[float, float]:
    return statistics.median(times), statistics.quantiles(times, n=20, method="inclusive")[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, nargs="?")
    parser.add_argument("--moves", type=int, default=200, help="at most, for each game")
    parser.add_argument("--game", choices=game_names(), help="only this one")
    asked = parser.parse_args()
    builds = {"this build": Path(nohara.__file__).parents[1], "release": asked.folder}
    met = True
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running, chromium() as browser:
        urls = {}
        for build in filter(builds.get, builds):
            with patch.dict(os.environ, PYTHONPATH=str(builds[build])):
                urls[build] = running.enter_context(Served(Path(folder, f"{build}.db"))).url
        for name in [asked.game] if asked.game else game_names():
            results = measure(browser, urls, name, asked.moves)
            for build, (kilobytes, times) in results.items():
                median, slow = summary(times)
                print(
                    f"{name}, {build}: first load {kilobytes:.0f} kB; click to paint over "
                    f"{len(times)} clicks: median {median:.0f} ms, 95th percentile {slow:.0f} ms"
                )
            kilobytes, times = results["this build"]
            met &= kilobytes < MOST_KILOBYTES and summary(times)[1] < MOST_MILLISECONDS
            if asked.folder:
                pairs = zip(summary(times), summary(results["release"][1]), strict=True)
                median, slow = (now / before for now, before in pairs)
                print(f"{name}: median x {median:.2f}, 95th percentile x {slow:.2f}")
                met &= max(median, slow) <= 0.5
    print(f"The targets are {'met' if met else 'NOT met'}.")
    sys.exit(not met)


if __name__ == "__main__":
    main()
