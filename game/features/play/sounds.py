"""What the player hears and feels."""

from game.browser.feedback import Speaker, Tone, vibrate
from game.rules import Action, Move, Status
from game.rules.position import FLAG
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.schema.settings import Settings
from game.session.session import Session
from game.storage.preferences import Preferences
from game.ui.board.view import BoardView

_DIG = (Tone(520, 0.06, bend=0.7),)
_OPENING = (Tone(330, 0.2, bend=2), Tone(495, 0.16, delay=0.05, bend=2, volume=0.07))
_FLAG = (Tone(660, 0.08, bend=1.5, wave="triangle"),)
_UNFLAG = (Tone(760, 0.08, bend=0.6, wave="triangle"),)
_ENDINGS = {
    Status.WON: tuple(
        Tone(hertz, 0.35, delay=0.09 * beat, wave="triangle")
        for beat, hertz in enumerate((523, 659, 784, 1047))
    ),
    Status.LOST: (Tone(170, 0.5, bend=0.2, wave="sawtooth"), Tone(90, 0.6, bend=0.4, volume=0.35)),
}
_BUZZES = {Status.WON: (20, 70, 20, 70, 40), Status.LOST: (140,)}
_HOLD_BUZZ_MS = 18
_TOGETHER_MS = 12
_REST_MS = 10_000


class Sounds:
    def __init__(
        self, session: Session, view: BoardView, preferences: Preferences, clock: Clock
    ) -> None:
        self._session = session
        self._preferences = preferences
        self._clock = clock
        self._speaker = Speaker()
        self._resting = Latest()
        self._sounded_at = float("-inf")
        self._cells = view.cells
        self._heard: int | None = None
        """The cell whose sound was played during a hold. Its move must not play it again."""
        session.moved.connect(self._on_move)
        view.held.connect(self._on_hold)
        preferences.changed.connect(self._on_settings)

    def _on_settings(self, before: Settings) -> None:
        if not before.sound:  # If sound has just been turned on, play a sample.
            self._sound(_FLAG)

    def _on_hold(self, cell: int) -> None:
        self._buzz(_HOLD_BUZZ_MS)
        if (mark := self._cells.foreseen.get(cell)) is not None:
            self._heard = cell
            self._sound(_FLAG if mark == FLAG else _UNFLAG)

    def _on_move(self, move: Move, changed: list[int]) -> None:
        status, heard, self._heard = self._session.game.status, self._heard, None
        if status in _ENDINGS:
            self._buzz(*_BUZZES[status])
            self._sound(_ENDINGS[status])
        elif changed and move.action in (Action.OPEN, Action.CHORD):
            self._sound(_OPENING if len(changed) > 8 else _DIG)
        elif changed and move.cell != heard:
            self._sound(_FLAG if move.action is Action.FLAG else _UNFLAG)

    def _buzz(self, *pattern_ms: int) -> None:
        if self._preferences.values.vibration:
            vibrate(*pattern_ms)

    def _sound(self, tones: tuple[Tone, ...]) -> None:
        # Moves that are made together, as when several flags are set, would add up to a bang.
        if self._preferences.values.sound and self._clock.now() - self._sounded_at > _TOGETHER_MS:
            self._sounded_at = self._clock.now()
            self._speaker.play(tones)
            self._resting.start(self._rest())

    async def _rest(self) -> None:
        await self._clock.sleep(_REST_MS)
        self._speaker.rest()
