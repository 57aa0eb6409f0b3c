"""Text that is too long for Python's heap, which never shrinks. The browser holds it in parts."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

SLICE = 256_000
"""Bytes of a file that Python handles at a time."""


class Source(Protocol):
    """A file, or a part of one."""

    @property
    def size(self) -> int: ...

    async def read(self, start: int, end: int) -> bytes: ...


Keep: TypeAlias = Callable[[bytes], Source]
"""Moves bytes out of the heap."""


class Spool:
    def __init__(self, keep: Keep) -> None:
        self._keep = keep
        self._parts: list[Source] = []
        self._pending = bytearray()

    def write(self, text: str) -> None:
        """What is written at once stays in one part."""
        self._pending += text.encode()
        if len(self._pending) >= SLICE:
            self._flush()

    def parts(self) -> list[Source]:
        self._flush()
        return self._parts

    def _flush(self) -> None:
        if self._pending:
            self._parts.append(self._keep(bytes(self._pending)))
            self._pending.clear()
