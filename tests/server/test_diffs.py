import random

from markupsafe import Markup

from nohara.table.diffs import RegionDiffer
from tests.server.clients import edited


def test_only_new_lines_are_sent():
    editor = RegionDiffer()
    first = {"log": Markup("<ol>\na\nb\nc\n</ol>"), "ask": "yours"}
    assert editor.diffs(first) == first
    assert editor.diffs(first) == {}
    later = first | {"log": Markup("<ol>\nb\nc\nd\n</ol>")}
    assert editor.diffs(later) == {"log": [[0, 1], [2, 4], "d", [4, 5]]}


def test_a_single_line_is_sent_whole():
    editor = RegionDiffer()
    editor.diffs({"state": "a\nb"})
    assert editor.diffs({"state": "a"}) == {"state": "a"}


def test_edits_applied_in_order_give_the_markup():
    editor, rng, shown = RegionDiffer(), random.Random(0), ""
    for _ in range(2000):
        lines = rng.choices(["", "a", "b", "c", "野\r", "\u2028", "🦕"], k=rng.randrange(9))
        markup = "\n".join(lines)
        for edit in editor.diffs({"region": markup}).values():
            shown = edited(shown, edit)
        assert shown == markup
