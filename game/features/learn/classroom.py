"""The game screen, lent to a lesson, a puzzle or a drill. The live game waits, untouched."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from js import document

from game.browser.dom import by_id, fill, on_actions, slot
from game.browser.interop import Js
from game.rules import Position
from game.rules.position import FLAG
from game.runtime.clock import Clock
from game.storage.preferences import Preferences
from game.text import _
from game.ui.explain.page_turner import PageTurner
from game.ui.explain.proof_pages import Page, Wording
from game.ui.kit.language import load_styles
from game.ui.kit.notices import Notices
from game.ui.stage.gauges import Gauges
from game.ui.stage.sheet import Sheet
from game.ui.stage.stage import BoardController, Stage, show_phase

_KIND = "class"


class Choice(NamedTuple):
    """A button on the sheet."""

    label: str
    act: Callable[[], object]
    primary: bool = False


class Classroom:
    def __init__(  # noqa: PLR0913
        self,
        *,
        stage: Stage,
        sheet: Sheet,
        gauges: Gauges,
        preferences: Preferences,
        notices: Notices,
        device: Callable[[], str],
        clock: Clock,
    ) -> None:
        load_styles()
        self.stage, self.preferences, self.notices = stage, preferences, notices
        self.device, self.clock = device, clock
        self._sheet = sheet
        self._gauges = gauges
        self._reader = PageTurner(stage.view, sheet)
        self._head, self._buttons = by_id("class-head"), by_id("choices")
        self.progress = slot(self._head, "progress")
        """Under the title, for dots, a rating or a clock. It is emptied by `open`."""
        self._choices: Sequence[Choice] = ()
        self._waiting: BoardController | None = None
        on_actions(self._buttons, {"choose": self._choose})

    def open(self, title: str) -> None:
        """Take the stage. Then put a show on it, such as an `Exercise`."""
        if self._waiting is None:
            self._waiting = self.stage.show
            self.stage.put_on(BoardController())
        show_phase("learning", guest=True)
        by_id("status").tabIndex = 0  # Long words scroll.
        fill(self._head, title=title, progress="")

    def close(self) -> None:
        waiting, self._waiting = self._waiting, None
        if waiting:
            self._reader.close()
            self._sheet.hide()
            by_id("status").removeAttribute("tabindex")
            self.stage.put_on(waiting)

    def announce(self) -> None:
        """Once the game screen is in sight: name the page, and start the keyboard at its title."""
        title = slot(self._head, "title")
        document.title = f"{title.textContent} · {_('Minesweeper')}"
        title.focus()

    def show_dots(self, done: int, count: int) -> None:
        """So many of `count` boards are behind the player."""
        dots = document.createElement("span")
        dots.className, dots.role = "dots", "img"
        dots.ariaLabel = _("{done} of {count} done").format(done=done, count=count)
        states = ["done"] * done + ["now"] + [""] * count
        dots.innerHTML = "".join(f'<b class="{state}"></b>' for state in states[:count])
        self.progress.replaceChildren(dots)

    def draw(self, position: Position, *, live: bool) -> None:
        """Another board. It clears the sheet, so say something next."""
        self._reader.close()
        self.stage.set_status("playing", live=live)  # Any later, it would style the cells twice.
        self.stage.set_board(position, fitted=True)
        self.count_mines()

    def count_mines(self) -> None:
        position = self.stage.view.position
        self._gauges.show_counter(position.mines - position.cells.count(FLAG))

    def say(
        self, title: str, detail: str = "", choices: Sequence[Choice] = (), mood: str = "calm"
    ) -> None:
        """Words alone: whatever was marked on the board is wiped."""
        self.show(Page(title, detail, {}, {}, []), choices, mood)

    def show(self, page: Page, choices: Sequence[Choice] = (), mood: str = "calm") -> None:
        """One page, which names no row or column."""
        self.read(lambda _place: [page], choices, mood)

    def read(
        self,
        pages: Wording,
        choices: Sequence[Choice] = (),
        mood: str = "calm",
        *,
        at: int = 0,
    ) -> None:
        """A page with its marks. Any more are its proof, behind Show why."""
        self._reader.open(_KIND, pages, at=at)
        self._sheet.dress(_KIND, mood)
        by_id("status").scrollTop = 0
        self.offer(choices)

    def offer(self, choices: Sequence[Choice]) -> None:
        """The keyboard goes to the primary one, unless it is at work on a board that is live."""
        view, buttons = self.stage.view, self._buttons
        had_focus = buttons.contains(document.activeElement)
        self._choices = choices
        buttons.replaceChildren(*map(_button, choices, range(len(choices))))
        primary = buttons.querySelector(".primary")
        if primary and (had_focus or not view.live):
            primary.focus()
        elif had_focus:
            view.focus()

    def _choose(self, button: Js) -> None:
        self._choices[int(button.value)].act()


def _button(choice: Choice, index: int) -> Js:
    button = document.createElement("button")
    button.textContent, button.value = choice.label, index
    button.setAttribute("data-action", "choose")
    button.classList.toggle("primary", choice.primary)
    return button
