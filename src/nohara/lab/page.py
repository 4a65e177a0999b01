"""A report as one HTML page that needs no other file."""

import json
from functools import partial

from jinja2 import PackageLoader
from markupsafe import Markup

from nohara.lab import charts
from nohara.lab.findings import column_name
from nohara.lab.report import FALSE_ALARMS, FORMAT, VERSIONS, Part, Report, Setting, tolerance
from nohara.table.templating import Templates
from nohara.text import Words


def render(report: Report) -> str:
    words = Words(report.language, report.game)
    template = Templates(PackageLoader("nohara.lab")).get_template("report.html")
    return template.render(
        report=report,
        words=words,
        column_name=partial(column_name, words),
        charts={part.id: _charts(report, part, words) for part in report.parts},
        settings=[_described(setting, words) for setting in report.versions],
        letters=VERSIONS,
        format=FORMAT,
        false_alarms=FALSE_ALARMS,
        tolerance=tolerance(report.players) * 100,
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
