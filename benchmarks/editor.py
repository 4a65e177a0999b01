"""The editor in Chromium, with 1,000 Meadow cards: the time from a key to its painted answer.

    scripts/run benchmarks/editor.py [--cards 20] [--phone]

Cards are entered at a real server on loopback, at the pace of a quick typist, so that saving and
checking go on meanwhile. Each key is timed inside the page, until the frame that shows it has been
presented. The card's face is drawn by the server, so it is timed by itself. The CPU time of the
page's main thread, from one key to the next, says more on a machine that is busy with other work.
What a search has found follows a pause of 120 ms, and has no target.
The exit status is 1 if the target is missed.
"""

import argparse
import csv
import io
import statistics
import sys
import tempfile
from collections import defaultdict
from itertools import cycle, islice
from pathlib import Path

from served import Served

from nohara.live import tokens
from nohara.plugin import rules_of
from nohara.web.visit import BROWSER_COOKIE

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.browser.driver import Visitor, chromium
from tests.server.library import imported

CARDS = 1000
MOST_MILLISECONDS = 100
PACE_MILLISECONDS = 300

# A dot is added along with each answer, and Element Timing says when it reached the screen.
STOPWATCH = """() => {
  window.times = [];
  let pressed = 0;
  const answer = (kind) => {
    const dot = Object.assign(document.createElement("p"), { textContent: ".", id: kind });
    dot.setAttribute("elementtiming", pressed);
    Object.assign(dot.style, { position: "fixed", top: 0, left: 0, zIndex: 9 });
    document.body.append(dot);
  };
  addEventListener("keydown", ({ key, target, timeStamp }) => {
    pressed = timeStamp;
    if (target.id === "search") answer("letter of a search");
    else answer(key === "Enter" ? "next card" : "keypad");
  }, true);
  const face = document.querySelector(".preview");
  new MutationObserver(() => answer("face")).observe(face, { childList: true });
  const grid = document.querySelector("#pieces");
  new MutationObserver(() => {
    if (!grid.ariaBusy && document.activeElement.id === "search") answer("found");
  }).observe(grid, { attributeFilter: ["aria-busy"] });
  new PerformanceObserver((entries) => {
    for (const { renderTime, identifier, id, element } of entries.getEntries()) {
      times.push([id, renderTime - Number(identifier)]);
      element.remove();
    }
  }).observe({ type: "element" });
}"""


def many_cards(count: int) -> bytes:
    with (rules_of("meadow").schema.default_folder / "cards.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    others = cycle(row for row in rows if row["deck"] != "start")
    rows += [row | {"id": f"n{at}"} for at, row in enumerate(islice(others, count - len(rows)))]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode()


def measure(cards: int, is_phone: bool) -> dict[str, list[float]]:
    cookie = tokens.new_token()
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(Path(folder) / "nohara.db") as server,
        chromium() as browser,
    ):
        item = imported(server.client(cookie), "cards.csv", many_cards(CARDS - cards), start="pack")
        visitor = Visitor(browser, "touch" if is_phone else "keyboard")
        visitor.context.add_cookies([{"name": BROWSER_COOKIE, "value": cookie, "url": server.url}])
        page = visitor.page
        page.goto(server.url + item.path)
        page.click("#add")
        page.keyboard.press("O")
        page.wait_for_function("() => !document.querySelector('.easel [aria-busy]')")
        page.wait_for_timeout(2000)
        page.evaluate(STOPWATCH)
        times, session = defaultdict(list), visitor.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return float(next(it["value"] for it in metrics if it["name"] == "TaskDuration")) * 1000

        def press(key: str, kind: str) -> None:
            before = busy()
            page.keyboard.press(key)
            page.wait_for_timeout(PACE_MILLISECONDS)
            times[f"{kind}, the page's CPU"].append(busy() - before)

        for symbol in islice(cycle("ubyfopavteim"), cards):
            for key in (symbol, "g", "t", "p", "3"):
                press(key, "keypad")
            press("Enter", "next card")
        page.focus("#search")
        for word in ("wolf", "tree", "house", "sand"):
            for key in (*word, *["Backspace"] * len(word)):
                page.keyboard.press(key)
                page.wait_for_timeout(2 * PACE_MILLISECONDS)
        assert len(item.rows()) == CARDS
        for kind, milliseconds in page.evaluate("times"):
            times[kind].append(milliseconds)
        return times


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=20)
    parser.add_argument("--phone", action="store_true", help="a screen 360 px wide")
    arguments = parser.parse_args()
    slowest = 0.0
    for kind, times in measure(arguments.cards, arguments.phone).items():
        median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        print(f"{kind:26} {len(times):4} keys: median {median:4.0f} ms, 95% within {high:4.0f} ms")
        slowest = max(slowest, 0 if kind == "found" else high)
    return int(slowest > MOST_MILLISECONDS)


if __name__ == "__main__":
    sys.exit(main())
