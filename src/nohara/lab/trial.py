"""`Trial`: the test of what is new or changed in a pack. It needs neither SciPy nor NumPy."""

from collections.abc import Sequence
from dataclasses import replace

from nohara.core.errors import SetupError
from nohara.core.messages import Json
from nohara.core.pack import Pack
from nohara.lab import effects
from nohara.lab.effects import Effect, Outcome
from nohara.lab.games import GameSetup
from nohara.lab.report import FALSE_ALARMS
from nohara.lab.study import study_of
from nohara.lab.subjects import Results, Subject, alters_play, name_of
from nohara.lab.survey import Survey, totals
from nohara.lab.tally import Tally
from nohara.lab.verdicts import OUTCOMES, Component, Size, Verdict
from nohara.play import packs
from nohara.plugin import rules_of, spec_of
from nohara.sheets.addons import Change
from nohara.text import Words, capitalised

_MAIN_SHARE = 0.8
"""Of a subject's risk, for its main measure over all the games. Its other tests share the rest."""
_MOST_NAMES = 3


def player_counts(pack: Pack, options: Json | None = None) -> list[int]:
    """Every number of players for which the pack and options will do."""
    rules = rules_of(pack.game)
    counts, refusals = [], []
    for count in rules.player_counts:
        try:
            rules.checked_options(pack, count, options or {})
            counts.append(count)
        except SetupError as refusal:
            refusals.append(refusal)
    if not counts:
        raise refusals[0]
    return counts


def setups_for(
    pack: Pack, changes: Sequence[Change], counts: Sequence[int], options: Json | None
) -> list[GameSetup]:
    """With any options that the changes need to come into play."""
    altering = [change for change in changes if alters_play(pack.game, change)]
    options = spec_of(pack.game).study().options_for(altering) | (options or {})
    return [GameSetup.checked(pack.game, count, pack, options) for count in counts]


class Trial:
    """`versions` are the survey's versions of the pack, one for each number of players.

    Any other games that the verdicts need are added to the survey. With `only`, just the subject
    that holds this change is judged, whether the base has it or not.
    """

    def __init__(
        self, survey: Survey, versions: Sequence[int], base: Pack, only: Change | None = None
    ) -> None:
        self._game = survey.game
        self._versions = versions
        self._studies = [study_of(survey.setups[version]) for version in versions]
        changes = packs.changes(base, self._studies[0].setup.pack)
        tested = [
            change
            for change in changes
            if alters_play(self._game, change) and any(s.is_in_play(change) for s in self._studies)
        ]
        self.untested = len(changes) - len(tested)
        self._changed = frozenset((each.sheet, each.key) for each in tested)
        self.subjects = self._studies[0].subjects([only] if only else tested)
        self._bases: dict[int, int] = {}
        if self.subjects:
            survey.judged.update(versions)
        if any(subject.needs_base for subject in self.subjects):
            for version, study in zip(versions, self._studies, strict=True):
                players, options = study.setup.players, study.options_of_base(base)
                beneath = survey.include(GameSetup.checked(self._game, players, base, options))
                survey.judged.add(beneath)
                survey.pair(beneath, version)
                self._bases[version] = beneath

    def verdicts(self, tally: Tally, games: int, language: str, rivals: int = 1) -> list[Verdict]:
        """The alarms first. `games` is of each version; `rivals` trials share the risk."""
        risk = FALSE_ALARMS / max(1, len(self.subjects)) / rivals
        results = [self._results(tally, version) for version in self._versions]
        found = [self._verdict(each, results, games, risk, language) for each in self.subjects]
        return sorted(found, key=lambda each: (OUTCOMES.index(each.outcome), -each.severity()))

    def _results(self, tally: Tally, version: int) -> Results:
        beneath = self._bases.get(version, version)
        own, base = totals(tally, version), totals(tally, beneath)
        return Results(own, base, totals(tally, beneath, version), self._changed)

    def _measured(self, subject: Subject, results: list[Results]) -> dict[str, dict[int, Effect]]:
        """By measure, the main one first, and then by number of players."""
        measured: dict[str, dict[int, Effect]] = {}
        for study, own in zip(self._studies, results, strict=True):
            for effect in study.effects(subject, own):
                measured.setdefault(effect.measure, {})[study.setup.players] = effect
        return dict(
            sorted(measured.items(), key=lambda it: not next(iter(it[1].values())).may_clear)
        )

    def _verdict(
        self, subject: Subject, results: list[Results], games: int, risk: float, language: str
    ) -> Verdict:
        components = [_component(self._game, each, language) for each in subject.changes]
        name = subject.name.in_language(language) if subject.name else _joint(components, language)
        unseen = Verdict(subject.part, subject.id, name, components, "open")
        measured = self._measured(subject, results)
        if not measured:
            return unseen
        tests = _tests(measured, risk)
        outcomes = [effect.outcome(share) for effect, _, share in tests]
        outcome, at = _overall(outcomes, len(measured))
        effect, players, _ = tests[at]
        if outcome in ("fair", "open") and not effect.may_clear:
            return unseen
        growths = [
            each.growth_needed(share)
            for (each, count, share), own in zip(tests, outcomes, strict=True)
            if own == outcome == "open" and count is None
        ]
        by_players = measured[effect.measure] if len(self._versions) > 1 else {}
        return replace(
            unseen,
            outcome=outcome,
            effect=Size.of(effect, players),
            by_players=[Size.of(each, count) for count, each in by_players.items()],
            more_games=effects.more_games(games, max(growths)) if growths else None,
        )


def _tests(
    measured: dict[str, dict[int, Effect]], risk: float
) -> list[tuple[Effect, int | None, float]]:
    """Each measure over all the games, and then at each number of players; each with its risk."""
    tests: list[tuple[Effect, int | None]] = [
        (effects.pooled(list(each.values())), None) for each in measured.values()
    ]
    for by_players in measured.values():
        if len(by_players) > 1:
            tests += [(effect, count) for count, effect in by_players.items()]
    others = len(tests) - 1
    main = risk * _MAIN_SHARE if others else risk
    return [(*test, (risk - main) / others if at else main) for at, test in enumerate(tests)]


def _overall(outcomes: list[Outcome], measures: int) -> tuple[Outcome, int]:
    """Any alarm decides, and fair needs every measure. Also which test to show."""
    for at, outcome in enumerate(outcomes):
        if outcome in ("strong", "weak"):
            return outcome, at
    return ("open" if "open" in outcomes[:measures] else "fair"), 0


def _component(game: str, change: Change, language: str) -> Component:
    name = name_of(game, change, language)
    return Component(change.sheet, change.key, name, change.is_new)


def _joint(components: list[Component], language: str) -> str:
    words, names = Words(language), [each.name for each in components]
    if len(names) > _MOST_NAMES:
        names[_MOST_NAMES - 1 :] = [words("lab.verdict.others", count=len(names) - _MOST_NAMES + 1)]
    return capitalised(words.join(names))
