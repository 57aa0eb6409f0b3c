import pytest

from game.modes import NO_GUESS
from game.rules import BEGINNER, EXPERT, Board
from game.schema.records import DamagedRecordError, NewerRecordError
from game.schema.results import read_field_by_field, read_result, result_record
from game.stats.statistics import Kind, Statistics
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
        result(board=EXPERT, mode=NO_GUESS),
        result(board=EXPERT, mode=NO_GUESS, assisted=True),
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


def test_the_speed_figures_are_averages_of_the_timed_wins():
    tally = tallies(
        result(time_ms=10_000, bbbv=20, solved_bbbv=20, clicks=40, moves=10),
        result(time_ms=5_000, bbbv=30, solved_bbbv=30, clicks=20, moves=20),
        result("lost", 1, moves=30),
        result(time_ms=1, one_tap=True, moves=40),
    )[Kind("classic", BEGINNER)]
    assert tally.speed() == (25, 4, 30, 1)
    assert tally.average_moves == 25


def test_a_win_in_no_time_has_no_rate():
    tally = tallies(result(time_ms=0, clicks=0))[Kind("classic", None)]
    assert (tally.times(), tally.rates()) == ([0], [])
    assert tally.speed() == (20, None, 0, None)


def reading(read, record):
    try:
        return repr(read(record))
    except (DamagedRecordError, NewerRecordError) as error:
        return repr(error)


def test_the_quick_reading_of_a_result_agrees_with_the_careful_one():
    original = result(daily="2025-10-09", name="Mine")
    good = result_record(original)
    assert repr(read_result(good)) == repr(original)
    odd = [None, True, 0, 1, 2, -1, 1.0, 2**52, 2**53, "", "a/b", "lost", "tough", "2025-02-30", {}]
    odd += ["20251009", [], [9, 9], [9.0, 9, 10], [9, 9, True], [9, 9, 81], [[], 9, 1], [9, 9, 1]]
    records = [good | {name: value} for name in good for value in odd]
    records += [{name: good[name] for name in good if name != missing} for missing in good]
    for record in records + odd:
        assert reading(read_result, record) == reading(read_field_by_field, record), record
