"""Keeps large data in the browser's blobs, outside Python's heap, which never shrinks."""

from collections.abc import Iterable
from typing import cast

from js import Blob, File, Uint8Array

from game.browser.files import read_bytes
from game.browser.interop import Js, plain
from game.schema.spool import Source


class Stored:
    """Reads a `Blob` or a `File` as a `Source`."""

    def __init__(self, blob: Js) -> None:
        self.blob = blob
        self.size = int(blob.size)

    async def read(self, start: int, end: int) -> bytes:
        return await read_bytes(self.blob.slice(start, end))


def keep(content: bytes) -> Stored:
    data = Uint8Array.new(len(content))
    data.assign(content)
    return Stored(Blob.new(_array([data])))


def as_file(name: str, parts: Iterable[Source], kind: str = "application/octet-stream") -> Js:
    """Join parts that came from `keep` into one file."""
    blobs = _array(cast("Stored", part).blob for part in parts)
    return File.new(blobs, name, plain({"type": kind}))


def _array(items: Iterable[Js]) -> Js:
    array = plain([])
    for item in items:
        array.push(item)
    return array
