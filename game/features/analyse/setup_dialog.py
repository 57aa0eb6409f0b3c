"""The dialog for the board's size, its mine total and the edges where it goes on."""

from collections.abc import Callable

from game.browser.dom import by_id, fill, on_actions, slot
from game.browser.interop import Js, listen
from game.errors import InputError
from game.features.analyse.answer import usual_total
from game.features.analyse.editor import Editor, empty
from game.formats.board_text import read_total, whole_number
from game.rules.partial import EDGES
from game.runtime.tasks import Task
from game.text import ngettext
from game.ui.kit.navigation import Navigation


def use_total_words(total: int) -> str:
    words = ngettext("Use the usual {count} mine", "Use the usual {count} mines", total)
    return words.format(count=total)


class SetupDialog:
    def __init__(self, navigation: Navigation, editor: Editor, then: Callable[[], object]) -> None:
        """`then` is called when the dialog has changed the position."""
        self._navigation, self._editor, self._then = navigation, editor, then
        self._dialog = by_id("analyse-setup")
        self._field = self._dialog.querySelector("form").elements.namedItem
        listen(self._dialog, "submit", self._submit)
        listen(self._dialog, "input", lambda _event: self._suggest())
        on_actions(self._dialog, {"fill-usual": self._use_usual})

    def open(self) -> None:
        grid, _cells, total, cut = self._editor.position
        for name, value in ("width", grid.width), ("height", grid.height), ("total", total):
            self._field(name).value = "" if value is None else str(value)
        for edge in EDGES:
            self._field(edge).checked = edge in cut
        self._suggest()
        self._navigation.open_dialog(self._dialog)
        self._field("total").focus()
        self._field("total").select()

    def _sides(self) -> list[int]:
        return [whole_number(self._field(side).value.strip()) or 0 for side in ("width", "height")]

    def _suggest(self) -> None:
        try:
            usual = usual_total(empty(*self._sides()).grid)
        except InputError:
            usual = None
        button = slot(self._dialog, "usual")
        button.hidden = usual is None or self._field("total").value.strip() == str(usual)
        button.value = usual or ""
        fill(self._dialog, problem="", usual=use_total_words(usual or 0))

    def _use_usual(self, button: Js) -> None:
        self._field("total").value = button.value
        self._apply()

    def _submit(self, event: Js) -> None:
        event.preventDefault()
        self._apply()

    def _apply(self) -> None:
        # The changes are made on a copy, so that they are undone together or not made at all.
        draft = Editor(self._editor.position, self._editor.doubts)
        grid, sides = draft.position.grid, self._sides()
        try:
            if sides != [grid.width, grid.height]:
                draft.resize(*sides)
            draft.set_total(read_total(self._field("total").value.strip()))
        except InputError as error:
            fill(self._dialog, problem=error)
            return
        draft.set_cut("".join(edge for edge in EDGES if self._field(edge).checked))
        Task(self._navigation.close_dialog())
        if self._editor.load(draft.position, draft.doubts):
            self._then()
