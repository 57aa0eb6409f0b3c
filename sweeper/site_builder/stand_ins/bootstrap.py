"""Replaces the package that Pyodide starts from, so that Python's own hook reports errors."""

from _pyodide import _base, _importhook

__all__ = ["_base", "_importhook"]


def set_excepthook() -> None:
    pass
