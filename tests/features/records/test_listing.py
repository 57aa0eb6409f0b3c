from game.features.records.listing import fastest_win, record_book
from game.modes import NO_GUESS
from game.rules import EXPERT, Board
from game.rules.board import LEVELS
from game.stats.statistics import Statistics
from tests.records import result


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
