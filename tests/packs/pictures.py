"""Pictures and zip files for the tests, as phones and computers make them."""

import io
import zipfile

from PIL import Image

RED, BLUE = (220, 30, 30), (30, 30, 220)
ADDON = (
    "id,deck,kind,name_en,symbols,needs,photo,face\ntanuki,S,observation,Tanuki,paw,berry,{},{}\n"
)


def halves(size=(120, 80), left=RED, right=BLUE, mode="RGB"):
    image = Image.new(mode, size, left)
    image.paste(right, (size[0] // 2, 0, *size))
    return image


def saved(image=None, format="JPEG", **options):
    file = io.BytesIO()
    (image or halves()).save(file, format, **options)
    return file.getvalue()


def turned(size=(120, 80), format="JPEG", orientation=6):
    """As a phone that is held upright saves it, with where it was."""
    exif = Image.Exif()
    exif.update({0x0112: orientation, 0x010E: "secret place", 0x8825: {1: "N"}})
    return saved(halves(size), format, exif=exif, xmp=b"secret place", comment="secret place")


def opened(data):
    return Image.open(io.BytesIO(data))


def near(pixel, colour, within=12):
    return all(abs(a - b) <= within for a, b in zip(pixel, colour, strict=False))


def zipped(files, method=zipfile.ZIP_DEFLATED):
    """A name in bytes is written as it is, and is not marked as Unicode."""
    data, raw = io.BytesIO(), {}
    with zipfile.ZipFile(data, "w", method) as archive:
        for at, (name, content) in enumerate(files.items()):
            if isinstance(name, bytes):
                raw[stand_in := str(at).rjust(len(name), "@")] = name
            archive.writestr(stand_in if isinstance(name, bytes) else name, content)
    result = data.getvalue()
    for stand_in, name in raw.items():
        result = result.replace(stand_in.encode(), name)
    return result
