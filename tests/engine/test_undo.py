import pytest

import nohara
from tests.engine.tables import each_built_in, each_game, every_table, moves_of, play_on
from tests.rules.herbivores.diagram import position
from tests.rules.meadow.diagram import table as meadow_table
from tests.rules.support import play


def unseen(snapshot):
    """Whatever a draw, a refill or a roll must change."""
    if snapshot["game"] == "herbivores":
        return (
            snapshot["generator"],
            snapshot["stack"],
            snapshot["season"]["warm"],
            snapshot["season"]["cold"],
        )
    return snapshot["generator"], (snapshot.get("rover") or {}).get("pile")


def drew_a_card(before, after):
    decks = before.get("decks", {})
    return any(after["decks"][deck][: len(cards)] != cards for deck, cards in decks.items())


@every_table
def test_undo_restores_everything_or_is_refused_after_a_reveal(table):
    game = table.start()
    for move in moves_of(table):
        before, played, promised = game.state.snapshot(), game.moves_played, game.preview(move)
        game.play(move)
        after = game.state.snapshot()
        assert game.can_undo != promised["reveals"]
        if unseen(before) != unseen(after) or drew_a_card(before, after) or game.result:
            with pytest.raises(nohara.CannotUndo):
                game.undo()
        elif game.can_undo:
            game.undo()
            assert (game.state.snapshot(), game.moves_played) == (before, played)
            assert game.log(None, since=played + 1) == []
            game.play(move)
        assert game.state.snapshot() == after
    assert game.log(0) == play_on(table.start()).log(0)


def test_a_seat_may_undo_back_to_the_last_reveal():
    game = position("forest~:A")
    play(game, "eat 1", "migrate e")
    revealed = game.state.snapshot()
    play(game, "walk w", "drink", "end")
    assert (game.undoable, game.last_mover) == (3, 0)
    for _ in range(3):
        game.undo()
    assert (game.state.snapshot(), game.can_undo) == (revealed, False)


def test_another_seats_move_ends_the_chance_even_if_it_is_undone_and_the_game_reloaded(tmp_path):
    game = meadow_table()
    play(game, "campfire 2", "bench 1")
    game.undo()
    game.save(tmp_path / "game.json")
    assert not game.can_undo
    assert not nohara.load(tmp_path / "game.json").can_undo


@each_game
def test_there_is_nothing_to_undo_at_the_start(table):
    game = table.start()
    assert (game.can_undo, game.last_mover) == (False, None)
    with pytest.raises(nohara.CannotUndo, match="nothing can be undone"):
        game.undo()


def test_a_redeal_ends_the_chance_to_undo():
    game = position("forest:A")
    play(game, "eat 1")
    game.redeal(1)
    assert not game.can_undo


@each_built_in
def test_a_rewind_returns_to_what_was_seen_and_deals_the_rest_again(table):
    then = play_on(table.start(), 20)
    futures = set()
    for seed in range(3):
        game = play_on(table.start(), 50)
        game.rewind(20, seed)
        assert (game.moves, game.can_undo) == (then.moves, False)
        for seat in table.onlookers:
            assert (game.view(seat), game.log(seat)) == (then.view(seat), then.log(seat))
        futures.add(str({**game.state.snapshot(), "generator": None}))
    assert len(futures - {str({**then.state.snapshot(), "generator": None})}) == 3


@each_game
def test_a_rewind_keeps_earlier_redeals_and_forgets_later_ones(table, tmp_path):
    game = play_on(table.start(), 10)
    game.redeal(1)
    seen = play_on(game, 20).view(0)
    play_on(game, 5).redeal(2)
    game.rewind(30, 3)
    assert (game.view(0), game.record().redeals) == (seen, {10: 1, 30: 3})
    play_on(game).save(tmp_path / "game.json")
    assert nohara.load(tmp_path / "game.json").state.snapshot() == game.state.snapshot()


@each_game
@pytest.mark.parametrize(("moves", "seed"), [(-1, 0), (6, 0), (1.5, 0), ("2", 0), (2, -1)])
def test_a_bad_rewind_is_refused_and_loses_nothing(table, moves, seed):
    game = play_on(table.start(), 5)
    before = game.record()
    with pytest.raises(nohara.NoharaError):
        game.rewind(moves, seed)
    assert game.record() == before
