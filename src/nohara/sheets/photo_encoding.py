"""Decoding a user's picture and encoding it afresh, with Pillow."""

import io
from collections.abc import Mapping
from contextlib import suppress

from PIL import ExifTags, Image, ImageCms

from nohara.sheets.photo_formats import JPEG, PNG, Survey

_QUALITY = 85
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By EXIF orientation. `ImageOps.exif_transpose` also rewrites the tags, and fails on odd ones."""


def decoded(data: bytes, found: Survey, side: int) -> Image.Image:
    """A JPEG is decoded no larger than a picture with that longest side needs."""
    image = Image.open(io.BytesIO(data), formats=[found.format])
    if image.size != (found.width, found.height):
        raise ValueError("its headers disagree about its size")
    scale = side / max(image.size)
    image.draft(None, (max(1, round(image.width * scale)), max(1, round(image.height * scale))))
    image.load()
    return image


def encoded(image: Image.Image, sides: Mapping[str, int]) -> bytes:
    """Upright and in sRGB: as a PNG if any of it is transparent, and else as a JPEG."""
    turn, profile = _turn(image), image.info.get("icc_profile")
    image = _eight_bit(image)
    alpha = image.getchannel("A") if "A" in image.getbands() else None
    format = PNG if alpha and alpha.getextrema() != (255, 255) else JPEG
    image.thumbnail((sides[format], sides[format]), Image.Resampling.LANCZOS)
    result = _in_srgb(image.convert(image.mode.removesuffix("A")), profile)
    if format == PNG:
        result.putalpha(image.getchannel("A"))
    if turn is not None:
        result = result.transpose(turn)
    result.info.clear()
    file = io.BytesIO()
    result.save(file, format, quality=_QUALITY, optimize=format == JPEG)
    return file.getvalue()


def _turn(image: Image.Image) -> Image.Transpose | None:
    # Damaged metadata raises all sorts, and is no reason to refuse a picture.
    with suppress(Exception):
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _eight_bit(image: Image.Image) -> Image.Image:
    """In one of the modes L, LA, RGB, RGBA and CMYK."""
    if image.mode.startswith("I"):
        # Converting alone would make all but the darkest greys white.
        return image.point(lambda value: value / 256).convert("L")
    if image.mode in ("1", "L"):
        return image.convert("LA" if image.has_transparency_data else "L")
    if image.mode == "P" or "transparency" in image.info:
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    return image


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Phones save in Display P3, which looks dull once its profile is gone."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            given, wanted = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, given, wanted, outputMode="RGB") or image
    return image.convert("RGB")
