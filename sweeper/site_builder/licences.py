"""The notices of everything that the site carries, and the source of our changes to it."""

import json
import textwrap
from importlib.metadata import distribution
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED

from sweeper.errors import CommandError
from sweeper.site_builder import stand_ins, unused
from sweeper.site_builder.archives import archive
from sweeper.site_builder.bytecode import NAME_READER

SOURCE = "runtime-changes.zip"

_BUILDER = Path(__file__).parent
_PROJECT = _BUILDER.parent.parent
_NOTICES = _BUILDER / "notices"
_OWN_NOTICE = "pyodide"
"""Its package has no licence file, and notices/ has its text."""
_RULE = "=" * 78
_PREFACE = """Minesweeper is built with the work below. Thank you.

Its copies of Pyodide {pyodide} and CPython {python} are modified:

{changes}

The source of the originals is at
  https://github.com/pyodide/pyodide/tree/{pyodide}
  https://github.com/python/cpython/tree/v{python}
The source of the changes is on this site, at this address beside the present file:
  {source}"""


def changes_source(root: Path) -> bytes:
    """The programs that cut down, replace and patch parts of Pyodide and CPython."""
    builder = [*_BUILDER.rglob("*.py"), *_BUILDER.glob("*.toml"), _PROJECT / "LICENSE"]
    files = {path.relative_to(_PROJECT): path for path in builder}
    files |= {path.relative_to(root): path for path in root.glob("static/loader/[!.]*.js")}
    sources = {name.as_posix(): path.read_bytes() for name, path in files.items()}
    return archive(sources, ZIP_DEFLATED)


def licences(root: Path, source: str) -> bytes:
    """Our own, each package that is not for development only, and what is built into Pyodide."""
    packages = json.loads((root / "package-lock.json").read_bytes())["packages"]
    sections = [_preface(root, packages["node_modules/pyodide"]["version"], source)]
    for folder, package in sorted(packages.items()):
        name = folder.rpartition("node_modules/")[2]
        if name not in ("", _OWN_NOTICE) and not package.get("dev") and not package.get("optional"):
            heading = f"{name} {package['version']} ({package.get('license', 'see below')})"
            sections.append(f"{heading}\n\n{package_notice(root / folder)}")
    reader = distribution(NAME_READER)
    notice = (reader.read_text("licenses/LICENSE") or "").strip()
    sections.append(f"{NAME_READER} {reader.version} (MIT)\n\n{notice}")
    sections += map(_text, sorted(_NOTICES.glob("*.txt"), key=lambda path: path.stem))
    return (f"\n\n{_RULE}\n".join([_text(_PROJECT / "LICENSE"), *sections]) + "\n").encode()


def package_notice(folder: Path) -> str:
    """Its own files, or else its author and the terms of the licence that it names."""
    if files := sorted(filter(_is_notice, folder.iterdir())):
        return "\n\n".join(map(_text, files))
    package: dict[str, Any] = json.loads((folder / "package.json").read_bytes())
    terms, author = _NOTICES / f"terms/{package.get('license')}.txt", package.get("author")
    if not terms.exists() or not isinstance(author, str):
        raise CommandError(f"{folder} has no licence file: add its notice to {_NOTICES}")
    return (
        "The package has no licence file. It names this author and this licence.\n\n"
        f"Copyright (c) {author}\n\n{_text(terms)}"
    )


def _preface(root: Path, pyodide: str, source: str) -> str:
    lock = json.loads((root / "node_modules/pyodide/pyodide-lock.json").read_bytes())
    changes = [
        "Only the library modules that the game needs are kept. They are compiled to bytecode, "
        "without docstrings, assertions or function annotations.",
        f"These modules are replaced by small stand-ins: {', '.join(sorted(stand_ins.REPLACED))}.",
        f"These built-in modules are cut out: {', '.join(sorted(unused.MODULES))}.",
        "Unused exports, code and data are removed from the WebAssembly and its JavaScript, and "
        "the game's loader replaces a few of Pyodide's functions as it starts.",
    ]
    listed = (
        textwrap.fill(change, 78, initial_indent="- ", subsequent_indent="  ") for change in changes
    )
    return _PREFACE.format(
        pyodide=pyodide, python=lock["info"]["python"], changes="\n".join(listed), source=source
    )


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip()


def _is_notice(path: Path) -> bool:
    return path.is_file() and path.name.lower().startswith(("licen", "notice"))
