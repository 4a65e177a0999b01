"""Verdicts in words. The page, the terminal and the JSON all take theirs from here."""

from collections import Counter
from collections.abc import Iterator, Sequence

from nohara.lab.report import Finding
from nohara.lab.verdicts import OUTCOMES, Size, Sweep, Verdict
from nohara.text import Words

CHANGES = "changes"
SWEEP = "sweep"
"""The parts of the findings that are made here."""

_MOST_LISTED = 30
"""Past so many verdicts, only the alarms get a sentence each."""


def signed(number: float) -> str:
    text = f"{number:+.1f}"
    return text.replace("-", "−") if float(text) else text[1:]


class VerdictWords:
    def __init__(self, words: Words) -> None:
        self._words = words

    def headline(self, verdicts: Sequence[Verdict]) -> str:
        counts = Counter(each.outcome for each in verdicts)
        told = [
            self._words(f"lab.verdict.count.{o}", count=counts[o]) for o in OUTCOMES if counts[o]
        ]
        return self._words("lab.verdict.headline", counts=self._words("pack.comma").join(told))

    def label(self, verdict: Verdict) -> str:
        if verdict.outcome != "open":
            return self._words(self._key(verdict, "label"))
        if verdict.more_games is None:
            return self._words("lab.verdict.label.unseen")
        return self._words("lab.verdict.label.open", count=verdict.more_games)

    def effect(self, verdict: Verdict) -> str:
        size = verdict.effect
        if size is None:
            return self._words("lab.verdict.no-effect")
        text = self._words(f"lab.effect.{size.measure}.text", **_figures(size))
        if size.players is None:
            return text
        return self._words("lab.verdict.with-players", count=size.players, text=text)

    def brief(self, size: Size) -> str:
        """The effect at one number of players."""
        text = self._words(f"lab.effect.{size.measure}.brief", **_figures(size))
        return self._words("lab.verdict.at-players", count=size.players, text=text)

    def notes(self, verdicts: Sequence[Verdict]) -> list[str]:
        """What the figures mean, once for each measure."""
        measures = dict.fromkeys(each.effect.measure for each in verdicts if each.effect)
        return [self._words(f"lab.effect.{measure}.note") for measure in measures]

    def untested(self, count: int) -> str:
        return self._words("lab.verdict.untested", count=count)

    def advice(self, sweep: Sweep) -> str:
        cell = f"{sweep.id}.{sweep.column}"
        if sweep.recommended is None:
            low, high = sweep.steps[0].value, sweep.steps[-1].value
            return self._words("lab.sweep.none", cell=cell, low=low, high=high)
        (best,) = (step.verdict for step in sweep.steps if step.value == sweep.recommended)
        key = "lab.sweep.best" if best.outcome == "fair" else "lab.sweep.likely"
        return self._words(key, cell=cell, value=sweep.recommended)

    def findings(
        self, verdicts: Sequence[Verdict], untested: int, sweep: Sweep | None
    ) -> Iterator[Finding]:
        if sweep:
            yield Finding(self.advice(sweep), SWEEP)
            for step in sweep.steps:
                name = f"{sweep.column}={step.value}"
                yield Finding(self._sentence(step.verdict, name), SWEEP)
        is_long = len(verdicts) > _MOST_LISTED
        for verdict in verdicts:
            if verdict.is_alarm or not is_long:
                yield Finding(self._sentence(verdict, verdict.name), CHANGES, verdict.is_alarm)
        if is_long:
            yield Finding(self.headline(verdicts), CHANGES)
        if untested:
            yield Finding(self.untested(untested), CHANGES)
        swept = [step.verdict for step in sweep.steps] if sweep else []
        yield from (Finding(note, CHANGES) for note in self.notes([*verdicts, *swept]))

    def _sentence(self, verdict: Verdict, name: str) -> str:
        if verdict.effect is None:
            return self._words("lab.verdict.sentence.unseen", name=name)
        key, effect = self._key(verdict, "sentence"), self.effect(verdict)
        return self._words(key, name=name, effect=effect, count=verdict.more_games)

    def _key(self, verdict: Verdict, form: str) -> str:
        special = f"lab.verdict.{verdict.part}.{form}.{verdict.outcome}"
        return special if special in self._words else f"lab.verdict.{form}.{verdict.outcome}"


def _figures(size: Size) -> dict[str, object]:
    """The difference as text with its sign, and the measure itself as numbers."""
    return {
        "change": signed(size.value),
        "low": signed(size.low),
        "high": signed(size.high),
        "own": size.usual + size.value,
        "least": max(0.0, size.usual + size.low),
        "most": size.usual + size.high,
        "most_share": min(1.0, size.usual + size.high),
        "usual": size.usual,
    }
