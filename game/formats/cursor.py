"""Reads a binary file from front to back. Numbers are big-endian."""

from struct import calcsize, unpack

from game.formats.checks import cut_short


class Cursor:
    def __init__(self, data: bytes, format_name: str) -> None:
        self._data = data
        self._format_name = format_name
        self.at = 0

    def take(self, length: int) -> bytes:
        start, self.at = self.at, self.at + length
        if self.at > len(self._data):
            raise cut_short(self._format_name)
        return self._data[start : self.at]

    def number(self, length: int = 1) -> int:
        return int.from_bytes(self.take(length))

    def numbers(self, shape: str) -> tuple[int, ...]:
        """`shape` is as for `struct`."""
        return unpack(">" + shape, self.take(calcsize(">" + shape)))

    def pairs(self, count: int) -> list[tuple[int, int]]:
        both = self.take(2 * count)
        return list(zip(both[::2], both[1::2], strict=True))

    def counted(self, length: int) -> bytes:
        """Read a count that is `length` bytes long, and then that many bytes."""
        return self.take(self.number(length))

    def until(self, end: bytes = b"\0") -> bytes:
        """The bytes before `end`, which is passed over too."""
        found = self._data.find(end, self.at)
        if found < 0:
            raise cut_short(self._format_name)
        return self.take(found + len(end) - self.at)[: -len(end)]

    def section(self, length: int) -> "Cursor":
        return Cursor(self.take(length), self._format_name)
