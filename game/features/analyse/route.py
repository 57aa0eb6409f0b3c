"""Opens `#/analyse`, and joins its parts. The player's own game waits untouched."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from js import document

from game.browser.dom import by_id, each, fill, on_actions, slot
from game.browser.interop import Js, listen
from game.browser.notes import Note
from game.errors import InputError
from game.features.analyse.answer import Kind
from game.features.analyse.board import AnalysisBoard
from game.features.analyse.card import AnswerCard
from game.features.analyse.editor import Doubts, empty
from game.features.analyse.link import read_query
from game.features.analyse.saving import PositionSave
from game.features.analyse.setup_dialog import SetupDialog
from game.features.analyse.sharing import Sharing
from game.features.analyse.sources import Sources
from game.formats.link import query_value
from game.rules import Position, Status
from game.rules.partial import PartialPosition
from game.runtime.tasks import Latest, Task
from game.text import _
from game.ui.kit.keys import key_name
from game.ui.kit.language import load_markup
from game.ui.kit.notices import Offer
from game.ui.kit.wording import mine_count, sides
from game.ui.shell.page import Page
from game.ui.stage.stage import BoardController

if TYPE_CHECKING:
    from game.features.analyse.picture_flow.flow import PictureFlow

_ADDRESS = "#/analyse"


def _place_markup() -> None:
    holder = document.createElement("div")
    load_markup(holder, "game/features/analyse/panel.html")
    find = holder.querySelector
    by_id("sheet").append(find("#analyse-choices"))
    by_id("sheet").after(find("#analyse-picture"))
    by_id("side").after(find("#palette"))
    by_id("bottom-bar").prepend(find("#analyse-tools"))
    document.body.append(*each(holder, "dialog"))


class Analysis:
    def __init__(self, page: Page) -> None:
        _place_markup()
        self._page, self._tools = page, by_id("analyse-tools")
        self._save = PositionSave(page.stores, Note("analysis", this_tab=True))
        self._editor = editor = self._save.editor
        self._board = AnalysisBoard(page.stage, self._edit, self._keys)
        self._card = AnswerCard(page, self._board, editor, self._has_game)
        self._sharing = Sharing(page, lambda: editor.position)
        self.sources = Sources(page)
        setup = SetupDialog(page.navigation, editor, self._set_up)
        self._waiting: BoardController | None = None
        self._on_arrival: Callable[[], object] | None = None
        self._upright = True
        """A board from another game is never turned, so that its cells are easy to find there."""
        self._picture_edits: int | None = None
        """How many edits there have been since the picture was read, if there is a picture."""
        self._reading = Latest()
        self._board.picked.connect(self._show_in_picture)
        self._board.hinted.connect(self._card.hint)
        listen(document, "keydown", self._undo_on_control_z)
        on_actions(
            document,
            {
                "set-up": lambda _button: setup.open(),
                "usual-total": lambda _button: self._use_usual_total(),
                "undo-edit": lambda _button: self._undo(),
                "share-position": lambda _button: self._share(),
                "empty-board": lambda _button: self._come(partial(self._load, empty())),
                "analyse-my-game": lambda _button: self.open_game(page.live, page.live.question),
            },
        )
        Task(self._recover())

    async def _recover(self) -> None:
        recovered = await self._save.recover()
        if recovered and self._waiting and not (self._editor.can_undo or self._reading.running):
            self._refresh(afresh=True)

    def open(self, query: str, then: Callable[[], object]) -> None:
        page = self._page
        self._waiting = page.stage.show
        page.stage.put_on(self._board)
        self.sources.enter(has_game=self._has_game())
        then()
        document.title = f"{_('Analyse')} · {_('Minesweeper')}"
        if self._picture_edits is not None:
            self._flow.reword()
        self._refresh(afresh=True)
        page.stage.view.focus()
        arriving, self._on_arrival = self._on_arrival, None
        if arriving:
            arriving()
        elif query:
            # Without the link in the address, a reload keeps any edits.
            page.navigation.replace(_ADDRESS, arrive=False)
            self._follow(query)

    def close(self) -> None:
        waiting, self._waiting = self._waiting, None
        if waiting:
            self._reading.cancel()
            if "_flow" in vars(self):
                self._flow.leave()
            self._card.clear()
            self.sources.leave()
            self._page.stage.put_on(waiting)

    # The ways in

    async def open_position(self, position: PartialPosition) -> None:
        self._come(partial(self._load, position))

    async def open_picture(self, file: Js) -> None:
        self._come(lambda: self._reading.start(self._read(file)))

    def open_game(self, shown: BoardController, question: Position | None) -> None:
        """Analyse what this controller shows. Its question never has the hidden mines."""
        Task(self._open_game(shown, question))

    async def _open_game(self, shown: BoardController, question: Position | None) -> None:
        page, recorded = self._page, shown.recorded
        if question is None:
            return
        position = PartialPosition.of(question)

        def analyse() -> None:
            shown.accept_help()
            self._come(partial(self._load, position, upright=False))

        await page.navigation.close_dialog()
        if not question.grid.plain:
            page.notices.alert(
                _("Analyse only works on plain boards of squares. On this board, use Hint instead.")
            )
        elif shown.help_costs and not (recorded and recorded.setup.assisted):
            cost = _("If you use help, this game won’t count for your best times.")
            page.dialogs.confirm(_("Use help?"), cost, Offer(_("Use help"), analyse))
        else:
            analyse()

    def _come(self, then: Callable[[], object]) -> None:
        """Show the analysis board, if it is not on show, and then do this."""
        if self._waiting:
            Task(self._page.navigation.close_dialog())
            then()
        else:
            self._on_arrival = then
            self._page.navigation.go(_ADDRESS)

    def _follow(self, query: str) -> None:
        try:
            if shared := read_query(query):
                self._load(shared.position, puzzle=shared.puzzle)
            elif query_value(query, "shared"):
                Task(self._take_shared())
        except InputError as error:
            self._load(empty())  # The last position's answer could be taken for this link's.
            self._page.notices.alert(str(error))

    async def _take_shared(self) -> None:
        from game.features.analyse.picture_flow.shared import take_shared  # noqa: PLC0415

        shared = await take_shared()
        if isinstance(shared, str):
            self.sources.open_text(shared)
        elif shared:
            self._page.open_file(shared)

    def _load(
        self, position: PartialPosition, *, upright: bool = True, puzzle: bool = False
    ) -> None:
        self._reading.cancel()
        self._forget_picture()
        self._editor.load(position)
        self._begin(upright=upright, puzzle=puzzle)

    def _begin(self, *, upright: bool = True, puzzle: bool = False) -> None:
        self._upright = upright
        self._card.start_over(puzzle=puzzle)
        self._count_as_help()
        self._refresh(afresh=True)

    def _has_game(self) -> bool:
        game = self._page.session.game
        return bool(game.digs) and game.grid.plain and game.status is not Status.WON

    def _count_as_help(self) -> None:
        """A picture or a file of the game in progress is help in that game too."""
        session = self._page.session
        counts = self._has_game() and not (session.game.over or session.setup.assisted)
        if counts and self._editor.position.shows(session.game.position):
            session.assist()
            words = _("This is the game you’re playing, so it won’t count for your best times.")
            self._page.notices.toast(words)

    # Pictures

    @cached_property
    def _flow(self) -> "PictureFlow":
        from game.features.analyse.picture_flow.flow import PictureFlow  # noqa: PLC0415

        element = by_id("analyse-picture")
        return PictureFlow(element, self._take_reading, self._board.select, page=self._page)

    async def _read(self, file: Js) -> None:
        self._card.clear()
        self._page.sheet.hide()
        await self._flow.open(file)
        if not self._page.sheet.kind:  # The picture was not read, so the old position stays.
            self._refresh()

    def _take_reading(self, position: PartialPosition, doubts: Doubts, fresh: bool) -> None:  # noqa: FBT001
        if fresh:
            self._editor.load(position, doubts)
            self._picture_edits = 0
            self._begin()
        else:
            mended = self._editor.position._replace(cells=position.cells)
            self._changed(really=self._editor.load(mended, doubts))

    def _show_in_picture(self, cell: int) -> None:
        if self._picture_edits is not None:
            self._flow.select(cell)

    def _forget_picture(self) -> None:
        self._picture_edits = None
        if "_flow" in vars(self):
            self._flow.close()

    # Edits

    def _keys(self) -> dict[str, Callable[[], object]]:
        return {"u": self._undo, "o": self._card.switch_chances}

    def _edit(self, cell: int, value: int) -> None:
        if self._picture_edits is None or not self._flow.correct(cell, value):
            self._changed(really=self._editor.set_cell(cell, value))
            cells = self._page.stage.view.cells
            self._page.notices.narrate(cells.label(cell, cells.painter.look(cell)))

    def _use_usual_total(self) -> None:
        if answer := self._card.answer:
            self._changed(really=self._editor.set_total(answer.usual_total))

    def _set_up(self) -> None:
        if self._editor.position.grid != self._page.stage.view.position.grid:
            self._forget_picture()
        self._changed(really=True)

    def _changed(self, *, really: bool) -> None:
        if really:
            if self._picture_edits is not None:
                self._picture_edits += 1
            self._count_as_help()  # A misread cell may have kept the game from being known.
            self._refresh()

    def _undo(self) -> None:
        if self._editor.undo():
            if self._picture_edits:
                self._picture_edits -= 1
                self._flow.follow(self._editor.position.cells, self._editor.doubts)
            else:
                self._forget_picture()
            self._refresh()

    def _undo_on_control_z(self, event: Js) -> None:
        control = event.ctrlKey or event.metaKey
        wanted = self._waiting and control and not event.shiftKey and key_name(event) == "z"
        if wanted and not document.querySelector("dialog[open]"):
            event.preventDefault()
            self._undo()

    def _share(self) -> None:
        answer = self._card.answer
        self._sharing.open(has_safe_move=answer is not None and answer.kind is Kind.SAFE)

    def _refresh(self, *, afresh: bool = False) -> None:
        editor = self._editor
        grid, _cells, total, _cut = editor.position
        self._card.clear()
        by_id("game").toggleAttribute("data-picture-read", self._picture_edits is not None)
        self._board.show(editor.position, afresh=afresh, upright=self._upright)
        mines = _("? mines") if total is None else mine_count(total)
        fill(self._tools, size=sides(grid.width, grid.height), total=mines)
        slot(self._tools, "undo").disabled = not editor.can_undo
        self._save.store()
        self._card.think()
