"""What holds for every bot, on the default packs and on packs that no weight was fitted to."""

import itertools
from functools import cache

import pytest

import nohara
from nohara.bots.search import SearchBot
from tests.engine.hidden import pair
from tests.engine.tables import HERBIVORES, MEADOW, TABLES, each_game, every_table, samples_of

BOTS = ["random", "easy", "greedy:slips=20", "greedy", "search:iterations=6,horizon=1,width=3"]


def decisions_of(table):
    return [state for state in samples_of(table) if not state.is_over()]


@every_table
@pytest.mark.parametrize("name", BOTS)
def test_a_bot_picks_a_legal_move_that_no_secret_changes(table, name):
    for state in decisions_of(table):
        one, other = pair(table, state, state.to_move)
        before = one.state.snapshot()
        move = nohara.bot(name, seed=3).choose(one.state)
        assert move in state.legal_moves()
        assert one.state.snapshot() == before
        assert nohara.bot(name, seed=3).choose(other.state) == move


@each_game
def test_no_secret_changes_what_a_search_thinks_of_any_line(table):
    def thoughts(game):
        judged = SearchBot(5, iterations=12, width=4).think(game.state)
        return [(each.plan.moves, each.chance, each.rollouts) for each in judged]

    state = open_decision(table)
    one, other = pair(table, state, state.to_move)
    seen = thoughts(one)
    assert seen == thoughts(other)
    assert sum(rollouts for _, _, rollouts in seen) > 1


@pytest.mark.parametrize("table", [each for each in TABLES if each.label == "smallest"], ids=str)
def test_greedy_finishes_a_game_on_the_smallest_pack(table):
    game, bot = table.start(), nohara.bot("greedy", seed=1)
    while game.result is None:
        game.play(bot.choose(game.state))
    assert game.legal_moves() == []


@pytest.mark.parametrize("name", ["herbivores", "meadow"])
def test_greedy_beats_random_from_either_seat(name):
    for seat in (0, 1):
        state = nohara.new_game(name, 2, seed=seat).state
        bots = {seat: nohara.bot("greedy", seed=1), 1 - seat: nohara.bot("random", seed=1)}
        while not state.is_over():
            state.apply(bots[state.to_move].choose(state))
        assert state.result().winners == (seat,)
        assert state.result().reason in ("four-tokens", "points")


@cache
def open_decision(table):
    """One at which a search has lines to compare."""
    return next(
        state
        for state in decisions_of(table)
        if sum(each.rollouts for each in SearchBot(1, iterations=24).think(state)) > 20
    )


@each_game
def test_a_search_stops_within_a_tenth_of_its_time(table):
    def ticks_used(state, allowed):
        # A clock that ticks when it is read, which the search does at every step.
        ticks = itertools.count()
        SearchBot(1, seconds=allowed, clock=lambda: float(next(ticks))).think(state)
        return next(ticks)

    # A clear choice is made sooner.
    for allowed in (40, 120):
        most = max(ticks_used(state, allowed) for state in decisions_of(table)[:6])
        assert 0.75 * allowed <= most <= 1.1 * allowed + 10


def test_a_larger_budget_buys_more_rollouts():
    state = open_decision(MEADOW)
    few, many = (SearchBot(1, iterations=count).think(state)[0].rollouts for count in (6, 24))
    assert 0 < few < many


class Counting(SearchBot):
    thoughts = 0

    def think(self, state):
        self.thoughts += 1
        return super().think(state)


def long_plan():
    return next(
        (state, plan)
        for state in decisions_of(HERBIVORES)
        if len(plan := SearchBot(1, iterations=4).plan(state)) > 2
    )


def test_a_plan_is_kept_until_something_is_revealed():
    state, plan = long_plan()
    state, bot = state.clone(), Counting(1, iterations=4)
    for move in plan:
        assert bot.choose(state.determinize(state.mover, move)) == move
        state.apply(move)
    assert bot.thoughts == 1


def test_a_plan_is_given_up_when_the_game_goes_another_way():
    state, _ = long_plan()
    bot = Counting(1, iterations=4)
    for _ in range(2):
        assert bot.choose(state) in state.legal_moves()
    assert bot.thoughts == 2


@pytest.mark.parametrize("name", BOTS)
def test_a_game_in_place_of_its_state_is_refused(name):
    with pytest.raises(TypeError, match="State"):
        nohara.bot(name).choose(nohara.new_game("meadow"))


@pytest.mark.parametrize("name", BOTS)
def test_a_finished_game_is_refused(name):
    with pytest.raises(nohara.NoharaError, match="the game is over"):
        nohara.bot(name).choose(samples_of(MEADOW)[-1])


def test_an_unknown_style_is_named():
    with pytest.raises(nohara.SetupError, match="herbivores has no style of play 'bold'"):
        nohara.bot("greedy:style=bold").choose(HERBIVORES.start().state)
