"""Finds the board in a message: one of our links, or a game ID of Tatham's Mines."""

import re
from collections.abc import Iterator
from itertools import islice
from urllib.parse import unquote

from game.errors import InputError
from game.formats.link import Link, read_query
from game.formats.tatham import find_game_ids
from game.text import _

_MOST_MENTIONS = 20
_LINK = re.compile(r"#/play/?\?((?:&amp;|[\w=&,.%+-])*+)", re.IGNORECASE | re.ASCII)


def find_board(text: str) -> Link | None:
    # Mail filters and browsers may hand on an address with its punctuation escaped.
    return _only_board(text) or (_only_board(unquote(text)) if "%" in text else None)


def _only_board(text: str) -> Link | None:
    boards = list(islice(_links(text), _MOST_MENTIONS))
    try:
        boards += islice(find_game_ids(text), _MOST_MENTIONS)
    except InputError:
        if not boards:  # Beside a good link, something like `30x16:99` is only a remark.
            raise
    if len(set(boards)) > 1 or len(boards) >= _MOST_MENTIONS:
        raise InputError(_("The text holds more than one board. Give one at a time."))
    return boards[0] if boards else None


def _links(text: str) -> Iterator[Link]:
    for found in _LINK.finditer(text):
        query = found[1].replace("&amp;", "&").rstrip(".,")
        try:
            yield read_query(query)
        except InputError:
            # A final dash or underscore can be part of a layout, or else of the sentence.
            yield read_query(query.rstrip(".,-_"))
