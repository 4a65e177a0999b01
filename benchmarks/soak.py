"""Many random games of each kind, to see that every one ends without a fault.

    scripts/run benchmarks/soak.py [--games N]

Player counts and options vary. Each last position must pass the checks made of a snapshot.
"""

import argparse
import random

import nohara
from nohara.core.messages import Json
from nohara.plugin import game_names, rules_of

MOST_DECISIONS = 20_000


def some_options(game: str, rng: random.Random) -> Json:
    if game == "meadow":
        envelopes = [letter for letter in "TUWXY" if rng.random() < 0.4]
        return {"envelopes": envelopes, "quick_start": rng.random() < 0.3}
    readings = ("hunt_nearest", "lingering_attacks", "strict_costs")
    return {name: rng.random() < 0.3 for name in readings}


def play(game: str, seed: int) -> int:
    rng = random.Random(seed)
    players = rng.choice(rules_of(game).player_counts)
    state = nohara.new_game(game, players, seed, **some_options(game, rng)).state
    for decisions in range(MOST_DECISIONS):
        if state.is_over():
            restored = nohara.new_game(game, position=state.snapshot())
            if restored.result != state.result():
                raise SystemExit(f"{game}, seed {seed}: the snapshot has another result")
            return decisions
        state.apply(rng.choice(state.legal_moves()))
    raise SystemExit(f"{game}, seed {seed}: not over after {MOST_DECISIONS} decisions")


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--games", type=int, default=10_000)
    games = parser.parse_args().games
    for game in game_names():
        decisions = sum(play(game, seed) for seed in range(games))
        print(f"{game}: {games:,} games and {decisions:,} decisions, with no fault", flush=True)


if __name__ == "__main__":
    main()
