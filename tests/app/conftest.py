import os
import shutil
from pathlib import Path

import pytest

from tests.app.driver import AppUser
from tests.app.hosting import Host, build
from tests.browser.conftest import browser
from tests.browser.driver import chromium_path

__all__ = ["browser"]


def pytest_itemcollected(item):
    if Path(__file__).parent in item.path.parents and "built" in item.fixturenames:
        item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="module")
def browser_program():
    """The app depends on the whole browser's storage and workers."""
    return chromium_path()


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The app's folder. NOHARA_APP may name one that is built already."""
    if os.environ.get("NOHARA_APP"):
        return Path(os.environ["NOHARA_APP"])
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Building the app needs Node.js")
    return build(tmp_path_factory.mktemp("app"))


@pytest.fixture
def host(built):
    with Host(built) as running:
        yield running


@pytest.fixture
def arrive(browser):
    """Makes users. An error in any one's console fails the test."""
    users = []

    def new_user(**options):
        users.append(AppUser(browser, **options))
        return users[-1]

    yield new_user
    for user in users:
        user.context.close()
    assert [error for user in users for error in user.errors] == []
