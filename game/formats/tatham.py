"""A game ID of Simon Tatham's Mines, such as `9x9n35:0,0,me0691ca8a278f3c371688`."""

import re
from collections.abc import Iterator

from game.errors import InputError
from game.formats.board_text import whole_number
from game.formats.checks import TIMES, check_count, cut_short, grid_of
from game.formats.link import Link, read_start
from game.rules import Grid, Layout
from game.rules.bitmap import packed_size, unpack
from game.text import _

_ID = re.compile(
    rf"""(?<![0-9a-z])
    (?P<width>\d++) (?:{TIMES}(?P<height>\d++))? (?:n(?P<mines>\d++))? (?P<guessing>a)?
    (?: (?P<seed>\#\w) | \s*+:\s*+ (?: (?P<undealt>r\d) |
        (?:(?P<x>\d++) \s*+,\s*+ (?P<y>\d++) \s*+,\s*+)? (?P<coding>[mu])? (?P<digits>[0-9a-z]*+)
    ))""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_OTHER_GRID = re.compile(r"(?<![0-9a-z])\d++x\d++(?:n\d++)?a?t\d[0-9a-z]*+[:#]", re.IGNORECASE)
"""Matches an ID for another tiling, whose number follows the `t`."""
_PARAMS = re.compile(r"\d*+(?:x\d++)?(?:n\d++)?a?", re.IGNORECASE)
_LONG_HEX = re.compile(r"[0-9a-f]{8}", re.IGNORECASE)
_LEAST_BARE = 7
"""Fewer bare digits after a lone number, as in `2:b` or `4:30am`, are no board."""
_DIGEST_BYTES = 20


def find_game_ids(text: str) -> Iterator[Link]:
    """The board of each ID in the text, which may be prose or the address of his web page."""
    _check_grid(text)
    # By itself, an ID may have been wrapped or spaced out.
    if (alone := _ID.fullmatch("".join(text.split()))) and _is_whole(alone):
        yield _read(alone)
        return
    at = 0
    while found := _ID.search(text, at):
        at = found.end("width")
        if not _is_prose(found):
            at = found.end()
            yield _read(found)


def read_game_id(params: str, description: str) -> Link:
    """An ID in the two parts that a saved game has. Its parameters may hold more than an ID's."""
    _check_grid(f"{params}:")
    known = _PARAMS.match(params)
    if not (found := known and description and _ID.match(f"{known[0]}:{description}")):
        raise cut_short("Mines")
    return _read(found)


def unmask(masked: bytes, bits: int) -> bytes:
    """Undo the scrambling with which Mines hides the layout in a game ID."""
    half = len(masked) // 2
    front, back = masked[:half], masked[half:]
    back = _mix(back, front)
    back = back[:-1] + bytes([back[-1] & 0xFF << (-bits % 8)])
    return _mix(front, back) + back


def _check_grid(text: str) -> None:
    if _OTHER_GRID.search(text):
        raise InputError(
            _(
                "Only square cells work here. "
                "In Mines, choose a square grid, then copy the game ID again."
            )
        )


def _is_whole(found: re.Match[str]) -> bool:
    """Whether it has a hexadecimal digit for every four cells."""
    width = whole_number(found["width"]) or 0
    height = whole_number(found["height"] or found["width"]) or 0
    return 0 < len(found["digits"] or "") == (width * height + 3) // 4


def _is_prose(found: re.Match[str]) -> bool:
    """Whether the match is ordinary text, such as `30x16: 59 s` or `12:30`, and not an ID."""
    if found["mines"] or found["x"]:
        return False
    if len(found[0].split()) > 1:
        return True
    if found["height"]:
        layout = _is_whole(found) or _LONG_HEX.match(found["digits"] or "")
        return not (found["seed"] or found["undealt"] or layout)
    return not (_is_whole(found) and (found["coding"] or len(found["digits"]) >= _LEAST_BARE))


def _read(found: re.Match[str]) -> Link:
    if found["seed"] or found["undealt"]:
        raise InputError(
            _(
                "This ID doesn’t say where the mines are. "
                "Open a cell in Mines first, then copy the game ID."
            )
        )
    sides = found["width"], found["height"] or found["width"]
    grid = grid_of(*(whole_number(side) or 0 for side in sides))
    layout = _layout(grid, found["digits"], masked=found["coding"] in ("m", "M"))
    if found["mines"]:
        check_count(layout, whole_number(found["mines"]))
    start = read_start(layout, found["x"], found["y"]) if found["x"] else None
    no_guess = start is not None and not found["guessing"]
    return Link(layout.board, layout, start, no_guess, foreign=True)


def _layout(grid: Grid, digits: str, *, masked: bool) -> Layout:
    fits = len(digits) == (grid.size + 3) // 4 and not digits.lower().strip("0123456789abcdef")
    bitmap = bytes.fromhex(digits.ljust(2 * packed_size(grid), "0")) if fits else b""
    # `unpack` refuses an empty bitmap, in the words that a link cut short gets.
    return unpack(grid, unmask(bitmap, grid.size) if masked and fits else bitmap)


def _mix(data: bytes, key: bytes) -> bytes:
    from hashlib import sha1  # noqa: PLC0415 - any pasted text is searched, but little is masked

    counters = range(len(data) // _DIGEST_BYTES + 1)
    stream = b"".join(sha1(b"%b%d" % (key, n), usedforsecurity=False).digest() for n in counters)
    return (int.from_bytes(data) ^ int.from_bytes(stream[: len(data)])).to_bytes(len(data))
