"""What is remembered from one update to the next never shows."""

import random

import pytest

import nohara
from nohara.live.timeline import Timeline
from nohara.table import LastDrawn, presenters, render_regions
from nohara.table.cache import Fragments
from nohara.table.context import RenderContext
from nohara.table.scene import Player
from tests.browser.scenes import LINKS, scene_of


def forgetfully(scene):
    table = presenters.presenter(scene.pack, scene.language, LINKS.sprite)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(table, "fragments", Fragments())
        patch.setattr(table, "cached", table.fragments.recall)
        return render_regions(scene)


def shows_a_stale_page(name, players):
    """The seats share one cache here, so a secret that crossed over would be a difference too."""
    game, rng = nohara.new_game(name, players, seed=2), random.Random(0)
    timeline, bot = Timeline(game), nohara.bot("greedy", seed=1)
    pages = {viewer: LastDrawn() for viewer in (*range(players), None, "shared")}
    seated = [Player(f"Name {seat}") for seat in range(players)]
    for _ in range(260):
        if game.can_undo and rng.random() < 0.15:
            game.undo()
        elif game.to_move is not None:
            game.play(bot.choose(game.state))
        timeline.follow(game)
        if rng.random() < 0.1:
            player = Player(rng.choice(["Aki", "Ren"]), online=rng.random() < 0.5)
            seated[rng.randrange(players)] = player
        for viewer, last in pages.items():
            seat = game.to_move if viewer == "shared" else viewer
            log = timeline.log(game, seat, game.moves_played - 16)
            scene = scene_of(game, seat, players=seated, log=log)
            if render_regions(scene, last) != forgetfully(scene):
                return True
        if game.result:
            break
    return False


@pytest.mark.slow
@pytest.mark.parametrize(("name", "players"), [("herbivores", 3), ("meadow", 3), ("meadow", 1)])
def test_an_open_page_is_drawn_as_if_nothing_had_been_drawn_before(name, players):
    assert not shows_a_stale_page(name, players)


def test_a_planted_stale_fragment_is_caught(monkeypatch):
    monkeypatch.setattr("nohara.games.meadow.table.regions.fingerprint", lambda data: 0)
    assert shows_a_stale_page("meadow", 3)


def test_a_text_is_shared_between_tables_unless_it_names_a_player():
    game, fragments, drawn = nohara.new_game("meadow", 2), Fragments(), []
    words = presenters.presenter(game.pack, "en", "").words

    def plain(told):
        drawn.append(told)
        return "Pass"

    for name in ("Aki", "Ren"):
        context = RenderContext(scene_of(game, 0, players=[Player(name)] * 2), words, fragments)
        assert context.worded("plain", plain) == "Pass"
        assert context.worded("named", lambda told: told.player(1)) == name
    assert len(drawn) == 1
