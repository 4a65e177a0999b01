"""`Survey`: the games of a balance report."""

from nohara.core.messages import Json
from nohara.lab.games import GameSetup, derived_seed, seat_bots
from nohara.lab.running import Experiment
from nohara.lab.study import EFFECT, study_of
from nohara.lab.tally import Tally


class Survey(Experiment):
    """Each seed is played once in each version, by bots with the same seeds.

    A version is known by its index in `setups`.
    """

    def __init__(self, game: str, bot: str, only_effects: bool = False) -> None:
        self.game = game
        self.bots = [bot]
        self.setups: list[GameSetup] = []
        self.games_per_deal = 0
        self.judged: set[int] = set()
        """The versions in which components' effects are measured."""
        self._pairs: set[tuple[int, int]] = set()
        self._prefix = EFFECT if only_effects else ""

    def add(self, setup: GameSetup) -> int:
        self.setups.append(setup)
        self.games_per_deal = len(self.setups)
        return len(self.setups) - 1

    def include(self, setup: GameSetup) -> int:
        """Add a version unless it is played already."""
        known = [each.identity() for each in self.setups]
        return known.index(setup.identity()) if setup.identity() in known else self.add(setup)

    def pair(self, first: int, second: int) -> None:
        self._pairs.add((first, second))

    def identity(self) -> Json:
        return {
            "balance": [setup.identity() for setup in self.setups],
            "bots": self.bots,
            "judged": sorted(self.judged),
            "pairs": sorted(self._pairs),
        }

    def play(self, seed: int, deal: int, tally: Tally) -> None:
        samples = []
        for version, setup in enumerate(self.setups):
            seated = seat_bots(self.bots * setup.players, derived_seed(seed, "bots", deal))
            study = study_of(setup, is_judging=version in self.judged)
            sample = study.observe(setup.deal(seed, deal, []), seated)
            ratios = {key: at for key, at in sample.ratios.items() if key.startswith(self._prefix)}
            own = totals(tally, version)
            for key, (y, x) in ratios.items():
                own.add(key, y, x)
            for key, value in sample.counts:
                own.count(key, value)
            samples.append(ratios)
        for first, second in self._pairs:
            paired = totals(tally, first, second)
            for key in samples[first].keys() & samples[second].keys():
                paired.add_pair(key, samples[first][key], samples[second][key])


def totals(tally: Tally, *versions: int) -> Tally:
    """Of one version, or of a pair."""
    return tally.part(" ".join(map(str, versions)))
