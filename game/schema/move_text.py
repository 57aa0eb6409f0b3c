"""A game's events as stored text: one word for each, such as `o12:3400` to open cell 12."""

import re
from collections.abc import Generator, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from operator import sub

from game.rules import Action, Board, Move
from game.rules.moves import AutoFlag, Event, MinesMoved
from game.schema.records import LARGEST, DamagedRecordError, NewerRecordError

PAGE = 32
"""How many events go in one record.

A move rewrites only the last page, so saving stays quick however long the game gets.
"""

_ACTIONS = {action.value: action for action in Action}
_MINES_MOVED = "m"
"""This letter is followed by the cells that gain or lose a mine, as gaps between their numbers."""
_AUTO_FLAG = "a"
_LONG = 1024
"""A game with more events than this has its pages cached.

Undo, help and the ending each store the whole game again, which would otherwise be slow.
"""
_WORDS = re.compile(rf"(?:\S++\s*+){{1,{PAGE}}}")


def page_count(events: int) -> int:
    return max(1, -(-events // PAGE))


def page_text(events: Sequence[Event], page: int) -> str:
    own = events[page * PAGE : (page + 1) * PAGE]
    return _cached_text(*own) if len(own) == PAGE and len(events) > _LONG else _text(*own)


def page_texts(events: Sequence[Event]) -> Iterator[str]:
    return (page_text(events, page) for page in range(page_count(len(events))))


def transcribing(events: Sequence[Event]) -> Generator[None, None, None]:
    """Fill the cache of pages in steps, so that a long game can then be stored without a stall."""
    if len(events) > _LONG:
        for _page in page_texts(events):
            yield


def reading_events(text: str, board: Board) -> Generator[None, None, list[Event]]:
    events: list[Event] = []
    for words in _WORDS.finditer(text):
        events += _read_events(words[0], board)
        yield
    return events


def _text(*events: Event) -> str:
    return " ".join(map(_word, events))


_cached_text = lru_cache(maxsize=4096, typed=True)(_text)


def _word(event: Event) -> str:
    if isinstance(event, Move):
        return f"{event.action}{event.cell}:{event.time_ms}"
    if isinstance(event, MinesMoved):
        return _MINES_MOVED + ".".join(map(str, map(sub, event.moved, (0, *event.moved))))
    return _AUTO_FLAG + ".".join(map(str, event.cells))


def _read_events(text: str, board: Board) -> list[Event]:
    events: list[Event] = []
    for word in text.split():
        letter = word[0]
        if letter not in _ACTIONS and letter not in (_MINES_MOVED, _AUTO_FLAG):
            unknown_kind = letter.isascii() and letter.islower() and word[1:2].isdigit()
            raise NewerRecordError(letter) if unknown_kind else DamagedRecordError("moves")
        try:
            events.append(_read_event(letter, word[1:], board))
        except ValueError:
            raise DamagedRecordError("moves") from None
    return events


def _read_event(letter: str, rest: str, board: Board) -> Event:
    if letter == _MINES_MOVED:
        return MinesMoved(tuple(accumulate(map(int, rest.split(".")))))
    if letter == _AUTO_FLAG:
        cells = tuple(map(int, rest.split(".")))
        if min(cells) < 0 or max(cells) >= board.size:
            raise ValueError(rest)
        return AutoFlag(cells)
    cell, time_ms = map(int, rest.split(":"))
    if not (0 <= cell < board.size and 0 <= time_ms <= LARGEST):
        raise ValueError(rest)
    return Move(_ACTIONS[letter], cell, time_ms)
