"""Pictures that travel with a pack: beside it, or in a zip file."""

import pickle
import unicodedata
import zipfile
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from openpyxl import load_workbook

import nohara
from nohara.play import packs
from nohara.plugin import default_pack
from nohara.sheets import bundles, photo_cells
from nohara.sheets.addons import Addon
from nohara.sheets.photos import prepared
from nohara.table import presenters
from nohara.table.proof import proof_page
from tests.packs.pictures import ADDON, halves, saved, turned, zipped
from tests.packs.tables import rows_of, workbook
from tests.packs.tables import saved as saved_book

BASE = default_pack("meadow")
PHOTO, DATA = prepared("a", turned())


def check_zip(data):
    with TemporaryDirectory() as folder:
        Path(folder, "mine.zip").write_bytes(data)
        return packs.check(BASE, addons=[Path(folder, "mine.zip")])


def in_zip(files, **options):
    return check_zip(zipped(files, **options))


def found(report):
    return [(it.code, it.warning, it.row, it.column) for it in report.problems]


def photo_of(report):
    assert report.problems == []
    assert report.pack.photos == {PHOTO: DATA}
    return report.pack.sheets["cards"][-1]["photo"]


@pytest.mark.parametrize(
    "typed", ["IMG_1.JPG", "img_1.jpg", "IMG_1", "写真/IMG_1.JPG", '"""C:\\Users\\me\\IMG_1.JPG"""']
)
def test_a_picture_is_found_beside_the_sheets_in_a_zip_file_or_in_an_upload(typed, tmp_path):
    files = {"cards.csv": ADDON.format(typed, "").encode(), "写真/IMG_1.JPG": turned()}
    (tmp_path / "mine" / "写真").mkdir(parents=True)
    for name, data in files.items():
        (tmp_path / "mine" / name).write_bytes(data)
    (tmp_path / "mine.zip").write_bytes(zipped(files))
    for path in ("mine", "mine/cards.csv", "mine.zip"):
        assert photo_of(packs.check(None, addons=[tmp_path / path])) == PHOTO
    pack = packs.load("meadow", None, addons=[tmp_path / "mine"])
    book = load_workbook(BytesIO(packs.workbook(pack)))
    (cell,) = [cell for sheet in book for row in sheet for cell in row if PHOTO in str(cell.value)]
    cell.value = typed
    uploaded = [("whole.xlsx", saved_book(book)), ("写真/IMG_1.JPG", turned())]
    assert photo_of(packs.check_upload("meadow", uploaded)) == PHOTO


def test_zip_files_of_japanese_windows_and_of_macos_are_read():
    name = "表ソたぬぎ.jpg"
    book = saved_book(workbook(cards=rows_of(ADDON.format(name, ""))))
    windows = {"自作/カード.xlsx": book, f"自作\\{name}": turned(), "自作/Thumbs.db": b"x"}
    assert photo_of(in_zip({key.encode("cp932"): it for key, it in windows.items()})) == PHOTO
    mac = {
        "自作/": b"",
        "自作/カード.xlsx": book,
        "自作/~$カード.xlsx": b"lock",
        f"自作/{name}": turned(),
        "自作/.DS_Store": b"x",
        "__MACOSX/自作/._カード.xlsx": b"x",
        f"__MACOSX/自作/{name}": b"x",
    }
    decomposed = {unicodedata.normalize("NFD", key).encode(): it for key, it in mac.items()}
    assert photo_of(in_zip(decomposed)) == PHOTO


def test_no_path_leads_out_of_the_pack(tmp_path):
    (tmp_path / "a" / "mine").mkdir(parents=True)
    (tmp_path / "a" / "private.jpg").write_bytes(turned())
    for typed in ("../private.jpg", tmp_path / "a" / "private.jpg"):
        (tmp_path / "a" / "mine" / "cards.csv").write_text(ADDON.format(typed, ""))
        report = packs.check(None, addons=[tmp_path / "a" / "mine"])
        assert (found(report), report.pack.photos) == ([("photo-missing", True, 2, "photo")], {})
    escaping = {"../../cards.csv": ADDON.format("x", ""), "/tmp/../x.jpg": turned()}
    assert photo_of(in_zip(escaping)) == PHOTO


def test_a_faulty_picture_is_told_at_each_cell_that_names_it():
    files = {"a.csv": ADDON.format("x.heic", "y"), "x.heic": b"\0\0\0\x18ftypheic", "z.gif": b"?"}
    report = in_zip(files | {"1/y.png": saved(), "2/y.jpg": saved()})
    assert sorted(found(report)) == [
        ("photo-ambiguous", False, 2, "face"),
        ("photo-heic", False, 2, "photo"),
    ]
    messages = [packs.describe(it, "meadow", "ja")["message"] for it in report.problems]
    assert any("互換性優先" in it and "x.heic" in it for it in messages)


