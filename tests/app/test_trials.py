"""Testing an add-on in the built app, where there is neither SciPy nor a server."""

from tests.browser.workshop import Editor


def test_a_test_is_played_on_the_device_and_outlives_a_reload(host, arrive):
    user = arrive().open(host.url)
    editor = Editor(user).create("meadow").add().keys("S observation wolf paw tree 4")
    editor.saved().close().follow('a[href$="/report"]').follow("#run-test")
    user.page.wait_for_selector("progress:not([value='0'])", timeout=180_000)
    editor.press("#cancel-test")
    user.tab.frame_locator("#page").locator("#verdicts").wait_for(timeout=180_000)

    user.reload()

    assert user.page.is_visible("[data-verdict=open] .card")
    assert user.page.is_visible("#more-games")
