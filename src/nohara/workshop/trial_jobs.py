"""What a worker does for the test of a pack: a moment's games, and the verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass

from nohara.core.pack import Pack
from nohara.lab.survey import Survey
from nohara.lab.tally import Tally
from nohara.lab.trial import Trial, setups_for
from nohara.lab.verdicts import Verdict
from nohara.play import packs
from nohara.text import LANGUAGES

BOT = "greedy"


@dataclass(frozen=True)
class Plan:
    survey: Survey
    trial: Trial


def plan(pack: Pack, base: Pack, counts: Sequence[int]) -> Plan:
    survey = Survey(pack.game, BOT, only_effects=True)
    setups = setups_for(pack, packs.changes(base, pack), counts, None)
    return Plan(survey, Trial(survey, list(map(survey.add, setups)), base))


def play(survey: Survey, seed: int, deals: range) -> Tally:
    tally = Tally()
    for deal in deals:
        survey.play(seed, deal, tally)
    return tally


def judge(trial: Trial, tally: Tally, games: int) -> dict[str, list[Verdict]]:
    """By language."""
    return {language: trial.verdicts(tally, games, language) for language in LANGUAGES}
