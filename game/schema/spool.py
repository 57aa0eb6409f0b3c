"""Hands long text to the browser in parts, because Python's heap never shrinks once grown."""

from collections.abc import Callable
from typing import Protocol, TypeAlias

SLICE = 256_000
"""How many bytes of a file Python handles at a time."""


class Source(Protocol):
    """A file, or a part of one."""

    @property
    def size(self) -> int: ...

    async def read(self, start: int, end: int) -> bytes: ...


Keep: TypeAlias = Callable[[bytes], Source]
"""A function that moves bytes out of Python's heap and gives a way to read them back."""


class Spool:
    def __init__(self, keep: Keep) -> None:
        self._keep = keep
        self._parts: list[Source] = []
        self._pending = bytearray()

    def write(self, text: str) -> None:
        """Add text. The text of one call is never split between two parts."""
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
