"""Passes values, callbacks and promises between Python and JavaScript."""

import json
from collections.abc import Callable
from typing import Any, TypeAlias

from js import JSON, console
from pyodide.ffi import JsException, create_proxy

from game.runtime.signals import Signal
from game.runtime.tasks import Future

Js: TypeAlias = Any
"""A JavaScript value."""

crashed = Signal[Exception]()


def plain(value: object) -> Js:
    """A plain JavaScript object or array, which holds no reference back into Python."""
    return JSON.parse(json.dumps(value))


def callback(function: Callable[..., object]) -> Js:
    """A JavaScript function that calls this one. It lives until its `destroy` is called."""
    return create_proxy(_guarded(function))


def _guarded(function: Callable[..., object]) -> Callable[..., None]:
    def guarded(*args: Js) -> None:
        try:
            function(*args)
        except Exception as error:  # noqa: BLE001 - the one net under all our code
            console.error(_traceback(error))
            crashed.emit(error)

    return guarded


def _traceback(error: Exception) -> str:
    # The traceback module would add a tenth to the library that every player downloads.
    lines, step = ["Traceback (most recent call last):"], error.__traceback__
    while step:
        code = step.tb_frame.f_code
        line = f":{step.tb_lineno}" if step.tb_lineno else ""  # Only `serve --dev` keeps them.
        lines.append(f"  {code.co_filename}{line} in {code.co_qualname}")
        step = step.tb_next
    return "\n".join([*lines, f"{type(error).__name__}: {error}"])


def listen(target: Js, events: str, handler: Callable[[Js], object], **options: bool) -> None:
    """Listen for the life of the page. For elements that come and go, listen on their parent."""
    proxy = callback(handler)
    for event in events.split():
        if options:
            target.addEventListener(event, proxy, plain(options))
        else:
            target.addEventListener(event, proxy)


def settled(promise: Js) -> Future[Js]:
    """What a JavaScript promise gives, or the error that it fails with."""
    future = Future[Js]()

    def settle(done: Js) -> None:
        try:
            value = done.result()
        except JsException as error:
            future.fail(error)
        else:
            future.resolve(value)

    # Pyodide hands a promise over as a future: see sweeper/site_builder/stand_ins/promises.py.
    promise.add_done_callback(_guarded(settle))
    return future


def ignore_failure(promise: Js) -> None:
    """For a request that the browser may refuse, where nothing more need be said."""
    settled(promise)
