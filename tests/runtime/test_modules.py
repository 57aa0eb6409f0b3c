import sys

import pytest

from game.runtime.modules import importing, load
from game.runtime.tasks import Task
from game.steps import finish
from tests.fakes import FakeClock

_SOURCES = {
    "__init__": "",
    "top": "from sliced.left import LEFT\nimport sliced.right\ndef f():\n    import sliced.later",
    "left": "from sliced.leaf import LEAF\nLEFT = LEAF",
    "right": "import sliced.leaf\nif LOOP := False:\n    import sliced.right",
    "leaf": "LEAF = 1",
    "later": "",
}


def loaded():
    return {name.removeprefix("sliced.") for name in sys.modules if name.startswith("sliced.")}


@pytest.fixture(autouse=True)
def package(tmp_path, monkeypatch):
    (tmp_path / "sliced").mkdir()
    for name, source in _SOURCES.items():
        (tmp_path / "sliced" / f"{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    yield
    for name in _SOURCES:
        sys.modules.pop(f"sliced.{name}", None)
    del sys.modules["sliced"]


def test_each_step_runs_one_module_and_leaves_what_a_function_imports():
    assert [len(loaded()) for _step in importing(["sliced.top"], set())] == [1, 2, 3, 4]
    assert loaded() == {"leaf", "left", "right", "top"}


def test_a_module_that_is_needed_in_the_middle_is_not_run_twice():
    work = importing(["sliced.top"], set())
    next(work)
    top = __import__("sliced.top").top
    finish(work)
    assert sys.modules["sliced.top"] is top


def test_only_the_first_load_waits():
    clock = FakeClock()
    first = Task(load(clock, "sliced.top"))
    assert first.running
    clock.advance()
    assert not first.running
    assert not Task(load(clock, "sliced.top")).running
