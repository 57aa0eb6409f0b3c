import re

from game.rules import Grid, Position
from game.solver import probabilities
from tests.conftest import ROOT


def test_the_documented_script_wins(capsys):
    script = re.search(r"```python\n(.*?)```", (ROOT / "docs/scripting.md").read_text(), re.DOTALL)
    exec(script[1], {})
    assert capsys.readouterr().out == "won\n"


def test_probabilities_come_with_whether_they_are_exact():
    assert probabilities(Position(Grid(2, 2), 1)) == ([0.25] * 4, True)
