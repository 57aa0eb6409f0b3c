"""Takes a picture, has it read, and asks the player about whatever the reader is unsure of."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import NamedTuple

from game.browser.dom import on_actions
from game.browser.interop import Js
from game.errors import InputError
from game.features.analyse.picture.finder import Frame
from game.features.analyse.picture.reader import Reading, read_picture
from game.features.analyse.picture_flow.canvas import Picture, decode
from game.features.analyse.picture_flow.corrections import Corrections
from game.features.analyse.picture_flow.frame_dialog import FrameDialog
from game.features.analyse.picture_flow.overlay import Overlay
from game.features.analyse.picture_flow.panel import Panel
from game.features.analyse.picture_flow.snapping import snapped
from game.rules.partial import PartialPosition
from game.runtime.slices import in_slices
from game.runtime.tasks import Task, begun
from game.steps import Steps
from game.text import _, located
from game.ui.kit.notices import Offer
from game.ui.shell.page import Page

OnReading = Callable[[PartialPosition, Mapping[int, Collection[int]], bool], object]
"""Takes a position, its doubts, and whether it is a new reading and not a corrected one."""


class _Shown(NamedTuple):
    """The picture that the position on the board came from."""

    picture: Picture
    frame: Frame
    corrections: Corrections


class PictureFlow:
    def __init__(
        self,
        element: Js,
        on_reading: OnReading,
        on_select: Callable[[int | None], object],
        *,
        page: Page,
    ) -> None:
        """`on_select` is given the cell that the player is being asked about."""
        self._page, self._on_reading, self._on_select = page, on_reading, on_select
        self._panel, self._overlay = Panel(element), Overlay(self._hide_overlay)
        self._dialog = FrameDialog(page.navigation, self._read_in_frame)
        self._shown: _Shown | None = None
        self._candidate: Picture | None = None
        """A newer picture, which is being read or has shown no board."""
        self._attempt = 0
        """Counts up whenever a reading is no longer wanted. That reading then stops by itself."""
        self._asked: int | None = None
        self._first_edit: tuple[int, int] | None = None
        """The cell and value of an edit that may have been a correction, and not a move."""
        on_actions(
            element,
            {
                "picture-cancel": lambda _button: self._cancel(),
                "picture-answer": lambda button: self._answer(int(button.value)),
                "picture-widen": lambda _button: self._widen(),
                "picture-narrow": lambda _button: self._amend(Corrections.narrow),
                "picture-compare": lambda _button: self._toggle_overlay(),
                "picture-frame": lambda _button: self._fix_grid(),
            },
        )

    async def open(self, file: Js) -> None:
        """Read a picture. If that fails, the player is told why and nothing else changes."""
        self._cancel()
        # This runs apart, so that it still frees its picture if the caller's task is cancelled.
        await begun(partial(self._decode_and_read, file))

    def correct(self, cell: int, value: int) -> bool:
        """Take an edit on the board. Returns False if the caller should make it as usual."""
        if not self._shown:
            return False
        corrections = self._shown.corrections
        fresh = not corrections.played_on
        if corrections.edit(cell, value):
            self._corrected()
            return True
        self._first_edit = (cell, value) if fresh and corrections.played_on else None
        self._hide_overlay()
        self._show_change()
        return False

    def follow(self, cells: bytes, doubts: Collection[int]) -> None:
        """Keep up with the board after its Undo."""
        if self._shown:
            self._shown.corrections.follow(cells, doubts)
            self._first_edit = None
            self._hide_overlay()
            self._ask_next()

    def select(self, cell: int) -> None:
        """Point at this cell in the picture, and ask about it if it is in doubt."""
        if shown := self._shown:
            if cell in shown.corrections.doubts:
                self._ask(cell)
            self._panel.point_at(shown.frame, cell)

    def reword(self) -> None:
        self._ask(self._asked)
        self._show_change()

    def leave(self) -> None:
        """The player has left the analysis board, and may come back to this position."""
        self._cancel()

    def close(self) -> None:
        """Forget the picture, because the position no longer comes from it."""
        if self._shown:
            self._shown.picture.free()
        self._shown = self._asked = None
        self._panel.clear()
        self._cancel()

    # Reading

    async def _decode_and_read(self, file: Js) -> None:
        attempt = self._begin()
        try:
            picture = await decode(file)
        except InputError as error:
            if attempt == self._attempt:
                self._fail(error)
            return
        if attempt != self._attempt:
            picture.free()
            return
        self._candidate = picture
        await self._read(picture, None, attempt)

    def _read_in_frame(self, picture: Picture, frame: Frame) -> None:
        Task(self._read(picture, frame, self._begin()))

    def _begin(self) -> int:
        self._attempt += 1
        self._page.notices.clear()
        self._hide_overlay()
        self._panel.show(reading=True, result=False)
        self._page.notices.narrate(_("Reading your picture…"))
        return self._attempt

    async def _read(self, picture: Picture, frame: Frame | None, attempt: int) -> None:
        work = self._while_wanted(_reading(picture, frame), attempt)
        try:
            reading = await in_slices(work, self._page.clock, self._panel.show_progress)
        except InputError as error:
            self._fail(error, Offer(_("Frame the board"), partial(self._frame, picture, frame)))
        else:
            await self._page.clock.pause()  # Drawing the board is a task of its own.
            if reading and attempt == self._attempt:
                self._accept(picture, reading)

    def _while_wanted(self, work: Steps[Reading], attempt: int) -> Steps[Reading | None]:
        try:
            while attempt == self._attempt:
                yield next(work)
        except StopIteration as finished:
            reading: Reading = finished.value
            return reading
        work.close()
        return None

    def _accept(self, picture: Picture, reading: Reading) -> None:
        if picture is self._candidate:
            self._candidate = None
        if self._shown and self._shown.picture is not picture:
            self._shown.picture.free()
        self._shown = _Shown(picture, reading.frame, corrections := Corrections(reading))
        self._first_edit = None
        self._cancel()
        self._panel.show_picture(picture, reading)
        self._on_reading(corrections.position, dict(corrections.doubts), True)  # noqa: FBT003
        self._ask_next(_("Your picture has been read."))

    def _fail(self, error: InputError, offer: Offer | None = None) -> None:
        self._panel.show(reading=False, result=self._shown is not None)
        self._page.notices.alert(str(error), offer=offer)

    def _cancel(self) -> None:
        self._attempt += 1
        if self._candidate:
            self._candidate.free()
            self._candidate = None
            self._page.notices.clear()  # Its alert may be offering to frame it.
        if self._dialog.shown:
            Task(self._page.navigation.close_dialog())
        self._hide_overlay()
        self._panel.show(reading=False, result=self._shown is not None)

    # The frame

    def _fix_grid(self) -> None:
        if self._shown:
            self._frame(self._shown.picture, self._shown.frame)

    def _frame(self, picture: Picture, frame: Frame | None) -> None:
        if picture in (self._candidate, self._shown and self._shown.picture):
            self._dialog.open(picture, frame)

    # Questions and corrections

    def _ask_next(self, news: str = "") -> None:
        if not self._shown:
            return
        had_focus = self._panel.has_focus
        self._ask(next(iter(self._shown.corrections.questions), None))
        self._show_change()
        self._panel.point_at(self._shown.frame, self._asked)
        self._on_select(self._asked)
        if had_focus:
            self._panel.focus()
        if words := f"{news} {self._panel.words('finished', 'changed', 'where')}".strip():
            self._page.notices.narrate(words)

    def _ask(self, cell: int | None) -> None:
        self._asked = cell
        if cell is None or not self._shown:
            self._panel.ask_nothing()
            return
        picture, frame, corrections = self._shown
        place = self._page.stage.view.cells.shape.place
        where = located(_("The cell in row {row}, column {column} was hard to read."), cell, place)
        self._panel.show_cell(picture, frame, cell)
        self._panel.ask(where, corrections.choices(cell), left=len(corrections.questions))

    def _answer(self, value: int) -> None:
        if (cell := self._asked) is not None:
            self._amend(lambda corrections: corrections.correct(cell, value))

    def _widen(self) -> None:
        if edit := self._first_edit:
            self._amend(lambda corrections: corrections.correct(*edit))

    def _amend(self, change: Callable[[Corrections], object]) -> None:
        if self._shown:
            change(self._shown.corrections)
            self._corrected()

    def _corrected(self) -> None:
        if self._shown:
            corrections, self._first_edit = self._shown.corrections, None
            self._hide_overlay()
            self._on_reading(corrections.position, dict(corrections.doubts), False)  # noqa: FBT003
            self._ask_next()

    def _show_change(self) -> None:
        if self._shown:
            corrections, edit = self._shown.corrections, self._first_edit
            alike = len(corrections.alike(edit[0])) - 1 if edit else 0
            # There is room for one thing at a time, and a question comes first.
            quiet = self._asked is not None
            self._panel.show_change(
                None if quiet else corrections.last, alike=0 if quiet else alike
            )

    # Comparing

    def _toggle_overlay(self) -> None:
        if self._overlay.shown:
            self._hide_overlay()
        elif self._shown:
            self._overlay.show(self._shown.picture, self._shown.frame)
            self._panel.show_comparing(on=True)

    def _hide_overlay(self) -> None:
        self._overlay.hide()
        self._panel.show_comparing(on=False)


def _reading(picture: Picture, frame: Frame | None) -> Steps[Reading]:
    image = yield from picture.pixels()
    if frame:
        frame = yield from snapped(image, frame)
    return (yield from read_picture(image, frame))
