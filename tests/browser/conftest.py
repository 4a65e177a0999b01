import os
import shutil
from pathlib import Path

import pytest

from tests.browser.driver import Visitor, chromium, chromium_path
from tests.server.serving import serving


def pytest_itemcollected(item):
    if Path(__file__).parent in item.path.parents:
        item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def browser_program():
    """The headless shell runs pages as Chromium does, for less CPU, but shows no notifications."""
    shell = None if os.environ.get("NOHARA_CHROMIUM") else shutil.which("chromium-headless-shell")
    return shell or chromium_path()


@pytest.fixture(scope="module")
def browser(browser_program):
    # Playwright holds the thread's event loop while it runs, so it must not outlive these tests.
    if browser_program is None:
        missing = "Chromium is not on the PATH, and NOHARA_CHROMIUM does not name it"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    with chromium(browser_program) as running:
        yield running


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(browser):
    """Makes visitors. An error in any one's console fails the test."""
    visitors = []

    def arrive(hands="mouse", language="en", **options):
        visitors.append(Visitor(browser, hands, language, **options))
        return visitors[-1]

    yield arrive
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []
