"""Bots against each other, with each deal played in every rotation of the seats."""

from collections.abc import Sequence
from dataclasses import dataclass
from os import PathLike

from nohara.core.messages import Json
from nohara.core.state import AT_ROUND_LIMIT
from nohara.lab import intervals
from nohara.lab.games import (
    WIN,
    GameSetup,
    PlayedGame,
    loaded,
    result_of,
    seat_bots,
    share_of_win,
)
from nohara.lab.recording import Recorder
from nohara.lab.running import Experiment, Progress, checked_games, run
from nohara.lab.tally import Tally
from nohara.play.sources import Addons, PackSource


@dataclass(frozen=True)
class Standing:
    name: str
    win_rate: float
    ci95: tuple[float, float]
    mean_score: float


@dataclass(frozen=True)
class Match:
    games: int
    median_rounds: float
    round_limit_share: float
    bots: list[Standing]
    """In the order given."""
    seed: int
    round_limit_ci95: tuple[float, float]
    rover_mean_score: float | None
    """The mean score of the game's automa, where there is one. Programs know it by this name."""


class _Rotations(Experiment):
    def __init__(self, setup: GameSetup, bots: list[str]) -> None:
        self.setup = setup
        self.game = setup.game
        self.bots = bots
        self.games_per_deal = setup.players

    def identity(self) -> Json:
        return {"match": self.setup.identity(), "bots": self.bots}

    def play(self, seed: int, deal: int, tally: Tally) -> list[PlayedGame]:
        seats = self.setup.players
        wins, scores, cut_short = [0] * seats, [0] * seats, 0
        games = []
        for turn in range(seats):
            order = [(seat + turn) % seats for seat in range(seats)]
            games.append(self.setup.play(seed, deal, turn, [self.bots[each] for each in order]))
            state = games[-1].state
            result = result_of(state)
            for seat, each in enumerate(order):
                wins[each] += share_of_win(result, seat)
                scores[each] += result.scores[seat]
            cut_short += result.reason == AT_ROUND_LIMIT
            tally.count("rounds", state.round)
            if len(result.scores) > seats:
                tally.add("automa", result.scores[seats])
        tally.add("round-limit", cut_short, seats)
        for each in range(seats):
            tally.add(f"wins {each}", wins[each], WIN * seats)
            tally.add(f"score {each}", scores[each], seats)
        return games


def match(
    game: str,
    bots: Sequence[str],
    games: int = 100,
    *,
    seed: int | None = None,
    pack: PackSource = None,
    addons: Addons = (),
    encoding: str | None = None,
    options: Json | None = None,
    records: str | PathLike[str] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Match:
    """Play `games`, rounded up to whole rotations. A run that was interrupted goes on."""
    names = [bots] if isinstance(bots, str) else list(bots)
    setup = GameSetup.checked(game, len(names), loaded(game, pack, "en", encoding, addons), options)
    seat_bots(names, 0)  # A wrong name is refused before any worker starts.
    deals = -(-checked_games(games) // len(names))
    recorder = None if records is None else Recorder(records, setup, names)
    with run(_Rotations(setup, names), deals, seed, jobs, scheduler, progress, recorder) as journal:
        return _summary(names, deals * len(names), journal.seed, journal.tally)


def _summary(names: list[str], games: int, seed: int, tally: Tally) -> Match:
    standings = []
    for each, name in enumerate(names):
        wins = intervals.rate(tally.sums(f"wins {each}"))
        score = tally.sums(f"score {each}").y / games
        standings.append(Standing(name, wins.value, (wins.low, wins.high), score))
    automa = tally.sums("automa")
    limit = intervals.rate(tally.sums("round-limit"))
    return Match(
        games=games,
        median_rounds=intervals.median(tally.histogram("rounds")).value,
        round_limit_share=limit.value,
        bots=standings,
        seed=seed,
        round_limit_ci95=(limit.low, limit.high),
        rover_mean_score=automa.y / games if automa.n else None,
    )
