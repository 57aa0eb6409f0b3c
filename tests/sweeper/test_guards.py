"""The build stops, and says what to recheck, before it ships a runtime that cannot work."""

import shutil

import pytest

from sweeper.errors import CommandError
from sweeper.site_builder import build, imports, reviewed
from sweeper.site_builder.archives import archive, members
from sweeper.site_builder.node import Node
from tests.conftest import ROOT
from tests.sweeper.checkouts import append

LIBRARY = {"urllib.parse", "pyodide.code", "pyodide.ffi", "pyodide.ffi.wrappers"}
STDLIB = "pyodide/python_stdlib.zip"


@pytest.fixture
def modules(checkout):
    """The checkout's own copy of the packages that are watched."""
    Node(ROOT).install()
    folder = checkout / "node_modules"
    folder.unlink()
    for name in ("pyodide", "@pyscript/core/dist"):
        skipped = shutil.ignore_patterns("*.map")
        shutil.copytree(ROOT / "node_modules" / name, folder / name, ignore=skipped)
    shutil.copy(ROOT / "node_modules/.installed-from", folder)
    reviewed.check(folder)
    return folder


@pytest.mark.parametrize(
    ("pattern", "text", "user"),
    [
        ("pyodide/pyodide.asm.mjs", "updateTableMap", "site_builder/glue.py"),
        ("pyodide/pyodide.asm.mjs", "create_promise_handles", "static/loader/fatal.js"),
        ("pyodide/pyodide.mjs", "_loadSnapshot", "the snapshot"),
        ("@pyscript/core/dist/core-*.js", "onBeforeRunAsync", "static/loader/pyscript.js"),
    ],
)
def test_losing_a_part_that_we_use_stops_the_build(modules, pattern, text, user):
    path = next(modules.glob(pattern))
    path.write_bytes(path.read_bytes().replace(text.encode(), b"renamed"))
    with pytest.raises(CommandError, match=f"no longer has `{text}.*`: recheck {user}"):
        build(modules.parent)


def test_other_changes_pass_but_a_replaced_file_must_still_exist(modules):
    for name in ("pyodide.asm.mjs", "pyodide.mjs"):
        append(modules / "pyodide" / name, "// A new release.")
    files = members(modules / STDLIB)
    files["_pyodide/jsbind.py"] += b"\n"
    (modules / STDLIB).write_bytes(archive(files))
    reviewed.check(modules)
    del files["pyodide/webloop.py"]
    (modules / STDLIB).write_bytes(archive(files))
    with pytest.raises(CommandError, match=r"webloop.py is gone: recheck .*idle.py"):
        reviewed.check(modules)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import asyncio", "asyncio, which the build replaces"),
        ("from asyncio.tasks import sleep", "asyncio.tasks, which the build replaces"),
        ("def late(): from inspect import signature", "inspect, which the build replaces"),
        ("import_module('traceback')", "traceback, which the build replaces"),
        ("from pyodide import code", "pyodide.code, which the build replaces"),
        ("from pyodide.ffi import wrappers", "pyodide.ffi.wrappers, which is cut"),
        ("from pyscript import when", "pyscript, which is cut"),
        ("import babel", "babel, which is cut"),
    ],
)
def test_an_import_that_cannot_work_is_refused_with_its_place(source, cause):
    with pytest.raises(CommandError, match=f"game/a.py:2 imports {cause}"):
        imports.standard_modules({"game/a.py": f"\n{source}"}, LIBRARY)


def test_a_function_whose_c_code_imports_a_module_counts_as_that_import():
    source = "day = datetime.strptime(text, form)"
    assert imports.standard_modules({"a.py": source}, LIBRARY) == {"_strptime": "a.py:1"}


def test_submodules_are_shipped_and_imports_for_typing_are_not():
    source = "from urllib import parse\nif TYPE_CHECKING: import asyncio\nimport js, game.rules"
    assert imports.standard_modules({"a.py": source}, LIBRARY) == {"urllib.parse": "a.py:1"}


@pytest.mark.parametrize(
    ("module", "cause"),
    [("dataclasses", "needs inspect"), ("tkinter", "is cut"), ("sqlite3", "needs _sqlite3")],
)
def test_a_standard_module_that_cannot_work_stops_the_build(checkout, module, cause):
    append(checkout / "game/errors.py", f"import {module}\n")
    with pytest.raises(CommandError, match=rf"game/errors.py:\d+ imports {module}, which {cause}"):
        build(checkout)
