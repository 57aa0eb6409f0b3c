"""A small whole board for each pattern, written as `read_picture` reads it.

A digit is a number to look at, and `.` is any other open cell. The pattern proves that `s` is safe
and that `m` is a mine.
"""

from typing import NamedTuple

from game.features.learn.pictures import read_picture
from game.rules import Position
from game.solver.proofs.patterns import Pattern

_PICTURES = {
    "all-mines": "2m#* .m##",
    "all-safe": ".1s* .Fs# ..##",
    "all-found": ".Fss .Fss",
    "1-1": "11.# *#s* ###*",
    "1-1-plus": "11s* *#s# ##*#",
    "1-2": "12... *#m*# ###**",
    "1-2-open": "s12.# s*#m* ###*#",
    "1-2-plus": "s13m s#*m **##",
    "1-2-1": "121 msm #*#",
    "1-2-2-1": "1221 smms ##*#",
    "1-1-reduced": ".F. 22. #*s ##*",
    "1-2-reduced": "..F.. 13... *#m*# ###**",
    "1-2-1-reduced": ".F. 232 msm #*#",
    "1-2-2-1-reduced": ".F.. 2331 smms ##*#",
    "hole": "*.1.# ##1*# *sss#",
    "triangle": "*1.# #1#* sss#",
    "1-3-1": ".1** 13## #*m# *###",
    "2-2-2": "#*###* #...m# *..2*# #.22## #m#*s# #*##*#",
    "2-between-1s": "s*1 *2# 1#s",
    "t": "*2# 1#* s1#",
    "chain": "2### m*2* ###1",
    "supposition": "1*# ##1 *1s",
    "count-interior": "1*s ##s sss",
    "count-frontier": "1*. ##s",
}
_AS_READ = str.maketrans("sm", "#*")


class Example(NamedTuple):
    position: Position
    numbers: list[int]
    """The cells of the numbers to look at."""
    proved: dict[int, bool]
    """Each cell that the pattern proves, and whether it is a mine."""


def example_of(pattern: Pattern) -> Example:
    picture = _PICTURES[pattern]
    signs = list(enumerate(picture.replace(" ", "")))
    return Example(
        read_picture(picture.translate(_AS_READ)).position,
        [cell for cell, sign in signs if sign.isdigit()],
        {cell: sign == "m" for cell, sign in signs if sign in "sm"},
    )
