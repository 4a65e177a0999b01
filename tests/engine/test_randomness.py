import os
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import nohara
from nohara.core.rng import Rng, from_bytes, seeded
from tests.engine.golden import fingerprint
from tests.engine.tables import each_built_in, each_game

# The first outputs of Blackman and Vigna's xoshiro128** from the state 1, 2, 3, 4.
REFERENCE = [
    11520,
    0,
    5927040,
    70819200,
    2031721883,
    1637235492,
    1287239034,
    3734860849,
    3729100597,
    4258142804,
]


def test_the_generator_is_xoshiro128_star_star():
    rng = Rng(1, 2, 3, 4)
    assert [rng.below(1 << 31) for _ in REFERENCE] == [word >> 1 for word in REFERENCE]
    rng = Rng(1, 2, 3, 4)
    pairs = zip(REFERENCE[::2], REFERENCE[1::2], strict=True)
    assert [rng.seed() for _ in range(5)] == [high << 28 ^ low for high, low in pairs]


def test_a_generator_continues_the_same_from_a_copy_or_from_its_text():
    rng = seeded(1)
    rng.seed()
    twins = [rng.copy(), from_bytes(bytes.fromhex(rng.hex())), rng]
    assert len({tuple(twin.seed() for _ in range(9)) for twin in twins}) == 1


def test_every_order_of_a_shuffle_is_equally_likely():
    rng, orders = seeded(1), Counter()
    for _ in range(12_000):
        items = [0, 1, 2, 3]
        rng.shuffle(items)
        orders[tuple(items)] += 1
    chi_squared = sum((count - 500) ** 2 / 500 for count in orders.values())
    assert len(orders) == 24
    assert chi_squared < 49.7  # The 99.9th percentile, at 23 degrees of freedom.


@each_built_in
def test_all_128_bits_of_the_seed_count(table):
    seeds = [0, *[1 << bit for bit in range(128)]]
    deals = {str({**table.start(seed).state.snapshot(), "generator": None}) for seed in seeds}
    assert len(deals) == len(seeds)


@each_game
def test_games_without_a_seed_differ(table):
    assert table.start(None).state.snapshot() != table.start(None).state.snapshot()


@pytest.mark.parametrize("seed", [-1, 1 << 128, 1.0, "7", True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(nohara.SetupError, match="seed"):
        nohara.new_game("meadow", seed=seed)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_games_are_the_same_in_another_process_whatever_its_hash_seed(hash_seed):
    other = subprocess.run(
        [sys.executable, "-c", "from tests.engine.golden import fingerprint; print(fingerprint())"],
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.strip() == fingerprint()
