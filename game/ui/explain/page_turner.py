"""Shows pages on the card and the board, and turns them forward and back."""

from collections.abc import Sequence

from game.browser.dom import on_actions, set_attribute
from game.runtime.signals import Signal
from game.ui.board.view import BoardView
from game.ui.explain.close_up import CloseUp
from game.ui.explain.proof_pages import Page, Wording
from game.ui.stage.sheet import Sheet


class PageTurner:
    def __init__(self, view: BoardView, sheet: Sheet) -> None:
        self._view = view
        self._sheet = sheet
        self._wording: Wording
        self._pages: Sequence[Page] = ()
        self._kind = ""
        self._answer = 0
        self._offers: tuple[str, ...] = ()
        self._closing: tuple[str, ...] = ()
        self._close_up = CloseUp(view)
        self.at = 0
        self.turned = Signal[()]()
        """Sent when a page has been shown."""
        view.viewport.turned.connect(self._reword)
        on_actions(
            sheet.element,
            {
                "step-earlier": lambda _button: self.turn(-1),
                "step-later": lambda _button: self.turn(1),
                "show-why": lambda _button: self.turn(1),
            },
        )

    @property
    def reading(self) -> bool:
        return bool(self._pages)

    @property
    def has_more(self) -> bool:
        """Whether the card has a button for the next step, which is then its main button."""
        return self._answer <= self.at < len(self._pages) - 1

    @property
    def on_step(self) -> bool:
        """Whether the card shows a step of a proof, and so has a button each way."""
        return self.reading and self.at > self._answer

    def open(  # noqa: PLR0913
        self,
        kind: str,
        wording: Wording,
        *,
        at: int = 0,
        answer: int = 0,
        offers: tuple[str, ...] = (),
        closing: tuple[str, ...] = (),
    ) -> None:
        """Show the page numbered `at`.

        The pages after the one numbered `answer` are the steps of a proof. The others show the
        buttons in `offers`. The last page also shows those in `closing`.
        """
        self._kind, self._wording, self._answer, self._offers = kind, wording, answer, offers
        self._pages = wording(self._view.cells.shape.place)
        self._closing, self.at = closing, 0
        self.turn(at)

    def turn(self, by: int) -> None:
        if not self._pages:
            return
        last = len(self._pages) - 1
        at = self.at = min(max(self.at + by, 0), last)
        page, sheet = self._pages[at], self._sheet
        sheet.show(self._kind, page.title, page.detail)
        closing = self._closing if at == last else ()
        if at > self._answer:
            sheet.offer("step-earlier", *(closing or ["step-later"]))
            # A `disabled` button would lose the keyboard's focus on the last step.
            later = sheet.element.querySelector('[data-action="step-later"]')
            set_attribute(later, "aria-disabled", at == last)
            later.classList.toggle("primary", at < last)
        else:
            sheet.offer(
                *self._offers, *closing, *(["show-why"] if at == self._answer < last else [])
            )
        self._view.mark(page.marks, page.notes, page.regions)
        self.turned.emit()
        if at <= self._answer:
            self._close_up.end()
        if not page.about:
            return
        if at > self._answer:
            sheet.reveal(page.about)  # This settles how much room the card leaves.
            steps = self._pages[self._answer + 1 :]
            self._close_up.show({cell for step in steps for cell in step.about}, page.about)
        sheet.reveal(page.about)
        if at == self._answer:
            self._view.cells.move_cursor(page.about[-1], focus=self._view.cells.has_focus)

    def close(self) -> None:
        if self._pages:
            self._pages = ()
            self._view.mark({})
            if self._sheet.kind == self._kind:
                self._sheet.hide()
            self._close_up.end()

    def _reword(self) -> None:
        if self._pages and self._sheet.kind == self._kind:
            self._pages = self._wording(self._view.cells.shape.place)
            page = self._pages[self.at]
            self._sheet.show(self._kind, page.title, page.detail)
