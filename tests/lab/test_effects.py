"""The verdicts' statistics, on samples whose truth is known."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from nohara.lab import effects
from nohara.lab.effects import Effect, Measured, exactly, within
from nohara.lab.sweeping import recommended
from nohara.lab.tally import Tally
from nohara.lab.verdicts import Size, Step, Verdict

RISK = 0.01


def sampled(draw, truth, cases):
    tally = Tally()
    for _ in range(cases):
        tally.add("x", round(draw.gauss(truth, 2) * 100))
    return Effect("lead", effects.mean(tally.sums("x"), 100), exactly(0), within(1), within(0.4))


def outcomes(truth, cases, times=400):
    draw = random.Random(1)
    return Counter(sampled(draw, truth, cases).outcome(RISK) for _ in range(times))


@pytest.mark.parametrize("cases", [10, 100])
def test_an_effect_at_the_edge_of_calm_raises_no_more_alarms_than_the_risk(cases):
    found = outcomes(0.4, cases, 1000)
    assert found["strong"] + found["weak"] <= 2 * RISK * 1000


def test_an_effect_at_the_edge_of_fair_is_seldom_called_fair():
    assert outcomes(1, 100)["fair"] <= 0.07 * 400


def test_finding_nothing_in_few_games_is_not_fair():
    assert outcomes(0, 12)["open"] > 350
    assert outcomes(0, 150)["fair"] > 390


def test_too_few_cases_give_no_verdict_however_alike():
    effect = Effect("lead", Measured(9, 0, 5), exactly(0), within(1), within(0.4))
    assert (effect.outcome(RISK), effect.growth_needed(RISK)) == ("open", 4)


@pytest.mark.parametrize("truth", [0, 0.7, 1.2, -1.2])
def test_the_games_that_are_asked_for_do_tell(truth):
    effect = Effect("lead", Measured(truth, 2 / 10**0.5, 10), exactly(0), within(1), within(0.4))
    assert effect.outcome(RISK) == "open"
    assert outcomes(truth, round(10 * effect.growth_needed(RISK)), 200)["open"] < 0.35 * 200


def test_a_shorter_game_is_the_stronger():
    effect = Effect("rounds", Measured(10, 0.1, 99), exactly(15), within(1.5), within(0.75))
    assert effect.outcome(RISK) == "weak"
    assert replace(effect, less_is_stronger=True).outcome(RISK) == "strong"


def test_one_broken_peer_does_not_move_the_usual():
    peers = [Measured(value, 0.1, 50) for value in (0, 0.1, -0.1, 0, 30)]
    assert effects.typical(peers).value == 0


def step(value, effect, outcome, measure="lead"):
    size = Size(measure, effect, effect, effect, 0, -1, 1, 100)
    return Step(value, Verdict("cards", "a", "A", [], outcome, size))


def test_a_sweep_recommends_by_the_trend_and_not_by_one_lucky_value():
    found = [-0.9, -0.5, -0.15, 0.9, 0.05, 2]
    steps = [step(at, each, "strong" if each > 1 else "open") for at, each in enumerate(found)]
    assert recommended(steps, 5) == 2
    assert recommended([replace(each, value=5 - each.value) for each in steps[::-1]], 0) == 3


def test_a_sweep_recommends_no_value_that_raises_an_alarm():
    assert recommended([step(0, -0.01, "weak", "use"), step(1, 0.6, "fair")], 0) == 1
    assert recommended([step(8, 4, "strong"), step(9, 5, "strong")], 9) is None
