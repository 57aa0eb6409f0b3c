"""A lesson's boards, played with no browser. The room only remembers what it was told to show."""

import sys
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import MagicMock

from game.features.learn.pictures import read_picture
from game.schema.settings import DEFAULTS
from game.ui.board.gestures import Gesture
from game.ui.explain.proof_pages import Page
from tests.fakes import FakeClock

_ON_THE_PAGE = (
    "game.browser.",
    "game.ui.",
    *(f"game.features.learn.{name}" for name in ("classroom", "exercise", "course.rounds")),
    "game.features.learn.course.pages",
)
_BROWSER = ("js", "pyodide", "pyodide.ffi")


def without_a_browser(*names):
    """These modules, imported against a stand-in that no other test is left with."""
    before = set(sys.modules)
    sys.modules.update(dict.fromkeys(_BROWSER, MagicMock()))
    try:
        modules = [import_module(name) for name in names]
        import_module("game.ui.kit.wording").percent = "{:.0%}".format
        return modules
    finally:
        for name in set(sys.modules) - before:
            if name in _BROWSER or name.startswith(_ON_THE_PAGE):
                del sys.modules[name]


exercise, rounds, answer_pages = without_a_browser(
    "game.features.learn.exercise",
    "game.features.learn.course.rounds",
    "game.ui.explain.answer_pages",
)


class _Ignored:
    """Takes any call, at a fraction of a mock's cost."""

    def __getattr__(self, _name):
        return self

    def __call__(self, *_arguments, **_options):
        return self


class Room:
    def __init__(self, goal, picture, guide=None):
        self.layout, self.given = read_picture(picture)
        self.stage, self.notices, self.clock = _Ignored(), _Ignored(), FakeClock()
        grid = self.given.grid
        self.stage.view.viewport.middle = lambda: grid.cell(grid.width // 2, grid.height // 2)
        self.preferences = SimpleNamespace(values=DEFAULTS._replace(question_marks=True))
        self.solved, self.heard = [], []
        self.sounds = SimpleNamespace(play=self.heard.append)
        self.stage.view.cells.shape.place = grid.xy
        setting = rounds.Setting(
            "The tip.", guide, "Explain", None, _Ignored(), lambda: self.solved.append(True)
        )
        self.round = rounds.ROUNDS[goal](self, picture, setting)
        self.round.begin()

    def device(self):
        return "mouse"

    def count_mines(self):
        pass

    def say(self, title, detail="", _choices=(), mood=""):
        self.page = Page(title, detail, {}, {}, [])

    def show(self, page, choices=(), *_rest):
        self.page, self.choices = page, choices

    def read(self, pages, *_rest, at=0):
        self.page = pages(self.given.grid.xy)[max(at, 0)]

    def press(self, cell, gesture=Gesture.TAP):
        self.round.gesture(gesture, cell)
        self.clock.advance(1000)
        return self.page

    def mark(self, cell):
        return self.press(cell, Gesture.MARK)

    def hint(self):
        self.round.give_hint()
        self.clock.advance(1000)
        return self.page

    def marked(self, look):
        return [cell for cell, each in self.page.marks.items() if each == look]
