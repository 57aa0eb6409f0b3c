"""The stored result of a finished game, with the date and time of day where it was played."""

from collections.abc import Callable
from datetime import date, timedelta
from enum import StrEnum
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple
from zlib import adler32, crc32

from game.modes import MODES, Mode
from game.modes.daily import Daily
from game.rules import Board, Game, Layout, Status
from game.rules.bitmap import pack
from game.rules.metrics import Work, clicks, work
from game.runtime.clock import DAY_MS, MINUTE_MS
from game.schema.records import (
    LAST_MOMENT,
    VERSION,
    DamagedRecordError,
    Fields,
    Record,
    identifier,
    stamped,
)
from game.schema.saves import SavedGame, iso_date, mode_fields, read_mode


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


class Result(NamedTuple):
    id: str
    board: Board
    mode: Mode
    outcome: Outcome
    assisted: bool
    repeat: bool
    one_tap: bool
    """Nothing was opened after the first tap."""
    time_ms: int
    moves: int
    clicks: int
    bbbv: int
    solved_bbbv: int
    started_at: int
    ended_at: int
    day: str
    """The local date on which it ended."""
    fingerprint: str
    """Identifies the layout. If mines were moved, it holds the first and last, split by a space."""
    name: str
    zone: int | None = None
    """The time zone where it ended, in minutes east of UTC. The first release did not store it."""
    flagged: bool | None = None
    """Whether a flag was ever put down. Version 1 of the format did not store it, nor `hints`."""
    hints: int | None = None
    exempt: bool = False
    """It was played before best times needed a minimum 3BV."""
    counted: bool = False
    """It counted on the device where it was played.

    So it still counts, even though an import has added an earlier game on the same layout.
    """
    board_streak: int = 0
    """The win streak that it reached on its board, if an import has since split that streak."""
    overall_streak: int = 0
    """The same for all boards together."""
    on_time: bool = False
    """This daily game ended after its date but was begun on it, whatever `zone` suggests."""

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def solved(self) -> float:
        """The share of the board's 3BV that was cleared. Only a win shows as 100%."""
        return 1 if self.won else min(self.solved_bbbv / (self.bbbv or 1), 0.99)

    @property
    def bbbv_per_second(self) -> float | None:
        return 1000 * self.solved_bbbv / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        return self.solved_bbbv / self.clicks if self.clicks else None

    @property
    def estimated_ms(self) -> float | None:
        """How long the whole board would have taken at this speed."""
        done = self.solved_bbbv
        return self.time_ms * self.bbbv / done if done and self.time_ms else None


_OUTCOMES = {Status.WON: Outcome.WON, Status.LOST: Outcome.LOST}


def result_of(
    saved: SavedGame, game: Game, day: str, zone: int, done: Work | None = None
) -> Result:
    """The result of a game as it stands: one that is not over counts as abandoned."""
    setup, layout = saved.setup, game.layout
    if layout is None:
        raise ValueError("a game has no result before its first opening")
    done, moves = done or work(layout, game.position), saved.moves
    return Result(
        id=setup.id,
        board=setup.board,
        mode=setup.mode,
        outcome=_OUTCOMES.get(game.status, Outcome.ABANDONED),
        assisted=setup.assisted,
        repeat=setup.repeat,
        one_tap=game.digs == 1,
        time_ms=saved.elapsed_ms,
        moves=len(moves),
        clicks=clicks(moves),
        bbbv=done.bbbv,
        solved_bbbv=done.solved,
        started_at=setup.started_at,
        ended_at=saved.played_at,
        day=day,
        fingerprint=" ".join(map(fingerprint, dict.fromkeys([setup.layout or layout, layout]))),
        name=setup.name,
        zone=zone,
        flagged=game.flagged,
        hints=setup.hints,
        on_time=setup.on_time and day > setup.mode.date,
    )


def fingerprint(layout: Layout) -> str:
    """A short checksum that tells one player's layouts apart. It is not secure."""
    grid = layout.grid
    data = bytes([grid.width, grid.height]) + pack(layout)
    if not grid.plain:
        data += f"{grid.tiling.id} {grid.outline}".encode()
    return f"{crc32(data):08x}{adler32(data):08x}"


def result_record(result: Result) -> Record:
    plain = {"outcome": result.outcome.value}
    record = stamped(**result._asdict() | plain | mode_fields(result.mode))
    for name, default in Result._field_defaults.items():
        if record[name] == default:
            del record[name]
    return record


