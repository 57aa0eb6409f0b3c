"""The archives of bytecode: the part of the standard library that we use, and our packages."""

import json
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from sweeper.site_builder import archives, imports, stand_ins, unused
from sweeper.site_builder.archives import archive, members
from sweeper.site_builder.cache import cached
from sweeper.site_builder.node import Node

NAME_READER = "charset-normalizer"

_COMPILER = Path(__file__).with_name("inside_pyodide.py")
_STAND_INS = Path(stand_ins.__file__).parent
_RECIPE = (Path(__file__), Path(archives.__file__), _COMPILER, *sorted(_STAND_INS.glob("*.py")))
_STOCK = "pyodide/python_stdlib.zip"

_IMPORTED_ON_DEMAND = {
    "annotationlib",  # by typing, to make a NamedTuple
    "encodings.ascii",
    "encodings.cp1252",
    "encodings.cp437",  # by zipimport, for the names in an archive
    "encodings.gb18030",  # small: its tables are in the interpreter anyway
    "encodings.latin_1",
    "encodings.utf_16",  # this and the rest: whatever json.detect_encoding may answer
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_32",
    "encodings.utf_32_be",
    "encodings.utf_32_le",
    "encodings.utf_8_sig",
}
"""Modules that no import statement of ours names, but that our use of the library calls for."""

_IMPORTED_BY_C = ["_pylong"]
"""C imports this for very large integers. It copes without the cut modules, so is not guarded."""


def standard_library(node: Node, sources: Mapping[str, str]) -> Path:
    """Compile only the modules that starting Pyodide and importing ours bring in."""
    places = dict.fromkeys(_IMPORTED_ON_DEMAND, "bytecode.py") | _standard_imports(node, sources)
    forbidden = dict.fromkeys(sorted(stand_ins.REPLACED), "replaces that by a stand-in")
    forbidden |= dict.fromkeys(sorted(unused.MODULES), "cuts that out of the wasm")
    job = {"modules": sorted(places), "forbidden": forbidden, "unguarded": _IMPORTED_BY_C}
    return cached(
        node, "stdlib.zip", lambda: archive(_compile_library(node, job, places)), job, *_RECIPE
    )


def name_reader(node: Node, stdlib: Path) -> Path:
    """charset-normalizer's pure Python, and the standard modules that only it needs."""
    package = distribution(NAME_READER)

    def make() -> bytes:
        paths = (path for path in package.files or [] if path.suffix == ".py")
        sources = {path.as_posix(): path.read_binary() for path in paths}
        files = _compile_library(node, {"modules": ["charset_normalizer"]}, {}, sources)
        shipped = members(stdlib)
        return archive({name: code for name, code in files.items() if name not in shipped})

    return cached(node, "names.zip", make, package.version, stdlib, *_RECIPE)


def compiled(
    node: Node, sources: Mapping[str, str], stdlib: Path, *, lines: bool = False
) -> dict[str, bytes]:
    """With `lines`, an error says on which line it was raised."""
    job = {"sources": sources, "lines": lines}

    def make() -> bytes:
        return archive(_compile(node, job, stdlib, {}))

    return members(cached(node, "game.zip", make, job, *_RECIPE))


def _standard_imports(node: Node, sources: Mapping[str, str]) -> dict[str, str]:
    def make() -> bytes:
        with ZipFile(node.modules / _STOCK) as stock:
            library = set(map(stand_ins.module_name, stock.namelist()))
        return json.dumps(imports.standard_modules(sources, library)).encode()

    found = cached(node, "imports.json", make, sources, Path(imports.__file__), *_RECIPE)
    return dict(json.loads(found.read_bytes()))


def _compile_library(
    node: Node, job: Mapping[str, object], places: Mapping[str, str], more: Mapping[str, bytes] = {}
) -> dict[str, bytes]:
    files = members(node.modules / _STOCK) | dict(more)
    files |= {place: (_STAND_INS / name).read_bytes() for place, name in stand_ins.PLACES.items()}
    with TemporaryDirectory() as name:
        library = Path(name, "library.zip")
        library.write_bytes(archive(files))
        return _compile(node, job, library, places)


def _compile(
    node: Node, job: Mapping[str, object], stdlib: Path, places: Mapping[str, str]
) -> dict[str, bytes]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "job.json").write_text(json.dumps(job))
        node.run_in_pyodide(_COMPILER, folder, stdlib)
        if (refused := folder / "refused.json").exists():
            module, reason = next(iter(json.loads(refused.read_bytes()).items()))
            raise imports.refusal(places.get(module, "the build"), module, reason)
        return {
            path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.pyc")
        }
