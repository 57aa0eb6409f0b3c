"""Pauses the game while a dialog is open, and resumes it afterwards."""

from js import MutationObserver, document

from game.browser.dom import by_id, each, root
from game.browser.interop import Js, callback, plain
from game.session.session import Phase
from game.ui.stage.live_game import LiveGame


class DialogPause:
    def __init__(self, live: LiveGame) -> None:
        self._live = live
        self._paused: str | None = None
        """The id of the game that a dialog interrupted."""
        observer = MutationObserver.new(callback(self._on_toggle))
        for dialog in each(document, "dialog"):
            observer.observe(dialog, plain({"attributeFilter": ["open"]}))

    def _on_toggle(self, *_details: Js) -> None:
        session = self._live.session
        if document.querySelector("dialog[open]"):
            if session.phase is Phase.PLAYING:
                self._paused = session.setup.id
                session.pause()
            return
        paused, self._paused = self._paused, None
        leaving = by_id("game").inert or root.hasAttribute("data-preparing")
        in_sight = self._live.on_stage and not (leaving or document.hidden)
        if paused == session.setup.id and in_sight and not session.elsewhere:
            session.resume()
