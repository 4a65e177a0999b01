"""Many games with one bot in every seat, to see whether a pack is fair."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from nohara.core.messages import Json
from nohara.core.pack import Pack
from nohara.lab.errors import lab_error, require
from nohara.lab.findings import findings
from nohara.lab.games import GameSetup, seat_bots
from nohara.lab.report import Report, Setting
from nohara.lab.running import Progress, checked_games, run
from nohara.lab.saving import checked_paths, save
from nohara.lab.study import study_of
from nohara.lab.subjects import nearest_built_in
from nohara.lab.survey import Survey, totals
from nohara.lab.sweeping import Sweeper
from nohara.lab.tally import Tally
from nohara.lab.trial import Trial, player_counts, setups_for
from nohara.play import packs
from nohara.play.sources import Addons, PackSource, addon_list
from nohara.play.start import DEFAULT_PLAYERS, plan_start
from nohara.plugin import spec_of
from nohara.sheets.addons import Addon
from nohara.text import Words

Players = int | list[int] | tuple[int, ...] | range | str
"""A number, several, or `all`."""


@dataclass(frozen=True)
class Variant:
    """A pack, its add-ons and rule options. What is left out has its default."""

    pack: PackSource = None
    options: Json | None = None
    addons: Addons = ()


@dataclass(frozen=True)
class _Loaded:
    name: str | None
    pack: Pack
    base: Pack
    options: Json | None


def balance(
    game: str,
    games: int = 1000,
    *,
    players: Players = DEFAULT_PLAYERS,
    bot: str = "greedy",
    seed: int | None = None,
    pack: PackSource = None,
    addons: Addons = (),
    encoding: str | None = None,
    options: Json | None = None,
    compare: Variant | None = None,
    sweep: str | None = None,
    out: str | PathLike[str] | None = None,
    language: str = "en",
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Report:
    """Play `games` of each version at each number of players. A run that was interrupted goes on.

    `sweep` is `ID.COLUMN=LOW..HIGH`. With `out`, the report is written there as HTML, and beside
    it as JSON and CSV.
    """
    words = Words(language, spec_of(game).name)
    spec_of(game).study()  # A game without one is refused before any worker starts.
    games = checked_games(games)
    if compare and sweep is not None:
        raise lab_error("sweep-or-compare")
    variants = [Variant(pack, options, addons), *([compare] if compare else [])]
    loaded = [_load(game, each, language, encoding) for each in variants]
    counts = _counts(players, loaded)

    survey = Survey(game, bot)
    versions = [list(map(survey.add, _setups(each, counts, bool(compare)))) for each in loaded]
    tables = list(zip(*versions, strict=True))
    for table in tables if compare else ():
        survey.pair(*table)
    at = -1 if loaded[-1].pack.digest != loaded[-1].base.digest else 0
    judged = loaded[at]
    trial = Trial(survey, versions[at], judged.base)
    sweeper = None
    if sweep is not None:
        sweeper = Sweeper(sweep, survey, judged.pack, judged.base, counts, options, language)

    seat_bots([bot], 0)  # A wrong name is refused before any worker starts.
    require("scipy", "lab")
    if out is not None:
        require("matplotlib", "lab")
        checked_paths(out)

    with run(survey, games, seed, jobs, scheduler, progress) as journal:
        tally, names = journal.tally, [each.name for each in loaded]
        empty = Report(game, 0, games, bot, journal.seed, language, [], 0, {}, [])
        first, *others = (
            _filled(empty, survey, each, names, tally, len(tables)) for each in tables
        )
        report = replace(
            first,
            verdicts=trial.verdicts(tally, games, language),
            untested=trial.untested,
            sweep=sweeper.result(tally, games, language) if sweeper else None,
            others=others,
        )
        study = study_of(survey.setups[0])
        report = replace(report, findings=findings(report, study, words))
        if out is not None:
            save(report, out, judged.pack)
        return report


def _load(game: str, variant: Variant, language: str, encoding: str | None) -> _Loaded:
    """A file is read here so that its problems are told in the user's language."""
    source, addons = variant.pack, addon_list(variant.addons)
    if not addons and not isinstance(source, str | PathLike):
        pack, base = plan_start(game, pack=source).pack, None
    else:
        checked = packs.check(source, game, addons=addons, encoding=encoding)
        pack = packs.accepted(checked, source, language)
        base = checked.base if addons else None
    name = " + ".join(_name(each) for each in (source, *addons) if each is not None)
    return _Loaded(name or None, pack, base or nearest_built_in(pack), variant.options)


def _name(source: Pack | Addon | str | PathLike[str]) -> str:
    if isinstance(source, Addon):
        return source.name
    return source.digest[:8] if isinstance(source, Pack) else Path(source).resolve().name


def _counts(players: Players, loaded: Sequence[_Loaded]) -> list[int]:
    """The usual number comes first, as the report's own."""
    if isinstance(players, str):
        playable = [player_counts(each.pack, each.options) for each in loaded]
        counts = [count for count in playable[0] if count in playable[-1] and players == "all"]
    elif isinstance(players, list | tuple | range):
        counts = list(players)
    else:
        counts = [players]
    if not counts:
        raise lab_error("bad-players", given=str(players)[:80])
    return sorted(dict.fromkeys(counts), key=lambda count: count != DEFAULT_PLAYERS)


def _setups(loaded: _Loaded, counts: Sequence[int], is_compared: bool) -> list[GameSetup]:
    """Versions that are compared differ only in what was asked for."""
    changes = [] if is_compared else packs.changes(loaded.base, loaded.pack)
    return setups_for(loaded.pack, changes, counts, loaded.options)


def _filled(
    report: Report,
    survey: Survey,
    table: Sequence[int],
    names: Sequence[str | None],
    tally: Tally,
    reports: int,
) -> Report:
    """With the figures of one number of players. So many `reports` share the risk of an alarm."""
    from nohara.lab.figures import Version, analyse

    words = Words(report.language, report.game)
    setups = [survey.setups[version] for version in table]
    tallies = [totals(tally, version) for version in table]
    versions = [
        Version(own, study.sections(words), study.derived(own))
        for own, study in zip(tallies, map(study_of, setups), strict=True)
    ]
    parts, tests = analyse(versions, totals(tally, *table), setups[0].players, reports)
    return replace(
        report,
        players=setups[0].players,
        versions=[
            Setting(name, setup.pack.digest, setup.options)
            for name, setup in zip(names, setups, strict=True)
        ],
        tests=tests,
        histograms={key: [each.histogram(key) for each in tallies] for key in ("rounds", "score")},
        parts=parts,
    )
