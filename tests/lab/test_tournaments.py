import math
import random
from collections import Counter
from itertools import combinations

import pytest

import nohara
from nohara import lab
from nohara.lab.ratings import ratings
from nohara.lab.tally import Tally
from tests.lab import helpers
from tests.lab.helpers import Listener, named

FIRST = named(helpers.First)
BOTS = ["random", FIRST, "Random"]
SHORT = {"options": {"round_limit": 3}}


def rated(results):
    """`results` has, for each pair, the games of two that its first bot won in each deal."""
    tally = Tally()
    for pair, deals in results.items():
        for won in deals:
            tally.add(str(pair), won, 2)
    bots = 1 + max(second for _, second in results)
    return ratings(bots, 2 * len(deals), {pair: tally.sums(str(pair)) for pair in results})


def test_three_wins_in_four_are_191_points():
    first, second = rated({(0, 1): [2, 1] * 5000})
    assert first.value - second.value == pytest.approx(400 * math.log10(3), abs=0.1)
    assert first.value + second.value == pytest.approx(3000)


@pytest.mark.parametrize("deals", [1, 50, 5000])
def test_bots_that_win_or_lose_everything_have_finite_ratings(deals):
    found = rated({pair: [2] * deals for pair in combinations(range(6), 2)})
    assert all(math.isfinite(each) for rating in found for each in rating)
    assert all(rating.low < rating.value < rating.high for rating in found)
    assert found == sorted(found, reverse=True)
    assert (found[0].low > found[-1].high) == (deals > 1)


@pytest.mark.parametrize("decided_by_the_deal", [0, 1])
def test_the_intervals_hold_the_true_ratings_19_times_in_20(decided_by_the_deal):
    """Where a deal's two games go the same way, counting them as two would cover only 83%."""
    truth, rng, held = [1300, 1450, 1550, 1700], random.Random(1), []

    def deal(first, second):
        chance = 1 / (1 + 10 ** ((truth[second] - truth[first]) / 400))
        won = rng.random() < chance
        return won + (won if decided_by_the_deal else rng.random() < chance)

    for _ in range(150):
        results = {pair: [deal(*pair) for _ in range(40)] for pair in combinations(range(4), 2)}
        held += [e.low < elo < e.high for e, elo in zip(rated(results), truth, strict=True)]
    assert 0.925 < sum(held) / len(held) < 0.98


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_pair_shares_the_seats_evenly_and_the_records_bear_out_the_table(tmp_path, players):
    result = lab.tournament(
        "herbivores", BOTS, 3, players=players, seed=1, records=tmp_path / "games", **SHORT
    )
    games = [nohara.load(file) for file in sorted((tmp_path / "games").iterdir())]
    assert (result.games, result.players, len(games)) == (4, players, 12)
    assert len({game.start.seed for game in games}) == 6
    wins = Counter()
    for game, mirror in zip(games[::2], games[1::2], strict=True):
        assert game.start.seed == mirror.start.seed
        assert all(a != b for a, b in zip(game.seats, mirror.seats, strict=True))
    for game in games:
        sitting = [BOTS.index(seat.bot) for seat in game.seats]
        for seat in game.result.winners:
            (rival,) = set(sitting) - {sitting[seat]}
            wins[sitting[seat], rival] += 1 / len(game.result.winners) / result.games
    for row, shares in enumerate(result.cross_table):
        assert shares == [None if at == row else pytest.approx(wins[row, at]) for at in range(3)]


@pytest.mark.parametrize("players", [1, 2])
def test_the_stronger_bot_is_rated_higher_in_the_order_given(players):
    result = lab.tournament("meadow", ["random", "greedy"], 2, players=players, seed=1)
    assert [bot.name for bot in result.bots] == ["random", "greedy"]
    assert result.bots[0].elo < 1500 < result.bots[1].elo
    assert result.cross_table == [[None, 0], [1, None]]


def test_neither_jobs_nor_an_interruption_change_results_or_records(tmp_path):
    def play(folder, **more):
        records = tmp_path / folder
        result = lab.tournament("herbivores", BOTS, 8, seed=2, records=records, **SHORT, **more)
        return result, {file.name: file.read_bytes() for file in records.iterdir()}

    with pytest.raises(KeyboardInterrupt):
        play("broken", progress=Listener(interrupt_at=6))
    elsewhere, resumed = Listener(), Listener()
    whole = play("whole", progress=elsewhere)
    assert play("broken", progress=resumed, jobs=2) == whole
    assert elsewhere.resumed == 0 < resumed.resumed < len(whole[1]) == 24


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"bots": ["random"]}, "at least two bots"),
        ({"bots": ["random", "nobody"]}, "nobody"),
        ({"games": 0}, "number of games"),
        ({"games": 50_000_000}, "from 1 to 33,333,332"),
        ({"players": 1}, "2 to 4 players"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(nohara.NoharaError, match=message):
        lab.tournament("herbivores", **{"bots": BOTS, **settings})
