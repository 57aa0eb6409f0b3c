"""A game's clock. It uses the time of the player's input, so a busy page costs them nothing."""

from game.runtime.clock import Clock


class Stopwatch:
    def __init__(self, clock: Clock, elapsed_ms: int = 0) -> None:
        self._clock = clock
        self._earlier_ms = self._lap = elapsed_ms
        self._started_at: float | None = None

    @property
    def running(self) -> bool:
        return self._started_at is not None

    @property
    def elapsed_ms(self) -> int:
        return self._reading(self._clock.now())

    def lap(self) -> int:
        """The time of what the player has just done. It is never less than the one before."""
        self._lap = self._reading(self._clock.input_time())
        return self._lap

    def start(self, *, waited: bool = False) -> None:
        """Start from the time of the player's input, or from now if they `waited` for a deal."""
        if self._started_at is None:
            self._started_at = self._clock.now() if waited else self._clock.input_time()

    def stop(self, at_ms: int | None = None) -> None:
        self._earlier_ms = self._lap = self.lap() if at_ms is None else at_ms
        self._started_at = None

    def _reading(self, at: float) -> int:
        return max(
            self._lap,
            self._earlier_ms + (0 if self._started_at is None else int(at - self._started_at)),
        )
