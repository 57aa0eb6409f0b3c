"""Replaces `asyncio`. Pyodide needs only a future, to wrap round a JavaScript promise."""

from collections.abc import Callable


class Future:
    def __init__(self) -> None:
        self._outcome: tuple[object, BaseException | None] | None = None
        self._callbacks: list[Callable[[Future], object]] = []

    def done(self) -> bool:
        return self._outcome is not None

    def result(self) -> object:
        value, error = self._outcome or (None, RuntimeError("the promise has not settled"))
        if error:
            raise error
        return value

    def add_done_callback(self, callback: Callable[["Future"], object]) -> None:
        if self.done():
            callback(self)
        else:
            self._callbacks.append(callback)

    def set_result(self, value: object) -> None:
        self._settle(value, None)

    def set_exception(self, error: BaseException) -> None:
        self._settle(None, error)

    def _settle(self, value: object, error: BaseException | None) -> None:
        self._outcome = value, error
        while self._callbacks:
            self._callbacks.pop(0)(self)


class _Loop:
    create_future = Future


get_event_loop = _Loop
