"""For the package that Pyodide starts from. Python's own hook can report errors."""

from _pyodide import _base, _importhook

__all__ = ["_base", "_importhook"]


def set_excepthook() -> None:
    pass
