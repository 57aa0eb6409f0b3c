"""Replaces Pyodide's event loop, installer and introspection, which the game never uses."""


class _Folder:
    def __str__(self) -> str:
        return "/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def _initialize_event_loop() -> None:
    pass


def init_loaded_packages() -> None:
    pass


def get_cmeth_docstring(_function: object) -> str:
    return ""


def iscoroutinefunction(_function: object) -> bool:
    """Pyodide asks this of each function that JavaScript calls. None of ours is `async`."""
    return False
