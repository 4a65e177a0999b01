"""The operating system's usual reasons for a failure, in the reader's language."""

import errno
import os

from nohara.text.words import Words

_KEYS = {
    os.strerror(number): key
    for number, key in {
        errno.ENOENT: "no-such-file",
        errno.EACCES: "no-permission",
        errno.EPERM: "no-permission",
        errno.EISDIR: "is-folder",
        errno.ENOTDIR: "not-folder",
        errno.EEXIST: "name-taken",
        errno.ENAMETOOLONG: "name-too-long",
        errno.ENOSPC: "disk-full",
        errno.EROFS: "read-only",
        errno.EADDRINUSE: "address-in-use",
        errno.EADDRNOTAVAIL: "foreign-address",
    }.items()
}


def system_reason(reason: object, words: Words) -> object:
    """`reason` is an `OSError.strerror`. Anything else is left as it is."""
    key = _KEYS.get(reason) if isinstance(reason, str) else None
    return words(f"error.system.{key}") if key else reason
