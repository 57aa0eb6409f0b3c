"""Text files as editors on any system save them, and the names in replays."""

import json

_LONGEST_NAME = 80
_NAME_ENCODINGS = ["utf_8", "cp1252", "gb18030"]


def decode_text(data: bytes) -> str:
    """The text, with LF for every line end. Never fails: a stray byte reads as U+FFFD."""
    text = data.decode(json.detect_encoding(data), "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def decode_name(data: bytes, *, utf8: bool = False) -> str:
    """A player's name. Unless the replay declares UTF-8, it is in the recorder's code page."""
    if utf8 or data.isascii():  # ASCII is alike in all, so it waits for no download.
        return tidy_name(data.decode(errors="replace"))
    from charset_normalizer import from_bytes  # noqa: PLC0415 - large, and seldom needed

    return tidy_name(str(from_bytes(data, cp_isolation=_NAME_ENCODINGS).best() or ""))


def tidy_name(name: str) -> str:
    return "".join(filter(str.isprintable, " ".join(name.strip()[:_LONGEST_NAME].split())))
