"""The levels on other shapes are put to the solver, and to a grader that shares no code with it."""

import json
from hashlib import sha256

import pytest

from game.features.learn.path.chapters import CHAPTERS
from game.features.learn.path.levels import LEVELS
from game.rules import Action, Move, Status
from game.solver.hints import find_hint
from game.steps import finish
from tests.features.learn.levels import opened
from tests.features.learn.test_levels import GRADES, SHAPES, Pupil, each_level, grade, levels_of

_GRADES = "easy", "easy", "medium", "medium", "hard", "hard"
_HEXAGON_GRADES = "easy", "easy", "medium", "medium", "medium", "medium"
_OUTLINES = {
    "hexagons-6": """
        .##....##.
        ####.####.
        ##########
        #########.
        ##########
        #########.
        ##########
        #########.
        .########.
        ..#####...
        ...####...
        ...###....
        ....##....
    """,
    "triangles-6": """
        .####...####.
        ######.######
        #############
        #############
        #############
        #############
        ..#########..
        ...#######...
        ....#####....
        .....###.....
    """,
    "wrap-around-6": """
        ..#####..
        .#######.
        .#######.
        ####.####
        ###...###
        ###...###
        ###...###
        ####.####
        .#######.
        .#######.
        ..#####..
    """,
    "pentagons-6": """
        ..###.....
        #######...
        #########.
        ##########
        .#########
        ##########
        ########..
        #######...
        #######...
        .########.
        ...######.
        ...######.
    """,
}


def test_released_levels_never_change():
    fixed = [
        (level.id, *level.board, level.start, level.layout.mines, level.par_ms)
        for level in levels_of(*SHAPES)
    ]
    assert len(fixed) == 24
    assert sha256(json.dumps(fixed).encode()).hexdigest()[:16] == "9883234ab5ad9752"


def test_the_shapes_come_after_the_squares():
    assert list(LEVELS.values()) == levels_of(*GRADES) + levels_of(*SHAPES)
    assert list(CHAPTERS)[-len(SHAPES) :] == list(SHAPES)


@pytest.mark.parametrize("chapter", SHAPES)
def test_a_chapter_gets_harder_and_ends_on_an_outline(chapter):
    levels = levels_of(chapter)
    assert tuple(map(grade, levels)) == (_HEXAGON_GRADES if chapter == "hexagons" else _GRADES)
    assert {level.board.shape for level in levels} == {SHAPES[chapter]}
    assert [level for level in levels if level.board.outline] == levels[-1:]
    sizes = [level.board.cells for level in levels]
    assert sizes == sorted(set(sizes))


@pytest.mark.parametrize("level_id", _OUTLINES)
def test_the_holes_of_an_outlined_level_never_change(level_id):
    grid = LEVELS[level_id].layout.grid
    cells = "".join("." if cell in grid.holes else "#" for cell in range(grid.size))
    rows = [cells[at : at + grid.width] for at in range(0, grid.size, grid.width)]
    assert rows == _OUTLINES[level_id].split()


@each_level(*SHAPES)
def test_hints_clear_a_level_and_each_has_a_proof(level):
    game = opened(level)
    while not game.over:
        proof = finish(find_hint(game.position, level.start)).proof
        assert proof.mined == level.layout.mined[proof.cell]
        game.apply(Move(Action.FLAG if proof.mined else Action.OPEN, proof.cell))
    assert game.status is Status.WON


@pytest.mark.parametrize("chapter", SHAPES)
def test_single_numbers_stall_twice_on_a_medium_level_and_more_often_on_a_later_one(chapter):
    counts = []
    for level in levels_of(chapter):
        if grade(level) == "medium":
            pupil, stalls = Pupil(level), 0
            while not pupil.clears(1):
                pupil.take_all_that_follows(2)
                stalls += 1
            counts.append(stalls)
    assert counts == sorted(counts)
    assert 2 <= counts[0] < counts[-1]
