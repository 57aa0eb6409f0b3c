"""Runs on Pyodide during the build, because bytecode is only good for the Python that wrote it.

`/job/job.json` holds either `sources` to compile, or library `modules` to compile together with
everything that importing them, and starting Pyodide, brings in. That includes whatever this
script imports, so it does without pathlib. Modules that cannot work go into `/job/refused.json`.
"""

import ast
import builtins
import json
import marshal
import os
import sys
from importlib.util import MAGIC_NUMBER
from types import CodeType
from typing import Any
from zipimport import zipimporter

JOB = "/job"
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def import_all(wanted: list[str], forbidden: dict[str, str]) -> dict[str, str]:
    """Import each module, and return the reason for each one that cannot work."""
    stock_import = builtins.__import__
    refused: dict[str, str] = {}

    def watched(name: str, *arguments: Any, **options: Any) -> Any:
        if fate := forbidden.get(name.partition(".")[0]):
            refused[module] = f"needs {name}, and the build {fate}"
        return stock_import(name, *arguments, **options)

    builtins.__import__ = watched
    for module in wanted:
        try:
            watched(module)
        except (ImportError, AttributeError) as error:
            cause = str(error).splitlines()[0]
            refused.setdefault(module, f"is cut from the page's runtime ({cause})")
    builtins.__import__ = stock_import
    return refused


def library_sources() -> dict[str, str]:
    sources = {}
    for module in list(sys.modules.values()):
        loader = getattr(module, "__loader__", None)
        if isinstance(loader, zipimporter) and module.__file__:
            path = module.__file__.removeprefix(loader.archive + "/")
            sources[path] = loader.get_data(module.__file__).decode()
    return sources


def without_annotations(source: str) -> ast.Module:
    """Drop functions' annotations, because Python compiles them into a second function each.

    Imports that serve only annotations go too, or `game.runtime.modules` would load them.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
            node.body = [ast.copy_location(ast.Pass(), node)]
    return tree


def without_lines(code: CodeType) -> CodeType:
    """Line numbers are a sixth of the download. An error still names its file and function."""
    inner = (without_lines(each) if type(each) is CodeType else each for each in code.co_consts)
    return code.replace(co_linetable=b"", co_consts=tuple(inner))


def write_bytecode(name: str, source: str, *, lines: bool) -> None:
    code = compile(without_annotations(source), name, "exec", dont_inherit=True, optimize=2)
    code = code if lines else without_lines(code)
    target = f"{JOB}/{name}c"
    os.makedirs(os.path.dirname(target), exist_ok=True)
    with open(target, "wb") as file:
        file.write(MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code))


if __name__ == "__main__":
    with open(f"{JOB}/job.json", "rb") as job_file:
        job = json.load(job_file)
    if refused := import_all(job.get("modules", []), job.get("forbidden", {})):
        with open(f"{JOB}/refused.json", "w") as refusals:
            json.dump(refused, refusals)
    else:
        for unguarded in job.get("unguarded", []):
            __import__(unguarded)
        for path, text in (job.get("sources") or library_sources()).items():
            write_bytecode(path, text, lines=job.get("lines", False))
