"""A puzzle or a drill is scored once, by the first thing that the player does."""

import pytest

from game.features.learn.course.lesson import Goal
from tests.features.learn.classroom import Room, exercise

_ONE_TWO_ONE = "*#* 121 000"
_ACTIONS = {
    "right": lambda room: room.press(1),
    "wrong": lambda room: room.press(0),
    "flag": lambda room: room.mark(0),
    "hint": lambda room: room.hint(),
    "solution": lambda room: room.round.solution.act(),
}


@pytest.mark.parametrize(
    ("actions", "score", "answers"),
    [
        ("flag", [], []),
        ("flag right", [True], [True]),
        ("wrong wrong right", [False], [False, False, True]),
        ("hint right", [False], [True]),
        ("solution", [False], []),
        ("wrong hint solution", [False], [False]),
    ],
)
def test_only_the_first_dig_hint_or_solution_is_scored(actions, score, answers):
    room, scored, answered = Room(Goal.OPEN, _ONE_TWO_ONE), [], []
    room.round = exercise.ScoredExercise(
        room, room.given, None, on_scored=scored.append, on_answer=answered.append, onward=None
    )
    for action in actions.split():
        _ACTIONS[action](room)
    assert (scored, [answer.right for answer in answered]) == (score, answers)
