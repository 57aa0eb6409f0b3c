"""Other programs record buttons, not moves. This works out what each press and release did."""

from collections import deque
from collections.abc import Generator, Iterable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from game.formats.recording import FINENESS, Recording, Spot
from game.rules import Action, Game, Layout, Move, Status
from game.rules.clicks import Clicks
from game.rules.position import FLAG, QUESTION

CELL_PIXELS = 16
"""The size of a cell, unless a file says otherwise."""
_FRAME_MS = 16
"""Pointer moves closer together than this are dropped, because no frame would show them."""
_RESTING_MS = 150
"""A mouse that reports nothing for longer is lying still."""
_AT_ONCE = 32

Reading: TypeAlias = Generator[None, None, Recording]
"""A recording that is being read in steps, because the longest file takes seconds."""


class Kind(StrEnum):
    """The values are the names that RAWVF and the other programs use."""

    MOVE = "mv"
    LEFT_DOWN = "lc"
    LEFT_UP = "lr"
    RIGHT_DOWN = "rc"
    RIGHT_UP = "rr"
    MIDDLE_DOWN = "mc"
    MIDDLE_UP = "mr"
    EARLY_FLAG = "pf"
    BOTH_DOWN = "cc"
    LEFT_CHANGED = "l"
    RIGHT_CHANGED = "r"
    MIDDLE_CHANGED = "m"
    SHIFT_LEFT_DOWN = "sc"
    SWITCH_QUESTIONS = "mt"


class Event(NamedTuple):
    time_ms: int
    kind: Kind
    x: int
    """In pixels from the board's top left, as is `y`."""
    y: int


class Setup(NamedTuple):
    """The settings of the program that made the recording."""

    cell_pixels: int = CELL_PIXELS
    questions: bool = False
    left_chords: bool = False


def replay(
    layout: Layout, events: Iterable[Event | None], setup: Setup, player: str = ""
) -> Reading:
    """Turn mouse events into a recording. None stands for any other entry in the file."""
    # All are read first, so that a file that is damaged or too long is refused sooner.
    waiting: deque[Event] = deque()
    for count, entry in enumerate(events):
        if entry:
            waiting.append(entry)
        if count % _AT_ONCE == 0:
            yield
    mouse = _Mouse(_Player(layout, setup))
    while waiting:
        if len(waiting) % _AT_ONCE == 0:
            yield
        event = waiting.popleft()
        if event.kind is Kind.MOVE:
            mouse.player.wait_until(event.time_ms)
        else:
            mouse.handle(event)
        mouse.player.point_at(event)
        if mouse.player.game.over:
            break
    yield
    return mouse.player.recording(player)


