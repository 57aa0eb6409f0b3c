"""Long work is a generator that yields often, so that a page can run it between frames."""

from collections.abc import Generator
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
"""Yields how much is done, from 0 to 1, and returns the answer."""


def at_once(value: T) -> Steps[T]:
    """Work that is done already."""
    yield from ()
    return value
