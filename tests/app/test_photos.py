"""The app has no Pillow, so the browser prepares its pictures."""

from base64 import b64decode

from playwright.sync_api import expect

from nohara.games.herbivores.pack.schema import SCHEMA
from nohara.sheets.photos import prepared
from tests.packs.pictures import BLUE, RED, halves, near, opened, saved, turned, zipped

_STORED = """async () => {
  const [{ name }] = await indexedDB.databases();
  const done = (request) => new Promise((got) => (request.onsuccess = () => got(request.result)));
  const store = (await done(indexedDB.open(name))).transaction("values").objectStore("values");
  return done(store.getAll(IDBKeyRange.bound("photo:", "photo;")));
}"""
_WIDTH = """async (element) => {
  const image = Object.assign(new Image(), { src: element.getAttribute("href") });
  await image.decode();
  return image.naturalWidth;
}"""


def upload(user, pictures):
    """Every species gets one of them."""
    lines = (SCHEMA.default_folder / "species.csv").read_text("utf-8").splitlines()
    names = [*pictures] * len(lines)
    table = "\n".join(map(",".join, zip(lines, ["photo", *names], strict=False)))
    user.follow('#herbivores a[href="/new/herbivores"]')
    file = {"name": "mine.zip", "mimeType": "application/zip"}
    file["buffer"] = zipped({"species.csv": table} | pictures)
    user.page.locator("input[name=pack]").set_input_files(file)
    return user.follow(".start button")


def test_a_zip_files_pictures_are_prepared_kept_and_shown(host, arrive):
    ours = prepared("a", saved())[1]
    cut_out = saved(halves((900, 600), (*RED, 255), (0, 0, 0, 0), "RGBA"), "WEBP")
    pictures = {"phone.jpg": turned((2400, 1800)), "cut.webp": cut_out, "ours.jpg": ours}
    user = upload(arrive().open(host.url), pictures).ready()

    files = [b64decode(each) for each in user.tab.evaluate(_STORED)]
    images = {opened(data).size: opened(data) for data in files}
    assert images.keys() == {(788, 1050), (700, 467), (120, 80)}
    assert near(images[788, 1050].getpixel((400, 950)), BLUE)
    assert images[700, 467].getpixel((600, 200))[3] == 0
    assert ours in files
    # A server takes them as they are, so a pack has one digest in both.
    assert all(prepared("a", data)[1] == data and b"secret" not in data for data in files)

    user.reload().ready()
    assert user.page.locator(".figure image").first.evaluate(_WIDTH) in (788, 700, 120)


def test_a_picture_that_the_browser_cannot_decode_is_named(host, arrive):
    user = upload(arrive().open(host.url), {"broken.webp": saved(format="WEBP")[:40]})
    expect(user.page.locator("main")).to_contain_text("The picture is damaged")
