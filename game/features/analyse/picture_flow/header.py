"""Reads a picture's size from its first bytes.

A small file can hold a picture that is large enough to crash the tab, so its size has to be known
before the browser decodes it.
"""

HEADER_BYTES = 1 << 19
"""A JPEG gives its size only after its thumbnail and its colour profile."""

_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def stated_pixels(head: bytes) -> int:
    """How many pixels a PNG, JPEG, WebP or GIF says that it has. It is 0 for anything else."""
    if head.startswith(b"\x89PNG") and head[12:16] == b"IHDR":
        return int.from_bytes(head[16:20]) * int.from_bytes(head[20:24])
    if head.startswith(b"GIF8"):
        return _little(head[6:8]) * _little(head[8:10])
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return _webp_pixels(head)
    return _jpeg_pixels(head) if head.startswith(b"\xff\xd8") else 0


def _webp_pixels(head: bytes) -> int:
    kind = head[12:16]
    if kind == b"VP8X":
        return (_little(head[24:27]) + 1) * (_little(head[27:30]) + 1)
    if kind == b"VP8L":
        sides = _little(head[21:25])
        return ((sides & 0x3FFF) + 1) * ((sides >> 14 & 0x3FFF) + 1)
    return (_little(head[26:28]) & 0x3FFF) * (_little(head[28:30]) & 0x3FFF)


def _jpeg_pixels(head: bytes) -> int:
    at = 2
    while at + 9 <= len(head) and head[at] == 0xFF:
        marker = head[at + 1]
        if marker in _JPEG_FRAMES:
            return int.from_bytes(head[at + 5 : at + 7]) * int.from_bytes(head[at + 7 : at + 9])
        at += 1 if marker == 0xFF else 2 + int.from_bytes(head[at + 2 : at + 4])
    return 0


def _little(part: bytes) -> int:
    return int.from_bytes(part, "little")
