"""Lets the player choose the keys that dig, flag and chord under the pointer."""

from collections.abc import Callable

from game.browser.dom import each, on_actions, set_attribute, slot
from game.browser.interop import Js, listen
from game.schema.settings import DEFAULTS
from game.storage.preferences import Preferences
from game.text import _
from game.ui.kit.keys import key_name, show_keys

_IGNORED_KEYS = ("tab", "shift", "control", "alt", "altgraph", "meta", "capslock")


class KeyBindings:
    def __init__(
        self, element: Js, preferences: Preferences, is_taken: Callable[[str], bool]
    ) -> None:
        self._element = element
        self._preferences = preferences
        self._is_taken = is_taken
        self._buttons = each(element, "[data-action=rebind]")
        self._waiting: int | None = None
        """Which of the keys the next one typed will replace."""
        on_actions(element, {"rebind": self._toggle, "reset-keys": lambda _button: self._reset()})
        listen(element, "keydown", self._take)
        listen(element, "focusout", lambda _event: self._give_up())

    def refresh(self) -> None:
        settings = self._preferences.values
        show_keys(self._element, settings.pointer_keys)
        self._element.hidden = not settings.shortcuts
        slot(self._element, "reset-keys").hidden = settings.pointer_keys == DEFAULTS.pointer_keys
        self._wait_for(None)

    def _toggle(self, button: Js) -> None:
        at = int(button.value)
        if at == self._waiting:
            self._give_up()
            return
        button.focus()  # Safari gives a clicked button no focus, and so no keys.
        self._wait_for(at, _("Press the new key, or press Escape to keep this one."))

    def _take(self, event: Js) -> None:
        at, key, keys = self._waiting, key_name(event), self._preferences.values.pointer_keys
        if at is None or key in _IGNORED_KEYS or event.repeat:
            return
        event.preventDefault()
        event.stopPropagation()
        if key == "escape":
            self._give_up()
        elif len(key) != 1 or key.isspace() or event.ctrlKey or event.metaKey or event.altKey:
            self._wait_for(
                at, _("Press just one key: a letter, a number or a symbol."), refused=True
            )
        elif key != keys[at] and (key in keys or self._is_taken(key)):
            message = _("{key} already does something else. Choose another key.")
            self._wait_for(at, message.format(key=key.upper()), refused=True)
        else:
            self._preferences.change(pointer_keys=keys[:at] + key + keys[at + 1 :])
            self._wait_for(None, _("The key is now {key}.").format(key=key.upper()))

    def _reset(self) -> None:
        self._buttons[0].focus()  # The button that was pressed is about to go.
        self._preferences.change(pointer_keys=DEFAULTS.pointer_keys)

    def _give_up(self) -> None:
        if self._waiting is not None:
            self._wait_for(None)

    def _wait_for(self, at: int | None, message: str = "", *, refused: bool = False) -> None:
        self._waiting = at
        for place, button in enumerate(self._buttons):
            set_attribute(button, "aria-pressed", place == at)
        note = slot(self._element, "binding")
        note.textContent = message
        note.toggleAttribute("data-refused", refused)
