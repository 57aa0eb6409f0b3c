"""Runs on Pyodide during the build, because bytecode is only good for the Python that wrote it.

`/job/job.json` holds either `sources` to compile, or library `modules` to compile together with
everything that importing them, and starting Pyodide, brings in.
"""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipimport import zipimporter

JOB = Path("/job")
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


def write_bytecode(name: str, source: str) -> None:
    # Pyodide reads its own docstrings as it starts.
    keep_docstrings = name.startswith(("pyodide/", "_pyodide/"))
    code = compile(source, name, "exec", dont_inherit=True, optimize=1 if keep_docstrings else 2)
    target = JOB / (name + "c")
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(MAGIC_NUMBER + _UNCHECKED_HASH + marshal.dumps(code))


if __name__ == "__main__":
    job = json.loads((JOB / "job.json").read_bytes())
    for file, text in (job.get("sources") or library_sources(job["modules"])).items():
        write_bytecode(file, text)
