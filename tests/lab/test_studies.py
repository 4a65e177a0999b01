"""What is counted in a game, checked against the table as the game left it."""

import pytest

from nohara.core.messages import Event
from nohara.games.herbivores.lab import study as herbivores
from nohara.lab.games import WIN, GameSetup, seat_bots
from nohara.lab.study import study_of


def observed(game, players, deal, bot="random", **options):
    table = GameSetup.checked(game, players, f"{game}-v0", options)
    state = table.deal(1, deal, [])
    return study_of(table).observe(state, seat_bots([bot] * players, deal)).ratios, state


def rows(ratios, prefix):
    return {
        key.removeprefix(prefix) for key, (y, _) in ratios.items() if key.startswith(prefix) and y
    }


@pytest.mark.parametrize("players", [1, 2, 4])
@pytest.mark.parametrize("quick_start", [False, True])
def test_meadow_counts_match_the_final_table(players, quick_start):
    ratios, state = observed("meadow", players, 0, quick_start=quick_start)
    seats = [state.view(seat)["players"][seat] for seat in range(players)]
    laid = {card for seat in seats for column in seat["columns"] for card in column}
    laid |= {
        card for seat in seats for pair in seat["landscapes"] for card in pair.values() if card
    }
    held = {card["card"] for seat in seats for card in seat["hand"]}
    discarded = {event.values["card"] for event in state.events if event.code == "discarded"}

    assert rows(ratios, "cards played ") == laid
    assert rows(ratios, "cards taken ") == laid | held | discarded
    assert laid | held < rows(ratios, "cards offered ") < set(state.pack.cards_by_id)
    points = {key: sum(seat["points"][key] for seat in seats) for key in seats[0]["points"]}
    total = sum(seat["score"] for seat in seats)
    assert ratios["points share landscapes"] == (
        points["landscapes"] + points["discoveries"],
        total,
    )
    assert ratios["points share bonuses"] == (points["bonuses"], total)


def test_a_goal_is_measured_by_how_soon_it_is_shown_and_claimed():
    ratios, state = observed("meadow", 2, 0, "greedy")
    goals = state.view(None)["goals"]
    shown, claimed, rounds = (
        [ratios[key] for goal in goals if (key := f"goals {column} {goal}") in ratios]
        for column in ("shown", "claimed", "round")
    )
    assert [players for _, players in shown] == [2] * len(goals)
    assert 0 < sum(count for count, _ in shown) < 2 * len(goals)
    assert sum(count for count, _ in claimed) == 2 * len(state.claims) > 0
    assert all(1 <= total / count <= state.round for total, count in rounds)


def test_a_meadow_card_is_credited_with_its_takers_win():
    ratios, state = observed("meadow", 2, 3)
    (winner,) = state.result().winners
    for seat, player in enumerate(state.view(None)["players"]):
        card = player["columns"][0][-1]
        assert ratios[f"cards wins {card}"] == (WIN * (seat == winner), WIN)


def test_herbivores_counts_match_the_final_table():
    ratios, state = observed("herbivores", 2, 0, "greedy", species=["stegosaurus", "dryosaurus"])
    herds = state.view(None)["herds"]
    assert rows(ratios, "generations played ") == {
        card for herd in herds for card in herd["legacy"]
    }
    assert len(rows(ratios, "generations offered ")) == 10
    assert len(rows(ratios, "generations early ")) == 6
    assert ratios["summary value deaths"] == (sum(each.code == "died" for each in state.events), 2)
    assert state.first == 1
    assert ratios["order wins 1"] == ratios["species wins dryosaurus"] != ratios["order wins 2"]


def event(code, seat=0, **values):
    return Event("", code, {"seat": seat, **values})


BEGAN, ENDED = event("turn-began"), event("turn-ended")
HIT = event("attack-hit", carnivore="allosaurus")
OVERSPENT = event("paid", purpose="grow", vitality=2)
HUNGRY = event("paid", purpose="upkeep", vitality=1)
KILLED, STARVED = event("died", cause="attack"), event("died", cause="upkeep")


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        ([BEGAN, HIT, KILLED], "ventured"),
        ([BEGAN, ENDED, HIT, KILLED], "hunted"),
        ([BEGAN, HUNGRY, ENDED, BEGAN, HUNGRY, STARVED], "upkeep"),
        ([BEGAN, OVERSPENT, ENDED, event("turn-began", 1), BEGAN, HUNGRY, STARVED], "overspent"),
        ([BEGAN, OVERSPENT, ENDED, BEGAN, ENDED, BEGAN, HUNGRY, STARVED], "upkeep"),
        ([BEGAN, event("died", cause="journey")], "journey"),
    ],
)
def test_cause_of_death(events, cause):
    assert list(herbivores.deaths(events)) == [(0, cause, "allosaurus" if HIT in events else None)]
