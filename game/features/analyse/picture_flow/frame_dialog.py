"""The dialog in which the player drags a frame round the board, and gives its size."""

from collections.abc import Callable
from typing import NamedTuple

from js import document

from game.browser.dom import fill, on_actions, slot
from game.browser.interop import Js, listen
from game.errors import InputError
from game.features.analyse.picture.finder import Frame
from game.features.analyse.picture_flow.canvas import Picture, empty
from game.features.analyse.picture_flow.selection import Box
from game.runtime.tasks import Task
from game.text import _
from game.ui.kit.language import load_markup
from game.ui.kit.navigation import Navigation

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_BIG_STEP = 20
_CANVAS_SIDE = 1400
_MARGIN = 0.08
"""A zoomed view shows this much more than the frame, as a share of the frame's longer side."""
_LEAST_DRAG = 12
"""A frame that is thinner than this on screen came from a slip of the finger."""


class _Drag(NamedTuple):
    pointer: int
    anchor: tuple[float, float]
    """The corner that stays where it is."""
    grip: tuple[float, float]
    """The way from the pointer to the corner that it moves, which must not jump under it."""
    before: Box


class FrameDialog:
    def __init__(
        self, navigation: Navigation, on_frame: Callable[[Picture, Frame], object]
    ) -> None:
        self._navigation, self._on_frame = navigation, on_frame
        self._element = dialog = document.createElement("dialog")
        dialog.id = "frame-dialog"
        dialog.setAttribute("aria-labelledby", "frame-title")
        dialog.setAttribute("aria-describedby", "frame-help")
        load_markup(dialog, "game/features/analyse/picture_flow/frame_dialog.html")
        document.body.append(dialog)
        self._picture: Picture
        self._box = self._view = Box(0, 0, 1, 1)
        self._cut = ""
        self._drag: _Drag | None = None

        room = slot(dialog, "room")
        listen(room, "pointerdown", self._press)
        listen(room, "pointermove", self._move)
        listen(room, "pointerup pointercancel", self._release)
        # Otherwise Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
        listen(room, "touchmove", lambda event: event.preventDefault(), passive=False)
        listen(dialog, "keydown", self._key)
        listen(dialog, "input", lambda _event: self._draw_frame())
        listen(dialog, "close", self._closed)
        on_actions(
            dialog, {"zoom": lambda _button: self._zoom(), "read": lambda _button: self._submit()}
        )

    @property
    def shown(self) -> bool:
        return bool(self._element.open)

    def open(self, picture: Picture, frame: Frame | None) -> None:
        """Start from the frame that was found, if there was one."""
        self._picture, self._drag, whole = picture, None, picture.whole
        self._cut = frame.cut if frame else ""
        inset = whole.grown(-whole.width / 5, -whole.height / 5)
        self._box = Box.round_cells(frame).within(whole) if frame else inset
        slot(self._element, "columns").value = str(frame.columns) if frame else ""
        slot(self._element, "rows").value = str(frame.rows) if frame else ""
        slot(self._element, "part").checked = bool(self._cut)
        self._look_at(whole)
        self._navigation.open_dialog(self._element)

    def _closed(self, _event: Js) -> None:
        if not self.shown:  # This event comes late, and the dialog may be open again by then.
            empty(slot(self._element, "canvas"))

    def _zoom(self) -> None:
        whole = self._picture.whole
        self._look_at(self._close_up() if self._view == whole else whole)

    def _close_up(self) -> Box:
        margin = _MARGIN * max(self._box.width, self._box.height, 100)
        return self._box.grown(margin, margin)

    def _look_at(self, view: Box) -> None:
        self._view = view
        self._picture.show(slot(self._element, "canvas"), view, _CANVAS_SIDE)
        slot(self._element, "picture").style.setProperty("--ratio", view.width / view.height)
        fill(self._element, zoom=_("Zoom in") if view == self._picture.whole else _("Zoom out"))
        self._draw_frame()

    def _draw_frame(self) -> None:
        columns, rows = (max(1, side) for side in self._size())
        style = f"{self._box.style_in(self._view)}--columns:{columns};--rows:{rows}"
        slot(self._element, "box").style.cssText = style
        fill(self._element, problem="")

    def _size(self) -> tuple[int, int]:
        """The columns and rows as typed, with 0 for anything that is not a number."""
        texts = (slot(self._element, name).value.strip() for name in ("columns", "rows"))
        columns, rows = (int(text) if text.isdecimal() else 0 for text in texts)
        return columns, rows

    def _point(self, event: Js) -> tuple[float, float]:
        edges, scale = slot(self._element, "picture").getBoundingClientRect(), self._scale()
        x, y = (event.clientX - edges.left) * scale, (event.clientY - edges.top) * scale
        return self._view.left + x, self._view.top + y

    def _scale(self) -> float:
        """How many of the picture's pixels one pixel on screen shows."""
        width = slot(self._element, "picture").getBoundingClientRect().width
        return self._view.width / max(1.0, float(width))

    def _press(self, event: Js) -> None:
        if event.button or self._drag:
            return
        x, y = self._point(event)
        anchor, grip = self._picture.whole.nearest(x, y), (0.0, 0.0)
        if number := event.target.getAttribute("data-corner"):
            corner_x, corner_y = self._box.corner(int(number))
            anchor, grip = self._box.corner(3 - int(number)), (corner_x - x, corner_y - y)
        self._drag = _Drag(event.pointerId, anchor, grip, self._box)
        event.currentTarget.setPointerCapture(event.pointerId)

    def _move(self, event: Js) -> None:
        if (drag := self._drag) and event.pointerId == drag.pointer:
            x, y = self._point(event)
            box = Box.between(drag.anchor, (x + drag.grip[0], y + drag.grip[1]))
            self._box = box.within(self._picture.whole)
            self._draw_frame()

    def _release(self, event: Js) -> None:
        if not (drag := self._drag) or event.pointerId != drag.pointer:
            return
        self._drag = None
        thin = min(self._box.width, self._box.height) < _LEAST_DRAG * self._scale()
        if thin or event.type == "pointercancel":
            self._box = drag.before
        # A finger cannot place a corner exactly while the whole of a screenshot is in view.
        self._look_at(self._view if self._box == drag.before else self._close_up())

    def _key(self, event: Js) -> None:
        if event.key == "Enter" and event.target.tagName == "INPUT":
            event.preventDefault()
            self._submit()
        elif event.key in _ARROWS and (number := event.target.getAttribute("data-corner")):
            event.preventDefault()
            step = _BIG_STEP if event.shiftKey else 1
            (x, y), (across, down) = self._box.corner(int(number)), _ARROWS[event.key]
            moved = self._picture.whole.nearest(x + across * step, y + down * step)
            box = Box.between(self._box.corner(3 - int(number)), moved)
            # A corner may not pass its opposite, or the key would move another one next time.
            if box.corner(int(number)) == moved and box.width and box.height:
                self._box = box
            if self._view.nearest(*moved) == moved:
                self._draw_frame()
            else:
                self._look_at(self._close_up())

    def _submit(self) -> None:
        columns, rows = self._size()
        cut = (self._cut or "trbl") if slot(self._element, "part").checked else ""
        if not (columns and rows):
            fill(self._element, problem=_("Count the columns and the rows, and type them in."))
            slot(self._element, "rows" if columns else "columns").focus()
            return
        try:
            frame = self._box.divided(columns, rows, cut)
        except InputError as error:
            fill(self._element, problem=error)
        else:
            Task(self._close_and_read(self._picture, frame))

    async def _close_and_read(self, picture: Picture, frame: Frame) -> None:
        await self._navigation.close_dialog()
        self._on_frame(picture, frame)
