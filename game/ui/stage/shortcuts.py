"""Keys that work anywhere on the game screen. The help page lists them."""

from collections.abc import Callable
from functools import partial
from types import SimpleNamespace

from js import Map, document

from game.browser.dom import by_id, root
from game.browser.interop import Js, listen
from game.storage.preferences import Preferences
from game.ui.board.gestures import Gesture
from game.ui.kit.keys import key_name
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices
from game.ui.stage.narrator import surroundings
from game.ui.stage.stage import Stage

GESTURES = (Gesture.DIG, Gesture.MARK, Gesture.CHORD)
"""The gestures of the keys in `Settings.pointer_keys`, in the same order."""


class PointerKeys:
    """The keys that dig, flag or chord the cell under the mouse."""

    def __init__(self, stage: Stage) -> None:
        self._view = stage.view
        # The listener is the map's own method, so a moving mouse never calls Python.
        self._latest = Map.new()
        note = self._latest.set.bind(self._latest, "event")
        for kind in ("pointermove", "pointerdown", "pointerleave"):
            root.addEventListener(kind, note)
        # Once the player uses the arrow keys, a mouse left lying on the board no longer counts.
        stage.view.configure(on_cursor_key=self._latest.clear)

    def press(self, gesture: Gesture) -> None:
        view, event = self._view, self._latest.get("event")
        if not event or event.pointerType == "touch" or event.type == "pointerleave":
            return
        # The board may have scrolled, or a card come over it, since the pointer last moved.
        x, y = event.clientX, event.clientY
        target = document.elementFromPoint(x, y)
        if not target or view.viewport.too_small:
            return
        cell = view.cell_under(SimpleNamespace(target=target, clientX=x, clientY=y, isTrusted=True))
        if cell is not None:
            view.cells.move_cursor(cell, focus=view.cells.has_focus)
            view.act(gesture, cell)


_BUTTONS = {"h": "hint", "o": "odds", "j": "jump"}
_STEPS = {
    ",": "[data-action=step-earlier]",
    ".": "[data-action=step-later], [data-action=show-why]",
}
_PRESSING_KEYS = ("enter", " ")
_REPEATING_KEYS = ("+", "=", "-", "arrowleft", "arrowright")
_ZOOM_STEP = 1.25


class Shortcuts:
    def __init__(
        self, stage: Stage, preferences: Preferences, navigation: Navigation, notices: Notices
    ) -> None:
        self._stage = stage
        self._preferences = preferences
        self._notices = notices
        self._pointer = PointerKeys(stage)
        self._keys: dict[str, Callable[[], object]] = {
            "r": self._read_surroundings,
            "0": stage.view.zoom.fit,
            "+": partial(self._zoom, _ZOOM_STEP),
            "=": partial(self._zoom, _ZOOM_STEP),
            "-": partial(self._zoom, 1 / _ZOOM_STEP),
            "?": partial(navigation.go, "#/help"),
            **{key: partial(_press, name) for key, name in _BUTTONS.items()},
        }
        self.added: dict[str, Callable[[], object]] = {}
        """The keys that features add. They give way to a key that the player has chosen."""
        listen(document, "keydown", self._key)
        listen(by_id("game"), "mousedown", _keep_keys_on_the_board)

    def uses(self, key: str) -> bool:
        """Whether this key is taken, whichever controller has the board."""
        return key in {*self._keys, *self.added, *_STEPS} or self._stage.view.keyboard.uses(key)

    def _key(self, event: Js) -> None:
        if event.defaultPrevented or by_id("game").inert or document.querySelector("dialog[open]"):
            return
        key = key_name(event)
        # While a screen is opening, a key is meant for that screen, and not for this board.
        if root.hasAttribute("data-preparing") or _is_needed_by(event.target, key):
            return
        if len(key) == 1 and key != " " and not self._preferences.values.shortcuts:
            return
        keys = {**self.added, **self._pointer_keys(), **self._keys, **self._stage.show.keys()}
        if close := document.querySelector('[data-action="close-sheet"]:not([hidden])'):
            keys["escape"] = close.click
        for name, action in _STEPS.items():
            if step := document.querySelector(f"#offers > :is({action}):not([hidden])"):
                keys[name] = step.click
        if key not in keys:
            self._pass_to_board(key, event)
        elif not (event.ctrlKey or event.metaKey or event.altKey):
            event.preventDefault()
            if not event.repeat or key in _REPEATING_KEYS:
                keys[key]()

    def _pointer_keys(self) -> dict[str, Callable[[], object]]:
        bound = zip(self._preferences.values.pointer_keys, GESTURES, strict=True)
        press, own = self._pointer.press, self._stage.view.keyboard.uses
        return {key: partial(press, gesture) for key, gesture in bound if not own(key)}

    def _pass_to_board(self, key: str, event: Js) -> None:
        """Let the board have a key wherever the focus is, such as on the title of a level."""
        presses = key in _PRESSING_KEYS
        if not key or not event.target.matches("body" if presses else "body, h2, button, a"):
            return
        if not self._stage.show.concealed:
            self._stage.view.keyboard.take(event)
        elif presses and not event.repeat:
            event.preventDefault()
            _press("resume")

    def _read_surroundings(self) -> None:
        if not self._stage.show.concealed:
            self._notices.narrate(surroundings(self._stage.view.cells))

    def _zoom(self, factor: float) -> None:
        view = self._stage.view
        view.zoom.step(factor, view.cells.cursor)


def _is_needed_by(focused: Js, key: str) -> bool:
    """Whether the focused control has its own use for this key, as a button has for Space."""
    if key in _PRESSING_KEYS:
        return bool(focused.matches("button, a, summary, select, input:not([type=range])"))
    moves = key.startswith("arrow") or key in ("home", "end")
    return moves and bool(focused.matches("input, select"))


def _press(name: str) -> None:
    if not by_id(name).hidden:
        by_id(name).click()


def _keep_keys_on_the_board(event: Js) -> None:
    """Keep a clicked button from taking the focus, or the next Space would press it again."""
    if event.target.closest("button:not([aria-haspopup])"):
        event.preventDefault()
        if document.activeElement.matches("button, a"):
            document.activeElement.blur()
