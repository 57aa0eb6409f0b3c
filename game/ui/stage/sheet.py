"""The card that shows a message and its buttons, below the board or beside it.

It never lies over a cell. It takes the room that the board leaves, and if that is too little, the
card is set tighter, and then the board's view gives way and scrolls. An ending, which nobody asked
for, folds to a strip instead.
"""

from collections.abc import Sequence

from js import ResizeObserver, document, getComputedStyle, window

from game.browser.clock import BrowserClock
from game.browser.dom import by_id, each, fill, on_actions, set_attribute, slot
from game.browser.interop import Js, callback, listen
from game.runtime.signals import Signal
from game.runtime.tasks import Latest
from game.ui.kit.chips import write_with_chips
from game.ui.stage.stage import Stage

_SWIPE = 28
"""A finger must swipe this many pixels to fold or unfold the card."""
_FRESH_MS = 1000
"""This covers the animation that brings an ending in, after the board's own."""
ENDINGS = ("won", "lost")
_MAY_TIGHTEN = (*ENDINGS, "hint", "study", "consent")
_PROOF_ACTIONS = frozenset({"show-why", "step-earlier"})
LESSON = "lesson"
"""Pass this to `offer` to show the link to the lesson that goes with a loss."""


class Sheet:
    def __init__(self, stage: Stage, clock: BrowserClock) -> None:
        self.element = by_id("sheet")
        self.kind = ""
        """What the card is showing, such as `won` or `hint`.

        It is empty while the card is hidden.
        """
        self._view = stage.view
        self._clock = clock
        self._side = by_id("side")
        self._fitting, self._arriving = Latest(), Latest()
        self._may_fold = False
        """Whether the card folds by itself. It stops once the player has touched it."""
        self._status = by_id("status")
        self._actions = self.element.querySelector(".actions")
        self._offers = by_id("offers")
        self._swiped_from = 0.0
        self.closed = Signal[()]()
        """Sent when the player has closed the card."""
        self.crowded = Signal[()]()
        """Sent when an ending does not fit, so that whatever is optional can be put away."""
        on_actions(
            self.element,
            {
                "close-sheet": lambda _button: self.close(),
                "fold-sheet": lambda _button: self._fold(away=not self._folded),
            },
        )
        listen(self.element, "touchstart touchend", self._on_swipe, passive=True)
        stage.clearing.connect(self.hide)
        stage.ended.connect(lambda: self._arriving.start(self._arrive()))
        ResizeObserver.new(callback(self._on_resize)).observe(self._side)
        listen(window, "resize", self._refit_beside_board)
        listen(self.element, "click", self._leave_as_it_is, capture=True)

    def show(self, kind: str, title: str, detail: str = "", stress: str = "") -> None:
        """Show this text, and the controls whose `data-for` names this kind.

        The part of the title that is `stress` is set large.
        """
        title, stress, rest = title.partition(stress) if stress else (title, "", "")
        fill(self._status, title=title, stress=stress, rest=rest)
        fill(self._status, par="", records="", hints="", goal="")
        self.say(detail)
        if kind == self.kind:
            return
        self.kind = kind
        self._view.viewport.keep_in_view(())
        self.element.setAttribute("data-kind", kind)
        by_id("game").toggleAttribute("data-card", bool(kind))
        self._side.toggleAttribute("data-ending", kind in ENDINGS)
        for name in ("data-look", "data-verdict", "data-tight", "data-foldable"):
            self.element.removeAttribute(name)
        self._fold(away=False)
        by_id("fold").hidden = True
        self._may_fold = kind in ENDINGS
        self.offer()
        for control in each(self.element, "[data-for]"):
            control.hidden = kind not in control.getAttribute("data-for").split()
        self._actions.hidden = all(button.hidden for button in self._actions.children)
        self.lead_with("classic" if kind == "no-board" else "")

    def say(self, detail: str) -> None:
        write_with_chips(slot(self._status, "detail"), detail)
        self._status.toggleAttribute("data-chips", bool(self._status.querySelector(".pointing")))
        self._fit_soon()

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

    def hide_action(self, action: str) -> None:
        self._actions.querySelector(f'[data-action="{action}"]').hidden = True

    def offer(self, *actions: str) -> None:
        """Choose which of the buttons for a proof or a loss are shown, by their actions."""
        had_focus = self._offers.contains(document.activeElement)
        for button in self._offers.children:
            button.hidden = button.getAttribute("data-action") not in actions
        self._offers.hidden = all(button.hidden for button in self._offers.children)
        self.element.toggleAttribute("data-lesson", LESSON in actions)
        self.element.toggleAttribute("data-proof", not _PROOF_ACTIONS.isdisjoint(actions))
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
            if had_focus:
                self._view.focus()

    def reveal(self, cells: Sequence[int]) -> None:
        """Scroll the cells that the text is about into view. The last one matters most."""
        if self._view.viewport.drawn:
            self._view.zoom.close_in(cells[-1])
        self._make_room()
        self._view.viewport.keep_in_view(cells)

    def expand(self, *, detailed: bool) -> None:
        """Tell the styles whether an ending is showing its details."""
        for element in (self.element, self._side):
            element.toggleAttribute("data-detailed", detailed)

    def unfold(self) -> None:
        self._fold(away=False)

    async def _arrive(self) -> None:
        self.element.setAttribute("data-fresh", "")
        await self._clock.sleep(_FRESH_MS)
        self.element.removeAttribute("data-fresh")

    def _fit_soon(self) -> None:
        self._fitting.start(self._fit())

    async def _fit(self) -> None:
        await self._clock.frame()  # By then the card's words and buttons are all in place.
        self._make_room()

    def _make_room(self) -> None:
        folds = self._may_fold and not self._folded
        if folds and not self._fits():
            self.crowded.emit()
        # An ending that the player has opened further keeps its shape under their finger.
        may_tighten = self._may_fold if self.kind in ENDINGS else self.kind in _MAY_TIGHTEN
        if may_tighten and not self._fits():
            self.element.setAttribute("data-tight", "")
        if folds and self._below and not self._fits():
            self._fold(away=True)
        self._uncover_cells()

    def _fits(self) -> bool:
        if not self._below:  # A desktop's column may scroll, for it holds more than the card.
            return bool(self.element.offsetHeight < self._side.clientHeight)
        viewport = self._view.viewport
        return self._overlap() <= max(viewport.height - viewport.top - viewport.board_height, 0)

    @property
    def _below(self) -> bool:
        return bool(getComputedStyle(self._side).getPropertyValue("--below").strip() == "1")

    def _on_resize(self, *_details: Js) -> None:
        self._uncover_cells()
        if self._may_fold:  # Other features add to an ending as their figures come in.
            self._fit_soon()

    def _refit_beside_board(self, _event: Js) -> None:
        """When a phone is turned on its side, a card that is showing has less room."""
        if self.kind and self.kind not in ENDINGS and not self._below:
            self._make_room()

    def _uncover_cells(self) -> None:
        self._view.viewport.cover(self._overlap())

    def _overlap(self) -> int:
        """How many pixels of the stage's height the card and the notices need."""
        stage = by_id("stage")
        overlap = int(stage.offsetTop + stage.offsetHeight - self._side.offsetTop)
        return max(0, overlap) if self._below else 0

    def _leave_as_it_is(self, _event: Js) -> None:
        self._may_fold = False

    @property
    def _folded(self) -> bool:
        return bool(self.element.hasAttribute("data-folded"))

    def _fold(self, *, away: bool) -> None:
        for element in (self.element, self._side):
            element.toggleAttribute("data-folded", away)
        set_attribute(by_id("fold"), "aria-expanded", not away)
        if away:
            by_id("fold").hidden = False
            self.element.setAttribute("data-foldable", "")

    def _on_swipe(self, event: Js) -> None:
        figures = event.target.closest("#figures")
        if figures and figures.scrollHeight > figures.clientHeight:
            return  # The finger is scrolling the figures, not folding the card.
        y = event.changedTouches.item(0).clientY + self.element.scrollTop
        if event.type == "touchstart":
            self._swiped_from = y
        elif self.kind in ENDINGS and abs(y - self._swiped_from) > _SWIPE:
            self._may_fold = False
            self._fold(away=y > self._swiped_from)

    def close(self) -> None:
        """Hide the card as its close button does, and send `closed`."""
        self.hide()
        self.closed.emit()
