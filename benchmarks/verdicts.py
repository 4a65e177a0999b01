"""How often a report names a card that is far too strong, and how often it cries wolf.

    python benchmarks/verdicts.py [--seeds N] [--first-seed N] [--games N] [--jobs N]

Each seed draws twelve cards of Meadow's default pack, and makes an add-on of plain copies of them.
A second add-on is the same, but for one card with three times its points: 1, 2 and 3 in turn.
Each gets a report at two players. The exit status is 1 if a target is missed.
"""

import argparse
import random
import sys
from collections import Counter

from nohara import lab
from nohara.plugin import default_pack
from nohara.sheets.addons import Addon

LEAST_NAMED = 0.9
MOST_ALARMS = 0.1
NEW_CARDS = 12
PLANTED = "new-0"


def addon(seed: int, factor: int) -> Addon:
    """The first card's points are multiplied by `factor`."""
    cards = default_pack("meadow").sheets["cards"]
    cards = [card for card in cards if card["deck"] != "start" and not card["envelope"]]
    draw = random.Random(seed)
    first = draw.choice([card for card in cards if card["points"] == 1 + seed % 3])
    others = draw.sample([card for card in cards if card is not first], NEW_CARDS - 1)
    rows = [first | {"points": first["points"] * factor}, *others]
    return Addon("new", {"cards": [row | {"id": f"new-{at}"} for at, row in enumerate(rows)]})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()

    named = alarms = 0
    outcomes: Counter[str] = Counter()
    for seed in range(asked.first_seed, asked.first_seed + asked.seeds):
        planted, plain = (
            lab.balance("meadow", asked.games, seed=seed, addons=addon(seed, by), jobs=asked.jobs)
            for by in (3, 1)
        )
        (verdict,) = (each for each in planted.verdicts if each.id == PLANTED)
        named += verdict.outcome == "strong"
        false = [each.text for each in plain.findings if each.is_alarm]
        alarms += bool(false)
        outcomes.update(each.outcome for each in plain.verdicts)
        points = addon(seed, 3).sheets["cards"][0]["points"]
        effect = verdict.effect.value if verdict.effect else 0
        told = f"{verdict.name} at {points}: {verdict.outcome} ({effect:+.2f})"
        print(f"seed {seed}: {told}", *false, flush=True)
    print(f"The planted card was named in {named} of {asked.seeds} (at least {LEAST_NAMED:.0%}).")
    print(f"Plain copies raised an alarm in {alarms} of {asked.seeds} (at most {MOST_ALARMS:.0%}).")
    print("The copies' verdicts:", dict(outcomes))
    return int(named < LEAST_NAMED * asked.seeds or alarms > MOST_ALARMS * asked.seeds)


if __name__ == "__main__":
    sys.exit(main())
