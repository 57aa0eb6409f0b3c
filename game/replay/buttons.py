"""Our moves as the mouse events that would have made them, for other programs to play."""

from collections.abc import Iterable
from typing import NamedTuple

from game.replay.mouse import CELL_PIXELS, Event, Kind
from game.rules import Action, Game, Layout, Move, Status

_LEFT_CLICK = (Kind.LEFT_DOWN, Kind.LEFT_UP)
_RIGHT_CLICK = (Kind.RIGHT_DOWN, Kind.RIGHT_UP)
_CHORD = (Kind.LEFT_DOWN, Kind.RIGHT_DOWN, Kind.LEFT_UP, Kind.RIGHT_UP)
_NO_CLICK = (Kind.MOVE,)


class Performance(NamedTuple):
    events: list[Event]
    """Never empty. Timed from the first opening, and at 0 until then."""
    won: bool
    flagged: bool
    undone: bool


def perform(layout: Layout, moves: Iterable[Move]) -> Performance:
    kept, undone = _without_undone(layout, moves)
    game = Game(layout)
    events: list[Event] = []
    started_at = elapsed = 0
    flagged = False
    for move in kept:
        if game.status is Status.READY:
            started_at = move.time_ms
        elapsed = max(elapsed, move.time_ms - started_at)
        x, y = (at * CELL_PIXELS + CELL_PIXELS // 2 for at in layout.grid.xy(move.cell))
        events += (Event(elapsed, kind, x, y) for kind in _play(game, move))
        flagged |= game.flags > 0 and not game.over
    won = game.status is Status.WON
    return Performance(events or [Event(0, Kind.MOVE, 0, 0)], won, flagged, undone)


def _without_undone(layout: Layout, moves: Iterable[Move]) -> tuple[list[Move], bool]:
    game = Game(layout)
    for move in moves:
        game.apply(move)
    kept: list[Move] = []
    for move in game.moves:
        if move.action is Action.UNDO:
            kept.pop()
        else:
            kept.append(move)
    return kept, len(kept) < len(game.moves)


def _play(game: Game, move: Move) -> tuple[Kind, ...]:
    flags = game.flags
    game.apply(move)
    if move.action is Action.OPEN:
        return _LEFT_CLICK
    if move.action is Action.CHORD:
        return _NO_CLICK if game.status is Status.READY else _CHORD
    # Question marks do not travel: a right click on a covered cell would flag it.
    return _RIGHT_CLICK if game.flags != flags or game.position.is_open(move.cell) else _NO_CLICK
