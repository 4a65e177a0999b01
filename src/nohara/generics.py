"""Type variables for the classes that read one game's views. Shared code gets the defaults."""

from typing_extensions import TypeVar

from nohara.core.views import Preview, View

V = TypeVar("V", bound=View, default=View)
P = TypeVar("P", bound=Preview, default=Preview)
