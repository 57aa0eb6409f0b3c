"""A returning player's start loads nothing that teaches."""

import subprocess
import sys

from tests.conftest import ROOT

_IMPORTS = """
import sys, unittest.mock
sys.modules.update(dict.fromkeys(["js", "pyodide", "pyodide.ffi"], unittest.mock.MagicMock()))
import game.main
print(*sys.modules)
"""
_READS = """
import sys, unittest.mock
class Global:
    def __init__(self, name): self.name = name
    def __call__(self, *_arguments): return self
    def __getattr__(self, name):
        if not name.startswith("__"): print(f"{self.name}.{name}")
        return Global(name)
sys.modules.update(dict.fromkeys(["pyodide", "pyodide.ffi"], unittest.mock.MagicMock()))
sys.modules["js"] = type(sys)("js")
sys.modules["js"].__getattr__ = Global
import game.main
game.main.load_ahead()
"""


def test_the_start_imports_no_lesson_tip_or_coach():
    loaded = subprocess.check_output([sys.executable, "-c", _IMPORTS], cwd=ROOT, text=True).split()
    assert "game.features.learn.wiring" in loaded
    teaching = {name for name in loaded if name.startswith("game.features.learn.")}
    assert teaching == {"game.features.learn.wiring", "game.features.learn.idle_scheduler"}
    assert not {"game.solver.proofs", "game.solver.guessing", "game.solver.review"} & {*loaded}


def test_loading_the_game_asks_the_page_only_what_the_snapshots_worker_can_answer():
    read = subprocess.check_output([sys.executable, "-c", _READS], cwd=ROOT, text=True).split()
    assert set(read) == {
        "document.documentElement",
        "location.href",
        *("URL.new", "new.href", "new.pathname"),
    }
