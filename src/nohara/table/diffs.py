"""Tells a page how its regions have changed, without sending again the lines that it has.

`static/diffs.js` is the other half.
"""

from array import array
from collections.abc import Mapping

Diff = str | list[str | list[int]]
"""A region's whole markup, or its lines: new ones, and `[start, stop]` for a run of old ones."""


class RegionDiffer:
    """Knows what one page has been sent. It keeps hashes, so the markup need not stay in memory."""

    def __init__(self) -> None:
        self._regions: dict[str, int] = {}
        self._lines: dict[str, array[int]] = {}

    def diffs(self, regions: Mapping[str, str]) -> dict[str, Diff]:
        """A diff for each region that has changed since the last call."""
        sent = self._regions.get
        return {
            name: self._diff(name, html)
            for name, html in regions.items()
            if sent(name) != hash(html)
        }

    def _diff(self, name: str, html: str) -> Diff:
        # Markup's own `split` would wrap every line.
        lines = str.split(html, "\n")
        old, new = self._lines.get(name), array("q", map(hash, lines))
        self._regions[name], self._lines[name] = hash(html), new
        if old is None or len(new) == 1:
            return html
        return _runs(old.tolist(), new.tolist(), lines)


def _runs(old: list[int], new: list[int], lines: list[str]) -> Diff:
    end = len(old)
    places = dict(zip(old, range(end), strict=True))
    diff: list[str | list[int]] = []
    run = ended = [end, end]
    for line, digest in zip(lines, new, strict=True):
        if run[1] < end and old[run[1]] == digest:
            run[1] += 1
        elif digest in places:
            diff.append(run := [places[digest], places[digest] + 1])
        else:
            diff.append(line)
            run = ended
    return diff
