"""Walks through a JSON file a value at a time, holding only a slice of it.

Anything unexpected is a `ValueError`.
"""

import json
import re
from codecs import getincrementaldecoder
from io import IncrementalNewlineDecoder

from game.schema.spool import SLICE, Source

MOST_VALUES = 1_000_000
LONGEST_VALUE = 16_000_000
"""The limit in characters, counted with everything but ASCII escaped, as an export writes it."""
MOST_PARTS = 2000
"""The most fields and list items that one value may have.

Each can be written in three characters but takes 60 bytes of memory, so length alone is not a
safe limit.
"""
_DEEPEST = 8

_STRING = r'"[^"\\]*+(?:\\.[^"\\]*+)*+"'


def _nested(depth: int) -> str:
    inner = f"|{_nested(depth - 1)}" if depth > 1 else ""
    return rf'[\[{{](?:[^"\[\]{{}}]++|{_STRING}{inner})*+[\]}}]'


# Matching a value's shape first keeps deep nesting away from the JSON decoder, which would
# overflow the browser's stack.
_VALUE = re.compile(rf"{_nested(_DEEPEST)}|{_STRING}|[\w.+-]++")
_KEY = re.compile(rf"\s*+({_STRING})\s*+:\s*+")
_MARK = re.compile(r"\s*+(.?)")
_TOO_MANY_PARTS = re.compile(rf'(?:(?:[^"\[{{,]++|{_STRING})*+[\[{{,]){{{MOST_PARTS + 1}}}+')
_ESCAPE_OR_NOT_ASCII = re.compile(r"(\\.)|[^\x00-\x7f]+")


class TooLargeError(ValueError):
    """A value is over a limit, or is damaged in a way that makes it look so."""


def can_read(value: object, longest: int) -> bool:
    """Whether the value is small and shallow enough for `JsonReader` to read it back."""
    text = json.dumps(value, separators=(",", ":"))
    return len(text) <= longest and not _TOO_MANY_PARTS.match(text) and bool(_VALUE.fullmatch(text))


class JsonReader:
    def __init__(self, file: Source, beginning: bytes) -> None:
        """`beginning` is the first few bytes of the file, which show its encoding."""
        decoder = getincrementaldecoder(json.detect_encoding(beginning))("replace")
        self._decoder = IncrementalNewlineDecoder(decoder, translate=True)
        self._file = file
        self._size = file.size
        self._bytes_read = 0
        self._text = ""
        self._at = 0
        self._backslash = ""
        self._lines_passed = 0
        self._values = 0
        self._just_entered = False

    @property
    def line(self) -> int:
        return self._lines_passed + self._text.count("\n", 0, self._at) + 1

    @property
    def share_read(self) -> float:
        return self._bytes_read / self._size

    @property
    def at_object(self) -> bool:
        return self._text.startswith("{", self._at)

    async def enter(self) -> None:
        """Step into the object that begins here."""
        if not await self._skip("{"):
            raise ValueError("not an object")
        self._just_entered = True

    async def name(self) -> str | None:
        """The next key, or None at the end of the object. After a key, call `value` or `enter`."""
        first, self._just_entered = self._just_entered, False
        if await self._skip("}"):
            return None
        if not first and not await self._skip(","):
            raise ValueError("unclosed")
        return str(json.loads((await self._take(_KEY))[1]))

    async def value(self, longest: int) -> object:
        self._values += 1
        if self._values > MOST_VALUES:
            raise ValueError("too many values")
        return json.loads((await self._take(_VALUE, min(longest, LONGEST_VALUE)))[0])

    async def end(self) -> None:
        if not await self._skip(""):
            raise ValueError("more after the end")

    async def _skip(self, mark: str) -> bool:
        found = await self._take(_MARK)
        if found[1] != mark:
            self._at = found.start(1)
        return found[1] == mark

    async def _take(self, pattern: re.Pattern[str], longest: int = LONGEST_VALUE) -> re.Match[str]:
        while True:
            found = pattern.match(self._text, self._at, self._at + longest)
            end = found.end() if found else len(self._text)
            long = pattern is _VALUE and end - self._at > MOST_PARTS
            if long and _TOO_MANY_PARTS.match(self._text, self._at, end):
                raise TooLargeError
            all_read = self._bytes_read == self._size
            # A match that touches the end of the slice might go on in the next.
            if found and (all_read or end < len(self._text)):
                self._at = end
                return found
            if len(self._text) - self._at > longest:
                raise TooLargeError
            if all_read:
                raise ValueError("unexpected text")
            await self._read_more(longest)

    async def _read_more(self, longest: int) -> None:
        self._lines_passed = self.line - 1
        self._text, self._at = self._text[self._at :], 0
        pieces, length = [self._text], len(self._text)
        # Doubling keeps a long value from being matched afresh for every slice.
        wanted = min(2 * length, longest)
        while length <= wanted and self._bytes_read < self._size:
            pieces.append(await self._next_slice())
            length += len(pieces[-1])
        self._text = "".join(pieces)

    async def _next_slice(self) -> str:
        """The next slice, escaped to ASCII.

        Otherwise a single emoji would make Python keep the whole text at four bytes a character.
        """
        start, end = self._bytes_read, min(self._bytes_read + SLICE, self._size)
        final = end == self._size
        text = self._backslash + self._decoder.decode(await self._file.read(start, end), final)
        # An escape is not split between two slices.
        cut_short = not final and (len(text) - len(text.rstrip("\\"))) % 2
        self._bytes_read, self._backslash = end, "\\" if cut_short else ""
        text = text.removesuffix(self._backslash)
        return text if text.isascii() else _ESCAPE_OR_NOT_ASCII.sub(_in_ascii, text)


def _in_ascii(found: re.Match[str]) -> str:
    """Escape the text, taking care that an invalid escape stays invalid."""
    return found[1].encode("ascii", "replace").decode() if found[1] else json.dumps(found[0])[1:-1]