@pytest.mark.parametrize("name", ["out.zip", "folder"])
def test_an_export_holds_each_picture_once_and_reads_back_the_same(name, tmp_path):
    pack = in_zip({"a.csv": ADDON.format("x", "y"), "x.jpg": turned(), "y.jpg": turned()}).pack
    packs.export(pack, tmp_path / name, "ja")
    packs.export_addon("meadow", packs.as_addon(BASE, pack), tmp_path / f"part-{name}")
    for again in (
        packs.load(None, tmp_path / name),
        packs.load(None, None, addons=[tmp_path / f"part-{name}"]),
    ):
        assert (again.digest, again.photos) == (pack.digest, {PHOTO: DATA})


def test_a_workbook_or_a_record_alone_plays_with_our_drawings(tmp_path):
    pack = in_zip({"a.csv": ADDON.format("x", "x"), "x.jpg": turned()}).pack
    report = packs.check_upload("meadow", [("alone.xlsx", packs.workbook(pack))])
    assert (report.pack.digest, report.pack.photos) == (pack.digest, {})
    assert {it.code for it in report.problems} == {"photo-missing"}
    nohara.new_game("meadow", pack=pack).save(tmp_path / "game.json")
    inlined = b64encode(DATA).decode()
    assert proof_page(pack, "en").count(inlined) == 1
    for bare in (nohara.load(tmp_path / "game.json").pack, pickle.loads(pickle.dumps(pack))):
        assert "<image" not in proof_page(bare, "en")
        assert "<path" in presenters.image(bare, f"c{len(BASE.cards)}")
        assert inlined in proof_page(packs.with_photos(bare, pack.photos), "en")
        assert bare.photos == {}


@pytest.mark.parametrize("sheet", ["species", "carnivores"])
@pytest.mark.parametrize("column", ["photo", "face"])
def test_a_dinosaur_takes_a_picture(sheet, column):
    base = default_pack("herbivores")
    rows = {sheet: [{"id": base.sheets[sheet][0]["id"], column: PHOTO}]}
    pack = packs.load(None, base, addons=[Addon("mine", rows, {PHOTO: DATA})])
    assert b64encode(DATA).decode() in proof_page(pack, "en")
    kind = sheet.removesuffix("s") if sheet == "carnivores" else sheet
    enlarged = presenters.presenter(pack, "en", "/s").info(f"{kind}:{rows[sheet][0]['id']}")
    assert f"/photos/{PHOTO}" in enlarged.body


def locked():
    data = bytearray(zipped({"cards.csv": ADDON}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


@pytest.mark.parametrize(
    ("code", "data"),
    [
        ("past-zip-limit", lambda: zipped({"a.csv": ADDON, "x.png": bytes(65 << 20)})),
        ("past-size-limit", lambda: zipped({"a.csv": bytes(6 << 20)})),
        ("past-member-limit", lambda: zipped({f"{at}.png": "" for at in range(4001)})),
        ("past-member-limit", lambda: zipped({f"{at:50000}": "" for at in range(50)})),
        ("zip-method", lambda: zipped({"a.csv": ADDON}, zipfile.ZIP_BZIP2)),
        ("zip-password", locked),
        ("damaged-zip", lambda: zipped({"a.csv": ADDON})[:-30]),
        ("damaged-zip", lambda: zipped({"a.csv": ADDON}, 0).replace(b"tanuki", b"TANUKI")),
        ("empty-file", lambda: zipped({})),
        ("no-sheets", lambda: zipped({"x.jpg": saved(), "in.zip": zipped({"a.csv": ADDON})})),
    ],
)
def test_a_zip_file_that_cannot_be_used_says_why(code, data):
    assert [it.code for it in check_zip(data()).problems] == [code]


def test_too_many_pictures_or_pixels_are_refused_before_any_is_decoded(monkeypatch):
    monkeypatch.setattr(photo_cells, "prepared", None)
    rows = "".join(f"{card.id},{at}\n" for at, card in enumerate(BASE.cards[:3]))
    files = {"a.csv": f"id,photo\n{rows}"} | {
        f"{at}.jpg": saved(halves((800, 500))) for at in "012"
    }
    monkeypatch.setattr(photo_cells, "MOST_PHOTOS", 2)
    assert [it.code for it in in_zip(files).problems] == ["past-photo-limit"]
    monkeypatch.setattr(bundles, "MOST_UPLOADED_MEGAPIXELS", 1)
    uploaded = packs.check_upload("meadow", [("mine.zip", zipped(files))])
    assert [it.code for it in uploaded.problems] == ["past-pixel-limit"]
