"""Pyodide's wasm and its JavaScript, less what only compiled extension packages could call.

Pyodide exports all of libc, libc++ and Python's C API for such packages, and links each export at
every start. The game loads none, so only the exports that the JavaScript names need stay.
"""

import json
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from sweeper.site_builder import glue, unused
from sweeper.site_builder.cache import cached
from sweeper.site_builder.node import Node

_RECIPE = [
    Path(__file__).with_name(name)
    for name in ("interpreter.py", "glue.py", "unused.py", "unused.toml", "wasm.py")
]
_FEATURES = (
    "bulk-memory",
    "exception-handling",
    "multivalue",
    "mutable-globals",
    "nontrapping-float-to-int",
    "reference-types",
    "sign-ext",
)
"""The wasm uses these already. Given others, Binaryen might write what an older browser rejects.

If a new Pyodide needs another, Binaryen names it. Check that our oldest browsers have it.
"""


def trimmed(node: Node) -> dict[str, bytes]:
    folder = node.modules / "pyodide"
    loader = (folder / "pyodide.mjs").read_text(encoding="utf-8")

    @cache
    def glue_with_used_exports() -> str:
        stock = (folder / "pyodide.asm.mjs").read_text(encoding="utf-8")
        return glue.without_unused_bindings(stock, loader)

    def make_wasm() -> bytes:
        print("Trimming Pyodide…", file=sys.stderr)
        words = set(glue.WORD.findall(glue_with_used_exports() + loader))
        return _pruned(node, folder / "pyodide.asm.wasm", words)

    def make_glue() -> bytes:
        imports, _exports = node.wasm_names(wasm)
        (pyscript,) = node.modules.glob("@pyscript/core/dist/core-*.js")
        callers = loader + pyscript.read_text(encoding="utf-8")
        whole = glue_with_used_exports()
        return glue.without_unused_library(node, whole, callers, set(imports)).encode()

    wasm = cached(node, "pyodide.wasm", make_wasm, *_RECIPE)
    script = cached(node, "pyodide.mjs", make_glue, *_RECIPE)
    return {"pyodide.asm.mjs": script.read_bytes(), "pyodide.asm.wasm": wasm.read_bytes()}


def _pruned(node: Node, wasm: Path, words: set[str]) -> bytes:
    imports, exports = node.wasm_names(wasm)
    # The wasm imports the addresses of some of its own functions.
    kept = sorted(set(exports) & (words | set(imports)))
    graph = [
        {"name": "the page", "root": True, "reaches": [f"export {name}" for name in kept]},
        *({"name": f"export {name}", "export": name} for name in kept),
    ]
    with TemporaryDirectory() as folder:
        graph_file, pruned = Path(folder, "graph.json"), Path(folder, "pruned.wasm")
        graph_file.write_text(json.dumps(graph))
        cut = Path(folder, "cut.wasm")
        cut.write_bytes(unused.without_unused(wasm.read_bytes(), kept))
        features = (f"--enable-{name}" for name in _FEATURES)
        node.binaryen("wasm-metadce", cut, "--graph-file", graph_file, "-o", pruned, *features)
        return pruned.read_bytes()
