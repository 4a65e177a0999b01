"""Starting a game of Pig, from options or from a position."""

from typing import Annotated, Literal

from pydantic import Field, StrictInt

from nohara.core.messages import Event, Json
from nohara.core.pack import Pack
from nohara.core.rng import seeded
from nohara.core.state import NOBODY
from nohara.rules import Rules
from nohara.sheets import no_components
from nohara.validation import GENERATOR_PATTERN, Strict, generator, require, validated
from nohara_pig.engine import PigState

Count = Annotated[StrictInt, Field(ge=0)]


class Options(Strict):
    goal: Annotated[StrictInt, Field(ge=1, le=1000)] = 100


class Position(Strict):
    game: Literal["pig"] = "pig"
    options: Options = Field(default_factory=Options)
    round: Annotated[StrictInt, Field(ge=1)] = 1
    to_move: Count | None = 0
    scores: list[Count] = Field(min_length=2, max_length=4)
    points: Count = 0
    die: Annotated[StrictInt, Field(ge=1, le=6)] | None = None
    generator: Annotated[str, Field(pattern=GENERATOR_PATTERN)] | None = None


class PigRules(Rules[Pack]):
    name = "pig"
    revision = 1
    player_counts = range(2, 5)
    state_class = PigState
    schema = no_components("pig")

    def checked_options(self, pack: Pack, players: int, options: Json) -> Json:
        return validated(Options, options, "options").model_dump()

    def start(
        self, pack: Pack, players: int, seed: int, options: Json, events: list[Event] | None = None
    ) -> PigState:
        state = PigState(pack, options["goal"], [0] * players, seeded(seed))
        state.events = events
        state.begin_turn()
        state.events = None
        return state

    def restore(self, pack: Pack, position: Json, seed: int = 0) -> PigState:
        given = validated(Position, position, "position")
        goal, players = given.options.goal, len(given.scores)
        finishers = sum(score >= goal for score in given.scores)
        require(finishers == (given.to_move is None), "the game ends when one player has the goal")
        require((given.to_move or 0) < players, "there is no such seat to move")
        state = PigState(pack, goal, given.scores, generator(given.generator, seed))
        state.mover = NOBODY if given.to_move is None else given.to_move
        state.round, state.points, state.die = given.round, given.points, given.die
        state.turns = (given.round - 1) * players + (given.to_move or 0) + 1
        return state


RULES = PigRules()
