"""Imports a feature one module at a time. All at once, its dozens of modules freeze the page."""

import sys
from collections.abc import Generator
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from game.runtime.clock import Clock
from game.runtime.slices import in_slices


async def load(clock: Clock, *modules: str) -> None:
    """Import these modules in slices. If they are loaded already, this does not wait at all."""
    if missing := [name for name in modules if name not in sys.modules]:
        await in_slices(importing(missing, set()), clock)
        await clock.pause()


def importing(modules: list[str], begun: set[str]) -> Generator[None, None, None]:
    """Import each module after those that it imports, so that a step runs only one of them."""
    for name in modules:
        if name not in sys.modules and name not in begun:
            begun.add(name)
            yield from importing(_imported_by(name), begun)
            import_module(name)
            yield


def _imported_by(module: str) -> list[str]:
    """Among the names in a module's top-level code, only those of modules have dots."""
    spec: Any = find_spec(module)
    package = module.partition(".")[0] + "."
    return [name for name in spec.loader.get_code(module).co_names if name.startswith(package)]
