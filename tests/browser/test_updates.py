"""A page that has been patched is the page that a fresh load gives."""

import pytest
from playwright.sync_api import expect

import nohara
from tests.browser.positions import advanced
from tests.games import fixed_game

# What the pointer and the scripts add is left out.
OUTLINE = """() => {
  const PASSING = ["is-lit", "is-told", "recapping"];
  const outline = (node) => {
    if (!(node instanceof Element)) return node.nodeValue;
    if (node.matches("#recap, #recap-again")) return null;
    const attributes = [...node.attributes]
      .filter(({ name }) => !["style", "class", "aria-describedby"].includes(name))
      .map(({ name, value }) => `${name}=${value}`);
    const classes = [...node.classList].filter((name) => !PASSING.includes(name));
    const children = [...node.childNodes].map(outline);
    return [node.nodeName, ...[...attributes, ...classes].sort(), children];
  };
  return [...document.querySelectorAll(".bar, main, #rewinds, #curtain, #state")].map(outline);
}"""


def open_each_rival(visitor):
    for button in visitor.page.locator("main [data-dialog]").all():
        button.click()
        visitor.page.keyboard.press("Escape")
    expect(visitor.page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.parametrize("name", ["meadow", "herbivores"])
def test_a_shared_screen_ends_up_as_a_fresh_load(server, visit, name):
    game = advanced(fixed_game(name, 3, seed=3), lambda game: game.moves_played == 60)
    visitor, bot = visit().sit(server.table(game)), nohara.bot("greedy", seed=1)
    for _ in range(14):
        visitor.take_screen()
        move = game.state.notation(bot.choose(game.state))
        visitor.play(move)
        game.play(move)
    visitor.take_screen()
    open_each_rival(visitor)
    patched = visitor.page.evaluate(OUTLINE)
    visitor.page.reload()
    visitor.ready().take_screen()
    open_each_rival(visitor)
    assert visitor.page.evaluate(OUTLINE) == patched


def test_what_stays_in_a_list_is_not_moved(server, visit):
    page = visit().sit(server.table(fixed_game("herbivores", 2, seed=3))).page
    result = page.evaluate(
        r"""async () => {
          const { patchRegions } = await import(document.querySelector("[href$='/patch.js']").href);
          const list = (keys) => [...keys].map((key) => `<li data-key="${key}"></li>`).join("\n");
          patchRegions({ log: `<ol id="log">\n${list("abc")}\n</ol>` });
          const log = document.getElementById("log");
          const observer = new MutationObserver(() => {});
          observer.observe(log, { childList: true });
          patchRegions({ log: `<ol id="log">\n${list("bcd")}\n</ol>` });
          const removed = observer.takeRecords().flatMap((each) => [...each.removedNodes]);
          return [removed.flatMap((each) => each.dataset?.key ?? []), log.innerHTML];
        }"""
    )
    items = "".join(f'<li data-key="{key}"></li>\n' for key in "bcd")
    assert result == [["a"], f"\n{items}"]
