"""The ids that the editor makes: four characters that one pack's all share, and a number."""

import re

_MADE = re.compile(r"[a-z0-9]{4}_([0-9]+)")


def made_id(salt: str, number: int) -> str:
    return f"{salt[:4]}_{number}"


def stand_in_name(id: str) -> str:
    """What a component with no name is called: its number if its id was made, and else that."""
    made = _MADE.fullmatch(id)
    return f"#{made[1]}" if made else id
