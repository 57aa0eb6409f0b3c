"""Packs the statistics into plain values that can be stored and added to later.

There are no floats among them, because JavaScript might hand those back in another form.
"""

from array import array
from binascii import a2b_base64, b2a_base64
from collections import Counter
from collections.abc import Generator
from itertools import chain

from game.rules import Board
from game.schema.records import Record
from game.schema.results import Outcome, read_result, result_record
from game.stats.bests import TITLES, Wins
from game.stats.statistics import Kind, LayoutsSeen, Statistics, Tally

EDITION = 4
"""Raise this when the packing or the way of counting changes, so that summaries are rebuilt."""

_TOTALS = ("streak", "best_streak", "former_best_streak", "total_ms", "total_moves", "timed_bbbv")


def pack(statistics: Statistics) -> Generator[None, None, Record]:
    """Pack statistics that hold at least one result."""
    tallies, dailies, last = [], [], statistics.last_rated
    for kind, tally in statistics.tallies.items():
        tallies.append([kind.category, list(kind.board or ()), (yield from _pack_tally(tally))])
    for result in chain.from_iterable(statistics.dailies.values()):
        dailies.append(result_record(result))
        yield
    return {
        "until": statistics.results[-1].ended_at,
        "games": statistics.games,
        "tallies": tallies,
        "dailies": dailies,
        "last_rated": result_record(last) if last else None,
        "layouts": (yield from statistics.layouts.packed()),
    }


def unpack(packed: Record) -> Generator[None, None, Statistics]:
    statistics = Statistics()
    statistics.summed_until, statistics.games = packed["until"], packed["games"]
    statistics.last_rated = packed["last_rated"] and read_result(packed["last_rated"])
    statistics.layouts = LayoutsSeen(packed["layouts"])
    for category, board, tally in packed["tallies"]:
        statistics.tallies[Kind(category, Board(*board) if board else None)] = _unpack_tally(tally)
        yield
    for result in map(read_result, packed["dailies"]):
        statistics.dailies.setdefault(result.mode.date, []).append(result)
        yield
    return statistics


def _pack_tally(tally: Tally) -> Generator[None, None, Record]:
    columns = []
    for column in tally.timed:
        columns.append(_pack_numbers(column))
        yield
    holders = tally.bests.holders
    return {
        # These are text because they may be too large for JavaScript's numbers.
        "totals": [str(getattr(tally, name)) for name in _TOTALS],
        "outcomes": {outcome.value: games for outcome, games in tally.outcomes.items()},
        "days": " ".join(tally.days),
        "games": _pack_numbers(list(tally.days.values())),
        "timed": columns,
        "fastest": list(map(result_record, tally.fastest)),
        "holders": [[TITLES.index(title), result_record(win)] for title, win in holders.items()],
    }


def _unpack_tally(packed: Record) -> Tally:
    tally = Tally()
    for name, total in zip(_TOTALS, packed["totals"], strict=True):
        setattr(tally, name, int(total))
    tally.outcomes = Counter({Outcome(name): games for name, games in packed["outcomes"].items()})
    days = zip(packed["days"].split(), _unpack_numbers(packed["games"]), strict=True)
    tally.days = Counter(dict(days))
    tally.timed = Wins(*map(_unpack_numbers, packed["timed"]))
    tally.fastest = list(map(read_result, packed["fastest"]))
    for title, win in packed["holders"]:
        tally.bests.award(TITLES[title], read_result(win))
    return tally


def _pack_numbers(numbers: list[int]) -> str:
    """The type code of the narrowest array that holds the numbers, then its bytes in base 64."""
    bits = max(numbers, default=0).bit_length()
    code = next(code for code in "BHIQ" if bits <= 8 * array(code).itemsize)
    return code + b2a_base64(array(code, numbers), newline=False).decode()


def _unpack_numbers(text: str) -> list[int]:
    return array(text[0], a2b_base64(text[1:])).tolist()
