"""Shows a newcomer the tips, one at a time, on a card below the board or beside it."""

from collections.abc import Callable

from js import document, matchMedia

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, fill, on_actions, slot
from game.browser.interop import Js
from game.browser.notes import Note as StoredNote
from game.features.learn.tips.easy_boards import EasyBoards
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
        progress: StoredNote,
    ) -> None:
        self._live, self._session = live, live.session
        self._stage, self._view, self._sheet = stage, stage.view, sheet
        self._preferences = preferences
        self._last_device = device
        self._clock = clock
        self._progress = progress
        """Names the tip that is due, for the next launch and for the loader."""
        self._noted = ""
        self._script = Script(Idea.__members__.get(str(progress.read().get("due")), Idea.GOAL))
        self._easy_boards = EasyBoards(live.session, preferences)
        self._drawing = Latest()
        self._pointer: dict[int, Note] = {}
        self._words: dict[str, str] = {}
        self._card = by_id("tips")
        on_actions(
            self._card,
            {"next-tip": lambda _button: self._next(), "skip-tips": lambda _button: self.end()},
        )
        self._session.moved.connect(self._follow)
        for signal in (stage.changed, sheet.closed, self._view.viewport.turned):
            signal.connect(self._redraw)
        preferences.changed.connect(lambda _before: self._redraw())
        self._redraw()

    def end(self) -> None:
        """Remove the tips, and remember never to show them again."""
        if self._card.isConnected:
            self._drawing.cancel()
            self._point(None)
            self._hand_back_focus(self._card)
            self._card.remove()
            self._progress.write({})
            self._preferences.change(welcomed=True)
            self._easy_boards.stop()

    def _next(self) -> None:
        self._script.advance()
        self._redraw()

    def _follow(self, move: Move, changed: list[int]) -> None:
        if changed and not self._session.game.over:
            self._script.saw(move.action)
        self._redraw()

    def _redraw(self) -> None:
        if self._card.isConnected:
            self._drawing.start(self._draw())

    async def _draw(self) -> None:
        await self._clock.after_paint()
        won = self._session.phase is Phase.WON
        if self._script.over or won or self._preferences.values.welcomed:
            self.end()
            return
        if not self._preferences.values.chording:
            self._script.leave_out(Idea.CHORD)
        if self._noted != (due := self._script.idea.name):
            self._noted = due
            self._progress.write({"due": due})
        tip = self._tip()
        self._point(tip.clue if tip else None)
        if tip:
            self._card.removeAttribute("data-idle")
            self._say(tip)
        else:
            self._hand_back_focus(self._card)
            self._card.setAttribute("data-idle", "")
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
        onward = slot(self._card, "next")
        if tip.idea is not Idea.NUMBER:
            self._hand_back_focus(onward)
        onward.hidden = tip.idea is not Idea.NUMBER

    def _write(self, **words: str) -> None:
        if words != self._words:  # Or a screen reader would repeat them after every move.
            self._words = words
            fill(self._card, **words)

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
