"""Tells a screen reader what each move did, and what lies round a cell."""

from game.rules import Action, Move, Position
from game.rules.position import FLAG
from game.session.session import Session
from game.text import N_, _, ngettext
from game.ui.board.cells import CellGrid
from game.ui.board.cursor_keys import ARROWS, CursorKeys
from game.ui.kit.notices import Notices
from game.ui.kit.wording import number

_DIRECTIONS = {
    (-1, -1): N_("Up left: {content}"),
    (0, -1): N_("Up: {content}"),
    (1, -1): N_("Up right: {content}"),
    (-1, 0): N_("Left: {content}"),
    (1, 0): N_("Right: {content}"),
    (-1, 1): N_("Down left: {content}"),
    (0, 1): N_("Down: {content}"),
    (1, 1): N_("Down right: {content}"),
}
_KEYS = {
    "arrowup": N_("Up"),
    "arrowdown": N_("Down"),
    "arrowleft": N_("Left"),
    "arrowright": N_("Right"),
}
_MARKS = {
    Action.FLAG: N_("Flagged. Mines left: {count}."),
    Action.QUESTION: N_("Question mark. Mines left: {count}."),
    Action.UNMARK: N_("Mark removed. Mines left: {count}."),
}


def surroundings(cells: CellGrid) -> str:
    """The cursor's cell and its neighbours, in the screen's directions.

    Where the arrow keys that lead to a neighbour are not the obvious ones, it names them.
    """
    cursor, look = cells.cursor, cells.painter.look
    keys = CursorKeys(cells.painter.position.grid, cells.shape)
    parts, routes = [cells.label(cursor, look(cursor))], keys.routes(cursor)
    for near, (across, down) in keys.bearings(cursor).items():
        content = look(near).content
        obvious = tuple(key for key, step in ARROWS.items() if step in ((0, down), (across, 0)))
        if routes[near] != obvious:
            presses = ", ".join(_(_KEYS[key]) for key in routes[near])
            content = _("{content} (press {keys})").format(content=content, keys=presses)
        parts.append(_(_DIRECTIONS[across, down]).format(content=content))
    return ". ".join(parts)


def mark_words(action: Action, position: Position) -> str:
    return _(_MARKS[action]).format(count=position.mines - position.cells.count(FLAG))


class Narrator:
    def __init__(self, session: Session, cells: CellGrid, notices: Notices) -> None:
        self._session = session
        self._cells = cells
        self._notices = notices
        self._told = ""
        session.moved.connect(self._tell_move)
        session.auto_flagged.connect(self._tell_flags)
        session.replaced.connect(self._forget)

    def _forget(self) -> None:
        self._told = ""

    def _tell_flags(self, cells: list[int]) -> None:
        """Automatic flags come before the move has been read out, so repeat the move first."""
        message = ngettext("Flagged {count} mine.", "Flagged {count} mines.", len(cells))
        self._notices.narrate(f"{self._told} {message.format(count=number(len(cells)))}")

    def _tell_move(self, move: Move, changed: list[int]) -> None:
        over = self._session.game.over  # When the game ends, the card is read out instead.
        self._told = "" if over else self._outcome(move, changed)
        self._notices.narrate(self._told)

    def _outcome(self, move: Move, changed: list[int]) -> str:
        game, cells = self._session.game, self._cells
        if not changed:
            return _("Nothing changed.")
        if move.action in _MARKS:
            return mark_words(move.action, game.position)
        if move.action is Action.UNDO:
            return _("Move undone.")
        if len(changed) == 1:
            label = cells.label(changed[0], cells.painter.look(changed[0]))
            return _("Opened. {cell}.").format(cell=label)
        message = ngettext("Opened {count} cell.", "Opened {count} cells.", len(changed))
        return message.format(count=number(len(changed)))
