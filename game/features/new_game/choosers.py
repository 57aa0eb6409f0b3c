"""The controls that choose the rules, the grade, Strict and the level."""

from collections.abc import Mapping

from js import matchMedia

from game.browser.dom import fill, set_attribute, slot, stamp
from game.browser.interop import Js, listen
from game.modes import MODES, STRICT, Mode, grades_of, rule_sets
from game.modes.strict import Strict, without_strict
from game.rules.board import Board
from game.runtime.tasks import Latest
from game.stats.statistics import Kind
from game.storage.history import History
from game.storage.preferences import Preferences
from game.text import _
from game.ui.board.picture import sketch
from game.ui.board.shape_pictures import level_picture
from game.ui.kit.wording import duration, mine_count, sides

_ROOM_FOR_GRADES = "(min-width: 720px) and (min-height: 1000px)"
"""On a smaller screen the grades start folded, so that the levels stay in view."""


class ModeChooser:
    def __init__(self, body: Js, preferences: Preferences) -> None:
        self._preferences = preferences
        self._rules, self._grades = slot(body, "rules"), slot(body, "grade")
        self._grading = slot(body, "grading")
        self._listed = ""
        """The rules whose grades are on the page."""
        self._strict = slot(body, "strict")
        self._switch = self._strict.querySelector("input")
        for group in self._rules, self._grades:
            listen(group, "change", lambda event: self._choose(MODES[event.target.value]))
        listen(
            self._switch,
            "change",
            lambda _event: self._choose(without_strict(preferences.values.mode)),
        )
        preferences.changed.connect(lambda _before: self._show())

    def refresh(self) -> None:
        self._rules.replaceChildren(
            *(_choice("rules", mode, _(mode.name), _(mode.meaning)) for mode in rule_sets())
        )
        self._grading.open = matchMedia(_ROOM_FOR_GRADES).matches
        self._listed = ""
        self._show()

    def _show(self) -> None:
        """Mark the chosen mode.

        The radio buttons are not rebuilt, so the focused one keeps its focus.
        """
        mode = self._preferences.values.mode
        rules = MODES[mode.rules]
        if self._listed != rules.id:
            self._listed = rules.id
            grades = grades_of(rules)
            self._grading.hidden = len(grades) < 2
            self._grades.replaceChildren(
                *(_choice("grade", grade, *_grade_words(grade)) for grade in grades)
            )
        for group, chosen in (self._rules, rules), (self._grades, without_strict(mode)):
            if radio := group.querySelector(f'[value="{chosen.id}"]'):
                radio.checked = True
        fill(self._grading, picked=_grade_words(without_strict(mode))[0])
        slot(self._grading, "also-strict").hidden = not isinstance(mode, Strict)
        self._strict.hidden = without_strict(mode) not in STRICT
        self._switch.checked = isinstance(mode, Strict)

    def _choose(self, mode: Mode) -> None:
        self._preferences.change(mode=STRICT.get(mode, mode) if self._switch.checked else mode)


def _grade_words(mode: Mode) -> tuple[str, str]:
    """The name and the meaning of a mode, as they read in the list of grades."""
    if mode.id == mode.rules:
        return _("Any"), _(
            "You could get any grade, from Easy to Evil. Most boards are fairly easy."
        )
    return _(mode.name), _(mode.meaning)


def _choice(group: str, mode: Mode, name: str, meaning: str) -> Js:
    """A radio button with the line that explains it."""
    choice = stamp("mode-choice", name=name, meaning=meaning)
    line, radio = slot(choice, "meaning"), choice.querySelector("input")
    line.id = f"{group}-{mode.id}-meaning"
    radio.name, radio.value = group, mode.id
    radio.setAttribute("aria-label", name)
    radio.setAttribute("aria-describedby", line.id)
    return choice


_PICTURES = ("0119 01a9 0119", "9a99 12a9 0129", "a3a9 25a9 a399")
"""The picture on each level's card, for plain squares. Harder levels show higher numbers."""


class LevelCards:
    def __init__(self, parent: Js, preferences: Preferences, history: History) -> None:
        self._parent = parent
        self._preferences = preferences
        self._history = history
        self._cards: dict[Board, Js] = {}
        self._loading = Latest()

    def show(self, levels: Mapping[str, Board]) -> None:
        self._cards = {
            board: board_tile("level-card", name, board, self._preferences.values.board)
            for name, board in levels.items()
        }
        for rank, (board, card) in enumerate(self._cards.items()):
            picture = sketch(_PICTURES[rank]) if board.plain else level_picture(board, rank)
            slot(card, "picture").innerHTML = picture
        self._parent.replaceChildren(*self._cards.values())
        self.show_bests()

    def show_bests(self) -> None:
        """Fill in the best times later, so the cards can be pressed while a long history loads."""
        self._loading.start(self._load())

    async def _load(self) -> None:
        tallies = (await self._history.summary()).tallies
        for board, card in self._cards.items():
            tally = tallies.get(Kind(self._preferences.values.mode.id, board.kind))
            best = tally.best_ms if tally else None
            fill(card, best=duration(best))
            set_attribute(card, "data-best", best is not None)
        any_best = bool(self._parent.querySelector("[data-best=true]"))
        self._parent.toggleAttribute("data-bests", any_best)


def board_tile(template: str, name: str, board: Board, chosen: Board) -> Js:
    """A button that plays this board."""
    size = sides(board.width, board.height)
    tile = stamp(template, name=_(name), size=size, mines=mine_count(board.mines))
    tile.value = " ".join(map(str, board))
    set_attribute(tile, "aria-current", board == chosen or None)
    return tile
