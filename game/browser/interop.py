"""The crossing between Python and JavaScript."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from js import JSON, console
from pyodide.ffi import create_proxy

from game.app.signals import Signal

Js: TypeAlias = Any
"""A JavaScript value."""

crashed = Signal[Exception]()


def plain(value: object) -> Js:
    """A plain JavaScript object or array, which holds no reference back into Python."""
    return JSON.parse(json.dumps(value))


def callback(function: Callable[..., object]) -> Js:
    """A JavaScript function that calls this one. It lives until its `destroy` is called."""

    def guarded(*args: Js) -> None:
        try:
            function(*args)
        except Exception as error:  # noqa: BLE001 - the one net under all our code
            from traceback import format_exc  # noqa: PLC0415

            console.error(format_exc())
            crashed.emit(error)

    return create_proxy(guarded)


def listen(target: Js, events: str, handler: Callable[[Js], object], **options: bool) -> None:
    """Listen for the life of the page. For elements that come and go, listen on their parent."""
    proxy = callback(handler)
    for event in events.split():
        if options:
            target.addEventListener(event, proxy, plain(options))
        else:
            target.addEventListener(event, proxy)