class _Player:
    """Makes the moves, and keeps the clock and the counts."""

    def __init__(self, layout: Layout, setup: Setup) -> None:
        self.layout = layout
        self.game = Game(layout)
        self.setup = setup
        self.questions = setup.questions
        self._started_at: int | None = None
        self._now = 0
        self._elapsed = 0
        self._left = self._right = self._chords = self._digs = 0
        self._flagged_mines: set[int] = set()
        self._path: list[Spot] = []

    def recording(self, name: str) -> Recording:
        effective = self._digs + len(self._flagged_mines)
        clicks = Clicks(self._left, self._right, self._chords, effective)
        game = self.game
        return Recording(
            self.layout, game.moves, self._elapsed, name, clicks, game.status, self._path
        )

    def wait_until(self, time_ms: int) -> None:
        self._now = time_ms
        if self._started_at is not None:
            self._elapsed = max(self._elapsed, time_ms - self._started_at)

    def point_at(self, event: Event) -> None:
        path, now, pixels = self._path, self._elapsed, self.setup.cell_pixels
        too_soon = event.kind is Kind.MOVE and path and now - path[-1].time_ms < _FRAME_MS
        if self._started_at is None or too_soon or event.kind is Kind.SWITCH_QUESTIONS:
            return
        if path and now - path[-1].time_ms > _RESTING_MS:
            path.append(path[-1]._replace(time_ms=now - _RESTING_MS))
        path.append(Spot(now, event.x * FINENESS // pixels, event.y * FINENESS // pixels))

    def cell_under(self, event: Event) -> int | None:
        grid, pixels = self.game.grid, self.setup.cell_pixels
        x, y = event.x // pixels, event.y // pixels
        return y * grid.width + x if grid.contains(x, y) else None

    def is_covered(self, cell: int | None) -> bool:
        return cell is not None and not self.game.position.is_open(cell)

    def left_click(self, cell: int | None) -> None:
        if self.setup.left_chords and cell is not None and not self.is_covered(cell):
            self.chord(cell)
            return
        self._left += 1
        if cell is not None and self.game.apply(Move(Action.OPEN, cell, self._elapsed)):
            self._digs += not self.layout.mined[cell]
        if self._started_at is None and self.game.status is not Status.READY:
            self._started_at = self._now
        self._wipe_if_untouched()

    def right_click(self, cell: int | None) -> None:
        self._right += 1
        if cell is not None:
            after_flag = Action.QUESTION if self.questions else Action.UNMARK
            cycle = {FLAG: after_flag, QUESTION: Action.UNMARK}
            action = cycle.get(self.game.position.cells[cell], Action.FLAG)
            self.game.apply(Move(action, cell, self._elapsed))
            if action is Action.FLAG and self.layout.mined[cell]:
                self._flagged_mines.add(cell)
        self._wipe_if_untouched()

    def take_back_right_click(self, moves: slice) -> None:
        """Forget a right click that did nothing, along with any move that it left."""
        self._right -= 1
        del self.game.events[moves]
        self._wipe_if_untouched()

    def chord(self, cell: int | None) -> None:
        if cell is not None and self._started_at is not None:
            self._chords += 1
            self._digs += bool(self.game.apply(Move(Action.CHORD, cell, self._elapsed)))

    def _wipe_if_untouched(self) -> None:
        if self._started_at is None and not self.game.flags:
            self._left = self._right = 0


_CHANGES = {
    Kind.LEFT_CHANGED: (Kind.LEFT_DOWN, Kind.LEFT_UP),
    Kind.RIGHT_CHANGED: (Kind.RIGHT_DOWN, Kind.RIGHT_UP),
    Kind.MIDDLE_CHANGED: (Kind.MIDDLE_DOWN, Kind.MIDDLE_UP),
}
_PRESS_OF = {release: press for press, release in _CHANGES.values()}


class _Mouse:
    """A cell opens on release and is flagged on press. With both down, a release chords."""

    def __init__(self, player: _Player) -> None:
        self.player = player
        self._down: set[Kind] = set()
        self._shifted = False
        self._left_chorded = False
        """The left button, still down, has already served in a chord."""
        self._idle_right_press: slice | None = None
        """The moves of a right press that did nothing, and may yet prove to be half a chord."""

    def handle(self, event: Event) -> None:
        self.player.wait_until(event.time_ms)
        kind, cell = event.kind, self.player.cell_under(event)
        if kind in _CHANGES:
            press, release = _CHANGES[kind]
            kind = release if press in self._down else press
        if kind in _PRESS_OF:
            if _PRESS_OF[kind] in self._down:
                self._down.remove(_PRESS_OF[kind])
                self._release(kind, cell)
        elif kind not in self._down:
            self._press(kind, cell)

    def _press(self, kind: Kind, cell: int | None) -> None:
        player = self.player
        if kind is Kind.EARLY_FLAG:
            player.right_click(cell)
        elif kind is Kind.SWITCH_QUESTIONS:
            player.questions = not player.questions
        elif kind is Kind.BOTH_DOWN:
            self._down |= {Kind.LEFT_DOWN, Kind.RIGHT_DOWN}
        elif kind is Kind.SHIFT_LEFT_DOWN:
            self._shifted |= Kind.LEFT_DOWN not in self._down
            self._down.add(Kind.LEFT_DOWN)
        else:
            self._down.add(kind)
        if kind is Kind.RIGHT_DOWN and Kind.LEFT_DOWN not in self._down:
            before = len(player.game.events)
            player.right_click(cell)
            self._idle_right_press = (
                None if player.is_covered(cell) else slice(before, len(player.game.events))
            )

    def _release(self, kind: Kind, cell: int | None) -> None:
        if kind is Kind.MIDDLE_UP:
            self.player.chord(cell)
        elif kind is Kind.LEFT_UP:
            if Kind.RIGHT_DOWN in self._down or (self._shifted and not self._left_chorded):
                self._chord(cell)
            elif not self._left_chorded:
                self.player.left_click(cell)
            self._left_chorded = self._shifted = False
        else:
            if Kind.LEFT_DOWN in self._down:
                self._chord(cell)
                self._left_chorded = True
            self._idle_right_press = None

    def _chord(self, cell: int | None) -> None:
        if self._idle_right_press is not None:
            self.player.take_back_right_click(self._idle_right_press)
            self._idle_right_press = None
        self.player.chord(cell)
