"""The two archives of bytecode: the part of the standard library that we use, and the game."""

import ast
import json
import sys
from collections.abc import Iterable, Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sweeper.site_builder.node import Node

_COMPILER = Path(__file__).with_name("inside_pyodide.py")

_IMPORTED_ON_DEMAND = {
    "ast",  # by traceback, to underline the fault
    "encodings.ascii",
    "encodings.cp1252",
    "encodings.cp437",  # by zipimport, for the names in an archive
    "encodings.gb18030",  # small: its tables are in the interpreter anyway
    "encodings.latin_1",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_8_sig",
    "struct",  # by gettext, to read a catalogue
}
"""Modules that no import statement of ours names, but that our use of the library calls for."""


def standard_library(node: Node, sources: Mapping[str, str]) -> Path:
    """Build the cut-down library, or find it in the cache: it takes a while and seldom changes."""
    wanted = sorted(set(_standard_imports(sources.values())) | _IMPORTED_ON_DEMAND)
    recipe = [(node.modules / "pyodide/package.json"), _COMPILER, Path(__file__)]
    key = sha256(b"".join(path.read_bytes() for path in recipe) + repr(wanted).encode())
    cached = node.modules / ".cache" / f"stdlib-{key.hexdigest()[:16]}.zip"
    if not cached.exists():
        print("Compiling the standard library…", file=sys.stderr)
        cached.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=cached.parent) as folder:
            whole = Path(folder, "stdlib.zip")
            whole.write_bytes(archive(_compile(node, {"modules": wanted})))
            whole.replace(cached)
    return cached


def compiled(node: Node, sources: Mapping[str, str], stdlib: Path) -> dict[str, bytes]:
    return _compile(node, {"sources": sources}, stdlib)


def archive(files: Mapping[str, bytes]) -> bytes:
    """A zip with fixed dates and order, so that the same files always give the same hash."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as zipped:
        for name in sorted(files):
            zipped.writestr(ZipInfo(name), files[name], ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()


def _compile(node: Node, job: Mapping[str, object], stdlib: Path | None = None) -> dict[str, bytes]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "job.json").write_text(json.dumps(job))
        node.run_in_pyodide(_COMPILER, folder, stdlib)
        return {
            path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.pyc")
        }


def _standard_imports(sources: Iterable[str]) -> Iterable[str]:
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module:
                names = [node.module]
            else:
                continue
            yield from (name for name in names if name.split(".")[0] in sys.stdlib_module_names)
