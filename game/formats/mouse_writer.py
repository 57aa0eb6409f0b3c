"""Our moves as the mouse events that would have made them, for other programs to play."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from game.formats.checks import check_squares
from game.formats.mouse_reader import CELL_PIXELS, Event, Kind
from game.rules import Action, Game, Layout, Move, Position, Status
from game.rules.game import Start, Underway
from game.rules.moves import GUESSES, AutoFlag
from game.rules.moves import Event as GameEvent
from game.rules.position import FLAG
from game.rules.record import GameRecord, is_undo, without_undone
from game.steps import finish

_LEFT_CLICK = (Kind.LEFT_DOWN, Kind.LEFT_UP)
_RIGHT_CLICK = (Kind.RIGHT_DOWN, Kind.RIGHT_UP)
_CHORD = (Kind.LEFT_DOWN, Kind.RIGHT_DOWN, Kind.LEFT_UP, Kind.RIGHT_UP)
_NO_CLICK = (Kind.MOVE,)


class Performance(NamedTuple):
    events: list[Event]
    """There is always at least one. Times count from the first opening, and are 0 before it."""
    won: bool
    flagged: bool
    undone: bool
    layout: Layout


def perform(start: Start, played: Sequence[GameEvent]) -> Performance:
    return finish(performing(start, played))


def performing(start: Start, played: Sequence[GameEvent]) -> Generator[None, None, Performance]:
    """Other programs know only a fresh board whose mines stay put.

    The last layout fits every number that was ever opened, so the same moves do the same on it.
    """
    check_squares(Game(start).grid)
    ours = yield from GameRecord(start, played).playing()
    layout, undone = ours.layout, any(map(is_undo, ours.events))
    assert layout
    game = Game(layout)
    opening = moves_to(start.position, layout) if isinstance(start, Underway) else []
    events: list[Event] = []
    started_at = elapsed = flags = 0
    started = flagged = False
    for move in chain(opening, _by_hand(without_undone(ours.events))):
        yield
        game.apply(move)
        if not started:
            started_at = move.time_ms
        elapsed = max(elapsed, move.time_ms - started_at)
        x, y = (at * CELL_PIXELS + CELL_PIXELS // 2 for at in game.grid.xy(move.cell))
        events += (Event(elapsed, kind, x, y) for kind in _clicks(game, move, flags))
        flagged |= game.flags > 0 and not game.over
        started, flags = game.status is not Status.READY, game.flags
    won = game.status is Status.WON
    return Performance(events or [Event(0, Kind.MOVE, 0, 0)], won, flagged, undone, layout)


def _by_hand(events: Iterable[GameEvent]) -> Iterator[Move]:
    """The moves, with a click for each flag that the game put down, as a chord may need it."""
    time_ms = 0
    for event in events:
        if isinstance(event, Move):
            time_ms = event.time_ms
            yield event
        elif isinstance(event, AutoFlag):
            yield from (Move(Action.FLAG, cell, time_ms) for cell in event.cells)


def moves_to(position: Position, layout: Layout) -> list[Move]:
    """Moves that bring a fresh game on this layout to this position."""
    game = Game(layout)
    for cell, look in enumerate(position.cells):
        if look == FLAG:
            game.apply(Move(Action.FLAG, cell))
    for cell in range(position.grid.size):
        if position.is_open(cell) and not game.position.is_open(cell):
            game.apply(Move(Action.OPEN, cell))
    return game.moves


def _clicks(game: Game, move: Move, flags_before: int) -> tuple[Kind, ...]:
    """What would have made this move, which has just been played."""
    if move.action in GUESSES:  # Another program would open the cell, and might call it a win.
        return _NO_CLICK
    if move.action is Action.OPEN:
        return _LEFT_CLICK
    if move.action is Action.CHORD:
        return _NO_CLICK if game.status is Status.READY else _CHORD
    # Question marks are left out, because a right click on a covered cell would flag it.
    clicked = game.flags != flags_before or game.position.is_open(move.cell)
    return _RIGHT_CLICK if clicked else _NO_CLICK
