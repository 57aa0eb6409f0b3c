"""Runs on Pyodide during the build, because bytecode is only good for the Python that wrote it.

`/job/job.json` holds either `sources` to compile, or library `modules` to compile together with
everything that importing them, and starting Pyodide, brings in. That includes whatever this
script imports, so it does without pathlib.
"""

import ast
import json
import marshal
import os
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipimport import zipimporter

JOB = "/job"
_UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def library_sources(wanted: list[str]) -> dict[str, str]:
    for name in wanted:
        import_module(name)
    sources = {}
    for module in list(sys.modules.values()):
        loader = getattr(module, "__loader__", None)
        if isinstance(loader, zipimporter) and module.__file__:
            path = module.__file__.removeprefix(loader.archive + "/")
            sources[path] = loader.get_data(module.__file__).decode()
    return sources


def without_annotations(source: str) -> ast.Module:
    """Those of functions, that is. Python compiles each function's into a second function."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def write_bytecode(name: str, source: str) -> None:
    code = compile(without_annotations(source), name, "exec", dont_inherit=True, optimize=2)
    target = f"{JOB}/{name}c"
    os.makedirs(os.path.dirname(target), exist_ok=True)
    with open(target, "wb") as file:
        file.write(MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code))


if __name__ == "__main__":
    with open(f"{JOB}/job.json", "rb") as job_file:
        job = json.load(job_file)
    for path, text in (job.get("sources") or library_sources(job["modules"])).items():
        write_bytecode(path, text)
