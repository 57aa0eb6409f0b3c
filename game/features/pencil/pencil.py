"""The pencil on the stage. While it is on, every gesture makes a mark and none plays a move.

When it is put down the marks stay, so that the player can act on them.
"""

from js import document

from game.browser.dom import by_id, on_actions, set_attribute
from game.features.pencil.marks import Marks
from game.text import _, ngettext
from game.ui.board.gestures import Gesture
from game.ui.kit.language import load_markup
from game.ui.kit.notices import Notices
from game.ui.stage.sheet import Sheet
from game.ui.stage.shortcuts import Shortcuts
from game.ui.stage.stage import Stage


class Pencil:
    def __init__(self, stage: Stage, sheet: Sheet, shortcuts: Shortcuts, notices: Notices) -> None:
        self._stage, self._view = stage, stage.view
        self._sheet = sheet
        self._shortcuts = shortcuts
        self._notices = notices
        self._marks = Marks()
        self._on = False
        self._help = self._help_shown()
        self._bar = by_id("pencil-bar")
        load_markup(self._bar, "game/features/pencil/bar.html")
        on_actions(self._bar, {"clear-pencil": lambda _button: self.clear()})
        stage.clearing.connect(self._put_away)
        stage.changed.connect(self._follow_controller)
        stage.moved.connect(self._follow_move)
        self._view.overlaid.connect(self._give_way)

    def toggle(self) -> None:
        if self._on:
            self._put_down()
            return
        if self._sheet.kind in ("hint", "consent"):
            self._sheet.close()
        self._help = self._help_shown()
        self._switch(on=True)
        how = _("Pencil on. Press a cell to pretend it’s a mine, and again to pretend it’s safe.")
        self._notices.narrate(how)

    def clear(self) -> None:
        if self._marks.supposed:
            self._marks.supposed.clear()
            self._draw()
            self._notices.narrate(_("Pencil marks cleared."))

    def _put_down(self) -> None:
        self._switch(on=False)
        self._notices.narrate(_("Pencil off. You can open cells again."))

    def _put_away(self) -> None:
        if self._on or self._marks.supposed:
            self._marks.supposed.clear()
            self._switch(on=False)

    def _switch(self, *, on: bool) -> None:
        self._on = on
        self._stage.divert_gestures(self._mark if on else None)
        by_id("game").toggleAttribute("data-pencil", on)
        by_id("mode").disabled = on
        for name in ("pencil", "menu-pencil"):
            set_attribute(by_id(name), "aria-pressed", on)
        if on:
            self._shortcuts.added["escape"] = self._put_down
        else:
            self._shortcuts.added.pop("escape", None)
        self._draw()

    def _mark(self, gesture: Gesture, cell: int) -> None:
        position, cells = self._view.position, self._view.cells
        if not self._marks.apply(gesture, cell, position):
            self._notices.narrate(_("The pencil only marks covered cells that have no flag."))
            return
        self._draw()
        said = [cells.label(cell, cells.painter.look(cell))]
        if count := sum(need.broken for need in self._marks.needs(position).values()):
            words = ngettext(
                "With these marks, {count} number can’t be right.",
                "With these marks, {count} numbers can’t be right.",
                count,
            )
            said.append(words.format(count=count))
        self._notices.narrate(". ".join(said))

    def _follow_controller(self) -> None:
        controller = self._stage.show
        if not (controller.allows_pencil or controller.concealed):
            self._put_away()
        elif self._on or self._marks.supposed:
            self._draw()

    def _follow_move(self) -> None:
        if self._marks.supposed:
            self._marks.follow(self._view.position)
            self._draw()

    def _help_shown(self) -> tuple[set[int], bool]:
        """The highlighted cells, and whether probabilities are on."""
        painter = self._view.cells.painter
        return set(painter.hints), painter.chances is not None

    def _give_way(self) -> None:
        """Help tells the player to open a cell, so new help puts the pencil down."""
        (highlighted, chances), self._help = self._help, self._help_shown()
        if self._on and (self._help[0] - highlighted or self._help[1] > chances):
            self._switch(on=False)
        elif self._marks.supposed:
            self._draw()

    def _draw(self) -> None:
        # Help knows nothing of the marks, and a proof has ghosts of its own. So the marks wait.
        marked = bool(self._marks.supposed)
        shown = self._on or (marked and not any(self._help_shown()))
        self._view.show_pencil(self._marks.notes(self._view.position) if shown else {})
        had_focus = self._bar.contains(document.activeElement)
        self._bar.hidden = not shown or self._stage.show.concealed
        by_id("clear-pencil").disabled = not marked
        if had_focus and (self._bar.hidden or not marked):
            self._view.focus()
