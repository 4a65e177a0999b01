"""The games as OpenSpiel Python games.

The engine rolls its own dice, so the only chance nodes are those at the start that pick its seed.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, ClassVar, SupportsIndex

from nohara.core.errors import SetupError
from nohara.core.messages import Json
from nohara.core.numbers import plain
from nohara.core.state import State
from nohara.envs.adapter import trainable_games
from nohara.envs.extras import needs
from nohara.play.start import DEFAULT_PLAYERS, plan_start
from nohara.plugin import rules_of

with needs("openspiel"):
    import numpy as np
    import pyspiel

from nohara.envs.arena import Arena, returns, table_text
from nohara.envs.transcript import Moment

__all__ = ["NoharaGame", "NoharaState", "register"]

SEED_BYTES = 8
"""Each is a chance node, the most significant first."""

_BYTE = 256
_OUTCOMES = [(byte, 1 / _BYTE) for byte in range(_BYTE)]
_SAMPLE_BITS = 53
_CHANCE = int(pyspiel.PlayerId.CHANCE)
_TERMINAL = int(pyspiel.PlayerId.TERMINAL)
_LIST_SEPARATOR = "+"


@cache
def _default_options(game: str) -> Json:
    return plan_start(game, seed=0).options


def _parameters(game: str) -> Json:
    """OpenSpiel has no lists, so a list of names is one string."""
    options = _default_options(game)
    flat = {name: "" if isinstance(value, list) else value for name, value in options.items()}
    # A game's string holds every parameter, so by naming its pack it outlasts a retuning.
    return {"players": DEFAULT_PLAYERS, "pack": _pack_names(game)[-1], "addons": "", **flat}


def _pack_names(game: str) -> list[str]:
    """Of each version of the default pack. Strings from the first release leave theirs empty."""
    return ["", *list(rules_of(game).schema.folders)[1:]]


def _arena(game: str, parameters: Json) -> Arena:
    options = _parameters(game) | parameters
    players, pack = options.pop("players"), options.pop("pack")
    addons = [path for path in options.pop("addons").split(_LIST_SEPARATOR) if path]
    for name, default in _default_options(game).items():
        if isinstance(default, list):
            names = options[name].split(_LIST_SEPARATOR)
            options[name] = [each or None for each in names] if any(names) else None
    if pack in _pack_names(game):
        pack = rules_of(game).schema.version(_pack_names(game).index(pack))
    return Arena(game, players, pack, options, addons)


@lru_cache
def _game_type(game: str, solo: bool = False) -> pyspiel.GameType:
    kinds, counts = pyspiel.GameType, rules_of(game).player_counts
    return pyspiel.GameType(
        short_name=f"nohara_{game}",
        long_name=f"Nohara {game.capitalize()}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM if solo else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=counts[-1],
        min_num_players=counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_parameters(game),
    )


class NoharaGame(pyspiel.Game):  # type: ignore[misc]
    game: ClassVar[str]

    def __init__(self, params: Json | None = None) -> None:
        arena = _arena(self.game, params or {})
        solo = arena.players == 1
        info = pyspiel.GameInfo(
            num_distinct_actions=arena.actions,
            max_chance_outcomes=_BYTE,
            num_players=arena.players,
            min_utility=-1 / max(1, arena.players - 1),
            max_utility=1.0,
            utility_sum=None if solo else 0.0,
            max_game_length=arena.adapter.most_decisions(arena.sample),
        )
        super().__init__(_game_type(self.game, solo), info, params or {})
        self.arena = arena

    def new_initial_state(self) -> "NoharaState":
        return NoharaState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Json | None = None) -> "Observer":
        if isinstance(iig_obs_type, dict):  # OpenSpiel passes the parameters alone this way.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise SetupError(f"the observer has no parameters, and was given {params!r}")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(self.arena, kind)

    def __reduce__(self) -> tuple[object, tuple[str, Json]]:
        return _load, (self.get_type().short_name, self.get_parameters())


class NoharaState(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel clones by running the constructor and deep-copying each attribute."""

    def __init__(self, game: NoharaGame) -> None:
        super().__init__(game)
        self.seed_bytes = b""
        self.moment: Moment | None = None

    @property
    def game_state(self) -> State:
        """A copy of the position, secrets included, for `nohara.bot(...).choose`."""
        return self._dealt().state.clone()

    def current_player(self) -> int:
        if self.moment is None:
            return _CHANCE
        seat = self.moment.state.to_move
        return _TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.moment is not None and self.moment.state.is_over()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return _OUTCOMES.copy() if self.moment is None else []

    def returns(self) -> list[float]:
        return [0.0] * self.num_players() if self.moment is None else returns(self.moment.state)

    def resample_from_infostate(
        self, player: SupportsIndex, sampler: Callable[[], float]
    ) -> "NoharaState":
        """The same draws from `sampler` give the same world.

        Its `history()` is empty: the true one holds the seed and the others' secret moves.
        """
        world = NoharaState(self.get_game())
        if self.moment is not None:
            seat = plain(player)
            if seat not in range(self.moment.state.players):
                raise SetupError(f"there is no player {player!r}")
            world.moment = self.moment.resampled(seat, int(sampler() * (1 << _SAMPLE_BITS)))
        return world

    def _legal_actions(self, player: int) -> list[int]:
        return self._dealt().legal_moves()

    def _apply_action(self, action: int) -> None:
        if self.moment is not None:
            self.moment = self.moment.after(action)
            return
        if action not in range(_BYTE):
            raise SetupError(f"a chance outcome is from 0 to {_BYTE - 1}, not {action}")
        self.seed_bytes += bytes([action])
        if len(self.seed_bytes) == SEED_BYTES:
            self.moment = Moment.dealt(self.get_game().arena, int.from_bytes(self.seed_bytes))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"seed byte {action}"
        state: State = self.get_game().arena.sample if self.moment is None else self.moment.state
        return state.notation(action)

    def _dealt(self) -> Moment:
        if self.moment is None:
            raise SetupError(f"nothing is dealt until {SEED_BYTES} chance nodes have been played")
        return self.moment

    def __str__(self) -> str:
        if self.moment is None:
            return f"seed {self.seed_bytes.hex()}"
        return table_text(self.moment.state)


