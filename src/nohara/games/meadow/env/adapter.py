"""Meadow's running score, its length, and its table as text."""

from collections.abc import Iterator

from nohara.envs.adapter import Adapter, agent_name, aligned, listed
from nohara.games.meadow.engine import scoring
from nohara.games.meadow.engine.campfire import CARDS_SEEN
from nohara.games.meadow.engine.components import MAX_NEEDS
from nohara.games.meadow.engine.layout import ROW_NAMES
from nohara.games.meadow.engine.playing import DISCARDS_PER_WAIVER
from nohara.games.meadow.engine.position import Position
from nohara.games.meadow.engine.view_types import MeadowView, cards_of


class MeadowAdapter(Adapter[MeadowView]):
    def score(self, state: Position, seat: int) -> int:
        return scoring.score(state, seat)

    def most_decisions(self, state: Position) -> int:
        a_play = 2 + DISCARDS_PER_WAIVER * MAX_NEEDS
        # The tile, a claim, a look at a deck with a decision for each card, and two plays.
        a_turn = 3 + CARDS_SEEN + 2 * a_play
        return state.players * (2 + state.setup.rounds * len(state.setup.tiles) * a_turn)

    def describe(self, view: MeadowView) -> Iterator[str]:
        rows = [
            [name, *[card or "-" for card in row]]
            for name, row in zip(ROW_NAMES, view["market"], strict=True)
        ]
        yield from aligned([["", "1", "2", "3", "4"], *rows])
        yield "tiles placed: " + listed(f"{each['tile']}@{each['at']}" for each in view["pieces"])
        claims = {claim["bonus_space"]: agent_name(claim["seat"]) for claim in view["claims"]}
        ring = (f"{goal} [{claims.get(at, at)}]" for at, goal in enumerate(view["goals"], 1))
        yield "goals: " + listed(ring)
        if view["placing"]:
            yield f"placing: {view['placing']}"
        for seat, player in enumerate(view["players"]):
            yield (
                f"{agent_name(seat)}: score {player['score']}, roads {player['roads']}, "
                f"tiles {listed(player['tiles'])}"
            )
            yield "  hand: " + listed(
                each["card"] or f"({each['deck']})" for each in player["hand"]
            )
            yield "  columns: " + listed("+".join(symbols) for symbols in player["shown"])
            scenes = ("+".join(cards_of(scene)) for scene in player["landscapes"])
            yield "  landscapes: " + listed(scenes)
        if rover := view["rover"]:
            yield f"rover: score {rover['score']}, cards face down {len(rover['hidden'])}"
