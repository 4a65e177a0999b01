"""Bot games in which one seat makes one bad turn, chosen by a rule that asks no evaluation."""

from dataclasses import dataclass
from itertools import count

import nohara
from tests.games import fixed_game

PLAYERS = 3
FIRST_ROUND = 2
BOT = "greedy:style=fitted"
"""A weaker bot's own mistakes would rightly crowd the planted one out."""


@dataclass(frozen=True)
class Planted:
    game: nohara.Game
    seat: int
    turn: int

    def is_among(self, review):
        return any(mistake.turn == self.turn for mistake in review.mistakes[self.seat])


def waste_the_best_cards(game):
    """Meadow: discard the two best cards, of three points or more, to play one of at most one."""

    def points(card):
        return game.pack.cards_by_id[card].points

    view = game.view(game.to_move)
    if view["decision"] != "play":
        return False
    hand = [face["card"] for face in view["players"][game.to_move]["hand"]]
    best = sorted(hand, key=points)[-2:]
    cheap = [
        option["move"]
        for option in game.prompt["options"]
        if option["action"] == "play" and option["discards"] == 2 and points(option["card"]) <= 1
    ]
    if not cheap or points(best[0]) < 3:
        return False
    game.play(cheap[0])
    while game.state.decision() in ("place", "discard"):
        legal = game.legal_moves()
        game.play(next((each for each in legal if each.split()[-1] in best), legal[0]))
    return True


def walk_into_a_carnivore(game):
    """Herbivores: walk a grown herd onto dry land, into a likely hit that would kill, and stay."""
    view = game.view(game.to_move)
    herd = view["herds"][game.to_move]
    if view["decision"] != "act" or herd["generations"][0]["stage"] == "hatchling":
        return False
    dry = [plot["at"] for plot in view["map"] if not plot["water"]]
    for option in game.prompt["options"]:
        if (
            option["action"] == "walk"
            and option["at"] in dry
            and any(
                each["chance"] >= 0.5 and each["vitality"] >= herd["vitality"]
                for each in option["danger"]
            )
        ):
            turn = game.state.turns
            game.play(option["move"])
            if game.state.turns == turn and "end" in game.legal_moves():
                game.play("end")
            return True
    return False


RULES = {"meadow": waste_the_best_cards, "herbivores": walk_into_a_carnivore}


def planted_games(name, first_seed=0):
    """Endless. The seat goes round, and a game that gives it no occasion is passed over."""
    for seed in count(first_seed):
        game, bot = fixed_game(name, PLAYERS, seed), nohara.bot(BOT, seed)
        seat, planted = seed % PLAYERS, None
        while game.to_move is not None:
            turn = game.state.turns
            is_due = planted is None and game.to_move == seat and game.state.round >= FIRST_ROUND
            if is_due and RULES[name](game):
                planted = Planted(game, seat, turn)
            else:
                game.play(bot.choose(game.state))
        if planted:
            yield planted
