import pytest

from game.profile.saves import Mode
from game.profile.statistics import Kind, Statistics
from game.rules import BEGINNER, EXPERT, Board
from tests.records import result


def tallies(*results):
    statistics = Statistics()
    for each in results:
        statistics.add(each)
    return statistics.tallies


def test_the_figures_of_one_kind():
    games = [
        ("won", 9000),
        ("won", 3000),
        ("lost", 100),
        ("won", 6000),
        ("abandoned", 50),
        ("won", 10000),
    ]
    tally = tallies(*(result(*game) for game in games))[Kind("classic", BEGINNER)]
    assert (tally.played, tally.won, tally.win_rate) == (6, 4, 4 / 6)
    assert (tally.best_ms, tally.average_ms, tally.worst_ms) == (3000, 7000, 10000)
    assert (tally.streak, tally.best_streak, tally.total_ms) == (1, 2, 28150)


def test_kinds_stay_apart_but_a_transpose_is_the_same_kind():
    found = tallies(
        result(board=EXPERT),
        result(board=Board(16, 30, 99)),
        result(board=EXPERT, mode=Mode.NO_GUESS),
        result(board=EXPERT, mode=Mode.NO_GUESS, assisted=True),
    )
    played = {kind.category: tally.played for kind, tally in found.items() if kind.board == EXPERT}
    assert played == {"classic": 2, "no-guess": 1, "assisted": 1}


@pytest.mark.parametrize(
    "details",
    [
        {"outcome": "lost"},
        {"one_tap": True},
        {"assisted": True},
        {"repeat": True},
        {"fingerprint": "seen"},
    ],
)
def test_only_a_fair_win_sets_a_best_time(details):
    found = tallies(result("lost", fingerprint="seen"), result(time_ms=1, **details))
    assert {tally.best_ms for tally in found.values()} == {None}


def test_the_ten_best_are_kept_in_order():
    found = tallies(*(result(time_ms=1 + (7 * n) % 25) for n in range(25)))
    assert [each.time_ms for each in found[Kind("classic", None)].fastest] == list(range(1, 11))
