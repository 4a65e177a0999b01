"""One picture, from a user's file to its stored form."""

import contextlib
import random
import struct
import zlib

import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from nohara.sheets import PackError, photo_formats
from nohara.sheets.photos import prepared, size_of
from tests.packs.pictures import BLUE, RED, halves, near, opened, saved, turned


def stored(data):
    return opened(prepared("photo", data)[1])


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_it_is_turned_upright_made_small_and_loses_its_metadata(format):
    photo, data = prepared("IMG_1", turned((2400, 1800), format) + b"secret place")
    image = opened(data)
    assert (image.format, image.size) == ("JPEG", (788, 1050)) == ("JPEG", size_of(photo))
    assert near(image.getpixel((400, 100)), RED)
    assert near(image.getpixel((400, 950)), BLUE)
    assert b"secret" not in data
    assert not image.getexif()


@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_orientation_is_as_pillow_would_show_it(orientation):
    source, exif = halves(), Image.Exif()
    source.paste((0, 200, 0), (0, 0, 30, 30))
    exif[0x0112] = orientation
    data = saved(source, exif=exif)
    wanted, image = ImageOps.exif_transpose(opened(data)), stored(data)
    corners = [(x, y) for x in (8, image.width - 8) for y in (8, image.height - 8)]
    assert all(near(image.getpixel(at), wanted.getpixel(at)) for at in corners)


@pytest.mark.parametrize(
    ("data", "left"),
    [
        (saved(format="MPO", save_all=True, append_images=[halves(left=BLUE)]), RED),
        (saved(progressive=True, restart_marker_rows=1), RED),
        (saved(halves().convert("CMYK")), RED),
        (saved(halves().convert("P", dither=0, palette=Image.Palette.ADAPTIVE), "PNG"), RED),
        (saved(halves().convert("RGBA"), "PNG"), RED),
        (saved(format="WEBP", lossless=True), RED),
        (saved(format="WEBP"), RED),
        (saved(Image.new("I;16", (120, 80), 0x8000), "PNG"), (128, 128, 128)),
        (saved(Image.new("L", (120, 80), 90)), (90, 90, 90)),
        (saved(Image.new("1", (120, 80), 1), "PNG"), (255, 255, 255)),
        (saved(exif=b"Exif\0\0II*\0\xff\xff\xff\xffjunk", icc_profile=b"junk"), RED),
    ],
    ids=lambda each: "" if isinstance(each, tuple) else opened(each).mode,
)
@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
def test_what_cameras_and_editors_save_keeps_its_colours(data, left):
    image = stored(data)
    assert (image.format, image.mode, image.size) == ("JPEG", "RGB", (120, 80))
    assert near(image.getpixel((20, 40)), left)


def test_a_colour_profile_is_applied():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    image = stored(saved(icc_profile=swapped))
    assert near(image.getpixel((20, 40)), BLUE)
    assert "icc_profile" not in image.info


@pytest.mark.parametrize(
    "data",
    [
        saved(halves((900, 600), (*RED, 255), (0, 0, 0, 0), "RGBA"), "PNG"),
        saved(halves((900, 600), (*RED, 255), (0, 0, 0, 0), "RGBA"), "WEBP"),
        saved(halves((900, 600), (90, 255), (0, 0), "LA"), "PNG"),
        saved(halves((900, 600)), "PNG", transparency=BLUE),
        saved(halves((900, 600), (*RED, 255), (0, 0, 0, 0), "RGBA").quantize(), "PNG"),
    ],
    ids=["png", "webp", "grey", "one-colour", "palette"],
)
def test_transparency_is_kept(data):
    image = stored(data)
    assert (image.format, image.size) == ("PNG", (700, 467))
    assert [image.getpixel((x, 200))[3] for x in (100, 600)] == [255, 0]


@pytest.mark.parametrize("source", [halves(), halves(mode="RGBA", right=(0, 0, 0, 0))])
def test_a_stored_picture_keeps_its_id_unless_something_was_added(source):
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Comment", "secret")
    photo, data = prepared("a.png", saved(source, "PNG", pnginfo=notes))
    assert prepared("renamed", data) == (photo, data)
    assert b"secret" not in data + prepared("a", data + b"secret")[1]


def claiming(width, height):
    data = saved(format="PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def with_scans(count):
    data = saved(progressive=True)
    return data[:-2] + data[data.rindex(b"\xff\xda") : -2] * count + data[-2:]


FRAMES = {"save_all": True, "append_images": [halves(left=BLUE)]}
REFUSED = {
    "gif": ("photo-format", saved(format="GIF")),
    "svg": ("photo-format", b"<svg xmlns='http://www.w3.org/2000/svg'/>"),
    "empty": ("photo-format", b""),
    "heic": ("photo-heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"),
    "apng": ("photo-animated", saved(format="PNG", **FRAMES)),
    "moving webp": ("photo-animated", saved(format="WEBP", **FRAMES)),
    "bomb": ("photo-too-many-pixels", claiming(60_000, 60_000)),
    "just over": ("photo-too-many-pixels", claiming(5001, 5000)),
    "thread": ("photo-too-many-pixels", claiming(1, 20_000_000)),
    "no pixels": ("photo-damaged", claiming(0, 10)),
    "cut jpeg": ("photo-damaged", saved()[:-200]),
    "cut png": ("photo-damaged", saved(format="PNG")[:-30]),
    "scans": ("photo-damaged", with_scans(100)),
    "heavy": ("photo-too-large", saved() + bytes(25 * 1024 * 1024)),
}


@pytest.mark.parametrize("name", REFUSED)
def test_anything_else_is_refused_without_being_decoded(name, monkeypatch):
    monkeypatch.setattr(Image, "open", None)
    with pytest.raises(PackError) as raised:
        prepared(name, REFUSED[name][1])
    assert [(it.code, it.sheet) for it in raised.value.problems] == [(REFUSED[name][0], name)]


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
@pytest.mark.filterwarnings("ignore")
def test_a_damaged_file_is_stored_or_refused_and_nothing_else(format):
    dice, sound, refused = random.Random(1), turned((24, 16), format), 300
    for _ in range(refused):
        data = bytearray(sound)
        for _ in range(3):
            data[dice.randrange(len(data))] = dice.randrange(256)
        with contextlib.suppress(PackError):
            result = prepared("a", bytes(data))[1]
            assert photo_formats.stored_form(result) == result
            refused -= 1
    assert 0 < refused < 300