def read_result(raw: object) -> Result:
    """Read a result.

    Thousands are read in a row, so a quick check of the whole record is tried first, and only
    unusual records are read field by field.
    """
    try:
        return _read_ordinary(raw)
    except (KeyError, TypeError, ValueError):
        return read_field_by_field(raw)


_VALUES = itemgetter(*Result._fields[: Result._fields.index("zone")], "daily", "version")
_TYPES = [str, list, str, str, *[bool] * 3, *[int] * 7, *[str] * 4, int]
_LATER_TYPES = {(bool, int, bool), (type(None), type(None), bool)}
_RARE_FIELDS = frozenset(Result._fields[Result._fields.index("counted") :])
_NUMBERS = slice(Result._fields.index("time_ms"), Result._fields.index("day"))
_OUTCOME_NAMES = {outcome.value: outcome for outcome in Outcome}
_date = lru_cache(maxsize=4096)(iso_date)


def _read_ordinary(raw: Any) -> Result:
    if not _RARE_FIELDS.isdisjoint(raw):
        raise ValueError(raw)
    values = list(_VALUES(raw))
    if list(map(type, values)) != _TYPES or not 1 <= (version := values.pop()) <= VERSION:
        raise ValueError(raw)
    numbers = sorted(values[_NUMBERS])
    if numbers[0] < 0 or numbers[-1] > LAST_MOMENT:
        raise ValueError(raw)
    identifier(raw["id"])
    _date(raw["day"])
    mode = MODES[raw["mode"]]
    if daily := values.pop():
        mode = Daily(_date(daily))
    values[1:4] = _board(*raw["board"]), mode, _OUTCOME_NAMES[raw["outcome"]]
    flagged, hints, exempt = raw.get("flagged"), raw.get("hints"), raw.get("exempt", False)
    if (type(flagged), type(hints), type(exempt)) not in _LATER_TYPES or (
        hints and not 0 < hints <= LAST_MOMENT
    ):
        raise ValueError(raw)
    values += _zone(raw.get("zone")), flagged, hints, exempt or version == 1
    return Result(*values)


def _zone(value: object) -> int | None:
    if value is None or (type(value) is int and abs(value) <= 24 * 60):
        return value
    raise DamagedRecordError("zone")


@lru_cache(maxsize=256, typed=True)
def _board(*numbers: object) -> Board:
    return Fields(stamped(board=numbers)).board("board")


def read_field_by_field(raw: object) -> Result:
    """Brings an older record up to date, and names the field that spoils a damaged one."""
    fields = Fields(raw)
    count = fields.count
    return Result(
        id=fields.parsed("id", identifier),
        board=fields.board("board"),
        mode=read_mode(fields),
        outcome=fields.one_of("outcome", _OUTCOME_NAMES),
        assisted=fields.switch("assisted"),
        repeat=fields.switch("repeat"),
        one_tap=fields.switch("one_tap"),
        time_ms=count("time_ms"),
        moves=count("moves"),
        clicks=count("clicks"),
        bbbv=count("bbbv"),
        solved_bbbv=count("solved_bbbv"),
        started_at=fields.moment("started_at"),
        ended_at=fields.moment("ended_at"),
        day=fields.parsed("day", iso_date),
        fingerprint=fields.text("fingerprint"),
        name=fields.text("name"),
        zone=_zone(fields.of_type("zone", int)) if fields.has("zone") else None,
        flagged=fields.switch("flagged") if fields.has("flagged") else None,
        hints=count("hints") if fields.has("hints") else None,
        exempt=fields.has("exempt") and fields.switch("exempt"),
        counted=fields.has("counted") and fields.switch("counted"),
        board_streak=count("board_streak") if fields.has("board_streak") else 0,
        overall_streak=count("overall_streak") if fields.has("overall_streak") else 0,
        on_time=fields.has("on_time") and fields.switch("on_time"),
    )


_EPOCH = date(1970, 1, 1)


def zone_of(result: Result, zone_here: Callable[[int], int]) -> int:
    """The result's time zone, in minutes east of UTC.

    If none was stored, this is the zone nearest to the device's that agrees with the result's
    date.
    """
    if result.zone is not None:
        return result.zone
    midnight = (date.fromisoformat(result.day) - _EPOCH).days * DAY_MS
    earliest = -((result.ended_at - midnight) // MINUTE_MS)
    return min(max(zone_here(result.ended_at), earliest), earliest + 24 * 60 - 1)


def day_at(timestamp: int, zone: int) -> str:
    return (_EPOCH + timedelta(days=(timestamp + zone * MINUTE_MS) // DAY_MS)).isoformat()
