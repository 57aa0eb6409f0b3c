"""The paste field and the file picker."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from js import ResizeObserver, document

from game.browser.dom import slot
from game.browser.files import on_file_picked
from game.browser.interop import Js, callback, listen, plain
from game.runtime.tasks import Task

if TYPE_CHECKING:
    from game.ui.shell.importing import Importer


class FilePicker:
    def __init__(self, body: Js, importer: Callable[[], "Importer"]) -> None:
        """The importer loads when first needed: most visits to this screen only pick a board."""
        self._importer = importer
        form, self._picker = slot(body, "paste"), slot(body, "file")
        self._field = form.elements.namedItem("pasted")
        listen(form, "submit", self._submit)
        listen(form, "paste", self._paste)
        on_file_picked(self._picker, lambda file: Task(importer().open_file(file)))
        growth = ResizeObserver.new(callback(self._keep_picker_in_view))
        for section in body.children:
            growth.observe(section)

    def _keep_picker_in_view(self, *_details: Js) -> None:
        """Scroll back to the picker, because the lists above it load later and can push it away."""
        if document.activeElement == self._picker:
            self._picker.scrollIntoView(plain({"block": "center"}))

    def _submit(self, event: Js) -> None:
        event.preventDefault()
        Task(self._open_text(self._field.value))

    def _paste(self, event: Js) -> None:
        """Open a position as soon as it is pasted, because the field would join its lines."""
        text = event.clipboardData.getData("text") if event.clipboardData else ""
        if text.strip().count("\n") > 1:
            Task(self._open_text(text))

    async def _open_text(self, text: str) -> None:
        if await self._importer().open_pasted(text):
            self._field.value = ""
