"""Choosing a board."""

from game.browser.dom import fill, on_actions, set_attribute, slot, stamp
from game.browser.interop import Js, listen
from game.errors import InputError
from game.formats.typed import read_board
from game.rules.board import DENSITIES, LEVELS, SIZES, Board, at_density
from game.text import N_, _
from game.ui.context import Context
from game.ui.forms import changed_setting, show_settings
from game.ui.screens import Screen
from game.ui.wording import mine_count, percent, sides


class View(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "boards", N_("Boards"))
        self._form = slot(self.body, "custom")
        self._density = min(DENSITIES.values())
        on_actions(self.body, {"play": self._play_tile})
        listen(slot(self.body, "densities"), "change", self._choose_density)
        listen(slot(self.body, "modes"), "change", self._choose_mode)
        listen(self._form, "input", lambda _event: self._summarise())
        listen(self._form, "submit", self._play_custom)

    def refresh(self) -> None:
        self._show_modes()
        last = self.context.preferences.values.board
        for share in DENSITIES.values():
            if any(last == at_density(*size, share) for size in SIZES.values()):
                self._density = share
        levels = (self._tile(name, board) for name, board in LEVELS.items())
        slot(self.body, "levels").replaceChildren(*levels)
        slot(self.body, "densities").replaceChildren(*map(self._density_choice, DENSITIES))
        self._show_sizes()
        for name, value in last._asdict().items():
            self._field(name).value = value
        self._field("unit").value = ""
        self._summarise()

    def _show_modes(self) -> None:
        settings = self.context.preferences.values
        show_settings(slot(self.body, "modes"), settings)
        slot(self.body, "tough").hidden = not settings.no_guess

    def _choose_mode(self, event: Js) -> None:
        preferences = self.context.preferences
        preferences.change(**changed_setting(event.target, preferences.values))
        self._show_modes()

    def _show_sizes(self) -> None:
        tiles = (self._tile(name, at_density(*size, self._density)) for name, size in SIZES.items())
        slot(self.body, "sizes").replaceChildren(*tiles)

    def _tile(self, name: str, board: Board) -> Js:
        detail = f"{sides(board.width, board.height)}\n{mine_count(board.mines)}"
        tile = stamp("board-tile", name=_(name), detail=detail)
        tile.value = " ".join(map(str, board))
        set_attribute(tile, "aria-current", board == self.context.preferences.values.board or None)
        return tile

    def _density_choice(self, name: str) -> Js:
        share = DENSITIES[name]
        choice = stamp("density", name=_(name), detail=percent(share / 100))
        radio = choice.querySelector("input")
        radio.value, radio.checked = share, share == self._density
        return choice

    def _choose_density(self, event: Js) -> None:
        self._density = int(event.target.value)
        self._show_sizes()

    def _field(self, name: str) -> Js:
        return self._form.elements.namedItem(name)

    def _custom_board(self) -> Board:
        width, height, mines, unit = (self._field(name).value for name in (*Board._fields, "unit"))
        return read_board(width, height, mines + unit)

    def _summarise(self) -> None:
        self.context.notices.clear()
        try:
            board = self._custom_board()
            summary = f"{mine_count(board.mines)} · {percent(board.mines / board.cells, 1)}"
        except InputError as error:
            summary = str(error)
        fill(self._form, summary=summary)

    def _play_tile(self, tile: Js) -> None:
        self._play(read_board(*tile.value.split()))

    def _play_custom(self, event: Js) -> None:
        event.preventDefault()
        try:
            self._play(self._custom_board())
        except InputError as error:
            self.context.notices.alert(str(error))

    def _play(self, board: Board) -> None:
        session = self.context.session
        session.begin(session.fresh(board))
        self.context.navigation.home()
