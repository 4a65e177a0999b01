"""A report as one HTML page that needs no other file."""

import json
from functools import partial

from markupsafe import Markup

from nohara.art.icons import INTERFACE
from nohara.core.pack import Pack
from nohara.lab import charts
from nohara.lab.findings import column_name
from nohara.lab.report import FALSE_ALARMS, FORMAT, VERSIONS, Part, Report, Setting, tolerance
from nohara.lab.verdict_page import render_sweep, render_verdicts, templates
from nohara.lab.verdict_words import CHANGES, SWEEP, VerdictWords
from nohara.plugin import spec_of
from nohara.table.assets import STATIC_DIR
from nohara.table.editing import editing
from nohara.table.markup import icon_sheet
from nohara.text import Words


def render(report: Report, pack: Pack) -> str:
    """`pack` is the one whose components have verdicts."""
    words, spec, sweep = Words(report.language, report.game), spec_of(report.game), report.sweep
    has_faces = bool(report.verdicts or sweep)
    own_styles = editing(report.game, report.language).stylesheets if has_faces else ()
    styles = [STATIC_DIR / "base.css", STATIC_DIR / "verdicts.css"]
    styles += [spec.static / name for name in own_styles]
    has_changes = report.verdicts or report.untested
    say = VerdictWords(words)
    swept = say.notes([step.verdict for step in sweep.steps]) if sweep else []
    return (
        templates()
        .get_template("report.html")
        .render(
            report=report,
            words=words,
            column_name=partial(column_name, words),
            charts=partial(_charts, words=words),
            settings=[_described(setting, words) for setting in report.versions],
            styles=[Markup(file.read_text(encoding="utf-8")) for file in styles],
            icons=icon_sheet(INTERFACE | spec.icons()) if has_faces and spec.icons else "",
            changes=has_changes and render_verdicts(pack, words, report.verdicts, report.untested),
            sweep=sweep and render_sweep(pack, words, sweep),
            sweep_notes=[note for note in swept if note not in say.notes(report.verdicts)],
            findings=[each for each in report.findings if each.part not in (CHANGES, SWEEP)],
            letters=VERSIONS,
            format=FORMAT,
            false_alarms=FALSE_ALARMS,
            tolerance=tolerance(report.players) * 100,
        )
    )


def _described(setting: Setting, words: Words) -> str:
    options = [
        name if value is True else f"{name}={json.dumps(value, ensure_ascii=False)}"
        for name, value in setting.options.items()
        if (any(value) if isinstance(value, list) else value)
    ]
    pack = f"{setting.pack or words('lab.page.default')} ({setting.digest[:8]})"
    return " · ".join([pack, *options])


def _charts(report: Report, part: Part, words: Words) -> list[tuple[str, Markup]]:
    """Each with its description. The table beside it has the same figures."""
    columns = list(part.lines[0].figures)
    band = tolerance(report.players)
    drawn = {}
    if part.id == "summary":
        for key, versions in report.histograms.items():
            if len({value for counts in versions for value in counts}) > 1:
                label = words(f"lab.histogram.{key}")
                drawn[label] = charts.histogram(key, versions, label)
    elif part.chart == "intervals":
        label = column_name(words, part.id, columns[0])
        drawn[label] = charts.intervals(part, columns[0], label, band)
    elif part.chart == "scatter":
        labels = [column_name(words, part.id, column) for column in columns[-2:]]
        drawn[words.join(labels)] = charts.scatter(part, columns[-2:], labels, band)
    return [(words("lab.page.chart", name=label), Markup(svg)) for label, svg in drawn.items()]
