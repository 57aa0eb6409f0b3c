"""The one line on an ending's card that names the next goal."""

from typing import TYPE_CHECKING

from js import document

from game.browser.dom import fill, slot
from game.runtime.tasks import Latest
from game.stats.eligibility import eligibility
from game.ui.shell.page import Page
from game.ui.stage.sheet import ENDINGS

if TYPE_CHECKING:
    from game.solver.review.verdict import Verdict


class GoalLine:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._finding = Latest()
        page.loss_judged.connect(self._after_loss)
        page.live.drawn.connect(self._finding.cancel)
        page.live.left.connect(self._finding.cancel)

    def after_win(self, otherwise: str) -> None:
        """Show the goal that the page finds, or these words if it finds none."""
        self._finding.start(self._show(None, otherwise))

    def _after_loss(self, verdict: "Verdict") -> None:
        if self._page.sheet.look == "loss" and eligibility(self._page.session.setup).kept:
            self._finding.start(self._show(verdict, ""))

    async def _show(self, loss: "Verdict | None", otherwise: str) -> None:
        page = self._page
        await page.clock.after_paint()  # The rest of the card must not wait for this.
        goal = await page.find_goal(page.session.setup.board, loss) if page.find_goal else None
        if page.sheet.kind not in ENDINGS:
            return
        line = slot(fill(page.sheet.element, goal=otherwise), "goal")
        if goal:
            link = document.createElement("a")
            link.textContent = goal.words
            link.setAttribute("href", goal.address)
            line.replaceChildren(link)
