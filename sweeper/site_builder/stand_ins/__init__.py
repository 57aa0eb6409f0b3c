"""Small modules that take the place of large ones in the library that we ship.

As it starts, Pyodide loads an event loop, a package installer and tools for introspection, and with
them a hundred modules that the game never uses. Each stand-in offers only what Pyodide's own start
and the game call. If a new Pyodide calls more as it starts, the build fails and names the call.
"""

PLACES = {
    "asyncio/__init__.py": "promises.py",
    "decimal.py": "decimals.py",
    "inspect.py": "idle.py",
    "logging/__init__.py": "silence.py",
    "traceback.py": "idle.py",
    "pyodide/webloop.py": "idle.py",
    "pyodide/_package_loader.py": "idle.py",
    "pyodide/code.py": "evaluation.py",
    "_pyodide/__init__.py": "bootstrap.py",
    "_pyodide/_base.py": "evaluation.py",
    "_pyodide/docstring.py": "idle.py",
    "_pyodide/jsbind.py": "signatures.py",
}
"""For each file of the library, the one in this folder that replaces it."""


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


REPLACED = frozenset(map(module_name, PLACES))
