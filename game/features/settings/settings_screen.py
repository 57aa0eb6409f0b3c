"""The Settings screen. A change takes effect and is stored at once."""

from collections.abc import Callable

from js import matchMedia

from game.browser.dom import each, fill, on_actions, slot
from game.browser.feedback import can_vibrate
from game.browser.files import on_file_picked
from game.browser.interop import Js, listen
from game.browser.persistence import ask_to_persist, can_persist, is_persistent, is_webkit_tab
from game.features.settings.key_bindings import KeyBindings
from game.features.settings.sliders import Sliders
from game.rules.position import FLAG, HIDDEN
from game.runtime.tasks import Latest, Task
from game.schema.settings import Settings
from game.storage.preferences import Preferences
from game.text import N_, _
from game.ui.board.picture import picture
from game.ui.kit.notices import Notices
from game.ui.kit.screen import Screen

_SAMPLE = [[1, 2, FLAG, HIDDEN]]
_SWATCH = [[1, FLAG, HIDDEN], [1, 2, HIDDEN]]


class SettingsScreen(Screen):
    def __init__(
        self,
        preferences: Preferences,
        notices: Notices,
        uses_key: Callable[[str], bool],
        open_file: Callable[[Js], object],
    ) -> None:
        super().__init__("settings", N_("Settings"))
        self._preferences = preferences
        self._notices = notices
        self.bulk = slot(self.body, "appearance").parentElement
        slot(self.body, "preview").innerHTML = picture(_SAMPLE)
        slot(self.body, "vibration").hidden = not can_vibrate()
        for swatch in each(self.body, "[data-swatch]"):
            theme = swatch.getAttribute("data-swatch")
            themes = ("light", "dark") if theme == "system" else (theme,)
            swatch.innerHTML = "".join(
                f'<div class="board" data-theme="{name}">{picture(_SWATCH)}</div>'
                for name in themes
            )
        self._checking = Latest()
        self._bindings = KeyBindings(slot(self.body, "bindings"), preferences, uses_key)
        Sliders(self.body)
        self._picker = slot(self.body, "file")
        self._import_button = self._picker.parentElement
        on_file_picked(self._picker, open_file)
        listen(self.body, "input change", self._change)
        on_actions(
            self.body,
            {
                "persist": lambda _button: Task(self._ask_to_persist()),
            },
        )
        preferences.changed.connect(self.refresh_if_shown)

    def enter(self) -> None:
        self._put_own_device_first()
        self._import_button.append(self._picker)
        super().enter()
        self._checking.start(self._show_persistence())

    def leave(self) -> None:
        super().leave()
        # Scripts find the New game sheet's picker as `input[type=file]`, so this one must go.
        self._picker.remove()

    def _put_own_device_first(self) -> None:
        """Put the touch or the mouse settings first, whichever the player is using.

        They are moved in the page and not by CSS, so that Tab and screen readers follow the same
        order.
        """
        in_hand, other = slot(self.body, "mouse"), slot(self.body, "touch")
        if matchMedia("(pointer: coarse)").matches:
            in_hand, other = other, in_hand
        slot(self.body, "leading").after(in_hand)
        slot(self.body, "appearance").after(other)

    def refresh(self) -> None:
        settings = self._preferences.values
        _show_settings(self.body, settings)
        self._bindings.refresh()
        for sample in each(self.body, ".swatch .board"):
            sample.setAttribute("data-accent", settings.accent)
        fill(self.body, cell_size=_("{size}\u00a0px").format(size=settings.cell_size))
        fill(self.body, hold_ms=_("{delay}\u00a0ms").format(delay=settings.hold_ms))
        slot(self.body, "delay").hidden = not settings.hold
        slot(self.body, "preview").style.setProperty("--cell", f"{settings.cell_size}px")

    async def _show_persistence(self) -> None:
        granted = await is_persistent()
        erasable = is_webkit_tab() and not granted
        slot(self.body, "erasure").hidden = not erasable
        slot(self.body, "persistence").hidden = erasable
        slot(self.body, "granted").hidden = not granted
        slot(self.body, "not-granted").hidden = granted
        slot(self.body, "persist").hidden = granted or not can_persist()

    async def _ask_to_persist(self) -> None:
        if await ask_to_persist():
            slot(self.body, "export").focus()  # The button that was pressed is about to go.
            self._notices.toast(_("The browser has agreed not to delete your games by itself."))
        else:
            self._notices.toast(_("The browser said no. Install the game, then ask again."))
        await self._show_persistence()

    def _change(self, event: Js) -> None:
        change = _changed_setting(event.target, self._preferences.values)
        if "cell_size" in change:  # Whoever picks a size expects to see it.
            change["fit_board"] = False
        if change:
            self._preferences.change(**change)


def _show_settings(parent: Js, settings: Settings) -> None:
    for control in each(parent, "input[name], select[name]"):
        if control.name not in Settings._fields:
            continue
        value = getattr(settings, control.name)
        if control.type == "checkbox":
            control.checked = value
        elif control.type == "radio":
            control.checked = control.value == value
        else:
            control.value = value


def _changed_setting(control: Js, settings: Settings) -> dict[str, object]:
    """The setting that this control now holds, if it differs from the one in force."""
    if control.name not in Settings._fields:
        return {}
    old = getattr(settings, control.name)
    new = control.checked if control.type == "checkbox" else type(old)(control.value)
    return {} if new == old else {control.name: new}
