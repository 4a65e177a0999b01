"""The ways in which a user gives a pack and its add-ons."""

from collections.abc import Sequence
from os import PathLike

from nohara.core.errors import SetupError
from nohara.core.pack import Pack
from nohara.sheets.addons import Addon

PackSource = Pack | str | PathLike[str] | None
AddonSource = Addon | str | PathLike[str]
Addons = Sequence[AddonSource] | AddonSource | None


def addon_list(addons: Addons) -> list[AddonSource]:
    """One add-on need not be in a list."""
    given = [] if addons is None else addons if isinstance(addons, list | tuple) else [addons]
    found = [each for each in given if isinstance(each, Addon | str | PathLike)]
    if len(found) < len(given):
        raise SetupError("add-ons are given as a list of paths")
    return found
