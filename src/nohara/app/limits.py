"""The app's limits. With a single user, they guard only the device's memory."""

from nohara.live.limits import Limits, Rate

MAX_IMPORT_BYTES = 160 * 1024 * 1024
PHOTO_MEGABYTES = 90
"""So that the file of all games, which holds them in Base64, can be imported again."""

_ANY_RATE = Rate(1_000_000, 1_000_000)
LIMITS = Limits(
    requests=_ANY_RATE,
    new_tables=_ANY_RATE,
    uploads=_ANY_RATE,
    edits=_ANY_RATE,
    photo_uploads=_ANY_RATE,
)
