"""Decodes and scales a screenshot with Pillow, as the browser does for the page."""

import warnings
from io import BytesIO

from PIL import Image as Pillow
from PIL import ImageOps

from game.errors import InputError
from game.features.analyse.picture.image import MAX_PIXELS, Image, working_size

_FORMATS = ("PNG", "JPEG", "WEBP")
_SIXTEEN_BITS = ("I", "I;16")


def decode(data: bytes) -> Image:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow warns of large pictures and odd EXIF.
            return _decoded(data)
    except Pillow.DecompressionBombError as error:
        raise _too_large() from error
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        message = "The picture is damaged, or is not a PNG, JPEG or WebP. Take a new screenshot."
        raise InputError(message) from error


def _decoded(data: bytes) -> Image:
    with Pillow.open(BytesIO(data), formats=_FORMATS) as opened:
        if opened.width * opened.height > MAX_PIXELS:  # Only the header has been read so far.
            raise _too_large()
        picture = ImageOps.exif_transpose(opened)
    if picture.mode in _SIXTEEN_BITS:  # Converting would clip these, not scale them.
        picture = picture.point(lambda grey: grey / 257).convert("L")
    # A transparent pixel may hide any colour, so the picture is laid on white.
    page = Pillow.new("RGBA", picture.size, "white")
    page.alpha_composite(picture.convert("RGBA"))
    page = page.resize(working_size(*page.size), Pillow.Resampling.BILINEAR)
    return Image(page.width, page.height, page.tobytes())


def _too_large() -> InputError:
    limit = MAX_PIXELS // 1_000_000
    return InputError(f"The picture has more than {limit} million pixels. Crop it or shrink it.")
