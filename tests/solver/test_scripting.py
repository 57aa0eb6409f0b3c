import re
from random import Random

import pytest

from game.rules import BEGINNER, EXPERT, Grid, Position
from game.solver import deal, probabilities
from tests.conftest import ROOT
from tests.solver.dealing.grader import Grader


def test_the_documented_script_wins(capsys):
    script = re.search(r"```python\n(.*?)```", (ROOT / "docs/scripting.md").read_text(), re.DOTALL)
    exec(script[1], {})
    assert capsys.readouterr().out == "won\n"


def test_probabilities_come_with_whether_they_are_exact():
    assert probabilities(Position(Grid(2, 2), 1)) == ([0.25] * 4, True)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "evil"])
def test_a_deal_has_the_grade_asked_for(grade):
    assert Grader(30, 16, deal(EXPERT, 0, Random(1), grade=grade).mines, 0).grade() == grade


@pytest.mark.parametrize("grade", ["tough", ""])
def test_an_unknown_grade_is_refused_with_the_choices(grade):
    with pytest.raises(ValueError, match="easy, medium, hard, evil"):
        deal(BEGINNER, 0, grade=grade)
