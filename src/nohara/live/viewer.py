"""Who is looking at a table, in terms that any transport can supply."""

from typing import Protocol

from nohara.live.service import LiveService
from nohara.live.table import Caller
from nohara.text import Words


class Viewer(Protocol):
    @property
    def live(self) -> LiveService: ...

    @property
    def caller(self) -> Caller: ...

    @property
    def words(self) -> Words: ...

    def link(self, path: str) -> str:
        """An address to give to somebody else."""
