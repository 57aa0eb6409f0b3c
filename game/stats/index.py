"""One short entry for each result, so that games can be filtered and sorted without being read."""

import json
from collections.abc import Generator, Iterable, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from game.rules.board import LEVELS, Board
from game.schema.results import Result
from game.steps import batches

DAILY, OUTLINED, OTHER = "daily", "outlined", "other"

_AT_ONCE = 100
_LEVEL_NAMES = {board: name for name, board in LEVELS.items()}


class Entry(NamedTuple):
    """Entries are stored with the summary, so raise its `EDITION` when they change."""

    id: str
    outcome: str
    level: str
    """A key of `LEVELS`, a shape's id, or `OTHER` for all the rest."""
    group: str
    """`DAILY`, `OUTLINED` or empty."""
    repeat: bool
    """Whether it was practice. Its stored result may not know."""
    fingerprint: str
    fastest: float
    """This and the next two are sort keys. The lowest comes first."""
    rate: float
    furthest: float


def entry_of(result: Result) -> Entry:
    timed = result.won and not result.one_tap
    return Entry(
        result.id,
        result.outcome.value,
        *_listed_under(result.board, daily=bool(result.mode.date)),
        repeat=result.repeat,
        fingerprint=result.fingerprint,
        fastest=float(result.time_ms) if timed else inf,
        rate=-(result.bbbv_per_second or 0.0) if timed else inf,
        furthest=-float(result.solved),
    )


@lru_cache
def _listed_under(board: Board, *, daily: bool) -> tuple[str, str]:
    if not board.plain:
        return board.shape, OUTLINED if board.outline else ""
    level = _LEVEL_NAMES.get(board.kind, "")
    return (level, DAILY) if daily else (level or OTHER, "")


def pack_entries(results: Iterable[Result]) -> str:
    """The entries as text, because JavaScript would not hand their floats back unchanged."""
    return json.dumps(list(map(entry_of, results)), separators=(",", ":"))


def all_entries(
    packed: Iterable[str], latest: Sequence[Result]
) -> Generator[None, None, list[Entry]]:
    entries: list[Entry] = []
    for text in packed:
        entries += map(Entry._make, json.loads(text))
        yield
    for batch in batches(latest, _AT_ONCE):
        entries += map(entry_of, batch)
        yield
    return entries