class Observer:
    """A seat's or a spectator's strings. Only a seat's observation has a tensor."""

    def __init__(self, arena: Arena, kind: pyspiel.IIGObservationType) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise SetupError("an observer sees the public table, and one seat's secrets or none")
        self._encoder = arena.encoder
        self._recall = kind.perfect_recall
        self._seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        has_tensor = self._seated and not self._recall
        self.tensor = np.zeros(arena.encoder.size, np.float32) if has_tensor else None
        self.dict = {} if self.tensor is None else arena.encoder.split(self.tensor)

    def set_from(self, state: NoharaState, player: int) -> None:
        if self.tensor is not None:
            moment = state.moment
            self.tensor[:] = 0 if moment is None else self._encoder.encode(moment.state, player)

    def string_from(self, state: NoharaState, player: int) -> str:
        moment, seat = state.moment, player if self._seated else None
        if moment is None:
            return f"seat {seat}, dealing"
        view = moment.view(seat)
        return f"{moment.transcript(seat)}\n{view}" if self._recall else view


def register() -> None:
    """Make each game, as "nohara_NAME", known to `pyspiel.load_game`."""
    for game in trainable_games():
        if f"nohara_{game}" not in pyspiel.registered_names():
            # A class, not a closure: OpenSpiel lets go of it after the interpreter has ended.
            made = type(f"{game.capitalize()}Game", (NoharaGame,), {"game": game})
            pyspiel.register_game(_game_type(game), made)


def _load(name: str, parameters: Json) -> NoharaGame:
    register()
    game: NoharaGame = pyspiel.load_game(name, parameters)
    return game
