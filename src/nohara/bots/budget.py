"""How much a search may spend on one decision."""

from collections.abc import Callable


class Budget:
    """A number of rollouts, which is reproducible, or of seconds on a clock."""

    def __init__(self, iterations: int, seconds: float, clock: Callable[[], float]) -> None:
        self._iterations = iterations
        self._seconds = seconds
        self._clock = clock
        self._began = clock() if seconds else 0.0
        self.rollouts = 0

    def share_of_time(self) -> float:
        return (self._clock() - self._began) / self._seconds if self._seconds else 0.0

    def allows(self, rollouts: int) -> bool:
        is_counted = not self._iterations or self.rollouts + rollouts <= self._iterations
        return is_counted and self.share_of_time() < 1

    def share_spent(self) -> float:
        counted = self.rollouts / self._iterations if self._iterations else 0.0
        return max(counted, self.share_of_time())
