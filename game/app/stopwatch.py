from collections.abc import Callable


class Stopwatch:
    def __init__(self, now: Callable[[], float], elapsed_ms: int = 0) -> None:
        self._now = now
        self._banked = elapsed_ms
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed_ms(self) -> int:
        return self._banked + (0 if self._since is None else int(self._now() - self._since))

    def start(self) -> None:
        if self._since is None:
            self._since = self._now()

    def stop(self, at_ms: int | None = None) -> None:
        self._banked = self.elapsed_ms if at_ms is None else at_ms
        self._since = None
