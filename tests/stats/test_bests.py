import pytest

from game.features.figures.session_totals import totals_since
from game.features.play.standing import standing
from game.modes import NO_GUESS
from game.rules import BEGINNER, EXPERT, INTERMEDIATE, Board
from game.stats.bests import TITLES, Measure, Title
from game.stats.eligibility import missed_floor
from game.stats.statistics import Statistics
from game.steps import finish
from tests.records import result

TIME, RATE, EFFICIENCY = Measure


def counted(*results):
    statistics = Statistics()
    for each in results:
        statistics.add(each)
    return statistics


def win(time_ms, bbbv=20, **details):
    return result(time_ms=time_ms, bbbv=bbbv, solved_bbbv=bbbv, **details)


def titles(*results):
    return standing(results[-1], counted(*results)).titles


def test_each_measure_has_its_own_record_and_a_tie_sets_none():
    first = win(10_000, flagged=True)
    assert titles(first) == TITLES[:3]
    assert titles(first, win(9000, 10, flagged=True)) == [Title(TIME)]
    assert titles(first, win(11_000, 30, clicks=50)) == [Title(RATE)]
    assert titles(first, win(11_000, clicks=29)) == [Title(EFFICIENCY)]
    assert titles(first, win(10_000)) == titles(first, win(1, assisted=True)) == []


def test_no_flag_games_contend_twice_and_an_old_result_is_not_presumed_to_be_one():
    old = win(5000)
    assert titles(win(9000, flagged=False)) == TITLES
    assert titles(old, win(9000, flagged=False)) == TITLES[3:]


@pytest.mark.parametrize(
    ("board", "floor"),
    [(BEGINNER, 2), (INTERMEDIATE, 30), (EXPERT, 100), (Board(16, 30, 99), 100)],
)
def test_a_new_classic_record_needs_the_floor_and_an_old_one_stays(board, floor):
    under = win(5000, floor - 1, board=board)
    tally = counted(under).tally_for(under)
    assert (missed_floor(under), tally.won, tally.best_ms, titles(under)) == (floor, 1, None, [])
    for spared in (
        win(5000, floor, board=board),
        under._replace(exempt=True),
        under._replace(mode=NO_GUESS),
        under._replace(board=board._replace(mines=11)),
    ):
        assert counted(spared).tally_for(spared).best_ms == 5000


def test_a_win_has_a_place_by_each_measure():
    wins = [win(1000 + ms, clicks=20 + ms % 2) for ms in range(1200)]
    statistics = counted(*wins)
    assert finish(statistics.places(wins[701])) == {TIME: 702, RATE: 702, EFFICIENCY: 601}
    assert finish(statistics.places(win(5))) == {}


def test_the_totals_count_the_games_that_ended_since_the_page_opened():
    games = win(1000), win(2000, assisted=True), result("lost", 500)
    assert totals_since(counted(*games), games[1].ended_at) == (2, 1, 2500, 25, 60)
