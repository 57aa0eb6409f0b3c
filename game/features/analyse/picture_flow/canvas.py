"""A picture that the browser has decoded, and scaled to the size at which it is read.

It lives in a canvas, since the page's security policy lets no `<img>` show a file.
"""

from js import document, window
from pyodide.ffi import JsException

from game.browser.files import read_bytes
from game.browser.interop import Js, plain, settled
from game.errors import InputError
from game.features.analyse.picture.image import MAX_PIXELS, Image, working_size
from game.features.analyse.picture_flow.header import HEADER_BYTES, stated_pixels
from game.features.analyse.picture_flow.selection import Box
from game.steps import Steps
from game.text import _

_BAND_PIXELS = 500_000
"""This many pixels can be copied into Python within one slice."""


class Picture:
    def __init__(self, bitmap: Js) -> None:
        self._width, self._height = working_size(bitmap.width, bitmap.height)
        self.whole = Box(0, 0, self._width, self._height)
        self._canvas = document.createElement("canvas")
        self._canvas.width, self._canvas.height = self._width, self._height
        self._context = self._canvas.getContext("2d", plain({"willReadFrequently": True}))
        self._context.imageSmoothingQuality = "high"
        self._context.drawImage(bitmap, 0, 0, self._width, self._height)

    def pixels(self) -> Steps[Image]:
        width, height, bands = self._width, self._height, []
        rows = max(1, _BAND_PIXELS // width)
        for top in range(0, height, rows):
            band = self._context.getImageData(0, top, width, min(rows, height - top))
            bands.append(band.data.to_bytes())
            yield 0.0
        return Image(width, height, b"".join(bands))

    def show(self, canvas: Js, part: Box, longest: int) -> None:
        """Fill a canvas with part of the picture, at `longest` pixels along its longer side."""
        scale = longest / max(part.width, part.height)
        width, height = max(1, round(part.width * scale)), max(1, round(part.height * scale))
        canvas.width, canvas.height = width, height
        context = canvas.getContext("2d")
        context.imageSmoothingQuality = "high"
        # Safari draws nothing if the source runs past the picture, so the whole of it is moved.
        context.scale(width / part.width, height / part.height)
        context.drawImage(self._canvas, -part.left, -part.top)

    def copy(self, context: Js, part: Box, to: Box) -> None:
        part = part.within(self.whole)
        source = part.left, part.top, part.width, part.height
        context.drawImage(self._canvas, *source, to.left, to.top, to.width, to.height)

    def free(self) -> None:
        empty(self._canvas)


def empty(canvas: Js) -> None:
    """Give a canvas's memory back now. Safari limits it, and is slow to collect it."""
    canvas.width = canvas.height = 0


async def decode(file: Js) -> Picture:
    """Raises `InputError` if the file is damaged or too large."""
    _check_pixels(stated_pixels(await read_bytes(file.slice(0, HEADER_BYTES))))
    try:
        bitmap = await settled(window.createImageBitmap(file))
    except JsException:
        raise InputError(
            _("This picture couldn’t be opened. Take a new screenshot, and try that one.")
        ) from None
    try:
        _check_pixels(bitmap.width * bitmap.height)
        return Picture(bitmap)
    finally:
        bitmap.close()


def _check_pixels(pixels: int) -> None:
    if pixels > MAX_PIXELS:
        message = _("This picture has over {limit} million pixels. Crop it, and try again.")
        raise InputError(message.format(limit=MAX_PIXELS // 1_000_000))
