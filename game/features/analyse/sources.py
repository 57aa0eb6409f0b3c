"""The file picker, the clipboard, and the dialog that asks what to analyse."""

from js import File, navigator
from pyodide.ffi import JsException

from game.browser.dom import by_id, on_actions, set_attribute, slot
from game.browser.files import on_file_picked
from game.browser.interop import Js, listen, plain, settled
from game.runtime.tasks import Task
from game.ui.shell.page import Page


class Sources:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._tools, self._dialog = by_id("analyse-tools"), by_id("analyse-source")
        self._picker = self._tools.querySelector("input[type=file]")
        self._field = self._dialog.querySelector("textarea")
        self.leave()
        on_file_picked(self._picker, page.open_file)
        on_actions(self._dialog, {"choose-file": lambda _button: self._choose(None)})
        on_actions(
            by_id("game"),
            {
                "choose-screenshot": lambda _button: self._choose("image/*"),
                "paste": lambda _button: Task(self._read_clipboard()),
                "choose-source": lambda _button: page.navigation.open_dialog(self._dialog),
            },
        )
        listen(self._dialog, "submit", self._submit)

    def enter(self, *, has_game: bool) -> None:
        self._tools.append(self._picker)
        slot(self._dialog, "my-game").hidden = not has_game

    def leave(self) -> None:
        """Scripts look for `input[type=file]`, and must find only the one that is in use."""
        self._picker.remove()

    def open_text(self, text: str) -> None:
        Task(self._open_text(text))

    async def _open_text(self, text: str) -> None:
        # An error is shown on the page, where the dialog would hide it.
        await self._page.navigation.close_dialog()
        if await self._page.importer.open_pasted(text):
            self._field.value = ""

    def _submit(self, event: Js) -> None:
        event.preventDefault()
        self.open_text(self._field.value)

    def _choose(self, accept: str | None) -> None:
        """When only pictures are accepted, a phone goes straight to its photos."""
        set_attribute(self._picker, "accept", accept)
        self._picker.click()
        Task(self._page.navigation.close_dialog())

    async def _read_clipboard(self) -> None:
        try:
            blob = await _clipboard()
        except JsException:
            blob = None
        if blob is None:  # The browser won't say what was copied, but a field can be pasted into.
            self._page.navigation.open_dialog(self._dialog)
            self._field.focus()
        elif blob.type.startswith("image/"):
            self._page.open_file(File.new(plain([]).concat(blob), "", plain({"type": blob.type})))
        else:
            self.open_text(await settled(blob.text()))


async def _clipboard() -> Js:
    """The picture or the text that was copied, as a blob, or None."""
    if getattr(getattr(navigator, "clipboard", None), "read", None):
        for item in await settled(navigator.clipboard.read()):
            for kind in ("image/png", "text/plain"):
                if kind in item.types:
                    return await settled(item.getType(kind))
    return None
