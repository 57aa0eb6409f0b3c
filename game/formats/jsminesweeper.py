"""JSMinesweeper's analysis link: `analysis=` holds the sizes and then runs of cells, in base 62."""

import re
from collections.abc import Iterator
from itertools import groupby
from string import ascii_letters, digits

from game.errors import broken_link
from game.formats.checks import grid_of
from game.rules import Position
from game.rules.grid import selector
from game.rules.position import FLAG, HIDDEN

_CODE = re.compile(r"(?:^|[?&;])analysis=([0-9a-zA-Z]*+)", re.MULTILINE)
_DIGITS = ascii_letters + digits
_KINDS = "012345678IHFO"
_SHARES = dict(zip(_KINDS, (10, 7, 5, 5, 4, 3, 3, 1, 1, 4, 10, 8, 1), strict=True))
"""How many of the digits each kind of cell has for spelling the length of a run."""
_KIND_OF = dict(zip(_DIGITS, "".join(kind * _SHARES[kind] for kind in _KINDS), strict=True))
_PLACE = dict(zip(_DIGITS, (at for kind in _KINDS for at in range(_SHARES[kind])), strict=True))
_LOOKS = bytes.maketrans(_KINDS.encode(), bytes([*range(9), HIDDEN, HIDDEN, FLAG, FLAG]))
_IS_SUBTRACTED = selector(*b"FI")
_HEAD = 8


def find_analyses(text: str) -> Iterator[Position]:
    return (_position(found[1]) for found in _CODE.finditer(text))


def _position(code: str) -> Position:
    if len(code) <= _HEAD:
        raise broken_link()
    grid, mines = grid_of(_number(code[:2]), _number(code[2:4])), _number(code[4:_HEAD])
    kinds = bytearray()
    for kind, run in groupby(code[_HEAD:], _KIND_OF.__getitem__):
        length, base = 0, _SHARES[kind]
        for digit in run:
            length = length * base + _PLACE[digit] if base > 1 else length + 1
            if len(kinds) + length > grid.size:
                raise broken_link()
        kinds += kind.encode() * length
    if len(kinds) != grid.size or mines > grid.size:
        raise broken_link()
    # Each number is stored less the flags and known mines round it.
    around = grid.count_around(kinds.translate(_IS_SUBTRACTED))
    looks = kinds.translate(_LOOKS)
    for cell, look in enumerate(looks):
        if look < HIDDEN:
            looks[cell] += around[cell]
            if looks[cell] >= HIDDEN:
                raise broken_link()
    return Position(grid, mines, looks)


def _number(code: str) -> int:
    return sum(_DIGITS.index(digit) * len(_DIGITS) ** at for at, digit in enumerate(code[::-1]))
