"""The recap tells the seat whose turn it is what it missed, and nothing that it may not know."""

import json

import pytest
from markupsafe import Markup

import nohara
from nohara.live.timeline import Timeline
from nohara.table.recap import MOST_LINES
from nohara.table.regions import render_regions
from tests.browser.positions import PACK, first_seed, prepared
from tests.browser.scenes import scene_of
from tests.games import fixed_game


def last_move(game, seat):
    return next(Timeline(game).moves_of(seat), 0)


def recap_of(game, seat, language="en"):
    last = last_move(game, seat)
    scene = scene_of(game, seat, language, last_own_move=last, log=game.log(seat))
    return json.loads(Markup(render_regions(scene)["state"]).striptags())["recap"]


def turns(name, players, moves):
    """The game, played at random, each time that another seat must decide."""
    game, bot = fixed_game(name, players, seed=2), nohara.bot("random", seed=1)
    while game.to_move is not None and game.moves_played < moves:
        game.play(bot.choose(game.state))
        if game.to_move not in (None, game.last_mover):
            yield game


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", ["meadow", "herbivores"])
def test_it_is_brief_and_for_the_seat_that_decides_alone(name, language):
    told = 0
    for game in turns(name, 4, 90):
        lines = recap_of(game, game.to_move, language)
        told += len(lines)
        assert len(lines) <= MOST_LINES
        assert all(line["text"] and line["lights"] for line in lines)
        assert recap_of(game, game.last_mover) == recap_of(game, None) == []
    assert told > 20


def test_a_death_in_upkeep_comes_first_at_the_next_decision():
    found = 0
    for game in turns("herbivores", 4, 200):
        seat = game.to_move
        deaths = [
            event
            for event in game.log(seat, last_move(game, seat))
            if event["code"] == "died"
            and (event["values"]["seat"], event["values"]["cause"]) == (seat, "upkeep")
        ]
        if deaths:
            found += 1
            grave = [line for line in recap_of(game, seat) if line["grave"]]
            assert recap_of(game, seat)[0] == grave[0]
            assert any("hunger and thirst" in line["text"] for line in grave)
            assert f"herd:{seat}" in grave[0]["lights"]
    assert found


def test_only_what_came_after_a_death_is_told_after_it():
    found = 0
    for game in turns("herbivores", 4, 200):
        seat = game.to_move
        lines = recap_of(game, seat)
        events = game.log(seat, last_move(game, seat))
        own = [each["code"] for each in events if each["values"].get("seat") == seat]
        if lines and lines[0]["grave"] and "paid" in own[: own.index("died")]:
            found += 1
            since = own[::-1][: own[::-1].index("died")]
            assert sum("ran short" in line["text"] for line in lines) <= since.count("paid")
    assert found


def test_a_death_is_told_once_and_the_attack_keeps_its_dice():
    def hunted(seed):
        hunt = next(at for at, space in enumerate(PACK.track) if space.hunt)
        position = {"carnivores": {"allosaurus": [0, 1]}, "season": {"space": hunt - 1}}
        weak = {"species": "camarasaurus", "vitality": 1}
        return prepared({"species": "dryosaurus"}, weak, seed, **position)

    game = first_seed(hunted, "end", lambda trial: "died" in json.dumps(trial.log(1)))
    game.play("end")
    assert "Mika succumbed to the attack" in recap_of(game, 1)[0]["text"]
    own, watched = (render_regions(scene_of(game, seat))["reports"] for seat in (1, None))
    assert 'class="dice"' in own
    assert ['class="death"' in each for each in (own, watched)] == [False, True]


def test_a_card_that_a_rival_kept_unseen_is_not_named():
    found = 0
    for game in turns("meadow", 2, 300):
        rival, names = game.last_mover, nohara.text.narrator(game.pack, "en")
        since = last_move(game, game.to_move) + 1
        events = game.log(rival, since)
        played = {event["values"]["card"] for event in events if event["code"] == "played"}
        for event in events:
            if event["code"] == "kept" and event["values"]["card"] not in played:
                found += 1
                told = json.dumps(recap_of(game, game.to_move))
                assert "kept a card" in told
                assert names.name("card", event["values"]["card"]) not in told
    assert found
