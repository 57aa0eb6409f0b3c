"""The tools and packages that come from npm."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from sweeper.errors import CommandError

_RUN_IN_PYODIDE = """
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const [folder, script, stdLibURL] = process.argv.slice(1);
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
try {
  const pyodide = await loadPyodide({ stdLibURL, env });
  pyodide.mountNodeFS("/job", folder);
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) { console.error(error.message); process.exit(1); }
"""
_LIST_WASM_NAMES = """
import { readFileSync } from "node:fs";
const { Module } = WebAssembly;
const wasm = new Module(readFileSync(process.argv[1]));
const lists = [Module.imports(wasm), Module.exports(wasm)];
process.stdout.write(JSON.stringify(lists.map((list) => list.map(({ name }) => name))));
"""
_RUN_ESBUILD = """
import { buildSync } from "esbuild";
import { readFileSync } from "node:fs";
process.stdout.write(buildSync(JSON.parse(readFileSync(0, "utf8"))).outputFiles[0].text);
"""


class Node:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.modules = root / "node_modules"

    def install(self) -> None:
        """Install what the lock file pins, unless that is what is there."""
        lock = (self.root / "package-lock.json").read_bytes()
        receipt = self.modules / ".installed-from"
        if not receipt.exists() or receipt.read_bytes() != lock:
            print("Fetching Pyodide and PyScript from npm…", file=sys.stderr)
            self._run("npm", "ci", "--include=dev")
            receipt.write_bytes(lock)

    def bundle(
        self, entry: Path | None, define: Mapping[str, object] = {}, **options: object
    ) -> str:
        """One minified script or style sheet. Each name in `define` becomes a constant.

        Without an `entry`, the options give the source as `stdin`.
        """
        request = {
            "entryPoints": [str(entry)] if entry else [],
            "bundle": True,
            "minify": True,
            "write": False,
            "charset": "utf8",
            "target": ["chrome112", "firefox113", "safari16.4", "ios16.4"],
            # Otherwise esbuild would follow whatever tsconfig.json it finds above the source.
            "tsconfigRaw": {"compilerOptions": {"alwaysStrict": True}},
            "define": {name: json.dumps(value) for name, value in define.items()},
            **options,
        }
        return self._script(_RUN_ESBUILD, stdin=json.dumps(request)).strip()

    def shaken(self, module: str) -> str:
        """Minified, and without the declarations that nothing uses."""
        options = {"minify": True, "treeShaking": True, "format": "esm", "write": False}
        request = json.dumps({"stdin": {"contents": module}, **options})
        return self._script(_RUN_ESBUILD, stdin=request).strip()

    def run_in_pyodide(self, script: Path, folder: Path, stdlib: Path | None = None) -> str:
        """Run a Python script on the very interpreter that we ship, with `folder` as /job."""
        paths = [folder, script, *([stdlib] if stdlib else [])]
        return self._script(_RUN_IN_PYODIDE, *map(str, paths))

    def wasm_names(self, wasm: Path) -> tuple[list[str], list[str]]:
        """What it imports, and what it exports."""
        imports, exports = json.loads(self._script(_LIST_WASM_NAMES, str(wasm)))
        return imports, exports

    def binaryen(self, tool: str, *arguments: str | Path) -> None:
        self._run("node", str(self.modules / "binaryen/bin" / tool), *map(str, arguments))

    def _script(self, source: str, *arguments: str, stdin: str = "") -> str:
        return self._run("node", "--input-type=module", "--eval", source, *arguments, stdin=stdin)

    def _run(self, program: str, *arguments: str, stdin: str = "") -> str:
        path = shutil.which(program)
        if path is None:
            raise CommandError(f"building the site needs Node 20 or later; {program} was not found")
        done = subprocess.run(
            [path, *arguments],
            cwd=self.root,
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        if done.returncode:
            raise CommandError(f"{program} failed: {done.stderr[-1500:]}")
        return done.stdout
