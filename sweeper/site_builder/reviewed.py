"""Stops the build when Pyodide or PyScript no longer has a private part that we use or replace."""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from sweeper.errors import CommandError
from sweeper.site_builder import stand_ins
from sweeper.site_builder.archives import members

RECORD = Path(__file__).with_name("reviewed.toml")
_LIBRARY = "pyodide/python_stdlib.zip"


def check(modules: Path) -> None:
    if losses := list(_losses(modules)):
        opening = "Pyodide or PyScript has changed in a part that we use."
        closing = f"Adapt that code, then sweeper/site_builder/{RECORD.name}. See docs/build.md."
        raise CommandError("\n".join([opening, *losses, closing]))


def _losses(modules: Path) -> Iterator[str]:
    library = members(modules / _LIBRARY)
    for place, stand_in in stand_ins.PLACES.items():
        if place not in library:
            yield f"{place} is gone: recheck site_builder/stand_ins/{stand_in}, which replaces it."
    for use in tomllib.loads(RECORD.read_text(encoding="utf-8"))["use"]:
        pattern, _, member = use["file"].partition(":")
        if member:
            content = library.get(member, b"")
        else:
            content = b"".join(path.read_bytes() for path in modules.glob(pattern))
        for text in use["needs"]:
            if text.encode() not in content:
                yield f"{use['file']} no longer has `{text}`: recheck {use['by']}."
