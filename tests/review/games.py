"""Short games, and positions in which the right move is beyond doubt."""

import nohara
from tests.engine.tables import HERBIVORES, MEADOW, SOLO

TABLES = [MEADOW, SOLO, HERBIVORES]


def played_out(game, bot="greedy:slips=20", stop=lambda game: False):
    player = nohara.bot(bot, seed=1)
    while game.to_move is not None and not stop(game):
        game.play(player.choose(game.state))
    return game


def dawdling_game():
    """Two rounds of Herbivores in which seat 0 only ever ends its turn, and then resigns."""
    game = nohara.new_game("herbivores", 2, 1, pack="herbivores-v0")
    bot = nohara.bot("greedy", seed=1)
    while game.state.round <= 2:
        dawdles = game.to_move == 0 and "end" in game.legal_moves()
        game.play("end" if dawdles else bot.choose(game.state))
    game.resign(0)
    return game
