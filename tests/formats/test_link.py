import pytest

from game.errors import InputError
from game.formats.board_text import read_board
from game.formats.link import Link, query_value, query_values, read_query, write_query
from game.modes import MODES, NO_GUESS, TOUGH
from game.rules import EXPERT, Board
from tests.boards import drawn


@pytest.mark.parametrize(
    ("mines", "count"),
    [("99", 99), (" 9 ", 9), ("１２", 12), ("7%", 7), ("12,5 %", 13), ("0.1%", 1), ("20％", 20)],
)
def test_mines_are_a_number_or_a_percentage_rounded_up(mines, count):
    assert read_board("10", "10", mines) == Board(10, 10, count)


@pytest.mark.parametrize("mines", ["100", "0", "-1", "", "1e9", "1.5", "%", "100%", "9" * 9000])
def test_other_mine_counts_get_the_limits(mines):
    with pytest.raises(InputError, match="1 to 99"):
        read_board("10", "10", mines)


@pytest.mark.parametrize("side", ["1", "256", "10000", "", "-3", "2.5", "ten", "²"])
def test_other_sides_get_the_limits(side):
    with pytest.raises(InputError, match="2 to 255"):
        read_board("10", side, "5")


@pytest.mark.parametrize(
    "around", ["{}&utm_source=x", "fbclid=A=b&{}", "{}?utm_source=x", "ref=a&{}&ref=b&flag"]
)
def test_unknown_parameters_are_ignored(around):
    assert read_query(around.format("w=30&h=16&mines=99")) == Link(EXPERT)
    assert query_value(around.format("id=1-1"), "id") == "1-1"
    assert query_value(around.format("run"), "id") is None
    assert query_values(around.format("run"), "run", "id") == {"run": ""}


def test_a_link_names_a_board_or_a_layout():
    assert read_query("w=30&h=16&mines=99") == Link(EXPERT)
    assert read_query("w=30&h=16&mines=99&noguess=0&seed=7") == Link(EXPERT, no_guess=False, seed=7)
    assert read_query("w=3&h=2&layout=MA&start=1%2C1") == Link(Board(3, 2, 2), drawn("..* *.."), 4)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("", "2 to 255"),
        ("w=10000&h=10000&layout=MA", "2 to 255"),
        ("w=3&h=2&layout=AA", "1 to 5"),
        ("w=3&h=2&layout=MA&mines=1", "does not match"),
        ("w=3&h=2&layout=MA&start=2,0", "safe cell"),
        ("w=3&h=2&layout=MA&start=9,9", "safe cell"),
        ("w=9&h=9&mines=9&seed=x", "seed"),
        ("w=9&h=9&mines=9&noguess=yes", "noguess"),
        ("w=9&w=8&h=9&mines=9", "twice"),
        ("w=9&h=9&mines=9&grade=tough", "easy, medium, hard, evil"),
        ("w=9&h=9&mines=9&mode=", "classic, no-guess"),
        ("w=9&h=9&mines=9&mode=classic&grade=hard", "must agree"),
        ("w=9&h=9&mines=9&grade=hard&noguess=0", "must agree"),
        ("w=3&h=2&layout=MA&mode=classic&noguess=1", "must agree"),
    ],
)
def test_a_bad_link_names_its_fault(query, cause):
    with pytest.raises(InputError, match=cause):
        read_query(query)


@pytest.mark.parametrize("board", ["mines=2", "layout=MA"])
@pytest.mark.parametrize(
    ("options", "mode"),
    [
        ("mode=classic", "classic"),
        ("mode=no-guess", "no-guess"),
        ("noguess=1", "no-guess"),
        ("grade=Hard", "hard"),
        ("mode=no-guess&grade=easy&noguess=1", "easy"),
    ],
)
def test_a_link_names_its_mode(board, options, mode):
    assert read_query(f"w=3&h=2&{board}&{options}").mode == MODES[mode]


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_a_shared_link_keeps_the_rules_and_the_grade(mode):
    link = read_query(write_query(drawn("..* *.."), 0, mode=mode))
    assert link.mode == (NO_GUESS if mode == TOUGH else mode)
