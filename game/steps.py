"""Long work is written as a generator that yields often.

The page runs such a generator a few steps at a time between frames, so it never freezes. A script
or a test runs it with `finish`.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import TypeAlias, TypeVar

T = TypeVar("T")


def finish(work: Generator[object, None, T]) -> T:
    """Run the work to its end in one go."""
    try:
        while True:
            next(work)
    except StopIteration as finished:
        answer: T = finished.value
        return answer


Steps: TypeAlias = Generator[float, None, T]
"""Work that yields its progress, from 0 to 1, and then returns its answer."""


def at_once(value: T) -> Steps[T]:
    """Wrap an answer that is ready, for a caller that expects `Steps`."""
    yield from ()
    return value


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[at : at + size] for at in range(0, len(items), size))
