"""The form for a custom board, which also creates and edits templates."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from game.browser.dom import fill, on_actions, slot
from game.browser.interop import Js, listen
from game.browser.notes import Note
from game.errors import InputError
from game.features.new_game.shape_chooser import ShapeChooser
from game.features.new_game.template_store import Templates
from game.formats.board_text import as_percentage, read_board
from game.rules import Board
from game.schema.stores import LONGEST_NAME, Template
from game.storage.preferences import Preferences
from game.text import _
from game.ui.kit.notices import Notices
from game.ui.kit.wording import mine_count, number, percent, shape_name

_FIELDS = (*Board._fields[:3], "unit", "name")


class CustomForm:
    def __init__(  # noqa: PLR0913
        self,
        body: Js,
        templates: Templates,
        preferences: Preferences,
        notices: Notices,
        play: Callable[[Board, str], object],
        *,
        shapes: ShapeChooser,
    ) -> None:
        self._shapes = shapes
        self._preferences = preferences
        self._notices = notices
        self._templates = templates
        self._play = play
        self._form = slot(body, "custom")
        self._editing = ""
        self._draft = Note("custom")
        self.listed: list[Template] = []
        shapes.changed.connect(self._summarise)
        listen(self._form, "input", self._on_input)
        listen(self._form, "submit", self._submit)
        on_actions(
            self._form,
            {"save": lambda _button: self._save(), "stop-editing": lambda _button: self.reset()},
        )

    def reset(self) -> None:
        """Show what was typed last, or the board chosen last if nothing has been typed yet."""
        draft = self._draft.read()
        whole = all(isinstance(draft.get(field), str) for field in _FIELDS)
        self._load(draft if whole else _values(self._preferences.values.board))

    def edit(self, template: Template) -> None:
        self._shapes.match(template.board)
        self._load(_values(template.board, template.name), template.id)
        self._field("name").focus()

    def _load(self, values: Mapping[str, object], template_id: str = "") -> None:
        for field in _FIELDS:
            self._field(field).value = values[field]
        self._editing = template_id
        slot(self._form, "cancel").hidden = not template_id
        slot(self._form, "play").hidden = bool(template_id)
        slot(self._form, "save").classList.toggle("primary", bool(template_id))
        self._summarise()

    def _field(self, name: str) -> Js:
        return self._form.elements.namedItem(name)

    def _board(self, unit: str | None = None) -> Board:
        width, height, mines = (self._field(name).value for name in Board._fields[:3])
        mines += self._unit if unit is None else unit
        return read_board(width, height, mines, self._shapes.shape, self._shapes.outline)

    @property
    def _unit(self) -> str:
        return str(self._field("unit").value)

    @property
    def _name(self) -> str:
        return " ".join(self._field("name").value.split())

    def _on_input(self, event: Js) -> None:
        if event.target.name == "unit":
            self._convert()
        if not self._editing:
            self._draft.write({field: self._field(field).value for field in _FIELDS})
        self._notices.clear()
        self._summarise()

    def _convert(self) -> None:
        """Convert the mines to the newly chosen unit, so that the board stays the same."""
        with suppress(InputError):
            board = self._board("" if self._unit else "%")
            self._field("mines").value = (
                number(*as_percentage(board)) if self._unit else board.mines
            )

    def _summarise(self) -> None:
        try:
            board = self._board()
            parts = [mine_count(board.mines), percent(board.mines / board.cells, 1)]
        except InputError as error:
            parts = [str(error)]
        shape = shape_name(Board(0, 0, 0, self._shapes.shape, self._shapes.outline))
        fill(self._form, summary=" · ".join(filter(None, [shape, *parts])))

    def _submit(self, event: Js) -> None:
        event.preventDefault()
        if self._editing or self._field("name").matches(":focus"):
            self._save()
            return
        try:
            self._play(self._board(), self._name[:LONGEST_NAME])
        except InputError as error:
            self._notices.alert(str(error))

    def _save(self) -> None:
        try:
            name, board = self._name, self._board()
            twins = (each.id for each in self.listed if (each.name, each.board) == (name, board))
            self._templates.save(name, board, self._editing or next(twins, ""))
        except InputError as error:
            self._notices.alert(str(error))
        else:
            if self._editing:
                self.reset()
            self._notices.toast(_("Template saved."))


def _values(board: Board, name: str = "") -> dict[str, object]:
    return {**board.written, "unit": "", "name": name}
