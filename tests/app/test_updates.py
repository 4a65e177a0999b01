"""From one build to the next."""

import shutil
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from nohara.sheets.encodings import ENCODINGS
from tests.app.hosting import ROOT, build

NEW_WORDS = "Board games of the next version"
SOURCE = "https://code.test/nohara"
_LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((go) => (worker.onstatechange = go));
  return worker?.state ?? "redundant";
}"""


def version_of(folder):
    (frame,) = folder.glob("*/frame.html")
    return frame.parent.name


@pytest.fixture(scope="module")
def next_build(built, tmp_path_factory):
    """Built over a copy of the first, as a publisher would."""
    root = tmp_path_factory.mktemp("next")
    for name in ("src", "scripts"):
        shutil.copytree(ROOT / name, root / name)
    for name in ("pyproject.toml", "uv.lock", "package.json", "package-lock.json", "LICENSE"):
        shutil.copy(ROOT / name, root)
    for name in ("node_modules", ".venv"):
        (root / name).symlink_to(ROOT / name)
    words = root / "src/nohara/text/en/server.toml"
    before = words.read_text("utf-8")
    words.write_text(before.replace("Two board games, with no rule to look up", NEW_WORDS), "utf-8")
    shutil.copytree(built, root / "site")
    (root / "site" / "CNAME").touch()
    return build(root / "site", root, "--source", SOURCE)


def test_a_build_replaces_the_one_before_and_nothing_else(built, next_build):
    assert version_of(next_build) != version_of(built)
    assert (next_build / "CNAME").exists()


def test_the_licences_are_published_with_it(built):
    licences = (built / "licences.txt").read_text("utf-8")
    assert all(name in licences for name in ("Pyodide", "nohara-", "jinja2-", "Redistribution"))


def test_it_holds_every_encoding_that_its_pages_offer(built):
    (library,) = built.glob("*/python/python_stdlib.zip")
    with zipfile.ZipFile(library) as held:
        names = held.namelist()
    wanted = [f"encodings/{codec.replace('-', '_')}.pyc" for codec in ENCODINGS]
    assert [name for name in wanted if name not in names] == []


def test_somebody_elses_site_is_not_written_over(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    command = [sys.executable, ROOT / "scripts/build-app", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, (tmp_path / "index.html").read_text()) == (1, "mine")
    assert "Name another folder" in done.stderr


def test_an_update_in_mid_game_waits_and_takes_over_whole(host, arrive, next_build):
    user = arrive().open(host.url).set_up("meadow", ["human"])
    user.play_on(decisions=2)
    host.folder, host.sent = next_build, []

    host.withholds = lambda name: name.endswith("nohara.bin")
    assert user.tab.evaluate(_LOOK_FOR_UPDATE) == "redundant"
    assert version_of(next_build) not in user.reload().ready().page.url

    host.withholds = lambda name: False
    assert user.tab.evaluate(_LOOK_FOR_UPDATE) == "installed"
    assert not [name for name, _ in host.sent if name.endswith((".wasm", "libraries.bin"))]
    host.stop()
    played = user.play_on(decisions=2)
    expect(user.tab.locator("#notice")).to_be_hidden()

    user.tab.reload()

    expect(user.tab.locator(f"#page[src*='{version_of(next_build)}']")).to_be_visible()
    assert user.started().ready().game().moves == played.moves
    expect(user.go("/").page.locator("h1")).to_have_text(NEW_WORDS)
    assert len(user.tab.evaluate("caches.keys()")) == 1
    user.errors = [each for each in user.errors if "404" not in each]


def test_the_home_page_offers_an_update(host, arrive, next_build):
    user = arrive().open(host.url)
    host.folder = next_build
    user.tab.evaluate("dispatchEvent(new Event('online'))")
    expect(user.tab.locator("#notice")).to_contain_text("new version")
    with user.tab.expect_navigation():
        user.tab.click("#notice button")
    expect(user.started().page.locator("h1")).to_have_text(NEW_WORDS)
    expect(user.go("/friends").page.locator(f'a[href="{SOURCE}"]')).to_be_visible()
