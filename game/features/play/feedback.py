"""What the player hears and feels."""

from game.browser.feedback import vibrate
from game.rules import Action, Move, Status
from game.rules.position import FLAG
from game.schema.settings import Settings
from game.session.session import Session
from game.storage.preferences import Preferences
from game.ui.board.view import BoardView
from game.ui.kit.sounds import Sounds

_BUZZES = {Status.WON: (20, 70, 20, 70, 40), Status.LOST: (140,)}
_HOLD_BUZZ_MS = 18


class Feedback:
    def __init__(
        self, session: Session, view: BoardView, preferences: Preferences, sounds: Sounds
    ) -> None:
        self._session = session
        self._preferences = preferences
        self._sounds = sounds
        self._cells = view.cells
        self._heard: int | None = None
        """The cell whose sound was played during a hold. Its move must not play it again."""
        session.moved.connect(self._on_move)
        view.held.connect(self._on_hold)
        preferences.changed.connect(self._on_settings)

    def _on_settings(self, before: Settings) -> None:
        if not before.sound:  # If sound has just been turned on, play a sample.
            self._sounds.play("right")

    def _on_hold(self, cell: int) -> None:
        self._buzz(_HOLD_BUZZ_MS)
        if (mark := self._cells.foreseen.get(cell)) is not None:
            self._heard = cell
            self._sounds.play("flag" if mark == FLAG else "unflag")

    def _on_move(self, move: Move, changed: list[int]) -> None:
        status, heard, self._heard = self._session.game.status, self._heard, None
        if status in _BUZZES:
            self._buzz(*_BUZZES[status])
            self._sounds.play("won" if status is Status.WON else "lost")
        elif changed and move.action in (Action.OPEN, Action.CHORD):
            self._sounds.play("opening" if len(changed) > 8 else "dig")
        elif changed and move.cell != heard:
            self._sounds.play("flag" if move.action is Action.FLAG else "unflag")

    def _buzz(self, *pattern_ms: int) -> None:
        if self._preferences.values.vibration:
            vibrate(*pattern_ms)
