"""Replaces `decimal`. `_pylong` sets it up, but uses it only if `_decimal` is built in."""

from typing import Self

MAX_PREC = MAX_EMAX = MIN_EMIN = Inexact = 0


class _Context:
    def __init__(self) -> None:
        self.traps: dict[int, int] = {}

    def copy(self) -> Self:
        return self


getcontext = _Context
