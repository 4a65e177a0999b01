"""The games that the whole suite runs over, and ways to play them."""

import json
from dataclasses import dataclass, field
from functools import cache

import pytest

import nohara
from nohara.core.pack import Pack
from nohara.core.rng import seeded
from nohara.plugin import game_names, rules_of
from tests.engine import packs
from tests.games import GAMES

SEED = 0
"""One with which the first Herbivores table meets every kind of decision."""
STYLES = {
    "random": (),
    "lively": ("leave", "nest", "claim", "play", "drink", "eat", "grow", "campfire", "migrate"),
    "hoarding": ("pass", "look", "market", "eat", "drink", "end"),
    "map-filling": ("play", "migrate", "drink", "walk", "bench", "campfire"),
}
"""The actions that each style prefers, best first."""


@dataclass(frozen=True, eq=False)
class Case:
    """A game, with the pack, players and options that the suite plays it with."""

    label: str
    game: str
    players: int
    pack: Pack | None
    options: dict = field(default_factory=dict)

    def start(self, seed=SEED):
        return nohara.new_game(self.game, self.players, seed, pack=self.pack, **self.options)

    def resume(self, snapshot):
        return nohara.new_game(self.game, pack=self.pack, position=snapshot)

    @property
    def onlookers(self):
        return [*range(self.players), None]

    def __str__(self):
        return f"{self.game}-{self.players}-{self.label}"


def _herbivores(label, players, pack=packs.HERBIVORES, **options):
    return Case(label, "herbivores", players, pack, {"round_limit": 10, **options})


_OTHER_READINGS = dict.fromkeys(["hunt_nearest", "lingering_attacks", "strict_costs"], True)
_EXTRAS = {"envelopes": "TUWXY", "quick_start": True}

HERBIVORES = _herbivores("fixed", 3, species=["d", "a", "e"])
MEADOW = Case("fixed", "meadow", 2, packs.MEADOW)
SOLO = Case("fixed", "meadow", 1, packs.MEADOW)
TABLES = [
    HERBIVORES,
    _herbivores("fixed", 2, species=["c", "d"]),
    _herbivores("options", 4, species=["b", "f", "d", None], **_OTHER_READINGS),
    _herbivores("default", 4, None),
    _herbivores("smallest", 2, packs.SMALLEST_HERBIVORES),
    MEADOW,
    SOLO,
    Case("options", "meadow", 1, packs.MEADOW, _EXTRAS),
    Case("options", "meadow", 3, packs.MEADOW, _EXTRAS),
    Case("default", "meadow", 4, None),
    Case("smallest", "meadow", 1, packs.SMALLEST_MEADOW),
    Case("smallest", "meadow", 3, packs.SMALLEST_MEADOW),
]
# Any other game that is installed goes through the suite too, at its smallest and largest table.
PLUG_INS = [
    Case("plug-in", game, rules_of(game).player_counts[end], None)
    for game in game_names()
    if game not in GAMES
    for end in (0, -1)
]
every_table = pytest.mark.parametrize("table", TABLES + PLUG_INS, ids=str)
each_game = pytest.mark.parametrize("table", [HERBIVORES, MEADOW, *PLUG_INS[::2]], ids=str)
each_built_in = pytest.mark.parametrize("table", [HERBIVORES, MEADOW], ids=str)
"""For what needs components to edit, a deal that differs, or a particular option."""


def choose(state, rng, style="lively"):
    """Mostly by the style's preference, and otherwise any kind of action with equal chance."""
    by_action = {}
    for move in state.legal_moves():
        by_action.setdefault(state.notation(move).split()[0], []).append(move)
    preferred = [action for action in STYLES[style] if action in by_action]
    whim = style == "lively" and rng.below(3) == 0
    action = preferred[0] if preferred and not whim else list(by_action)[rng.below(len(by_action))]
    return by_action[action][rng.below(len(by_action[action]))]


def play_on(game, moves=10_000, seed=1):
    rng = seeded(seed)
    for _ in range(moves):
        if game.result is None:
            game.play(choose(game.state, rng))
    return game


@cache
def _finished(table):
    game = play_on(table.start())
    return game.moves, [step.state.clone() for step in game.history()]


def moves_of(table):
    """The moves of the table's one whole game."""
    return list(_finished(table)[0])


def states_of(table):
    """That game at every decision, and at its end."""
    return [state.clone() for state in _finished(table)[1]]


def samples_of(table):
    """The first decision of each kind, some later ones, and the end."""
    states = states_of(table)
    kinds = [state.decision() for state in states]
    firsts = {kinds.index(kind) for kind in kinds}
    return [states[at] for at in sorted({*firsts, *range(len(states) - 2, 0, -50)})]


def as_bytes(data):
    """As a front end would send it, so that even the order of keys counts."""
    return json.dumps(data).encode()
