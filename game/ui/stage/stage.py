"""The stage lends the page's one board to a controller: a live game, a replay or a lesson.

Hints, sharing and the like ask the current controller, `Stage.show`, what it allows. They never
need to know which kind it is.
"""

from collections.abc import Callable, Collection, Mapping

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, set_attribute
from game.browser.interop import Js
from game.rules import Action, Position
from game.runtime.signals import Signal
from game.schema.saves import SavedGame
from game.storage.preferences import Preferences
from game.ui.board.gestures import Gesture, mark_left
from game.ui.board.options import BoardOptions
from game.ui.board.playable import PlayableBoard
from game.ui.stage.gauges import Gauges


def show_phase(phase: str, *, guest: bool = False) -> None:
    """Tell the styles which phase the game screen is in.

    A replay or a lesson passes `guest`, because it lays the screen out differently. That has its
    own attribute, so that an ordinary change of phase does not make the browser restyle the whole
    screen.
    """
    screen = by_id("game")
    screen.setAttribute("data-phase", phase)
    set_attribute(screen, "data-guest", phase if guest else None)


class BoardController:
    """Supplies the position on the stage, and handles gestures. This base class does nothing."""

    def enter(self) -> None:
        """Take over the board. Draw the position with `Stage.set_board`."""

    def leave(self) -> None:
        pass

    def moves_for(self, _gesture: Gesture, _cell: int, /) -> list[tuple[Action, int]]:
        """The moves that `gesture` would play, without playing them."""
        return []

    def gesture(self, gesture: Gesture, cell: int) -> None:
        pass

    def keys(self) -> Mapping[str, Callable[[], object]]:
        """This controller's own shortcuts, by the key's name in lower case."""
        return {}

    def flag(self, cell: int) -> None:
        """Put a flag there on the player's behalf."""

    def give_hint(self) -> bool:
        """Give a hint of this controller's own. Return False to use the ordinary hints."""
        return False

    def accept_help(self) -> None:
        """Called just before a hint, the probabilities or the mines are shown."""

    def count_hint(self) -> None:
        """Called after `accept_help`, if the help is a hint."""

    @property
    def question(self) -> Position | None:
        """The position that hints and probabilities work on. It never shows a lost game's mines."""
        return None

    @property
    def help_costs(self) -> bool:
        """Whether help would make a game count as assisted."""
        return False

    @property
    def wants_hint(self) -> bool:
        """Whether the Hint button should be enabled."""
        return False

    @property
    def wants_chances(self) -> bool:
        """Whether the Probabilities button should be enabled."""
        return False

    @property
    def allows_pencil(self) -> bool:
        """Whether the player may try out ideas on the board with the pencil."""
        return False

    @property
    def allows_count_down(self) -> bool:
        """Whether numbers may count down as flags go in. Not where words name the true numbers."""
        return False

    @property
    def concealed(self) -> bool:
        """Whether the board is covered up, as in a pause."""
        return False

    @property
    def recorded(self) -> SavedGame | None:
        """The record of the game that is shown, if there is one."""
        return None


class Stage:
    """Joins the page's board to the player's settings and to one controller at a time."""

    def __init__(
        self, host: Js, preferences: Preferences, gauges: Gauges, clock: BrowserClock
    ) -> None:
        self._preferences = preferences
        self.show = BoardController()
        """The controller that has the board now. `put_on` hands the board to another."""
        self._diverted: Callable[[Gesture, int], object] | None = None
        options = BoardOptions(
            on_gesture=self._on_gesture,
            mark_of_hold=self._mark_of_hold,
            on_preview=gauges.preview_flags,
        )
        self.view = PlayableBoard(
            host, clock, options, id_prefix="", hold_ring=by_id("hold-ring"), zoom_gestures=True
        )
        self.clearing = Signal[()]()
        """Sent just before another board is drawn."""
        self.moved = Signal[()]()
        """Sent when a move has changed some cells."""
        self.ended = Signal[()]()
        """Sent when the player's own move has ended a game."""
        self.changed = Signal[()]()
        """Sent when the controller's properties, such as `wants_hint`, may have changed."""
        self._apply_settings()
        preferences.changed.connect(lambda _before: self._apply_settings())

    def put_on(self, controller: BoardController) -> None:
        """Hand the board to another controller."""
        former, self.show = self.show, controller
        former.leave()
        controller.enter()

    def set_board(
        self,
        position: Position,
        *,
        start: int | None = None,
        at: int | None = None,
        fitted: bool = False,
        veiled: bool = False,
    ) -> None:
        self.clearing.emit()
        self._apply_settings()
        self.view.viewport.always_fitted = fitted
        self.view.show(position, start=start, at=at, veiled=veiled)

    def update(self, changed: Collection[int], origin: int | None = None, ms: int = 0) -> None:
        """Repaint the cells that a move has changed. See `BoardView.update`."""
        if changed:
            self.view.update(changed, origin, ms)
            self.moved.emit()

    def set_status(self, status: str, *, live: bool) -> None:
        self.view.set_status(status, live=live)
        self._apply_settings()
        self.changed.emit()

    def divert_gestures(self, to: Callable[[Gesture, int], object] | None) -> None:
        """Send every gesture to this function, and none to the controller. None ends that."""
        self.view.cancel_press()  # A press must not end with another meaning than it began with.
        self._diverted = to
        self._apply_settings()

    def _apply_settings(self) -> None:
        settings = self._preferences.values
        self.view.configure(
            cell_size=settings.cell_size,
            fit_board=settings.fit_board,
            fade_finished=settings.fade_finished,
            count_down=settings.count_down and self.show.allows_count_down,
            chording=settings.chording and not self._diverted,
            hold=settings.hold,
            hold_ms=settings.hold_ms,
        )

    def _on_gesture(self, gesture: Gesture, cell: int) -> None:
        (self._diverted or self.show.gesture)(gesture, cell)

    def _mark_of_hold(self, cell: int) -> int | None:
        return None if self._diverted else mark_left(self.show.moves_for(Gesture.HOLD, cell))
