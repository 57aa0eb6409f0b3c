import pytest

from game.features.play.goal import Goal, next_goal, time_to_aim_for
from game.features.play.standing import Standing
from game.rules import INTERMEDIATE
from tests.records import result

FIRST = Standing(record=True, rival_ms=None, next_level=None, titles=[])


@pytest.mark.parametrize(
    ("win", "goal"),
    [
        ({"time_ms": 20_000}, Goal.PAR),
        ({"time_ms": 19_990}, Goal.FASTER),
        ({"time_ms": 900}, Goal.NEW_BOARD),
        ({"assisted": True}, Goal.NO_HELP),
        ({"repeat": True}, Goal.NEW_BOARD),
    ],
)
def test_a_win_suggests_one_goal(win, goal):
    won = result(bbbv=10, **win)
    assert next_goal(won, FIRST) is goal
    assert next_goal(won, FIRST._replace(next_level=INTERMEDIATE)) is Goal.NEXT_LEVEL


@pytest.mark.parametrize(("best", "aim"), [(9400, 9000), (25_000, 20_000), (187_000, 180_000)])
def test_the_time_to_aim_for_is_round_and_below_the_best(best, aim):
    assert time_to_aim_for(result(time_ms=best), FIRST) == aim
    slower = FIRST._replace(record=False, rival_ms=best)
    assert time_to_aim_for(result(time_ms=2 * best), slower) == aim
