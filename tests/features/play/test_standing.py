from game.features.play.standing import standing
from game.rules import BEGINNER, EXPERT, INTERMEDIATE
from game.stats.statistics import Statistics
from tests.records import result


def last_of(*results):
    statistics = Statistics()
    for each in results:
        statistics.add(each)
    return standing(results[-1], statistics)


def test_a_win_is_held_against_the_best_of_the_others():
    assert last_of(result(time_ms=9000))[:2] == (True, None)
    assert last_of(result(time_ms=9000), result(time_ms=7000))[:2] == (True, 9000)
    assert last_of(*(result(time_ms=ms) for ms in (9000, 7000, 8000)))[:2] == (False, 7000)
    assert not last_of(result(time_ms=9000), result(time_ms=10, assisted=True)).record


def test_only_a_first_win_leads_to_a_level_not_yet_won():
    def onward(*boards):
        return last_of(*(result(board=board) for board in boards)).next_level

    assert onward(BEGINNER) == INTERMEDIATE
    assert onward(BEGINNER, INTERMEDIATE) == EXPERT
    assert onward(BEGINNER, BEGINNER) is onward(EXPERT) is onward(INTERMEDIATE, BEGINNER) is None
