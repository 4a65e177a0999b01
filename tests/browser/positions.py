"""Positions of Herbivores from which every kind of decision is a move or two away."""

import nohara
from nohara.games.herbivores.pack.schema import SCHEMA
from tests.games import fixed_game

ADULT = {"card": "camarasaurus-1", "stage": "adult"}
MAP = [
    {"tile": "start", "at": [0, 0]},
    {"tile": "forest-site", "at": [1, 0]},
    {"tile": "grassland-water", "at": [0, 1]},
    {"tile": "desert-mountain-site", "at": [-1, 0], "ridge": "e"},
    {"tile": "shrub-plain", "at": [1, 1]},
]
# The tests quote these numbers, and those of the first default pack, which never changes.
_PINNED = {
    "allosaurus": {"weight": 4, "vision": 3, "intimidation": 4, "damage": 3},
    "megalosaurus": {"weight": 4, "vision": 1, "intimidation": 5, "damage": 3},
}
_SHEETS = SCHEMA.version(0).sheets
PACK = SCHEMA.from_sheets(
    {**_SHEETS, "carnivores": [row | _PINNED.get(row["id"], {}) for row in _SHEETS["carnivores"]]}
)


def prepared(herd=None, rival=None, seed=1, **position):
    """Seat 0, by default a Camarasaurus on the start tile, is to move."""
    herds = [
        {"species": "camarasaurus", **(herd or {})},
        {"species": "dryosaurus", "at": [1, 1], **(rival or {})},
    ]
    position = {"herds": herds, "map": MAP, "stack": ["forest-plain"] * 3, **position}
    return nohara.new_game("herbivores", seed=seed, pack=PACK, position=position)


def first_seed(make, move, is_wanted):
    """The position that `make(seed)` gives, with dice that let `move` turn out as wanted."""
    for seed in range(200):
        trial = make(seed)
        trial.play(move)
        if is_wanted(trial):
            return make(seed)
    raise AssertionError(f"no seed lets {move} turn out so")


def advanced(game, is_there):
    """The game, played by bots up to a point or to its end."""
    bot = nohara.bot("greedy", seed=1)
    while game.to_move is not None and not is_there(game):
        game.play(bot.choose(game.state))
    return game


def short_game(name, players=2):
    options = {"round_limit": 3} if name == "herbivores" else {}
    return fixed_game(name, players, seed=3, **options)


def nearly_over(name, players=2, moves_left=12):
    """A short game, a few moves before the end to which the bots took it."""
    moves = advanced(short_game(name, players), lambda game: False).moves
    game = short_game(name, players)
    for move in moves[:-moves_left]:
        game.play(move)
    return game
