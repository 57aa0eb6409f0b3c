"""What the page says when a first dig has to wait for a deal, or misses the marked start."""

from game.browser.dom import by_id, on_actions
from game.modes import CLASSIC, MODES, STRICT, Mode
from game.modes.strict import Strict, without_strict
from game.rules import Action
from game.session.session import Phase, Session
from game.text import _, located
from game.ui.board.view import BoardView
from game.ui.stage.sheet import Sheet


class Dealing:
    """Shows the progress of a slow deal, and offers other rules if no board is found."""

    def __init__(self, session: Session, view: BoardView, sheet: Sheet) -> None:
        self._session = session
        self._view = view
        self._sheet = sheet
        dealer = session.dealer
        self._overlay = by_id("dealing")
        self._bar = self._overlay.querySelector("progress")
        self._tap = 0
        session.changed.connect(self._show_phase)
        dealer.progressed.connect(lambda done: setattr(self._bar, "value", done))
        dealer.failed.connect(self._offer_another)
        on_actions(
            by_id("game"),
            {
                "cancel-deal": lambda _button: self._cancel(),
                "classic": lambda _button: self._play(CLASSIC),
                "any-grade": lambda _button: self._play_any_grade(),
            },
        )

    def _show_phase(self) -> None:
        session, view, sheet = self._session, self._view, self._sheet
        dealing = session.phase is Phase.DEALING
        if dealing == self._overlay.hidden:
            self._overlay.hidden = not dealing
            view.cells.press([] if session.dealer.cell is None else [session.dealer.cell])
        if sheet.kind in ("no-board", "no-grade"):
            sheet.hide()

    def _cancel(self) -> None:
        self._session.dealer.cancel()
        self._view.focus()

    def _play_any_grade(self) -> None:
        mode = self._session.setup.mode
        self._play(STRICT[MODES[mode.rules]] if isinstance(mode, Strict) else MODES[mode.rules])

    def _play(self, mode: Mode) -> None:
        """Play the first dig again with other rules. The player's setting does not change."""
        self._session.change_mode(mode)
        self._session.play(Action.OPEN, self._tap)

    def _offer_another(self, reason: str, tap: int) -> None:
        self._tap = tap
        mode = self._session.setup.mode
        kind = "no-board" if mode.rules == without_strict(mode).id else "no-grade"
        self._sheet.show(kind, _("No board found"), reason)


class MarkedStart:
    """Points at the marked start when the first dig is somewhere else."""

    def __init__(self, session: Session, view: BoardView, sheet: Sheet) -> None:
        self._view = view
        self._sheet = sheet
        self._pointed_at: int | None = None
        session.misdirected.connect(self._point)
        session.moved.connect(lambda _move, _changed: self._stop_pointing())
        session.replaced.connect(self._forget)
        sheet.closed.connect(self._stop_pointing)
        view.viewport.turned.connect(self._say_again)

    def _point(self, start: int) -> None:
        view, self._pointed_at = self._view, start
        self._say(start)
        view.mark({start: "safe"})
        self._sheet.reveal([start])
        view.cells.move_cursor(start, focus=view.cells.has_focus)

    def _say(self, start: int) -> None:
        where = _("It’s safe. You’ll find it in row {row}, column {column}.")
        detail = located(where, start, self._view.cells.shape.place)
        self._sheet.show("hint", _("Start at the marked cell"), detail)

    def _say_again(self) -> None:
        if self._pointed_at is not None and self._sheet.kind == "hint":
            self._say(self._pointed_at)

    def _stop_pointing(self) -> None:
        if self._pointed_at is not None:
            self._view.mark({})
            self._sheet.hide()
        self._forget()

    def _forget(self) -> None:
        self._pointed_at = None
