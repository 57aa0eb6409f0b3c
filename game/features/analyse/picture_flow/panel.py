"""Draws the picture's part of the analysis card: progress, the picture, and one question."""

from collections.abc import Iterable

from js import document

from game.browser.dom import by_id, fill, set_attribute, slot, stamp
from game.browser.interop import Js, plain
from game.features.analyse.picture.finder import Frame
from game.features.analyse.picture.reader import Reading
from game.features.analyse.picture_flow.canvas import Picture, empty
from game.features.analyse.picture_flow.corrections import Correction
from game.features.analyse.picture_flow.selection import Box
from game.rules.position import HIDDEN
from game.text import ngettext
from game.ui.board.cell_style import plain_looks
from game.ui.kit.language import load_markup

_BOARD_SIDE = 900
_CROP_SIDE = 240
_CROP_MARGIN = 0.25
"""How much of the next cells a crop shows. picture.css outlines the cell to match."""


class Panel:
    def __init__(self, element: Js) -> None:
        self._element = element
        load_markup(element, "game/features/analyse/picture_flow/panel.html")

    @property
    def has_focus(self) -> bool:
        return bool(self._element.contains(document.activeElement))

    def show(self, *, reading: bool, result: bool) -> None:
        self._element.hidden = not (reading or result)
        self._reveal(reading=reading, result=result and not reading)
        slot(self._element, "progress").value = 0

    def show_progress(self, done: float) -> None:
        bar = slot(self._element, "progress")
        bar.value = max(bar.value, done)  # Each part of the work counts from 0.

    def show_picture(self, picture: Picture, reading: Reading) -> None:
        board, canvas = Box.round_cells(reading.frame), slot(self._element, "board")
        picture.show(canvas, board, _BOARD_SIDE)
        canvas.parentElement.style.setProperty("--ratio", board.width / board.height)
        self._reveal(finished=reading.finished)
        # The room stays when the last question is answered, so that the board holds still.
        by_id("game").toggleAttribute("data-picture-tall", reading.finished or bool(reading.doubts))

    def point_at(self, frame: Frame, cell: int | None) -> None:
        self._reveal(marker=cell is not None)
        if cell is not None:
            style = Box.round_cell(frame, cell).style_in(Box.round_cells(frame))
            slot(self._element, "marker").style.cssText = style

    def show_cell(self, picture: Picture, frame: Frame, cell: int) -> None:
        margins = _CROP_MARGIN * frame.pitch_x, _CROP_MARGIN * frame.pitch_y
        crop = Box.round_cell(frame, cell).grown(*margins)
        picture.show(slot(self._element, "crop"), crop, _CROP_SIDE)

    def ask(self, where: str, values: Iterable[int], *, left: int) -> None:
        """Offer the likely values as buttons. The board's palette has all the others."""
        count = ngettext("{count} to check", "{count} to check", left).format(count=left)
        fill(self._element, where=where, count=count if left > 1 else "")
        slot(self._element, "values").replaceChildren(*map(_value_button, values))
        self._reveal(question=True)

    def ask_nothing(self) -> None:
        self._reveal(question=False)

    def show_change(self, correction: Correction | None, *, alike: int) -> None:
        """Say what the last correction did, or offer to repeat an edit on `alike` other cells."""
        count = alike or (len(correction.cells) if correction else 0)
        if alike:
            words = ngettext(
                "{count} other cell looks like that one.",
                "{count} other cells look like that one.",
                count,
            )
        elif correction and correction.before == correction.value:
            words = ngettext(
                "Confirmed {count} cell that looks alike.",
                "Confirmed {count} cells that look alike.",
                count,
            )
        else:
            words = ngettext(
                "Changed {count} cell that looks alike.",
                "Changed {count} cells that look alike.",
                count,
            )
        fill(self._element, changed=words.format(count=count))
        self._reveal(change=bool(alike) or count > 1, widen=bool(alike), narrow=not alike)

    def show_comparing(self, *, on: bool) -> None:
        set_attribute(slot(self._element, "compare"), "aria-pressed", on)

    def words(self, *names: str) -> str:
        """The text of those of these slots that are on show."""
        parts = (slot(self._element, name) for name in names)
        return " ".join(part.textContent for part in parts if not part.closest("[hidden]"))

    def focus(self) -> None:
        """Keep the focus here, when the button that had it has gone."""
        for button in self._element.querySelectorAll("button"):
            if not button.closest("[hidden]"):
                button.focus(plain({"preventScroll": True}))
                return

    def clear(self) -> None:
        empty(slot(self._element, "board"))
        empty(slot(self._element, "crop"))

    def _reveal(self, **slots: bool) -> None:
        for name, shown in slots.items():
            slot(self._element, name).hidden = not shown


def _value_button(value: int) -> Js:
    button = stamp("picture-value")
    button.value, button.textContent = str(value), plain_looks()[value].content.capitalize()
    if 0 < value < HIDDEN:
        button.className = "picture-digit"
        button.style.color = f"var(--n{value})"
    return button
