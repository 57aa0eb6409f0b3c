import json
from math import ceil

import pytest

from game.geometry import TILINGS
from sweeper.cli import main
from tests.browser.soak import SOAK
from tests.solver.checker import Checker
from tests.solver.dealing.grader import Grader

KEYS = {"width", "height", "mines", "start", "mine_positions", "bbbv", "no_guess"}


@pytest.fixture
def deal(capsys):
    def run(arguments):
        assert main(["deal", *arguments.split()]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_it_prints_one_object_a_line(deal):
    boards = deal("--size 30x16 --mines 99 --seed 1 --count 3")
    assert len(boards) == 3
    for board in boards:
        assert board.keys() == KEYS
        assert (board["width"], board["height"], board["mines"]) == (30, 16, 99)
        assert (board["start"], board["no_guess"]) == ([15, 8], False)
        assert len({tuple(cell) for cell in board["mine_positions"]}) == 99


def test_a_seed_repeats_its_boards(deal):
    arguments = "--size 9x9 --mines 20% --no-guess --seed 7 --count 2"
    first, second = deal(arguments)
    assert first != second
    assert first["mines"] == 17
    assert deal(arguments) == [first, second]


@pytest.mark.parametrize("option", ["--no-guess", "--grade hard"])
def test_logic_clears_the_board_from_the_start_given(deal, option):
    (board,) = deal(f"--size 16x9 --mines 40 --start 15,2 --seed 1 {option}")
    assert (board["start"], board["no_guess"]) == ([15, 2], True)
    assert Checker(16, 9, [y * 16 + x for x, y in board["mine_positions"]]).clears(2 * 16 + 15)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "evil"])
def test_a_graded_board_says_its_grade_and_has_it(deal, grade):
    (board,) = deal(f"--size 30x16 --mines 99 --start 0,0 --seed 1 --grade {grade}")
    assert (board["grade"], board["no_guess"]) == (grade, True)
    assert Grader(30, 16, [y * 30 + x for x, y in board["mine_positions"]], 0).grade() == grade


@pytest.mark.parametrize("shape", TILINGS)
@pytest.mark.parametrize("outline", ["", "ring"])
def test_a_shape_or_an_outline_adds_just_its_own_keys(deal, shape, outline):
    options = f"--shape {shape}" + f" --outline {outline}" * bool(outline)
    (board,) = deal(f"--size 10x10 --mines 25% --seed 1 {options}")
    shaped = {"shape", "neighbours"} if shape != "square" else set()
    assert board.keys() == KEYS | shaped | ({"outline", "holes"} if outline else set())
    holes = board.get("holes", [])
    assert ([5, 5] in holes) == bool(outline)
    assert not any(cell in holes for cell in [board["start"], *board["mine_positions"]])
    assert board["mines"] == ceil((100 - len(holes)) / 4)


@pytest.mark.parametrize("shape", [shape for shape in TILINGS if shape != "square"])
def test_another_solver_clears_each_shape_from_the_printed_neighbours(deal, shape):
    width, height, mines = TILINGS[shape].levels[-1]
    options = f"--shape {shape} --no-guess --seed 1 --count {200 if SOAK else 3}"

    def cells(places):
        return [y * width + x for x, y in places]

    for board in deal(f"--size {width}x{height} --mines {mines} {options}"):
        neighbours = [cells(places) for places in board["neighbours"]]
        checker = Checker(width, height, cells(board["mine_positions"]), neighbours)
        assert checker.clears(*cells([board["start"]]))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--mines 10", "--size"),
        ("--size 9 --mines 10", "30x16"),
        ("--size 10000x10000 --mines 10", "2 to 255"),
        *((f"--size 9x9 --mines={mines}", "1 to 80") for mines in ("81", "0", "-1", "", "1e9")),
        ("--size 9x9 --mines 10 --start 9,0", "0,0 to 8,8"),
        ("--size 9x9 --mines 10 --start 4", "0,0 to 8,8"),
        ("--size 9x9 --mines 10 --seed x", "--seed"),
        ("--size 9x9 --mines 10 --count 0", "--count"),
        ("--size 9x9 --mines 73 --no-guess", "no-guess"),
        ("--size 9x9 --mines 10 --grade brutal", "medium"),
        ("--size 9x9 --mines 10 --tough", "--tough"),
        ("--size 9x9 --mines 1 --grade evil", "of this grade"),
        ("--size 51x9 --mines 10 --shape hex", "2 to 50"),
        ("--size 3x9 --mines 5 --shape wrap", "4 to 50"),
        ("--size 9x9 --mines 10 --shape octagon", "cairo"),
        ("--size 9x9 --mines 10 --outline cat", "heart"),
        ("--size 9x9 --mines 10 --outline ring --start 4,4", "not in the ring"),
    ],
)
def test_bad_input_gets_status_2_and_one_line(arguments, cause, capsys):
    assert main(["deal", *arguments.split()]) == 2
    printed = capsys.readouterr()
    (line,) = printed.err.splitlines()
    assert cause in line
    assert not printed.out
