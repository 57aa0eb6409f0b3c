"""Text files as editors on any system save them."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress

_SAMPLE = 64
_LONGEST_NAME = 80


def decode_text(data: bytes) -> str:
    """The text, with LF for every line end. Never fails: an unknown code page reads as Latin-1."""
    return _decode(data).replace("\r\n", "\n").replace("\r", "\n")


def decode_name(data: bytes) -> str:
    """A player's name in a replay, which is in the code page of the computer that recorded it."""
    for encoding in ("utf-8", "gb18030"):
        with suppress(UnicodeDecodeError):
            return tidy_name(data.decode(encoding))
    return tidy_name(data.decode("cp1252", "replace"))


def tidy_name(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.strip()[:_LONGEST_NAME].split())))


def _decode(data: bytes) -> str:
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    # Our formats begin in ASCII, which UTF-16 pads with a zero in every other byte.
    sample = data[:_SAMPLE]
    for mark, padding in ((BOM_UTF16_LE, sample[1::2]), (BOM_UTF16_BE, sample[::2])):
        if 2 * padding.count(0) > len(padding):
            return (mark + data).decode("utf-16", "replace")
    data = data.removeprefix(BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("latin-1")
