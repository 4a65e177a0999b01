"""The games behind the interfaces of PettingZoo, Gymnasium and OpenSpiel."""

from importlib import import_module
from types import ModuleType

_MODULES = ("gymnasium", "observations", "openspiel", "pettingzoo")


def __getattr__(name: str) -> ModuleType:
    # Each needs optional packages, so it is imported on first use.
    if name in _MODULES:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(_MODULES)
