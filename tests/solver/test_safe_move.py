"""The answer to "Is there a safe move?", checked against every way to place the mines."""

from game.solver import probability
from game.solver.hints import has_safe_move
from game.steps import finish
from tests.solver.brute_force import position_of, small_truths


def cases():
    truths = [*small_truths(1, 60), *small_truths(2, 40, stuck=True)]
    return [(each.position, any(not each.chance(at) for at in each.covered)) for each in truths]


def test_the_answer_is_right():
    answers = [(finish(has_safe_move(position)), safe) for position, safe in cases()]
    assert set(answers) == {(True, True), (False, False)}


def test_flags_are_not_trusted():
    assert finish(has_safe_move(position_of("2x2x1 11 FH"))) is False
    assert finish(has_safe_move(position_of("3x2x2 121 HFH"))) is True


def test_past_the_work_cap_it_never_says_what_it_has_not_proved(monkeypatch):
    monkeypatch.setattr(probability, "WORK_CAP", 0)
    monkeypatch.setattr(probability, "_SMALL_PART", 0)
    answers = {(finish(has_safe_move(position)), safe) for position, safe in cases()}
    assert answers.isdisjoint({(False, True), (True, False)})
    assert (None, False) in answers
