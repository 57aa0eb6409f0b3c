"""`async` and `await` on plain callbacks.

Not asyncio: in Chrome each of its callbacks switches wasm stacks, which has crashed tabs, and it
resumes a coroutine only after a trip through the event loop, which ends an IndexedDB transaction.
Here a coroutine starts at once and resumes inside the callback that it waited for.
"""

from collections.abc import Awaitable, Callable, Coroutine, Generator
from typing import Any, Generic, TypeVar

from game.runtime.signals import Erased, call_each

T = TypeVar("T")


class Future(Erased, Generic[T]):
    """A value that arrives later. Only the first `resolve` or `fail` counts."""

    def __init__(self) -> None:
        self.done = False
        self._value: T
        self._error: Exception | None = None
        self._waiting: list[Callable[[], object]] = []

    def resolve(self, value: T) -> None:
        if not self.done:
            self._value = value
            self._settle()

    def fail(self, error: Exception) -> None:
        if not self.done:
            self._error = error
            self._settle()

    def when_done(self, callback: Callable[[], object]) -> None:
        if self.done:
            callback()
        else:
            self._waiting.append(callback)

    def __await__(self) -> Generator["Future[T]", None, T]:
        if not self.done:
            yield self
        if self._error:
            raise self._error
        return self._value

    def _settle(self) -> None:
        self.done = True
        waiting, self._waiting = self._waiting, []
        call_each(waiting)


class Task:
    """Runs a coroutine. An exception in it surfaces in whichever callback was driving it."""

    def __init__(self, coroutine: Coroutine[Any, None, object]) -> None:
        self._coroutine = coroutine
        self.running = True
        self._step()

    def cancel(self) -> None:
        self.running = False

    def _step(self) -> None:
        if not self.running:
            self._coroutine.close()
            return
        try:
            awaited: Future[object] = self._coroutine.send(None)
        except StopIteration:
            self.running = False
        except Exception:
            self.running = False
            raise
        else:
            awaited.when_done(self._step)


def begun(work: Callable[[], Awaitable[T]]) -> Future[T]:
    """Start the work now, and return a future to await later."""
    future = Future[T]()

    async def settle() -> None:
        try:
            value = await work()
        except Exception as error:  # noqa: BLE001 - raised in whoever waits
            future.fail(error)
        else:
            future.resolve(value)

    Task(settle())
    return future


class Latest:
    """Runs one task at a time. Starting another cancels the one before."""

    def __init__(self) -> None:
        self._task: Task | None = None

    @property
    def running(self) -> bool:
        return self._task is not None and self._task.running

    def start(self, coroutine: Coroutine[Any, None, object]) -> None:
        self.cancel()
        task = Task(coroutine)
        if task.running:
            self._task = task

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
            self._task = None
