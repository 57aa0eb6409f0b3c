"""Persistent storage: a browser does not clear it by itself when space runs short."""

from js import matchMedia, navigator
from pyodide.ffi import JsException

from game.browser.dom import root
from game.browser.interop import settled


def is_installed() -> bool:
    """Whether this window is the installed app's."""
    standalone = getattr(navigator, "standalone", False)
    return bool(standalone or matchMedia("(display-mode: standalone)").matches)


def is_webkit() -> bool:
    """Safari, and every browser on iOS. Chromium calls itself AppleWebKit too."""
    agent = navigator.userAgent
    only_webkit = "AppleWebKit" in agent and "Chrome/" not in agent
    return only_webkit or root.hasAttribute("data-ios") or hasattr(navigator, "standalone")


def is_webkit_tab() -> bool:
    """WebKit erases a site's data after seven days without a visit, unless it is installed."""
    return is_webkit() and not is_installed()


def platform() -> str:
    if root.hasAttribute("data-ios"):
        return "ios"
    return "mac" if "Macintosh" in navigator.userAgent else "other"


def can_persist() -> bool:
    """Whether asking could succeed. It cannot on plain HTTP, or in a WebKit tab."""
    return _has("persist") and not is_webkit_tab()


async def is_persistent() -> bool:
    return await _answer("persisted")


async def ask_to_persist() -> bool:
    """Firefox puts the question to the player. Other browsers decide in silence."""
    return await _answer("persist")


def _has(method: str) -> bool:
    return bool(getattr(getattr(navigator, "storage", None), method, None))


async def _answer(method: str) -> bool:
    try:
        return _has(method) and bool(await settled(getattr(navigator.storage, method)()))
    except JsException:
        return False
