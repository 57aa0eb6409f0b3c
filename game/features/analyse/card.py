"""The card beside the analysis board: first the answer, and then as much as the player asks for."""

from collections.abc import Callable

from js import document

from game.browser.dom import by_id, fill, on_actions, set_attribute
from game.features.analyse.answer import Answer, Kind, analyse
from game.features.analyse.board import AnalysisBoard
from game.features.analyse.editor import Editor
from game.features.analyse.setup_dialog import use_total_words
from game.features.analyse.summary import about_brush, summary
from game.rules.frontier import interior_cell
from game.rules.position import HIDDEN
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.text import Place, _
from game.ui.explain.hint_pages import hint_pages, pointing_at
from game.ui.explain.page_turner import PageTurner
from game.ui.explain.proof_pages import Page as CardPage
from game.ui.kit.wording import chance
from game.ui.shell.page import Page

_KIND = "analysis"
_THE_CELL = 1
"""The page of a hint that shows the cell. Page 0 shows where to look."""


class AnswerCard:
    def __init__(
        self, page: Page, board: AnalysisBoard, editor: Editor, has_game: Callable[[], bool]
    ) -> None:
        self._page, self._sheet, self._view = page, page.sheet, page.stage.view
        self._board, self._editor, self._has_game = board, editor, has_game
        self._choices = by_id("analyse-choices")
        self._pages, self._thinking = PageTurner(self._view, page.sheet), Latest()
        self.answer: Answer | None = None
        """It is None until it has been worked out for the position that is shown."""
        self._chances_on = self._puzzle = False
        self._unedited = editor.position
        self._pages.turned.connect(self._follow_page)
        board.brush_changed.connect(self._follow_brush)
        on_actions(
            self._choices,
            {
                "next-hint": lambda _button: self.hint(),
                "show-guess": lambda _button: self.hint(),
                "show-chances": lambda _button: self.switch_chances(),
                "leave-puzzle": lambda _button: self._end_puzzle(),
            },
        )

    def start_over(self, *, puzzle: bool) -> None:
        """The editor has another position, so nothing that would spoil it may stay on."""
        self._unedited = self._editor.position
        self._chances_on, self._puzzle = False, puzzle

    def clear(self) -> None:
        """Take away the answer, and all that it drew on the board."""
        self._thinking.cancel()
        self.answer = self._board.explained = None
        had_focus = self._sheet.element.contains(document.activeElement)
        self._pages.close()
        self._sheet.element.removeAttribute("data-answer")
        self._board.pose_puzzle(None)
        if self._view.cells.painter.chances:
            self._view.show_chances(None)
        if had_focus:
            self._view.focus()

    def think(self) -> None:
        self.clear()
        position = self._editor.position
        self._board.mark(self._editor.doubts)
        if position.total is None and set(position.cells) == {HIDDEN} and not self._editor.doubts:
            self._welcome()
        else:
            self._thinking.start(self._think())

    def hint(self) -> None:
        """The first press shows where to look, the second the cell, and later ones each step."""
        answer = self.answer
        if self._pages.reading:
            self._pages.turn(1)
        elif answer and answer.cell is not None:
            if answer.board and answer.board.grid.size != self._editor.position.grid.size:
                self._board.extend(answer.board, answer.cell, on_tap=self._back_to_the_position)
            at = 0 if answer.kind is Kind.SAFE else _THE_CELL
            self._pages.open(
                _KIND, lambda place: self._hint_pages(answer, place), at=at, answer=_THE_CELL
            )

    def switch_chances(self) -> None:
        if self._has_chances:
            self._chances_on = not self._chances_on
            self._draw_chances()
            if not self._pages.reading:
                self._lead()

    def _follow_brush(self) -> None:
        if self._pages.reading:
            return
        if self.answer:
            self._lead()
        elif self._sheet.kind:  # There is no card while a picture is being read.
            self.think()

    def _welcome(self) -> None:
        self._say(
            _("Is this a guess?"),
            about_brush(self._board.brush)
            or _("Choose a screenshot of any Minesweeper, or tap a cell and give it a number."),
            "choose-screenshot",
            "paste",
            *["analyse-my-game"] * self._has_game(),
        )

    async def _think(self) -> None:
        editor = self._editor
        work = analyse(editor.position, editor.doubts, self._view.cells.cursor)
        answer = await in_slices(work, self._page.clock, lambda _done: self._say(_("Thinking…")))
        self.answer = answer
        self._puzzle &= answer.kind is Kind.SAFE
        self._board.mark(editor.doubts, {cell for clash in answer.clashes for cell in clash.cells})
        self._draw_chances()
        self._lead()
        set_attribute(self._sheet.element, "data-answer", answer.kind)
        if answer.clashes and answer.clashes[0].cells:
            self._sheet.reveal(answer.clashes[0].cells)

    def _lead(self) -> None:
        answer, position = self.answer, self._editor.position
        assert answer
        if self._puzzle:
            self._board.pose_puzzle(self._judge)
            words = _("Tap a covered cell that is sure to be safe.")
            self._say(_("Find the safe move"), words, "next-hint", "leave-puzzle")
            return
        title, detail = summary(answer, position)
        if self._chances_on and self._has_chances:
            detail = self._legend()
        if answer.kind is not Kind.IMPOSSIBLE:
            detail = about_brush(self._board.brush) or detail
        if answer.usual_total:
            fill(self._choices, usual=use_total_words(answer.usual_total))
        self._say(title, detail, *self._next_steps(answer))

    def _next_steps(self, answer: Answer) -> list[str]:
        """The actions to offer, with the main one first."""
        position = self._editor.position
        usual = ["usual-total"] if answer.usual_total else []
        odds = ["show-chances"] if self._has_chances else usual
        if answer.kind is Kind.SAFE:
            return ["next-hint", *odds]
        if answer.kind is Kind.DEPENDS:
            return [*usual, "set-up"]
        if answer.kind is Kind.IMPOSSIBLE:
            blames_total = not answer.clashes[0].cells
            edited = self._editor.can_undo and position != self._unedited
            return ["set-up"] * blames_total + ["undo-edit"] * edited
        if answer.cell is None:
            return []
        return ["show-guess", *(odds or ["set-up"] * (position.total is None and not position.cut))]

    def _hint_pages(self, answer: Answer, place: Place) -> list[CardPage]:
        go_on = _("Open it in your game, then enter its number here.")
        if answer.hint:
            look, *rest = hint_pages(answer.hint, place, go_on, chance, answer.board)
            if self._board.extended:
                extra = _("The extra cells stand for the board past the edge.")
                look = look._replace(detail=f"{extra} {look.detail}")
            return [look, *rest]
        cell = answer.cell
        assert cell is not None
        why = _("It looks the least risky. The exact chances need the total and the whole board.")
        words = f"{pointing_at(cell, 'guess', place)} {why}"
        return [CardPage(_("Best guess"), words, {cell: "guess"}, {}, [cell])] * (_THE_CELL + 1)

    def _follow_page(self) -> None:
        at, answer = self._pages.at, self.answer
        assert answer
        self._sheet.dress("page", "curious")
        if at >= _THE_CELL:
            self._puzzle = False
            self._board.pose_puzzle(None)
        # With the cell selected, one more tap enters the number that it turned out to hide.
        self._board.explained = answer.cell if at >= _THE_CELL else None
        if not self._board.extended:
            self._board.select(answer.cell if at == _THE_CELL else None)
        if at < _THE_CELL:
            self._offer("next-hint")
        elif answer.kind is not Kind.SAFE and self._has_chances:
            self._offer("show-chances")
        else:
            self._offer()

    def _back_to_the_position(self) -> None:
        self._pages.close()
        self._board.retract()
        self.think()

    def _judge(self, cell: int) -> None:
        assert self.answer
        right = cell in self.answer.safe
        self._pages.close()
        self._page.sounds.play("right" if right else "wrong")
        self._view.mark({cell: "safe"} if right else {})
        if right:
            words = _("That cell is sure to be safe.")
            self._say(_("Right!"), words, "leave-puzzle")
        else:
            words = _("That cell could be a mine. Try another.")
            self._say(_("Not that one"), words, "next-hint", "leave-puzzle")

    def _end_puzzle(self) -> None:
        self._puzzle = False
        self._board.pose_puzzle(None)
        self._view.mark({})
        self._lead()

    @property
    def _has_chances(self) -> bool:
        known = self.answer and self.answer.odds and self._editor.position.whole
        return bool(known and not self._puzzle)

    def _draw_chances(self) -> None:
        odds = self.answer.odds if self.answer and self._chances_on and self._has_chances else None
        if odds or self._view.cells.painter.chances:
            self._view.show_chances(odds.chances if odds else None)
        button = self._choices.querySelector("[data-action=show-chances]")
        set_attribute(button, "aria-pressed", self._chances_on)

    def _legend(self) -> str:
        assert self.answer
        assert self.answer.odds
        odds, cell = self.answer.odds, interior_cell(self._view.position)
        parts = [_("Each figure is the chance of a mine, out of 100.")]
        if not odds.exact:
            parts = [_("These are estimates. This board is too hard to work out exactly.")]
        if cell is not None:
            words = _("Other covered cells: {chance}")
            parts.append(words.format(chance=chance(odds.chances[cell] or 0)))
        return " ".join(parts)

    def _say(self, title: str, detail: str = "", *actions: str) -> None:
        self._board.explained = None
        self._sheet.show(_KIND, title, detail)
        self._sheet.dress("answer", "calm")
        self._sheet.offer()
        self._offer(*actions)

    def _offer(self, *actions: str) -> None:
        """Show these buttons. The first is the main one."""
        focused = document.activeElement
        had_focus = self._choices.contains(focused)
        for button in self._choices.children:
            action = button.getAttribute("data-action")
            button.hidden = action not in actions
            button.classList.toggle("primary", (action,) == actions[:1])
        self._choices.toggleAttribute("data-empty", not actions)
        if had_focus and focused.hidden:
            main = ":is(#offers, #analyse-choices) > .primary:not([hidden])"
            (self._sheet.element.querySelector(main) or self._view).focus()
