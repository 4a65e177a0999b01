"""Sentences that describe a report's figures, whether they are flagged or not."""

from collections.abc import Iterator

from nohara.lab.report import Finding, Reading, Report
from nohara.text import Words


def rate_text(words: Words, reading: Reading) -> str:
    return words("lab.finding.rate", value=reading.value, low=reading.low, high=reading.high)


class Describer:
    """Each method yields a sentence if the report has the figures for it, and else nothing."""

    def __init__(self, report: Report, words: Words) -> None:
        self._report = report
        self._words = words
        self.read = report.reading

    def say(self, key: str, part: str, **readings: Reading | None) -> Iterator[Finding]:
        """`lab.finding.KEY`, with each reading as a number, and as `NAME_rate` in words."""
        words = self._words
        known = {name: reading for name, reading in readings.items() if reading}
        if len(known) == len(readings):
            rates = {f"{name}_rate": rate_text(words, reading) for name, reading in known.items()}
            values = {name: reading.value for name, reading in known.items()}
            text = words(f"lab.finding.{key}", fair=1 / self._report.players, **values, **rates)
            yield Finding(text, part)

    def turn_order(self) -> Iterator[Finding]:
        return self.say("order-plain", "order", first=self.read("order", "1", "wins"))

    def extremes(self, part: str, column: str) -> Iterator[Finding]:
        """The surest cases at either end, so that a row seen twice is not named for it."""
        words = self._words
        readings = [
            (line.name, reading)
            for line in self._report.lines(part).values()
            if (reading := line.figures[column].readings[0])
        ]
        if len(readings) > 1:
            least, low = min(readings, key=lambda each: each[1].high)
            most, high = max(readings, key=lambda each: each[1].low)
            rates = {"low": rate_text(words, low), "high": rate_text(words, high)}
            if low.value < high.value:
                text = words(f"lab.finding.{part}.range", least=least, most=most, **rates)
                yield Finding(text, part)
