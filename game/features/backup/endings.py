"""Compares two results of the same game, to tell which one a merge should keep."""

import json
import marshal
from typing import Any, NamedTuple
from zlib import crc32

from game.modes import MODES
from game.modes.daily import Daily
from game.rules import Board
from game.schema.records import DamagedRecordError, NewerRecordError
from game.schema.results import Outcome, Result, read_result
from game.schema.saves import SavedGame

_SECOND = "second"
_PLAYED = slice(Result._fields.index("one_tap"), Result._fields.index("counted"))


class Counting(NamedTuple):
    """The fields of a result that an import may change."""

    repeat: bool = False
    counted: bool = False
    board_streak: int = 0
    overall_streak: int = 0
    on_time: bool = False


_USUAL = Counting()


class Ending(NamedTuple):
    """A result packed into little memory, because a merge holds two whole histories at once."""

    packed: bytes
    """What was played. It is equal for copies of one result, whatever their ids and `counting`."""
    outcome: Outcome | None = None
    """None if the result cannot be read."""
    assisted: bool = False
    moves: int = 0
    ended_at: int = 0
    counting: Counting = _USUAL

    def result(self, key: str) -> Result:
        assert self.outcome
        board, mode_id, date, _outcome, assisted, *played = marshal.loads(self.packed)
        mode = Daily(date) if date else MODES[mode_id]
        repeat, *later = self.counting
        return Result._make(
            [key, Board(*board), mode, self.outcome, assisted, repeat, *played, *later]
        )

    def second_id(self, key: str) -> str:
        """The id that this result gets if the game has another ending.

        It is the same on every device.
        """
        return f"{first_id(key)[:26]}{_SECOND}{crc32(self.packed):08x}"

    @property
    def abandoned(self) -> bool:
        return self.outcome is Outcome.ABANDONED

    def goes_on_in(self, saved: SavedGame | None) -> bool:
        return saved is not None and self.is_outlived(len(saved.moves), helped=saved.setup.assisted)

    def replaces(self, own: "Ending") -> bool:
        if not (self.outcome and own.outcome) or self.is_outlived(own.moves, helped=own.assisted):
            return False
        played_out = own.abandoned and not self.abandoned
        return played_out or own.is_outlived(self.moves, helped=self.assisted)

    def is_outlived(self, moves: int, *, helped: bool) -> bool:
        """Whether the game went on after this result, to reach this many moves.

        That can happen if it was abandoned, or if it had help and its loss was undone.
        """
        undone = helped and self.assisted and self.outcome is Outcome.LOST
        return (self.abandoned or undone) and moves > self.moves


def first_id(key: str) -> str:
    """The id under which the game was played."""
    return key.partition(_SECOND)[0]


def ending_of(raw: object) -> Ending:
    try:
        result = read_result(raw)
    except (DamagedRecordError, NewerRecordError):
        return Ending(hash(json.dumps(raw, sort_keys=True)).to_bytes(8, signed=True))
    # Packing the result, not the raw record, gives the same bytes for every version of the format.
    mode, outcome, assisted = result.mode, result.outcome, result.assisted
    kind = tuple(result.board.written.values()), mode.id, mode.date, outcome.value, assisted
    values: tuple[Any, ...] = result
    # This is a list because CPython 3.11 hoards freed tuples of 20 items and never reuses them.
    packed = marshal.dumps([*kind, *values[_PLAYED]], 2)
    counting = Counting(result.repeat, *values[_PLAYED.stop :])
    shared = _USUAL if counting == _USUAL else counting
    return Ending(packed, outcome, assisted, result.moves, result.ended_at, shared)
