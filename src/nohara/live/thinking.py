"""A bot's moves, as a worker's job. It stands alone so that workers need not load the table."""

from nohara.bots import bot, is_built_in
from nohara.bots.planning import PlanningBot
from nohara.core.numbers import whole_number
from nohara.core.state import State


def plan(name: str, seed: int, state: State) -> list[int]:
    """The moves to make in a row; none if the bot's answer is not a number."""
    try:
        player = bot(name, seed)
        if isinstance(player, PlanningBot) and is_built_in(name):
            return player.plan(state)
        move = whole_number(player.choose(state))
        return [] if move is None else [move]
    except SystemExit as error:
        # Sent back as it is, it would end the server.
        raise RuntimeError(f"the bot {name} tried to exit") from error
