"""The menu, with its buttons for installing the game and for full screen."""

from js import document, window

from game.browser.dom import by_id, each, on_actions, root, set_attribute
from game.browser.interop import Js, ignore_failure, listen
from game.browser.persistence import is_installed
from game.runtime.tasks import Task
from game.ui.kit.navigation import Navigation


class Menu:
    def __init__(self, navigation: Navigation) -> None:
        self._navigation = navigation
        self._dialog = by_id("menu")
        on_actions(by_id("places"), {"menu": lambda _button: self.open()})
        on_actions(
            self._dialog,
            {"odds": self._close, "install": self._install, "full-screen": self._full_screen},
        )
        listen(window, "beforeinstallprompt", lambda _event: self._offer_install())
        listen(window, "appinstalled", lambda _event: self._forget_install_offer())

    def open(self) -> None:
        self._offer_install()
        in_game = not by_id("game").inert
        for button in each(self._dialog, "[data-instead-of]"):
            # A small screen has no room for these beside the board.
            usual = by_id(button.getAttribute("data-instead-of"))
            button.hidden = not in_game or bool(usual.offsetWidth or usual.hidden or usual.disabled)
        button = by_id("full-screen")
        button.hidden = not getattr(document, "fullscreenEnabled", False)
        set_attribute(button, "aria-pressed", _is_full_screen())
        self._navigation.open_dialog(self._dialog)

    def _close(self, _button: Js) -> None:
        Task(self._navigation.close_dialog())

    def _full_screen(self, button: Js) -> None:
        self._close(button)
        ignore_failure(document.exitFullscreen() if _is_full_screen() else root.requestFullscreen())

    def _offer_install(self) -> None:
        by_id("install").hidden = not getattr(window, "installOffer", None)
        by_id("ios-install").hidden = is_installed() or not root.hasAttribute("data-ios")

    def _install(self, _button: Js) -> None:
        window.installOffer.prompt()
        self._forget_install_offer()

    def _forget_install_offer(self) -> None:
        window.installOffer = None
        self._offer_install()


def _is_full_screen() -> bool:
    return bool(getattr(document, "fullscreenElement", None))
