"""The odds that the Herbivores bots work out, against what really happens."""

from collections import Counter

import pytest

import nohara
from nohara.bots.base import strategy_of
from nohara.games.herbivores.ai.outcomes import outcomes
from tests.games import fixed_game

SAMPLES = 600


def is_doubtful(state, move):
    """A death in the next upkeep would turn up another season card, which is only sampled."""
    found = outcomes(state, move)
    return len(found) > 1 and all(each.state.turns <= state.turns + 1 for each in found)


def positions(action, species=None, count=3):
    """With a move of that kind that has several outcomes, from random games."""
    found = []
    for seed in range(40):
        options = {"species": [species, None, None]} if species else {}
        state, bot = fixed_game("herbivores", 3, seed, **options).state, nohara.bot("random", seed)
        while not state.is_over() and state.round < 12:
            for move in state.legal_moves():
                is_wanted = state.describe(move)["action"] == action and state.round > 2
                if is_wanted and state.mover == 0 and is_doubtful(state, move):
                    found.append((state.clone(), move))
            state.apply(bot.choose(state))
        if len(found) >= 8 * count:
            break
    assert len(found) >= count
    return found[:: len(found) // count][:count]


def really(state, move, seed):
    after = state.determinize(state.mover, seed)
    after.apply(move)
    while after.decision() == "face":
        after.apply(min(after.legal_moves(), key=lambda each: damage(after, each)))
    return after


def damage(state, move):
    return state.pack.carnivores[state.moves.moves[move].argument].damage


def assert_same_odds(state, move, summary):
    foretold = Counter()
    for outcome in outcomes(state, move):
        foretold[summary(outcome.state)] += outcome.chance
    seen = Counter(summary(really(state, move, seed)) for seed in range(SAMPLES))
    assert sum(foretold.values()) == pytest.approx(1)
    assert set(seen) <= set(foretold)
    for each, chance in foretold.items():
        noise = (chance * (1 - chance) / SAMPLES) ** 0.5
        assert seen[each] / SAMPLES == pytest.approx(chance, abs=4 * noise + 0.002)


def vitalities(state):
    return tuple(herd.vitality for herd in state.herds)


def test_the_odds_of_a_walk_into_carnivores_are_exact():
    for state, move in positions("walk"):
        assert_same_odds(state, move, lambda after: after.herds[0].vitality)


@pytest.mark.parametrize("action", ["end", "intimidate-herds", "intimidate-carnivore"])
def test_the_odds_of_dice_and_seasons_are_exact(action):
    for state, move in positions(action):
        assert_same_odds(
            state, move, lambda after: (vitalities(after), after.season, after.mover, after.waiting)
        )


def test_the_odds_of_tiles_and_of_a_journeys_damage_are_exact():
    for state, move in positions("migrate", "camptosaurus"):
        assert_same_odds(state, move, lambda after: after.layout.plots[-1].tile.id)
        assert_same_odds(state, move, lambda after: after.herds[0].vitality)


def test_a_herd_that_draws_two_cards_is_hurt_less_often():
    def chance_of_harm(species):
        state = fixed_game("herbivores", 2, 1, species=[species, "stegosaurus"]).state
        move = next(each for each in state.legal_moves() if "migrate" in state.notation(each))
        before = state.herds[0].vitality
        found = outcomes(state, move)
        assert sum(each.chance for each in found) == pytest.approx(1)
        return sum(each.chance for each in found if each.state.herds[0].vitality < before)

    assert 0 < chance_of_harm("psittacosaurus") < chance_of_harm("camptosaurus") / 2


def test_working_out_the_odds_leaves_the_position_as_it_was():
    for state, move in positions("migrate") + positions("end"):
        before = state.snapshot()
        strategy_of(state, "fitted").standings_after(state, move)
        outcomes(state, move)
        assert state.snapshot() == before
