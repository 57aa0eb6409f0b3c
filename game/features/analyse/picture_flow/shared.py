"""Collects what Android's share sheet sent. The service worker keeps it in a cache until then."""

from js import File, decodeURIComponent, window
from pyodide.ffi import JsException

from game.browser.interop import Js, plain, settled
from game.browser.site import SITE

_CACHE = f"minesweeper-shared-{SITE}"


async def take_shared() -> Js | str | None:
    """Return the shared file or text, and remove it from the device. It is given only once."""
    try:
        if not (caches := getattr(window, "caches", None)):  # Plain HTTP has none.
            return None
        kept = await settled(caches.match(f"{SITE}share", plain({"cacheName": _CACHE})))
        if not kept:
            return None
        try:
            return await _content(kept)
        finally:
            await settled(caches.delete(_CACHE))
    except JsException:
        return None


async def _content(response: Js) -> Js | str | None:
    if not (name := response.headers.get("File-Name")):
        return str(await settled(response.text())) or None
    # A blob would still point into the cache, which is about to go.
    parts = plain([])
    parts.push(await settled(response.arrayBuffer()))
    kind = response.headers.get("Content-Type") or ""
    return File.new(parts, decodeURIComponent(name), plain({"type": kind}))
