"""Text files as editors on any system save them."""

from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE

_SAMPLE = 64


def decode_text(data: bytes) -> str:
    """The text, with LF for every line end. Never fails: an unknown code page reads as Latin-1."""
    return _decode(data).replace("\r\n", "\n").replace("\r", "\n")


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
