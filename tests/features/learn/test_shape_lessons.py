"""Each lesson on a shape counts its neighbours rightly, and sets boards that need its trick."""

import re
from collections import Counter
from itertools import permutations
from math import dist
from random import Random

import pytest

from game.features.learn.course.lesson import Goal
from game.features.learn.course.lessons.shapes import LESSONS
from game.features.learn.pictures import read_picture
from game.features.learn.syllabus import TOPIC_OF_SHAPE, TOPICS
from game.rules import Grid
from game.solver.hints import find_hint
from game.steps import finish
from tests.features.learn.test_lesson_claims import COUNTS, Shown
from tests.features.learn.test_lessons import boards_of, covered
from tests.features.learn.test_right_answers import answers


def shapes_of(lesson):
    pictures = [slide.board for slide in lesson.slides if slide.board]
    pictures += [picture for _goal, picture in boards_of(lesson)]
    return [read_picture(picture).layout.board.shape for picture in pictures]


def on_squares(grid, cell):
    return set(Grid(grid.width, grid.height).neighbours(cell))


def test_a_lesson_keeps_to_its_shape_and_its_boards_are_never_turned():
    assert [topic.id for topic in TOPIC_OF_SHAPE.values()] == list(LESSONS)
    for name, lesson in LESSONS.items():
        assert set(shapes_of(lesson)) == {TOPICS[name].shape}
        assert {tuple(lesson.deal(Random(seed))) for seed in range(5)} == {lesson.boards}


@pytest.mark.parametrize("name", LESSONS)
def test_counting_as_on_squares_gives_the_wrong_number(name):
    counts = [picture for goal, picture in boards_of(LESSONS[name]) if goal is Goal.COUNT]
    assert len(counts) == 2
    for layout, position in map(read_picture, counts):
        [cell] = set(covered(position)) - set(layout.mines)
        assert layout.numbers[cell] != len(on_squares(layout.grid, cell) & set(layout.mines))


@pytest.mark.parametrize("name", ["hexagons", "triangles", "pentagons"])
def test_an_opening_counts_the_cells_at_the_sides_and_at_the_corners(name):
    it, text = Shown(name, None), LESSONS[name].opening.text
    [cell], grid = it.lit, it.layout.grid

    def corners(at):
        return grid.tiling.corners(*grid.xy(at))

    shared = Counter(
        sum(dist(ours, theirs) < 1e-6 for ours in corners(cell) for theirs in corners(near))
        for near in grid.neighbours(cell)
    )
    claim = r"touches (\w+) others(?:, one at each side|: (\w+) at its sides, and (\w+) at its c)"
    total, sides, tips = re.search(claim, text).groups()
    assert shared.total() == COUNTS[total]
    assert (shared[2], shared[1]) == (COUNTS[sides or total], COUNTS[tips] if tips else 0)


def _clues(position):
    cells = filter(position.is_open, range(position.grid.size))
    return {at: set(around) for at in cells if (around := position.openable_around(at))}


def _a_two_then_a_one(layout, position, cell):
    clues, numbers = _clues(position), position.cells
    return any(
        (numbers[two], len(clues[two]), numbers[one]) == (2, 2, 1)
        and clues[two] & clues[one]
        and cell in clues[one] - clues[two]
        for two, one in permutations(clues, 2)
    )


def _equal_neighbours(layout, position, cell):
    clues, numbers = _clues(position), position.cells
    return any(
        numbers[few] == numbers[many]
        and many in position.grid.neighbours(few)
        and clues[few] < clues[many]
        and cell in clues[many] - clues[few]
        for few, many in permutations(clues, 2)
    )


def _looks_across(layout, position, cell):
    grid, mines = position.grid, set(layout.mines)
    proof = finish(find_hint(position, cell, to_open=cell not in mines)).proof
    return any(mines & set(grid.neighbours(at)) - on_squares(grid, at) for at in proof.focus)


TRICKS = {
    "hexagons": _a_two_then_a_one,
    "triangles": _equal_neighbours,
    "wrap-around": _looks_across,
    "pentagons": _equal_neighbours,
}


@pytest.mark.parametrize("name", LESSONS)
def test_the_trick_solves_each_board(name):
    boards = [(goal, picture) for goal, picture in LESSONS[name].boards if goal is not Goal.COUNT]
    assert len(boards) == 3
    for goal, picture in boards:
        layout, position = read_picture(picture)
        right = answers(goal, picture)
        assert len(right) < len(covered(position))
        assert any(TRICKS[name](layout, position, cell) for cell in right), picture


@pytest.mark.parametrize("name", ["triangles", "pentagons"])
def test_one_number_is_not_enough_where_the_trick_takes_two(name):
    for goal, picture in LESSONS[name].boards:
        if goal is Goal.OPEN:
            position = read_picture(picture).position
            clues = _clues(position)
            assert all(0 < position.cells[at] < len(clues[at]) for at in clues), picture


@pytest.mark.parametrize(
    ("shape", "counts"), [("hex", [2, 2]), ("triangle", [3, 5]), ("cairo", [2, 3])]
)
def test_how_many_covered_cells_the_numbers_along_a_wall_touch(shape, counts):
    for rows in ("######## ........", "######## ######## ........", "........ ########"):
        clues = _clues(read_picture(f"{shape}: {rows}").position)
        along = [len(around) for around in clues.values()][2:-2]
        assert along in (counts * 2, counts[::-1] * 2)
