"""Lends the game screen to a lesson, a puzzle or a drill. The player's own game waits untouched."""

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
from game.ui.kit.assets import load_styles
from game.ui.kit.notices import Notices
from game.ui.kit.sounds import Sounds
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
        sounds: Sounds,
        device: Callable[[], str],
        clock: Clock,
    ) -> None:
        load_styles()
        self.stage, self.preferences, self.notices = stage, preferences, notices
        self.sounds, self.device, self.clock = sounds, device, clock
        self._sheet = sheet
        self._gauges = gauges
        self._reader = PageTurner(stage.view, sheet)
        self._head, self._buttons = by_id("class-head"), by_id("choices")
        self.progress = slot(self._head, "progress")
        """The element under the title that shows dots, a rating or a clock. `open` empties it."""
        self._choices: Sequence[Choice] = ()
        self._waiting: BoardController | None = None
        on_actions(self._buttons, {"choose": self._choose})
        self._reader.turned.connect(self._arrange_buttons)

    def open(self, title: str) -> None:
        """Take over the stage. The caller then puts a controller on it, such as an `Exercise`."""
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
        """Set the page's title and move the focus to it.

        Call this once the game screen is visible.
        """
        title = slot(self._head, "title")
        document.title = f"{title.textContent} · {_('Minesweeper')}"
        title.focus()

    def show_dots(self, done: int, count: int) -> None:
        """Show one dot for each of `count` boards, with the first `done` of them filled."""
        dots = document.createElement("span")
        dots.className, dots.role = "dots", "img"
        dots.ariaLabel = _("{done} of {count} done").format(done=done, count=count)
        states = ["done"] * done + ["now"] + [""] * count
        dots.innerHTML = "".join(f'<b class="{state}"></b>' for state in states[:count])
        self.progress.replaceChildren(dots)

    def draw(self, position: Position, *, live: bool) -> None:
        """Draw another board. This clears the sheet, so call `say`, `show` or `read` next."""
        self._reader.close()
        self.stage.set_status("playing", live=live)  # Any later, it would style the cells twice.
        self.stage.set_board(position, fitted=True)
        self.count_mines()

    def hide_card(self) -> None:
        """Take away the words and their highlights."""
        self._reader.close()

    def count_mines(self) -> None:
        position = self.stage.view.position
        self._gauges.show_counter(position.mines - position.cells.count(FLAG))

    def say(
        self, title: str, detail: str = "", choices: Sequence[Choice] = (), mood: str = "calm"
    ) -> None:
        """Show words only, and remove any highlights from the board."""
        self.show(Page(title, detail, {}, {}, []), choices, mood)

    def show(self, page: Page, choices: Sequence[Choice] = (), mood: str = "calm") -> None:
        """Show one page of words and highlights. Its words must name no row or column."""
        self.read(lambda _place: [page], choices, mood)

    def read(
        self,
        pages: Wording,
        choices: Sequence[Choice] = (),
        mood: str = "calm",
        *,
        at: int = 0,
    ) -> None:
        """Show a page with its highlights. Any further pages are its proof, behind Show why."""
        self._reader.open(_KIND, pages, at=at)
        self._sheet.dress(_KIND, mood)
        by_id("status").scrollTop = 0
        self.offer(choices)

    def offer(self, choices: Sequence[Choice]) -> None:
        """Show these buttons. The primary one gets the focus, unless the player is on the board."""
        view, buttons = self.stage.view, self._buttons
        had_focus = buttons.contains(document.activeElement)
        self._choices = choices
        buttons.replaceChildren(*map(_button, choices, range(len(choices))))
        self._arrange_buttons()
        primary = self._sheet.element.querySelector(
            ":is(#offers, #choices) > .primary:not([hidden])"
        )
        if primary and (had_focus or not view.live):
            primary.focus()
        elif had_focus:
            view.focus()

    def _arrange_buttons(self) -> None:
        """While a proof has more steps, the main button is the one that goes to the next.

        Beside a step's two buttons there is room for only one more, so the last choice stays.
        """
        for choice, button in zip(self._choices, self._buttons.children, strict=True):
            button.classList.toggle("primary", choice.primary and not self._reader.has_more)
            spare = self._reader.on_step and choice is not self._choices[-1]
            if spare and button == document.activeElement:
                self._buttons.lastElementChild.focus()
            button.hidden = spare

    def _choose(self, button: Js) -> None:
        self._choices[int(button.value)].act()


def _button(choice: Choice, index: int) -> Js:
    button = document.createElement("button")
    button.textContent, button.value = choice.label, index
    button.setAttribute("data-action", "choose")
    return button
