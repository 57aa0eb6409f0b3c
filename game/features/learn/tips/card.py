"""Shows tips on a first visit, one at a time, in whatever room the board leaves."""

from collections.abc import Callable

from js import document, matchMedia

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, fill, on_actions, slot
from game.browser.interop import Js
from game.features.learn.tips.script import Idea, Script, Tip
from game.features.learn.tips.words import tip_words
from game.rules import EXPERT, Move
from game.runtime.tasks import Latest
from game.session.session import Phase
from game.storage.preferences import Preferences
from game.text import _, located
from game.ui.board.cell_style import Note
from game.ui.stage.live_game import LiveGame
from game.ui.stage.sheet import Sheet
from game.ui.stage.stage import Stage

_PLACES = ("below", "beside", "squeezed-below", "nowhere")
"""Where a tip can go, best first. If there is no room anywhere, only a screen reader gets it."""
_MOODS = {Idea.GOAL: "calm", Idea.FAREWELL: "won"}


class Tips:
    def __init__(  # noqa: PLR0913
        self,
        *,
        live: LiveGame,
        stage: Stage,
        sheet: Sheet,
        preferences: Preferences,
        device: Callable[[], str],
        clock: BrowserClock,
    ) -> None:
        self._live, self._session = live, live.session
        self._stage, self._view, self._sheet = stage, stage.view, sheet
        self._preferences = preferences
        self._last_device = device
        self._clock = clock
        self._script = Script()
        self._drawing = Latest()
        self._pointer: dict[int, Note] = {}
        self._words: dict[str, str] = {}
        self._room = room = by_id("tips")
        on_actions(
            room,
            {"next-tip": lambda _button: self._next(), "skip-tips": lambda _button: self.end()},
        )
        self._session.moved.connect(self._follow)
        for signal in (stage.changed, sheet.closed, self._view.viewport.arranged):
            signal.connect(self._redraw)
        preferences.changed.connect(lambda _before: self._redraw())
        self._redraw()

    def end(self) -> None:
        """Remove the tips, and remember never to show them again."""
        if self._room.isConnected:
            self._drawing.cancel()
            self._point(None)
            self._hand_back_focus(self._room)
            self._room.remove()
            self._preferences.change(welcomed=True)

    def _next(self) -> None:
        self._script.advance()
        self._redraw()

    def _follow(self, move: Move, changed: list[int]) -> None:
        if changed and not self._session.game.over:
            self._script.saw(move.action)
        self._redraw()

    def _redraw(self) -> None:
        if self._room.isConnected:
            self._drawing.start(self._draw())

    async def _draw(self) -> None:
        await self._clock.after_paint()
        if self._script.over or self._session.phase is Phase.WON:
            self.end()
            return
        if not self._preferences.values.chording:
            self._script.leave_out(Idea.CHORD)
        tip = self._tip()
        self._point(tip.clue if tip else None)
        if tip:
            self._say(tip)
            self._find_room()
        else:
            self._hand_back_focus(self._room)
            self._room.setAttribute("data-place", "nowhere")
            self._write(lead="", rest="", where="")

    def _tip(self) -> Tip | None:
        session = self._session
        on_show = self._stage.show is self._live and not self._sheet.kind
        under_way = session.phase in (Phase.READY, Phase.DEALING, Phase.PLAYING)
        if on_show and under_way and session.setup.board.cells <= EXPERT.cells:
            return self._script.tip(session.game.position)
        return None

    def _say(self, tip: Tip) -> None:
        number, where = 0, ""
        if tip.clue is not None:
            number = self._session.game.position.cells[tip.clue]
            place = _("The number is in row {row}, column {column}.")
            where = located(place, tip.clue, self._view.cells.shape.place)
        settings, setup = self._preferences.values, self._session.setup
        lead, rest = tip_words(tip.idea, number, self._device, settings, setup)
        self._write(lead=lead, rest=rest, where=where)
        self._room.querySelector(".mascot").setAttribute(
            "data-mood", _MOODS.get(tip.idea, "curious")
        )
        onward = slot(self._room, "next")
        if tip.idea is not Idea.NUMBER:
            self._hand_back_focus(onward)
        onward.hidden = tip.idea is not Idea.NUMBER

    def _write(self, **words: str) -> None:
        if words != self._words:  # Or a screen reader would repeat them after every move.
            self._words = words
            fill(self._room, **words)

    def _find_room(self) -> None:
        room, card = self._room, slot(self._room, "card")
        for place in _PLACES:
            room.setAttribute("data-place", place)
            if card.offsetHeight <= room.clientHeight and card.offsetWidth <= room.clientWidth:
                break
        if place == "nowhere":
            self._point(None)

    def _point(self, clue: int | None) -> None:
        """Only the number is marked, so that covered cells stay alike in the DOM."""
        if clue is not None:
            self._pointer = {clue: Note("tip", _("the number in the tip"))}
            self._view.mark({}, self._pointer)
        elif self._view.cells.painter.notes is self._pointer:
            self._view.mark(self._view.cells.painter.hints)

    def _hand_back_focus(self, going: Js) -> None:
        if going.contains(document.activeElement):
            self._view.focus()

    @property
    def _device(self) -> str:
        """Guess the player's input device, so that the tip names the right gesture.

        A tap made before Python started is reported as a key, and a screen reader's as a key or a
        click.
        """
        device = self._last_device()
        if device == "keyboard" and not by_id("game").querySelector(":focus-visible"):
            device = "touch" if matchMedia("(pointer: coarse)").matches else "mouse"
        no_mouse = (
            device == "mouse" and matchMedia("(any-hover: none) and (pointer: coarse)").matches
        )
        return "touch" if no_mouse else device
