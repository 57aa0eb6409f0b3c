"""Finds the board in a message: one of our links, or a game ID of Tatham's Mines."""

import re
from collections.abc import Iterator
from itertools import chain
from urllib.parse import unquote

from game.errors import InputError
from game.formats.link import Link, read_query
from game.formats.tatham import find_game_ids
from game.text import _

_LINK = re.compile(r"#/play/?\?((?:&amp;|[\w=&,.%+-])*+)", re.IGNORECASE | re.ASCII)


def find_board(text: str) -> Link | None:
    # Mail filters and browsers may hand on an address with its punctuation escaped.
    return _only_board(text) or (_only_board(unquote(text)) if "%" in text else None)


def _only_board(text: str) -> Link | None:
    boards = chain(_links(text), find_game_ids(text))
    first = next(boards, None)
    if any(board != first for board in boards):
        raise InputError(_("The text holds more than one board. Give one at a time."))
    return first


def _links(text: str) -> Iterator[Link]:
    for found in _LINK.finditer(text):
        query = found[1].replace("&amp;", "&").rstrip(".,")
        try:
            yield read_query(query)
        except InputError:
            # A final dash or underscore can be part of a layout, or else of the sentence.
            yield read_query(query.rstrip(".,-_"))
