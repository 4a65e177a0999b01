"""Self-play for the model of winning chances, and how well the model foretells it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import fmean

from nohara.bots import bot
from nohara.core.rng import seeded
from nohara.core.state import State, shares_of
from nohara.lab.review.chances import winning_chances
from nohara.play.start import plan_start
from nohara.plugin import rules_of

# People differ in strength, so the bots do.
_BOTS = ("easy", "normal", "casual:style=fitted,noise=1", "casual:style=fitted")
_BANDS = 10


@dataclass(frozen=True)
class Played:
    turns: list[State]
    """The start of each."""
    shares: list[float]
    """Each contender's share of the win."""


@dataclass(frozen=True)
class Band:
    """The forecasts that fell within one tenth of the scale."""

    forecasts: int
    foretold: float
    won: float


@dataclass(frozen=True)
class Calibration:
    gains: list[float]
    """For each third of a game, the share by which the Brier score beats equal chances."""
    bands: list[Band]


def self_play(game: str, seeds: Iterable[int]) -> Iterator[Played]:
    """One game for each seed, at every player count in turn."""
    counts = rules_of(game).player_counts
    for seed in seeds:
        rng = seeded(seed)
        state = plan_start(game, counts[seed % len(counts)], seed).state()
        bots = [bot(_BOTS[rng.below(len(_BOTS))], rng.seed()) for _ in range(state.players)]
        turns: list[State] = []
        while (result := state.result()) is None:
            if not turns or turns[-1].turns != state.turns:
                turns.append(state.clone())
            state.apply(bots[state.mover].choose(state))
        yield Played(turns, shares_of(result))


def calibrate(games: Iterable[Played]) -> Calibration:
    errors, blind_errors = [0.0] * 3, [0.0] * 3
    bands: list[list[tuple[float, float]]] = [[] for _ in range(_BANDS)]
    for played in games:
        shares, length = played.shares, len(played.turns)
        for index, state in enumerate(played.turns):
            third = 3 * index // length
            for chance, share in zip(winning_chances(state), shares, strict=True):
                # Each game counts once, however long it is.
                errors[third] += (chance - share) ** 2 / length
                blind_errors[third] += (1 / len(shares) - share) ** 2 / length
                bands[min(int(chance * _BANDS), _BANDS - 1)].append((chance, share))
    return Calibration(
        [1 - error / blind for error, blind in zip(errors, blind_errors, strict=True)],
        [Band(len(band), *map(fmean, zip(*band, strict=True))) for band in bands if band],
    )
