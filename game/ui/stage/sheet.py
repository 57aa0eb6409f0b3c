"""The card over the board, or beside it. It shows a message and the buttons that go with it."""

from collections.abc import Sequence

from js import ResizeObserver, document, getComputedStyle

from game.browser.dom import by_id, each, fill, on_actions, set_attribute
from game.browser.interop import Js, callback, listen
from game.runtime.signals import Signal
from game.ui.stage.stage import Stage

_GAP = 8
_SWIPE = 28
"""A finger must swipe this many pixels to fold or unfold the card."""
ENDINGS = ("won", "lost")


class Sheet:
    def __init__(self, stage: Stage) -> None:
        self.element = by_id("sheet")
        self.kind = ""
        """What the card is showing, such as `won` or `hint`.

        It is empty while the card is hidden.
        """
        self._view = stage.view
        self._status = by_id("status")
        self._actions = self.element.querySelector(".actions")
        self._offers = by_id("offers")
        self._about: Sequence[int] = ()
        self._swiped_from = 0.0
        self.closed = Signal[()]()
        """Sent when the player has closed the card."""
        on_actions(
            self.element,
            {
                "close-sheet": lambda _button: self.close(),
                "fold-sheet": lambda _button: self._fold(away=not self._folded),
            },
        )
        listen(self.element, "touchstart touchend", self._on_swipe, passive=True)
        stage.clearing.connect(self.hide)
        ResizeObserver.new(callback(self._on_resize)).observe(self.element)

    def show(self, kind: str, title: str, detail: str = "", stress: str = "") -> None:
        """Show this text, and the controls whose `data-for` names this kind.

        The part of the title that is `stress` is set large.
        """
        title, stress, rest = title.partition(stress) if stress else (title, "", "")
        fill(
            self._status, title=title, stress=stress, rest=rest, detail=detail, records="", hints=""
        )
        if kind == self.kind:
            return
        self.kind, self._about = kind, ()
        self.element.setAttribute("data-kind", kind)
        for name in ("data-raised", "data-folded", "data-look", "data-verdict"):
            self.element.removeAttribute(name)
        set_attribute(by_id("fold"), "aria-expanded", value=True)
        self.offer()
        for control in each(self.element, "[data-for]"):
            control.hidden = kind not in control.getAttribute("data-for").split()
        self._actions.hidden = all(button.hidden for button in self._actions.children)
        self.lead_with("classic" if kind == "no-board" else "")

    def say(self, detail: str) -> None:
        fill(self._status, detail=detail)

    @property
    def look(self) -> str:
        return self.element.getAttribute("data-look") or ""

    def dress(self, look: str, mood: str) -> None:
        """Choose the card's style, and the mascot's expression."""
        self.element.setAttribute("data-look", look)
        self.element.firstElementChild.setAttribute("data-mood", mood)

    def lead_with(self, action: str) -> None:
        """Make the button with this action the main one."""
        for button in self._actions.children:
            if button.classList.toggle("primary", button.getAttribute("data-action") == action):
                button.hidden = False
        # Hide the other Share button while the card has its own.
        by_id("share").hidden = not self._actions.querySelector("[data-action=share]").hidden

    def offer(self, *actions: str) -> None:
        """Choose which of the buttons for a proof or a loss are shown, by their actions."""
        had_focus = self._offers.contains(document.activeElement)
        for button in self._offers.children:
            button.hidden = button.getAttribute("data-action") not in actions
        self._offers.hidden = not actions
        if had_focus and (kept := self._offers.querySelector(":scope > :not([hidden])")):
            if not self._offers.contains(document.activeElement) or document.activeElement.hidden:
                kept.focus()
        elif had_focus:
            self._view.focus()

    def give_verdict(self, verdict: str | None) -> None:
        set_attribute(self.element, "data-verdict", verdict)

    @property
    def has_verdict(self) -> bool:
        return bool(self.element.hasAttribute("data-verdict"))

    def hide(self) -> None:
        if self.kind:
            had_focus = self.element.contains(document.activeElement)
            self.show("", "")
            self._view.viewport.cover(0)
            if had_focus:
                self._view.focus()

    def reveal(self, cells: Sequence[int]) -> None:
        """Make sure that the cells which the text is about can be seen.

        The last one matters most. The card moves to the top or the bottom, so that the board need
        not move. The board scrolls only if a cell is off the screen, or if the card would hide the
        last one in both places.
        """
        viewport = self._view.viewport
        if viewport.drawn:
            self._view.zoom.close_in(cells[-1])
        self._about = cells
        in_view = all(viewport.shows(cell, whole=True) for cell in cells)
        if in_view and self._step_aside():
            return
        self.element.removeAttribute("data-raised")
        self._make_room()
        for cell in cells if viewport.overflows else cells[-1:]:
            viewport.bring_into_view(cell)

    def _step_aside(self) -> bool:
        """Move to the top or bottom, whichever hides less.

        Return False if both hide the last cell.
        """
        element, hidden = self.element, {}
        if not self._docked:
            for raised in (False, True):
                element.toggleAttribute("data-raised", raised)
                hidden[raised] = self._hidden_cells()
            element.toggleAttribute("data-raised", hidden[True] < hidden[False])
        self._make_room()
        return not (hidden and min(hidden.values())[0])

    def _hidden_cells(self) -> tuple[bool, int]:
        """Whether the card hides the last of the cells that it is about, and how many it hides."""
        element, viewport = self.element, self._view.viewport
        left, top = element.offsetLeft - viewport.size, element.offsetTop - viewport.size
        right = element.offsetLeft + element.offsetWidth
        bottom = element.offsetTop + element.offsetHeight
        under = [
            left < x < right and top < y < bottom for x, y in map(viewport.corner, self._about)
        ]
        return under[-1], sum(under)

    def _make_room(self) -> None:
        """Let the board be scrolled out from under the card, if the card lies across its bottom."""
        element, viewport = self.element, self._view.viewport
        centred = abs(2 * element.offsetLeft + element.offsetWidth - viewport.width) < _GAP
        at_the_foot = centred and not (self._docked or element.hasAttribute("data-raised"))
        viewport.cover(element.offsetHeight + _GAP if at_the_foot else 0)

    @property
    def _docked(self) -> bool:
        return bool(getComputedStyle(self.element).position != "absolute")

    @property
    def _folded(self) -> bool:
        return bool(self.element.hasAttribute("data-folded"))

    def _fold(self, *, away: bool) -> None:
        self.element.toggleAttribute("data-folded", away)
        set_attribute(by_id("fold"), "aria-expanded", not away)

    def _on_swipe(self, event: Js) -> None:
        figures = event.target.closest("#figures")
        if figures and figures.scrollHeight > figures.clientHeight:
            return  # The finger is scrolling the figures, not folding the card.
        y = event.changedTouches.item(0).clientY + self.element.scrollTop
        if event.type == "touchstart":
            self._swiped_from = y
        elif self.kind in ENDINGS and abs(y - self._swiped_from) > _SWIPE:
            self._fold(away=y > self._swiped_from)

    def close(self) -> None:
        """Hide the card as its close button does, and send `closed`."""
        self.hide()
        viewport = self._view.viewport
        if not viewport.overflows:  # The board may have been scrolled out from under the card.
            viewport.centre(viewport.size)
        self.closed.emit()

    def _on_resize(self, *_details: Js) -> None:
        if self._about:
            self._step_aside()
        elif self.kind:
            self._make_room()
