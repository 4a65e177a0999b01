"""What preparing an owner's picture costs, in CPU time, and how much room it then takes."""

import io
import time

from PIL import Image

from nohara.sheets.photos import prepared

_RUNS = 3


def photograph(size: tuple[int, int], format: str) -> bytes:
    """Shapes with a camera's grain, which is what costs time and room."""
    grain = Image.effect_noise(size, 40)
    shapes = Image.effect_noise((150, 200), 80).resize(size, Image.Resampling.BICUBIC)
    mixed = Image.blend(shapes, grain, 0.2)
    file = io.BytesIO()
    Image.merge("RGB", (mixed, shapes, mixed)).save(file, format, quality=90, compress_level=1)
    return file.getvalue()


def measure(name: str, data: bytes) -> bytes:
    seconds = []
    for _ in range(_RUNS):
        start = time.process_time()
        stored = prepared(name, data)[1]
        seconds.append(time.process_time() - start)
    print(
        f"{name}: {len(data) // 1024} kB to {len(stored) // 1024} kB, {min(seconds) * 1e3:.0f} ms"
    )
    return stored


if __name__ == "__main__":
    exported = measure("JPEG, 12 megapixels", photograph((3024, 4032), "JPEG"))
    measure("PNG, 3 megapixels", photograph((1500, 2000), "PNG"))
    measure("From an export", exported)
