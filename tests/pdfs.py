"""Reads a PDF as a printer would, with Poppler."""

import io
import re
import subprocess
from itertools import groupby

from PIL import Image

DOTS_PER_MILLIMETRE = 10


def _poppler(*command):
    return subprocess.run(command, capture_output=True, check=True)


def page_sizes(path):
    """Each page's, in millimetres."""
    done = _poppler("pdfinfo", "-l", "999", path)
    assert not done.stderr, "Poppler had to repair it"
    found = re.findall(rb"Page +\d+ size: +([\d.]+) x ([\d.]+)", done.stdout)
    return [tuple(float(points) * 25.4 / 72 for points in size) for size in found]


def text(path):
    return _poppler("pdftotext", path, "-").stdout.decode()


class Page:
    """All lengths are in millimetres."""

    def __init__(self, path, number):
        options = ["-r", str(DOTS_PER_MILLIMETRE * 25.4), "-f", str(number), "-l", str(number)]
        self.image = Image.open(io.BytesIO(_poppler("pdftoppm", *options, path).stdout))

    def colour(self, x, y):
        return self.image.getpixel((round(x * DOTS_PER_MILLIMETRE), round(y * DOTS_PER_MILLIMETRE)))

    def marks(self, *, x=None, y=None):
        """Where dark lines cross the page's vertical line at `x`, or its horizontal one at `y`."""
        steps = [at / DOTS_PER_MILLIMETRE for at in range(self.image.size[y is None] - 1)]
        dark = {at: sum(self.colour(x or at, y or at)) < 450 for at in steps}
        runs = [list(run) for is_dark, run in groupby(steps, dark.get) if is_dark]
        return [sum(run) / len(run) for run in runs]
