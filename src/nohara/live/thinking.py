"""A bot's move, as a worker's job. It stands alone so that workers need not load the table."""

from nohara.bots import bot
from nohara.core.numbers import whole_number
from nohara.core.state import State


def choice(name: str, seed: int, state: State) -> int | None:
    """None if the answer is not a number."""
    try:
        return whole_number(bot(name, seed).choose(state))
    except SystemExit as error:
        # Sent back as it is, it would end the server.
        raise RuntimeError(f"the bot {name} tried to exit") from error
