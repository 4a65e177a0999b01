"""Whether a Herbivores pack meets the targets that the default one was tuned to.

    scripts/run benchmarks/herbivores_pack.py [--bot BOT] [--pack PATH] [--games N] [--seed N]

One bot plays every seat, with species drawn at random. The exit status is 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import median

from nohara.core.messages import Event
from nohara.games.herbivores.engine.position import Position
from nohara.lab.games import GameSetup, derived_seed, play_out, seat_bots
from nohara.lab.intervals import rate
from nohara.lab.tally import Sums

LEAST_FOR_A_DEFENCE = 0.15
MOST_HITS = 0.55
MOST_FROM_FAIR = 0.2
ROUNDS = (14, 22)

HIT = "attack-hit"
ENDINGS = {
    "attack-hidden": "camouflage",
    "attack-too-heavy": "weight",
    "attack-repelled": "the roll",
    HIT: "a hit",
}


class Counts:
    def __init__(self) -> None:
        self.endings: dict[str, Counter[str]] = defaultdict(Counter)
        """How each species' encounters ended."""
        self.shares: dict[tuple[int, str], list[float]] = defaultdict(list)
        """Each species' share of the win in each of its games, by the number of players."""
        self.fatal_walks = 0
        self.games = 0

    def add(self, state: Position, events: list[Event]) -> None:
        species, result = [herd.species.id for herd in state.herds], state.result()
        assert result is not None
        self.games += 1
        for seat, name in enumerate(species):
            self.shares[state.players, name].append((seat in result.winners) / len(result.winners))
        has_walked = False
        for event in events:
            if event.code in ENDINGS:
                self.endings[species[event.values["seat"]]][event.code] += 1
            elif event.code in ("walked", "migrated", "turn-ended"):
                has_walked = event.code == "walked"
            elif event.code == "died" and event.values["cause"] == "attack":
                self.fatal_walks += has_walked


def games(
    bot: str, pack: str | None, players: int, number: int, seed: int
) -> Iterator[tuple[Position, list[Event]]]:
    setup = GameSetup.checked("herbivores", players, pack, None)
    for deal in range(number):
        events: list[Event] = []
        state = setup.deal(seed, deal, events)
        play_out(state, seat_bots([bot] * players, derived_seed(seed, "bots", deal)))
        assert isinstance(state, Position)
        yield state, events


def verdict(label: str, figure: str, is_met: bool) -> bool:
    print(f"  {label:<18}{figure}{'' if is_met else '  MISSED'}")
    return is_met


def encounters(counts: Counts) -> Iterator[bool]:
    overall = sum(counts.endings.values(), Counter[str]())
    print(f"{overall.total()} encounters; each defence settles at least {LEAST_FOR_A_DEFENCE:.0%}")
    for code, label in ENDINGS.items():
        share = overall[code] / max(1, overall.total())
        yield verdict(label, f"{share:.1%}", code == HIT or share >= LEAST_FOR_A_DEFENCE)
    print(f"No species is hit in over {MOST_HITS:.0%} of its own")
    for name, own in sorted(counts.endings.items()):
        share = own[HIT] / own.total()
        yield verdict(name, f"{share:.1%} of {own.total()}", share <= MOST_HITS)
    print(f"Fatal walks: {counts.fatal_walks} in {counts.games} games")


def win_rates(counts: Counts, players: int) -> Iterator[bool]:
    low, high = (1 - MOST_FROM_FAIR) / players, (1 + MOST_FROM_FAIR) / players
    print(f"Wins with {players} players, within {low:.1%} to {high:.1%}")
    for (seated, name), shares in sorted(counts.shares.items()):
        if seated == players:
            found = rate(_sums(shares))
            figure = f"{found.value:.1%} ({found.low:.1%} to {found.high:.1%})"
            yield verdict(name, figure, low <= found.value <= high)


def _sums(shares: list[float]) -> Sums:
    """In twelfths, which any number of winners can share."""
    won, n = [round(12 * share) for share in shares], len(shares)
    return Sums(n, sum(won), 12 * n, sum(each**2 for each in won), 12 * sum(won), 144 * n)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="greedy:style=fitted")
    parser.add_argument("--pack")
    parser.add_argument("--games", type=int, default=2000, help="for each number of players")
    parser.add_argument("--greedy-games", type=int, default=300, help="likewise, for the length")
    parser.add_argument("--seed", type=int, default=2026)
    given = parser.parse_args()
    counts, tables = Counts(), (2, 3, 4)
    for players in tables:
        for state, events in games(given.bot, given.pack, players, given.games, given.seed):
            counts.add(state, events)
    met = list(encounters(counts))
    for players in tables:
        met += win_rates(counts, players)
    print(f"greedy's median game takes {ROUNDS[0]} to {ROUNDS[1]} rounds")
    for players in tables:
        played = games("greedy", given.pack, players, given.greedy_games, given.seed)
        rounds = median(state.round for state, _ in played)
        met.append(verdict(f"{players} players", f"{rounds:g}", ROUNDS[0] <= rounds <= ROUNDS[1]))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
