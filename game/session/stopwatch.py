"""A game's clock. It goes by when the player acted, however late that comes to be handled."""

from game.runtime.clock import Clock


class Stopwatch:
    def __init__(self, clock: Clock, elapsed_ms: int = 0) -> None:
        self._clock = clock
        self._banked = self._lap = elapsed_ms
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed_ms(self) -> int:
        return self._reading(self._clock.now())

    def lap(self) -> int:
        """The time of what the player has just done. It is never less than the one before."""
        self._lap = self._reading(self._clock.input_time())
        return self._lap

    def start(self, *, waited: bool = False) -> None:
        """From the player's input; or from now, if they have `waited` for the game."""
        if self._since is None:
            self._since = self._clock.now() if waited else self._clock.input_time()

    def stop(self, at_ms: int | None = None) -> None:
        self._banked = self._lap = self.lap() if at_ms is None else at_ms
        self._since = None

    def _reading(self, at: float) -> int:
        return max(self._lap, self._banked + (0 if self._since is None else int(at - self._since)))
