"""Going through every way that the rolls against carnivores can fall, in place of rolling."""


class Rolls:
    """Play a move with it, read `chance`, and play the move afresh for as long as `next_way`."""

    def __init__(self, failures: list[bool]) -> None:
        self.chance = 1.0
        """That the rolls so far fall as they have."""
        self._failures = failures
        """Whether each doubtful roll fails. Any later ones succeed."""
        self._rolled = 0

    def fails(self, chance: float) -> bool:
        if chance == 0 or chance == 1:
            return chance == 1
        if self._rolled == len(self._failures):
            self._failures.append(False)
        has_failed = self._failures[self._rolled]
        self._rolled += 1
        self.chance *= chance if has_failed else 1 - chance
        return has_failed

    def next_way(self) -> bool:
        """False once every way has been gone through."""
        failures = self._failures
        while failures and failures[-1]:
            failures.pop()
        if failures:
            failures[-1] = True
        self.chance = 1.0
        self._rolled = 0
        return bool(failures)
