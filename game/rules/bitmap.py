"""Packs a layout into bits for saves, links and files: row by row, most significant bit first."""

from binascii import a2b_base64, b2a_base64

from game.errors import InputError
from game.rules.grid import Grid
from game.rules.layout import Layout
from game.text import _

_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")
_TO_URL_SAFE = str.maketrans("+/", "-_", "=\n")
_FROM_URL_SAFE = str.maketrans("-_+/", "+/!!")


def packed_size(grid: Grid) -> int:
    return (grid.size + 7) // 8


def pack(layout: Layout) -> bytes:
    bits = int(layout.mined.translate(_TO_DIGITS), 2) << (-layout.grid.size % 8)
    return bits.to_bytes(packed_size(layout.grid))


def unpack(grid: Grid, bitmap: bytes) -> Layout:
    digits = f"{int.from_bytes(bitmap):0{8 * len(bitmap)}b}"
    if len(bitmap) != packed_size(grid) or "1" in digits[grid.size :]:
        raise _misfit(grid)
    if any(digits[hole] == "1" for hole in grid.holes):
        raise InputError(_("A mine lies outside the board’s outline. Ask for a new link."))
    return Layout(grid, digits[: grid.size].encode().translate(_FROM_DIGITS))


def to_token(layout: Layout) -> str:
    """The bitmap in base64url, without padding."""
    return b2a_base64(pack(layout)).decode().translate(_TO_URL_SAFE)


def from_token(grid: Grid, token: str) -> Layout:
    text = token.rstrip("=").translate(_FROM_URL_SAFE)
    try:
        bitmap = a2b_base64(text + "=" * (-len(text) % 4), strict_mode=True)
    except ValueError:
        raise _misfit(grid) from None
    return unpack(grid, bitmap)


def _misfit(grid: Grid) -> InputError:
    message = _(
        "The list of mines does not fit a {width}×{height} board. "
        "It may have been cut short, so copy all of it again."
    )
    return InputError(message.format(width=grid.width, height=grid.height))
