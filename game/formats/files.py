"""Opens whatever a player picks, drops or pastes. Each reader loads when it is first needed."""

import re
from collections.abc import Generator

from game.decoding import decode_text
from game.errors import InputError, file_too_large
from game.formats.checks import LONGEST_TEXT
from game.formats.grid_text import find_grid, is_a_row, without_markdown
from game.formats.link import Link
from game.formats.mine import (
    MineFile,
    find_position,
    has_a_header,
    read_position,
    starts_a_position,
)
from game.formats.recording import Recording
from game.rules.partial import PartialPosition
from game.steps import finish
from game.text import _

# ruff: noqa: PLC0415

Opened = Link | MineFile | PartialPosition | Recording
"""Only the analysis board can show a `PartialPosition`."""

_MEGABYTE = 2**20
LARGEST_FILE = 32 * _MEGABYTE

_EXTENSIONS = ".mbf, .abf, .mine, .evf, .avf, .rmv, .rawvf, .txt"
_UNREAD = ("mvf", "mgb", "evfs")
"""Other Minesweeper programs' files, which are refused by name."""
_NOT_TEXT = re.compile(r"(?:[^\0-\x08]*+[\0-\x08]++){5}")
"""Matches control bytes in five places. Real text may have a stray one, or zeros as padding."""
_RAWVF_LINES = [
    re.compile(rf"^[^\S\n]*+{start}", re.IGNORECASE | re.MULTILINE)
    for start in (r"board[^\S\n]*+:[^\S\n]*+$", r"(?:width|height)[^\S\n]*+:")
]
# Web pages and messengers slip these into long words, or put them round a link.
_INVISIBLE = dict.fromkeys([0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF])


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise file_too_large(LARGEST_FILE // _MEGABYTE)


def read_file(name: str, data: bytes) -> Opened:
    return finish(reading_file(name, data))


def read_pasted(text: str) -> Opened:
    return finish(reading_pasted(text))


def read_any_size(name: str, data: bytes) -> Opened:
    """As `read_file`, but also boards that cannot be played here, such as a single cell."""
    return finish(_reading_any_size(name, data))


def reading_file(name: str, data: bytes) -> Generator[None, None, Opened]:
    return _playable((yield from _reading_any_size(name, data)))


def reading_pasted(text: str) -> Generator[None, None, Opened]:
    check_size(len(text))
    opened = yield from _by_content(text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff"))
    if opened is None:
        raise InputError(
            _("There’s no board in that text. Paste a whole link, a Mines game ID or a position.")
        )
    return _playable(opened)


def _reading_any_size(name: str, data: bytes) -> Generator[None, None, Opened]:
    check_size(len(data))
    if not data:
        raise InputError(_("The file is empty. Choose another one."))
    extension = name.rpartition(".")[2].strip().lower()
    if extension in _UNREAD:
        message = _(
            "{format} files cannot be opened here. Choose one of these kinds: {extensions}."
        )
        raise InputError(message.format(format=extension.upper(), extensions=_EXTENSIONS))
    try:
        opened = yield from _by_extension(extension, data)
        opened = opened or (yield from _by_content(decode_text(data)))
    except ModuleNotFoundError as error:  # charset-normalizer is downloaded after the start.
        raise InputError(_("The game is still downloading. Open the file again soon.")) from error
    if opened is not None:
        return opened
    if extension == "json":
        raise InputError(
            _("This is not a board or a replay. If it’s a backup, import it in Settings.")
        )
    message = _(
        "This is not a board, replay or backup that the game can read. "
        "Choose one of these kinds: {extensions}."
    )
    raise InputError(message.format(extensions=_EXTENSIONS))


def _playable(opened: Opened) -> Opened:
    if isinstance(opened, Link | Recording) and opened.layout:
        opened.layout.board.checked()
    return opened


def _by_extension(extension: str, data: bytes) -> Generator[None, None, Opened | None]:
    """The binary formats mostly have no signature, so the name has to be trusted."""
    opened: Opened | None = None
    if extension in ("mbf", "abf"):
        from game.formats.mbf import read_mbf

        layout = read_mbf(data)
        opened = Link(layout.board, layout, no_guess=False, foreign=True)
    elif extension == "evf":
        from game.formats.evf import reading_evf

        opened = yield from reading_evf(data)
    elif extension == "avf":
        from game.formats.avf import reading_avf

        opened = yield from reading_avf(data)
    elif extension == "rmv":
        from game.formats.rmv import reading_rmv

        opened = yield from reading_rmv(data)
    elif extension == "rawvf":
        opened = yield from _reading_rawvf(decode_text(data))
    elif extension == "mine":
        text = decode_text(data)
        if starts_a_position(text) or not _NOT_TEXT.match(text[:LONGEST_TEXT]):
            opened = _bare_grid(text[:LONGEST_TEXT]) or read_position(text)
    return opened


def _by_content(text: str) -> Generator[None, None, Opened | None]:
    opening = text[:LONGEST_TEXT]
    if all(line.search(opening) for line in _RAWVF_LINES):
        return (yield from _reading_rawvf(text))
    if _NOT_TEXT.match(opening):  # A photo's bytes are likely to look like a game ID somewhere.
        return None
    opening = opening.translate(_INVISIBLE)
    # A longer text might hide a second board that we never reach. JSON is a backup, not a message.
    is_message = len(text) <= LONGEST_TEXT and not text.lstrip().startswith('{"')
    from game.formats.pasted import find_board, find_linked_position
    from game.formats.tatham_save import reading_save

    if is_message:
        try:
            found = (yield from reading_save(opening)) or find_board(opening)
        except InputError:
            # A row such as `1x2#1` looks like a faulty game ID.
            if not all(map(is_a_row, without_markdown(opening).split("\n"))):
                raise
            if not (grid := _bare_grid(opening)):
                raise
            return grid
        if opened := found or find_linked_position(opening) or _bare_grid(opening):
            return opened
    if starts_a_position(opening):
        return read_position(without_markdown(opening))
    return find_position(opening) if is_message else None


def _bare_grid(text: str) -> PartialPosition | None:
    return None if has_a_header(text) else find_grid(text)


def _reading_rawvf(text: str) -> Generator[None, None, Recording]:
    from game.formats.rawvf import reading_rawvf

    yield  # Let the page paint, because decoding a long file took a while.
    return (yield from reading_rawvf(text))
