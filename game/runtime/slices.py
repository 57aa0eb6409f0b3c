"""Long work is written as a generator and run here, a few milliseconds at a time."""

import gc
from collections.abc import Callable, Generator
from typing import TypeVar

from game.runtime.clock import Clock

SLICE_MS = 8

T = TypeVar("T")
Progress = TypeVar("Progress")


async def in_slices(
    work: Generator[Progress, None, T],
    clock: Clock,
    report: Callable[[Progress], object] | None = None,
) -> T:
    """Run `work` to its end. Work that fits in one slice returns without waiting at all."""
    while True:
        deadline = clock.now() + SLICE_MS
        try:
            progress = next(work)
            while clock.now() < deadline:
                progress = next(work)
        except StopIteration as finished:
            value: T = finished.value
            return value
        if report:
            report(progress)
        await clock.pause()


async def building(work: Generator[object, None, T], clock: Clock) -> T:
    """As `in_slices`, for work that piles up a great many objects, with no cycles among them.

    The garbage collector would stop the page to search the whole pile, so it is told to skip it.
    The objects are still freed when nothing refers to them.
    """
    return await in_slices(work, clock, lambda _progress: gc.freeze())
