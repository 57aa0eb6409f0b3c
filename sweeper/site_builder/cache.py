"""Keeps what is slow to build and seldom changes."""

import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from sweeper.site_builder.assets import digest
from sweeper.site_builder.node import Node

_BUILDER = Path(__file__).parent


def cached(node: Node, name: str, make: Callable[[], bytes], inputs: object = None) -> Path:
    """The file that `make` gives, made again if the inputs, the packages or the builder differ."""
    recipe = [node.root / "package-lock.json", *sorted(_BUILDER.rglob("*.py"))]
    key = digest(repr(inputs).encode(), *(path.read_bytes() for path in recipe))
    path = node.modules / ".cache" / f"{key}-{name}"
    if not path.exists():
        print(f"Making {name}…", file=sys.stderr)
        path.parent.mkdir(exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            whole = Path(folder, name)
            whole.write_bytes(make())
            whole.replace(path)
    return path
