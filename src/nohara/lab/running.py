"""Playing a run's deals in batches, on any workers, with a journal."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from time import monotonic
from typing import NamedTuple

from nohara.core.messages import Json
from nohara.core.numbers import plain, whole_number
from nohara.core.pack import digest_of
from nohara.lab.errors import lab_error
from nohara.lab.executors import Workers
from nohara.lab.games import PlayedGame
from nohara.lab.journal import Journal, bots_digest, code_digest
from nohara.lab.recording import Recorder, Transcript
from nohara.lab.tally import Tally
from nohara.lab.workers import MAX_JOBS, hire
from nohara.play.start import checked_seed

MAX_GAMES = 100_000_000
_BATCH_SECONDS = 0.5
_SAVE_SECONDS = 1.0


class Experiment(ABC):
    """What to play and count. It is sent to the workers."""

    game: str
    bots: list[str]
    games_per_deal: int

    @abstractmethod
    def identity(self) -> Json:
        """Every setting that decides the results."""

    @abstractmethod
    def play(self, seed: int, deal: int, tally: Tally) -> list[PlayedGame] | None:
        """Returns the deal's games, if it is a kind of run that can keep records."""


class _Outcome(NamedTuple):
    """Of one batch."""

    tally: Tally
    transcripts: list[Transcript]
    seconds: float


class Progress:
    """Hears how a run goes, in games. This one ignores it all."""

    def began(self, total: int, resumed: int, seed: int) -> None: ...

    def advanced(self, games: int) -> None: ...

    def stopped(self, kept: int) -> None:
        """The run ends early, and so many games are in its journal."""


def checked_games(games: int) -> int:
    number = whole_number(games)
    if number is None or not 1 <= number <= MAX_GAMES:
        raise lab_error("bad-games", most=MAX_GAMES)
    return number


@contextmanager
def run(
    experiment: Experiment,
    deals: int,
    seed: int | None,
    jobs: int,
    scheduler: str | None,
    progress: Progress | None,
    recorder: Recorder | None = None,
) -> Iterator[Journal]:
    """Play every deal that the journal lacks, and keep it until the caller's block has ended."""
    jobs = plain(jobs)
    if type(jobs) is not int or not 1 <= jobs <= MAX_JOBS:
        raise lab_error("bad-jobs", most=MAX_JOBS)
    progress = progress or Progress()
    first_seed = checked_seed(seed)
    code = [code_digest(experiment.game), bots_digest(experiment.bots)]
    settings = {**experiment.identity(), "code": code}
    identity = {
        **settings,
        "deals": deals,
        "seed": None if seed is None else first_seed,
        "records": None if recorder is None else ascii(str(recorder.folder)),
    }
    # A fresh seed is short enough to type, and for a spreadsheet or JavaScript to keep exact.
    journal = Journal(identity, deals, first_seed % 10**12 if seed is None else first_seed)

    run_name = digest_of({**settings, "seed": journal.seed})[:8]

    def games_played() -> int:
        return (deals - journal.deals_left()) * experiment.games_per_deal

    saved_at = monotonic()
    try:
        with hire(min(jobs, max(1, journal.deals_left())), scheduler) as workers:
            progress.began(deals * experiment.games_per_deal, games_played(), journal.seed)
            for batch, outcome in _batches(experiment, journal, workers, recorder is not None):
                # Records come first, so that no game in the journal lacks its own.
                if recorder is not None:
                    for transcript in outcome.transcripts:
                        recorder.write(run_name, journal.seed, transcript)
                journal.enter(batch, outcome.tally)
                if monotonic() - saved_at >= _SAVE_SECONDS:
                    journal.save()
                    saved_at = monotonic()
                progress.advanced(len(batch) * experiment.games_per_deal)
        yield journal
    except BaseException:
        progress.stopped(games_played() if games_played() and journal.save() else 0)
        raise
    journal.discard()


def _batches(
    experiment: Experiment, journal: Journal, workers: Workers, recorded: bool
) -> Iterator[tuple[range, _Outcome]]:
    """Batches grow until they take about half a second, and shrink so that all end together."""
    waiting = journal.unplayed.copy()
    under_way: dict[Future[_Outcome], range] = {}
    size = 1
    code = code_digest(experiment.game) if workers.are_remote else None
    while waiting or under_way:
        capacity = workers.capacity()
        while waiting and len(under_way) < capacity:
            taken = max(1, min(size, sum(map(len, waiting)) // capacity))
            batch, rest = waiting[0][:taken], waiting[0][taken:]
            waiting[:1] = [rest] if rest else []
            arguments = (experiment, journal.seed, batch, code, recorded)
            under_way[workers.executor.submit(_play_batch, *arguments)] = batch
        # The timeout lets Ctrl-C through on Windows, and lets a cluster's new workers be noticed.
        for future in wait(under_way, timeout=1, return_when=FIRST_COMPLETED).done:
            batch = under_way.pop(future)
            outcome = future.result()
            size = max(
                1, int(len(batch) * _BATCH_SECONDS / max(outcome.seconds, _BATCH_SECONDS / 4))
            )
            yield batch, outcome


def _play_batch(
    experiment: Experiment, seed: int, batch: range, code: str | None, recorded: bool
) -> _Outcome:
    if code is not None and code != code_digest(experiment.game):
        raise lab_error("other-version")
    began = monotonic()
    tally = Tally()
    transcripts: list[Transcript] = []
    for deal in batch:
        games = experiment.play(seed, deal, tally)
        if recorded:
            transcripts += map(Transcript.of, games or ())
    return _Outcome(tally, transcripts, monotonic() - began)
