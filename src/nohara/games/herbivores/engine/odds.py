"""The odds of a contest between herds (H25)."""

from nohara.games.herbivores.engine.attacks import DIE_FACES


def chance_of_winning(dice: int, rivals: list[int]) -> float:
    """From each herd's number of dice. Those who tie for the highest die roll again."""
    if not rivals:
        return 1.0
    everyone = (1 << len(rivals)) - 1
    chance = 0.0
    for tied in range(everyone):
        left = [each for index, each in enumerate(rivals) if tied >> index & 1]
        chance += _chance_of_tying(dice, rivals, tied) * chance_of_winning(dice, left)
    return chance / (1 - _chance_of_tying(dice, rivals, everyone))


def _chance_of_tying(dice: int, rivals: list[int], tied: int) -> float:
    """That the rivals in the mask `tied` equal the herd's highest die, and the rest fall short."""
    total = 0.0
    for face in range(1, DIE_FACES + 1):
        chance = _exactly(dice, face)
        for index, each in enumerate(rivals):
            chance *= _exactly(each, face) if tied >> index & 1 else _at_most(each, face - 1)
        total += chance
    return total


def _exactly(dice: int, face: int) -> float:
    return _at_most(dice, face) - _at_most(dice, face - 1)


def _at_most(dice: int, face: int) -> float:
    return float((face / DIE_FACES) ** dice)
