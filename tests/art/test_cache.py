from jinja2 import BaseLoader
from markupsafe import Markup

from nohara.table.cache import Fragments, fingerprint
from nohara.table.templating import Templates


def test_data_that_is_drawn_differently_has_different_fingerprints():
    alike = [1, 1.0, True, "1", Markup("1"), [1], (1,), {"a": "<"}, {"a": Markup("<")}]
    assert len(set(map(fingerprint, alike))) == len(alike)


def test_a_full_memory_keeps_what_is_in_use_and_forgets_the_rest():
    fragments, drawn = Fragments(room=5000), []

    def draw(name):
        drawn.append(name)
        return name * 1000

    for name in "abacadaeafagahaiajakalamanab":
        assert fragments.recall(name, draw, name) == name * 1000
    assert (drawn.count("a"), drawn.count("b")) == (1, 2)


def test_templates_escape_text_once_in_macros_and_loops():
    source = "{% macro b(x) %}<b>{{ x }}</b>{% endmacro %}{% for x in xs %}{{ b(x) }}{% endfor %}"
    html = Templates(BaseLoader()).from_string(source).render(xs=["<'", Markup("<i>"), 3])
    assert html == "<b>&lt;&#39;</b><b><i></b><b>3</b>"
