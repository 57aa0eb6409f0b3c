"""The base class of a screen. Neither its code nor its markup loads until it is first opened."""

from js import document

from game.browser.dom import by_id, each, slot, stamp
from game.text import _
from game.ui.kit.language import load_markup
from game.ui.kit.navigation import Navigation


class Screen:
    def __init__(self, name: str, title: str) -> None:
        self.element = stamp("screen-frame")
        self.element.setAttribute("data-screen", name)
        self.bar = self.element.querySelector(".screen-bar")
        self._emblem = document.createElement("span")
        self._emblem.className = "screen-emblem"
        self.bar.append(self._emblem)
        self.body = slot(self.element, "body")
        load_markup(self.body, type(self).__module__.replace(".", "/") + ".html")
        self.bulk = self.body
        """The part whose layout can wait for the first frame, which halves the task of entering."""
        self._title = title
        self._scroll = 0
        self._pickers = [(it, it.parentElement) for it in each(self.body, "input[type=file]")]
        by_id("screens").append(self.element)

    @property
    def shown(self) -> bool:
        return not self.element.hidden

    def enter(self) -> None:
        self._show_title()
        self._show_emblem()
        self.element.hidden = False
        for picker, label in self._pickers:
            label.append(picker)
        self.bulk.hidden = True  # Focusing makes the browser lay out all that is shown.
        slot(self.element, "title").focus()
        self.bulk.hidden = False
        self.refresh()
        if self._scroll:
            self.body.scrollTop = self._scroll

    def leave(self) -> None:
        """Hide the screen.

        It keeps its scroll position only if the player followed one of its links.
        """
        _name, query = Navigation.current()
        self._scroll = self.body.scrollTop if query else 0
        self.body.scrollTop = 0
        self.element.hidden = True
        # Scripts look for `input[type=file]`, and must find only the one that is on show.
        for picker, _label in self._pickers:
            picker.remove()

    def refresh_if_shown(self, *_news: object) -> None:
        if self.shown:
            self.refresh()

    def refresh(self) -> None:
        """Draw whatever may have changed since the screen was last shown."""

    def _show_title(self) -> None:
        slot(self.element, "title").textContent = _(self._title)
        document.title = f"{_(self._title)} · {_('Minesweeper')}"

    def _show_emblem(self) -> None:
        """Repeat the emblem of the place that this screen belongs to, if it belongs to one."""
        if emblem := by_id("places").querySelector("[aria-current] > :is(.icon, .glyph)"):
            self._emblem.replaceChildren(emblem.cloneNode(True))  # noqa: FBT003

    def reword(self) -> None:
        self._show_title()
        self.refresh()
