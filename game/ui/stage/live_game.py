"""The controller for ordinary play. It turns gestures into moves, and draws what they did."""

from collections.abc import Callable, Mapping
from functools import partial

from js import document, window

from game.browser.dom import by_id, on_actions
from game.browser.interop import Js, listen
from game.rules import Action, Board, Move, Position, Status
from game.rules.board import LEVELS
from game.rules.levels import levels_of
from game.runtime.signals import Signal
from game.schema.saves import SavedGame
from game.session.session import Phase, Session
from game.storage.preferences import Preferences
from game.ui.board.gestures import Gesture, meaning
from game.ui.stage.stage import BoardController, Stage, show_phase

_OPENING_MS = 420
_ENDING_MS = 1100
_WAVE_MS = 700


class LiveGame(BoardController):
    def __init__(
        self,
        stage: Stage,
        session: Session,
        preferences: Preferences,
        new_game: Callable[[], object],
        choose: Callable[[Board], object],
    ) -> None:
        self.session = session
        self._stage, self._view = stage, stage.view
        self._preferences = preferences
        self._new_game = new_game
        self.choose = choose
        self._levels = {
            str(key): partial(self._play_level, name) for key, name in enumerate(LEVELS, 1)
        }
        self._cover, self._confetti = by_id("cover"), by_id("confetti")
        self.drawn = Signal[()]()
        """Sent when the game, its phase or its setup has been drawn. That happens only on stage."""
        self.left = Signal[()]()
        """Sent when another controller has taken the board."""
        session.replaced.connect(self.enter)
        session.changed.connect(self.refresh)
        session.moved.connect(self._show_move)
        session.auto_flagged.connect(self._show_flags)
        listen(document, "visibilitychange", self._pause_if_hidden)
        listen(window, "pagehide", lambda _event: session.pause())
        on_actions(
            by_id("game"),
            {
                "new-game": lambda _button: new_game(),
                "level": lambda tab: self._levels[tab.value](),
                "pause": lambda _button: session.pause(),
                "resume": lambda _cover: session.resume(),
                "flag-mode": lambda _button: self._switch_mode(),
            },
        )

    def enter(self) -> None:
        if self.on_stage:
            start, game = self.session.setup.start, self.session.game
            at = game.last_move.cell if game.last_move else start
            self._stage.set_board(game.position, start=start, at=at, veiled=self._veils_mines)
            self.refresh()

    def leave(self) -> None:
        self.session.pause()  # The player may have resumed while the next controller was loading.
        self._cover.hidden = True
        self._confetti.removeAttribute("data-due")  # Coming back to a win is no second win.
        self.left.emit()

    def refresh(self) -> None:
        if not self.on_stage:
            return
        phase = self.session.phase
        paused, was_paused = phase is Phase.PAUSED, not self._cover.hidden
        had_focus = self._view.cells.has_focus or document.activeElement.id in ("pause", "resume")
        self._stage.set_status(phase.value, live=self.wants_hint)
        self._cover.hidden = not paused
        show_phase(phase.value)
        if had_focus and paused:
            by_id("resume").focus()
        elif had_focus and was_paused:
            self._view.focus()
        self.drawn.emit()

    def focus(self) -> None:
        if self.concealed:
            by_id("resume").focus()
        else:
            self._view.focus()

    def moves_for(self, gesture: Gesture, cell: int) -> list[tuple[Action, int]]:
        position, fresh = self.session.game.position, self.session.phase is Phase.READY
        return meaning(gesture, cell, position, self._preferences.values, fresh=fresh)

    def gesture(self, gesture: Gesture, cell: int) -> None:
        for action, target in self.moves_for(gesture, cell):
            self.session.play(action, target)

    def keys(self) -> Mapping[str, Callable[[], object]]:
        session = self.session
        return {
            "f2": self._new_game,
            "n": self._new_game,
            "u": session.undo,
            "p": session.resume if self.concealed else session.pause,
            "m": self._switch_mode,
            **self._levels,
        }

    def flag(self, cell: int) -> None:
        self.session.play(Action.FLAG, cell)

    def accept_help(self) -> None:
        self.session.assist()

    def count_hint(self) -> None:
        self.session.count_hint()

    @property
    def on_stage(self) -> bool:
        return self._stage.show is self

    @property
    def question(self) -> Position:
        return self.session.game.before_loss or self.session.game.position

    @property
    def help_costs(self) -> bool:
        return not self.session.game.over

    @property
    def wants_hint(self) -> bool:
        return self.session.phase in (Phase.READY, Phase.PLAYING)

    @property
    def wants_chances(self) -> bool:
        return self.session.phase not in (Phase.PAUSED, Phase.WON)

    @property
    def allows_pencil(self) -> bool:
        return self.session.phase is Phase.PLAYING

    @property
    def allows_count_down(self) -> bool:
        return not self.session.game.over

    @property
    def concealed(self) -> bool:
        return self.session.phase is Phase.PAUSED

    @property
    def recorded(self) -> SavedGame:
        return self.session.saved

    @property
    def _veils_mines(self) -> bool:
        return self._preferences.values.cover_mines and self.session.game.status is Status.LOST

    def _play_level(self, name: str) -> None:
        board = self.session.setup.board
        self.choose(levels_of(board.shape, board.outline)[name])

    def _switch_mode(self) -> None:
        self._preferences.change(flag_mode=not self._preferences.values.flag_mode)

    def _show_move(self, move: Move, changed: list[int]) -> None:
        game = self.session.game
        self._view.cells.painter.veiled = self._veils_mines
        if game.over:
            self._stage.ended.emit()
        if game.status is Status.WON:
            self._confetti.setAttribute("data-due", "")
            self._stage.update(changed)
            self._view.wave(move.cell, _WAVE_MS)
        elif game.over:
            self._stage.update(changed, (game.exploded or [move.cell])[0], _ENDING_MS)
        else:
            origin = None if move.action is Action.UNDO else move.cell
            self._stage.update(changed, origin, _OPENING_MS)

    def _show_flags(self, cells: list[int]) -> None:
        if self.on_stage:
            self._stage.update(cells)

    def _pause_if_hidden(self, _event: Js) -> None:
        if document.visibilityState == "hidden" or document.hidden:
            self.session.pause()
