"""A friend's pace, short enough for a link.

It is 24 samples of how much was cleared, one base-62 digit each, followed by two check digits.
"""

from collections.abc import Sequence
from typing import NamedTuple
from zlib import crc32

from game.rules.progress import Point, cleared_at

# No punctuation, which a messenger might take for formatting or for the end of the link.
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_BASE = len(_DIGITS)
_READINGS = 24
_CHECKS = 2


class Ghost(NamedTuple):
    time_ms: int
    readings: tuple[int, ...]
    """The share of safe cells open at each sample, from 0 to 61. The finish needs no sample."""

    @classmethod
    def of(cls, points: Sequence[Point], time_ms: int) -> "Ghost":
        shares = (cleared_at(points, time_ms * at / _READINGS) for at in range(_READINGS))
        return cls(time_ms, tuple(min(round(share * _BASE), _BASE - 1) for share in shares))

    @classmethod
    def read(cls, pace: str, time_ms: int | None) -> "Ghost | None":
        """Read a link's pace. Returns None if it is damaged or belongs to another time."""
        readings = tuple(map(_DIGITS.find, pace[:_READINGS]))
        if not time_ms or len(readings) < _READINGS or min(readings) < 0:
            return None
        ghost = cls(time_ms, readings)
        return ghost if pace.startswith(ghost.pace) else None

    @property
    def pace(self) -> str:
        text = "".join(_DIGITS[reading] for reading in self.readings)
        check = crc32(f"{self.time_ms}{text}".encode())
        return text + "".join(_DIGITS[check // _BASE**at % _BASE] for at in range(_CHECKS))

    def cleared_at(self, time_ms: float) -> float:
        if time_ms >= self.time_ms:
            return 1.0
        at, onward = divmod(time_ms * _READINGS / self.time_ms, 1)
        before, after = (*self.readings, _BASE)[int(at) : int(at) + 2]
        return (before + (after - before) * onward) / _BASE

    def decided_at(self, points: Sequence[Point]) -> float | None:
        """For a game that was won: the share cleared where the lead last changed hands.

        None if the winner never trailed by more than the pace can tell.
        """
        player_won = points[-1].time_ms < self.time_ms
        decided = None
        for point in points:
            ghost = self.cleared_at(point.time_ms)
            behind, ahead = (point.cleared, ghost) if player_won else (ghost, point.cleared)
            if ahead - behind > 1 / _BASE:
                decided = ahead
        return decided
