"""Reads the player's files, and hands files and text back by download, share sheet or clipboard."""

from collections.abc import Callable

from js import URL, document, navigator
from pyodide.ffi import JsException

from game.browser.interop import Js, listen, plain, settled
from game.errors import InputError
from game.runtime.clock import Clock
from game.text import _

_DOWNLOAD_MS = 60_000
"""Safari reads the data only after the player has agreed to the download."""


async def hand_over(
    file: Js, clock: Clock, ask_for_a_tap: Callable[[], object] | None = None
) -> None:
    """Give the player a file, by the share sheet or as a download.

    The share sheet opens only soon after a tap, so after long work we may have to ask for
    another tap.
    """
    refusal = await _share(file)
    if refusal == "NotAllowedError" and ask_for_a_tap:
        ask_for_a_tap()
    elif refusal not in (None, "AbortError"):
        await _download(file, clock)


async def _share(file: Js) -> str | None:
    """Open the share sheet with this file. Returns the error's name if that fails."""
    data = plain({"files": []})
    data.files.push(file)
    # A Mac's Dock app is `standalone` too, but it has no touch screen, and its downloads work.
    ios_app = getattr(navigator, "standalone", False) and navigator.maxTouchPoints
    if not (ios_app and getattr(navigator, "canShare", None) and navigator.canShare(data)):
        return "NotSupportedError"
    try:
        await settled(navigator.share(data))
    except JsException as error:
        return str(error.name)
    return None


async def _download(file: Js, clock: Clock) -> None:
    link = document.createElement("a")
    link.href, link.download = URL.createObjectURL(file), file.name
    link.click()
    await clock.sleep(_DOWNLOAD_MS)
    URL.revokeObjectURL(link.href)


async def read_bytes(file: Js) -> bytes:
    try:
        return bytes((await settled(file.arrayBuffer())).to_bytes())
    except JsException:
        raise InputError(_("The file couldn’t be read. Try choosing it again.")) from None


async def share(text: str, url: str) -> bool:
    """Open the share sheet. Returns False if there is none, and True even if the player cancels."""
    if not getattr(navigator, "share", None):
        return False
    try:
        await settled(navigator.share(plain({"text": text, "url": url})))
    except JsException as error:
        return bool(error.name == "AbortError")
    return True


async def copy(text: str) -> bool:
    """Copy the text. Returns False if the page may not use the clipboard, as on plain HTTP."""
    if not getattr(navigator, "clipboard", None):
        return False
    try:
        await settled(navigator.clipboard.writeText(text))
    except JsException:
        return False
    return True


def on_file_picked(picker: Js, handle: Callable[[Js], object]) -> None:
    """Call `handle` with each file that the player picks in this file input."""

    def picked(_event: Js) -> None:
        if picker.files.length:
            file = picker.files.item(0)
            picker.value = ""  # Otherwise picking the same file again would fire no event.
            handle(file)

    listen(picker, "change", picked)
