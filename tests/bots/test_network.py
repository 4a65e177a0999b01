"""The network, and the Herbivores strategy that consults it."""

import random
from copy import deepcopy

import pytest

import nohara
from nohara.core.network import SCALE, Features, Network
from nohara.games.herbivores.rules import RULES


def test_an_amount_switches_on_one_input_for_each_step_that_it_reaches():
    features = Features()
    flags, meter = features.group(2), features.group(1, 3)
    assert (flags, meter) == (0, 2)
    assert features.inputs_of == [[1], [2], [3], [3, 4], [3, 4, 5]]
    assert features.inputs == 6


def test_a_table_gives_each_feature_an_input_of_its_own_too():
    features = Features()
    features.table(1, 2, 2)
    assert features.inputs_of == [[1, 4], [1, 3, 5], [1, 2, 6], [1, 2, 3, 7]]


def test_packed_sums_give_what_plain_arithmetic_does():
    features, rng = Features(), random.Random(1)
    features.group(3, 4, 2)

    def weights(count):
        return [rng.randint(-SCALE, SCALE) for _ in range(count)]

    hidden = [weights(5) for _ in range(features.inputs)]
    signs, direct = [1, -1, -1, 1, -1], weights(features.inputs)
    network = Network(features, hidden, signs, direct)
    for _ in range(50):
        present = rng.choices(range(len(features.inputs_of)), k=6)
        inputs = [0, *(each for feature in present for each in features.inputs_of[feature])]
        units = [max(0, sum(hidden[each][unit] for each in inputs)) for unit in range(5)]
        plain = sum(unit * sign for unit, sign in zip(units, signs, strict=True))
        plain += sum(direct[each] for each in inputs)
        assert network.value(present) == plain / SCALE


def test_weights_for_other_features_are_refused():
    features = Features()
    features.group(2)
    with pytest.raises(ValueError, match="fitted to other features"):
        Network(features, [[1], [1]], [1], [0, 0])


def pack_with_large_appetites():
    """Its meters are beyond any that the network was fitted to."""
    sheets = deepcopy(RULES.schema.default().sheets)
    for row in sheets["species"]:
        row["food"] += 4
        row["drink"] += 3
        row["nest"] = "shrub"
    return RULES.pack_from(sheets)


@pytest.mark.slow
@pytest.mark.parametrize("make_pack", [lambda: None, pack_with_large_appetites])
def test_the_network_wins_the_race_more_often_than_the_plain_weights(make_pack):
    pack, wins, games = make_pack(), 0, 40
    for number in range(games):
        seat = number % 2
        state = nohara.new_game("herbivores", 2, seed=number // 2, pack=pack).state
        bots = {seat: nohara.bot("greedy:style=fitted", 1), 1 - seat: nohara.bot("greedy", 1)}
        while not state.is_over():
            state.apply(bots[state.to_move].choose(state))
        assert state.result().reason == "four-tokens"
        wins += state.result().winners == (seat,)
    assert wins > games / 2
