"""For modules that Pyodide imports and hardly uses: its event loop, installer and introspection."""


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
    """Asked of each function that JavaScript calls. The game hands over none that is `async`."""
    return False
