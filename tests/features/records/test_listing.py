import pytest

from game.features.records.listing import (
    DAILY,
    OTHER,
    Filter,
    fastest_win,
    matching,
    ordered,
    record_book,
)
from game.modes import NO_GUESS
from game.rules import EXPERT, Board
from game.rules.board import LEVELS
from game.stats.statistics import Statistics
from tests.records import result

GAMES = [
    result(id="slow", time_ms=9000, solved_bbbv=90, bbbv=90, board=Board(16, 30, 99)),
    result(id="quick", time_ms=4000),
    result(id="tap", time_ms=0, one_tap=True, board=Board(5, 5, 1)),
    result("lost", 1000, id="near", solved_bbbv=20, board=EXPERT),
    result("abandoned", 500, "2025-10-09", id="day", board=Board(12, 12, 20)),
]


def ids(work):
    try:
        while True:
            next(work)
    except StopIteration as done:
        return " ".join(game.id for game in done.value)


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        (Filter(), "slow quick tap near day"),
        (Filter(level="Expert"), "slow near"),
        (Filter("won", "Expert"), "slow"),
        (Filter(level=DAILY), "day"),
        (Filter(level=OTHER), "tap"),
        (Filter("lost", among={"near", "tap"}), "near"),
        (Filter(among=set()), ""),
    ],
)
def test_filters_combine(wanted, found):
    assert ids(matching(GAMES, wanted)) == found


@pytest.mark.parametrize(
    ("order", "found"),
    [
        ("newest", "day near tap quick slow"),
        ("fastest", "quick slow day near tap"),
        ("rate", "slow quick day near tap"),
        ("furthest", "tap quick slow near day"),
    ],
)
def test_each_order_breaks_ties_by_the_newest(order, found):
    assert ids(ordered(GAMES, order)) == found


def test_the_record_book_leads_with_every_level_and_then_lists_what_was_played():
    statistics = Statistics()
    others = [Board(20, 20, mines) for mines in (1, 2, 3, 4, 4)]
    for board in (*others, EXPERT):
        statistics.add(result(board=board))
    statistics.add(result(mode=NO_GUESS))
    statistics.add(result(board=EXPERT, assisted=True))
    assert list(record_book(statistics, "no-guess").items()) == [
        ("no-guess", list(LEVELS.values())),
        ("classic", [EXPERT, others[3], others[0], others[1]]),
        ("assisted", [EXPERT]),
    ]


def test_a_levels_best_time_is_the_fastest_under_any_rules_but_never_an_assisted_one():
    statistics = Statistics()
    best = result(time_ms=8000, mode=NO_GUESS)
    for game in (result(time_ms=9000), best, result(time_ms=1000, assisted=True)):
        statistics.add(game)
    statistics.add(result("lost", board=EXPERT))
    assert fastest_win(statistics, best.board) == best
    assert fastest_win(statistics, EXPERT) is None
