"""The New game sheet, where the player chooses a new board or an unfinished game."""

from collections.abc import Callable

from game.browser.dom import on_actions, slot, stamp
from game.browser.interop import Js, listen
from game.features.new_game.choosers import LevelCards, ModeChooser, board_tile
from game.features.new_game.custom_form import CustomForm
from game.features.new_game.shape_chooser import ShapeChooser
from game.features.new_game.template_list import TemplateList
from game.features.new_game.template_store import Templates
from game.features.new_game.unfinished import Unfinished
from game.formats.board_text import read_board
from game.formats.link import query_value
from game.rules.board import BEGINNER_8X8, DENSITIES, SIZES, Board, at_density
from game.rules.levels import levels_of
from game.storage.database import Storage
from game.storage.history import History
from game.storage.ports import Changes, Tabs
from game.storage.preferences import Preferences
from game.text import N_
from game.ui.board.framing import COMFORTABLE, filling
from game.ui.board.viewport import Viewport
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices
from game.ui.kit.screen import Screen
from game.ui.kit.wording import percent


class BoardsScreen(Screen):
    def __init__(  # noqa: PLR0913
        self,
        *,
        preferences: Preferences,
        viewport: Viewport,
        templates: Templates,
        history: History,
        notices: Notices,
        current: Callable[[], Board],
        play: Callable[[Board, str], object],
        make_unfinished: Callable[[Js, Js], Unfinished],
    ) -> None:
        super().__init__("boards", N_("New game"))
        self._preferences = preferences
        self._viewport = viewport
        self._current = current
        self._play = play
        self._shapes = ShapeChooser(self.body)
        self._levels = LevelCards(slot(self.body, "levels"), preferences, history)
        self._modes = ModeChooser(self.body, preferences)
        self._form = CustomForm(
            self.body, templates, preferences, notices, play, shapes=self._shapes
        )
        self._template_list = TemplateList(self.body, templates, self._form, notices, play)
        self._unfinished = make_unfinished(self.body, self.bar)
        self._density = min(DENSITIES)
        self._shapes.changed.connect(self._show_shape)
        history.changed.connect(self._show_bests)
        preferences.changed.connect(self._show_bests)
        on_actions(self.body, {"play": self._play_tile})
        listen(slot(self.body, "densities"), "change", self._choose_density)

    def follow(self, storage: Storage, tabs: Tabs) -> None:
        """Refresh the lists whenever what is stored changes."""
        storage.written.connect(self._on_written)
        storage.readable.connect(self._relist)
        tabs.heard.connect(self._hear)

    def enter(self) -> None:
        super().enter()
        self.body.scrollTop = 0
        if query_value(Navigation.current()[1], "import") is not None:
            slot(self.body, "file").focus()

    def refresh(self) -> None:
        self._modes.refresh()
        last = self._preferences.values.board
        for share in DENSITIES:
            if any(last == at_density(*size, share) for size in SIZES.values()):
                self._density = share
        # The board chosen last is never folded away.
        slot(self.body, "other-boards").open = (
            last not in levels_of(last.shape, last.outline).values()
        )
        self._shapes.refresh(self._current())
        ranked = board_tile("board-tile", N_("Original 8×8"), BEGINNER_8X8, last)
        slot(self.body, "ranked").replaceChildren(ranked)
        slot(self.body, "densities").replaceChildren(*map(self._density_choice, DENSITIES))
        self._show_sizes()
        self._form.reset()
        self._unfinished.fold()
        self._template_list.refresh()

    def _show_shape(self) -> None:
        levels = levels_of(self._shapes.shape, self._shapes.outline)
        self._levels.show(levels)
        slot(self.body, "only-squares").hidden = levels == levels_of()

    def _show_bests(self, *_news: object) -> None:
        if self.shown:
            self._levels.show_bests()

    def _on_written(self, changes: Changes) -> None:
        if self.shown:
            self._relist(*{store for store, _key in changes})

    def _hear(self, topic: str, _detail: str) -> None:
        if topic == "woke":
            self._relist("saves", "templates")

    def _relist(self, *stores: str) -> None:
        if self.shown and "saves" in stores:
            self._unfinished.refresh()
        if self.shown and "templates" in stores:
            self._template_list.refresh()

    def _show_sizes(self) -> None:
        viewport, cell_size = self._viewport, self._preferences.values.cell_size
        if self._preferences.values.fit_board:
            # Larger cells would shrink to leave room for a card, and no longer fill the screen.
            cell_size = min(cell_size, COMFORTABLE)
        sizes = dict(SIZES)
        sizes[N_("Fit my screen")] = filling(viewport.width, viewport.height, cell_size)
        boards = {name: at_density(*size, self._density) for name, size in sizes.items()}
        chosen = self._preferences.values.board
        tiles = (board_tile("board-tile", name, board, chosen) for name, board in boards.items())
        slot(self.body, "sizes").replaceChildren(*tiles)

    def _density_choice(self, share: int) -> Js:
        choice = stamp("density", name=percent(share / 100))
        radio = choice.querySelector("input")
        radio.value, radio.checked = share, share == self._density
        return choice

    def _choose_density(self, event: Js) -> None:
        self._density = int(event.target.value)
        self._show_sizes()

    def _play_tile(self, tile: Js) -> None:
        self._play(read_board(*tile.value.split()), "")
