"""A right answer marks the solved cell, and says why with that board's own numbers."""

import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

from game.features.learn.course.lesson import Goal, fewest_clicks
from game.features.learn.course.lessons import LESSONS
from game.features.learn.course.reasons import find_reason
from game.features.learn.pictures import orientations, read_picture
from game.rules import Action
from game.rules.position import FLAG, HIDDEN
from game.text import CHIP
from tests.features.learn.classroom import Room
from tests.features.learn.test_lesson_claims import sums_are_right
from tests.features.learn.test_lessons import boards_of, covered, each_board
from tests.features.learn.test_rounds import chances_in

_COUNTING = {"mines-left", "counting", "between", "what-if"}
"""These lessons have answers that rest on the number of mines left."""


def answers(goal, picture):
    position, chances = read_picture(picture).position, chances_in(picture)
    return [cell for cell in covered(position) if chances[cell] == (goal is Goal.FLAG)]


@cache
def answered(goal, picture, cell):
    room = Room(goal, picture)
    (room.mark if goal is Goal.FLAG else room.press)(cell)
    assert room.solved
    return room


def digits(words):
    return list(map(int, re.findall(r"\d+", words)))


@each_board(Goal.OPEN, Goal.FLAG)
def test_a_right_answer_marks_its_cell_and_quotes_the_numbers(name, goal, picture):
    for cell in answers(goal, picture):
        room = answered(goal, picture, cell)
        page, given = room.page, room.given
        seen = CHIP.sub(r"\2", page.detail)  # Only a screen reader is told rows and columns.
        assert page.title.startswith("Right!")
        assert page.marks[cell] == ("mine" if goal is Goal.FLAG else "safe")
        assert cell not in page.notes
        numbers = {given.cells[at] for at in room.marked("evidence")}
        left = given.mines - picture.count("F") - seen.startswith("What if it were a mine")
        counted = name in _COUNTING and {left, given.mines} & set(digits(seen))
        assert numbers & set(digits(seen)) or counted, page.detail
        assert sums_are_right(seen)
        assert not re.search(r"\b(row|column)\b", seen)


def test_right_answers_do_not_share_one_sentence():
    heard = Counter(
        answered(goal, picture, answers(goal, picture)[0]).page.detail
        for lesson in LESSONS.values()
        for goal, picture in boards_of(lesson)
        if goal in (Goal.OPEN, Goal.FLAG)
    )
    assert len(heard) >= 25
    assert max(heard.values()) <= heard.total() / 6


@each_board(Goal.OPEN, Goal.FLAG)
def test_a_reason_follows_from_its_own_numbers_alone(name, goal, picture):
    for way in orientations(picture)[::3]:
        position = read_picture(way).position
        for cell in answers(goal, way):
            if reason := find_reason(position, cell, mined=goal is Goal.FLAG):
                _check(reason, position, cell, mined=goal is Goal.FLAG)
            else:
                assert name in {"1-1", "chain", *_COUNTING}


def _check(reason, position, cell, *, mined):
    around = {clue: set(position.openable_around(clue.cell)) for clue in reason.clues}
    for clue in around:
        assert clue.number == position.cells[clue.cell]
        assert clue.need == clue.number - position.flags_around(clue.cell)
    free = sorted(set().union(*around.values()))
    ways = (
        {at for at, it in zip(free, way, strict=True) if it}
        for way in product((0, 1), repeat=len(free))
    )
    ways = [way for way in ways if all(len(way & around[it]) == it.need for it in around)]
    if "left" in reason.text:
        assert {len(way) for way in ways} == {position.mines - position.cells.count(FLAG)}
    assert {cell in way for way in ways} == {mined}
    for way in ways:
        assert way >= set(reason.mines)
        assert all(it.least <= len(way & set(it.cells)) <= it.most for it in reason.groups)

    words = " ".join(reason.text.split())
    groups = [set(group.cells) for group in reason.groups]
    assert [colour in words for colour in ("yellow", "blue")] == [len(groups) > 0, len(groups) > 1]
    needs, outside = {clue.need for clue in around}, set()
    for clue, cells in around.items():
        outside.add((clue.need, len(cells.difference(*groups))))
    quoted = {
        r"[:,] (\d) − \d = (\d)": {(it.number, it.need) for it in around},
        r"This (\d) already touches (\d) flag": {(it.number, it.number - it.need) for it in around},
        r"This (\d) needs \d mines?, and it touches only (\d)": outside,
        r"The (\d) has just (\d) cell": outside,
        r"So the (\d) needs \d − \d = (\d) more": outside,
        r"This board has (\d) mine": {(position.mines,)},
        r"Only (\d) mines? (?:is|are) left, and this (\d)": {(it, it) for it in needs},
        r"the other (\d) touches .* its other (\d) cells": outside,
        r"in the (\d) yellow": {(len(group),) for group in groups},
        r"(?:only|at most) (\d) (?:mines? )?(?:in|from)": {(it.most,) for it in reason.groups},
        r"at least (\d)": {(it.least,) for it in reason.groups},
        r"(?:[Tt]he|One) (\d) (?:allows|needs|gets|touches|has)": {(it,) for it in needs},
    }
    said = [(found, true) for claim, true in quoted.items() for found in re.finditer(claim, words)]
    assert said, words
    for found, true in said:
        assert tuple(map(int, found.groups())) in true, words


@each_board(Goal.COUNT)
def test_a_right_count_shows_the_mines_that_were_counted(name, goal, picture):
    room = Room(goal, picture)
    [cell] = room.marked("evidence")
    number = room.layout.numbers[cell]
    room.choices[number - 1].act()
    assert room.marked("evidence") == [cell]
    assert set(digits(room.page.detail)) == {number} == {len(room.marked("mine"))}


@each_board(Goal.CHORD)
def test_a_right_chord_counts_its_flags_and_its_cells(name, goal, picture):
    given = read_picture(picture).position
    for cell in filter(given.chord_targets, range(given.grid.size)):
        page = Room(goal, picture).press(cell)
        counts = [given.cells[cell], given.flags_around(cell), len(given.chord_targets(cell))]
        assert (page.marks, digits(page.detail)) == ({cell: "evidence"}, counts)


@each_board(Goal.GUESS, Goal.POCKET)
def test_a_right_guess_shows_the_number_that_it_rests_on(name, goal, picture):
    given, right = read_picture(picture).position, 0
    for cell in covered(given):
        room = Room(goal, picture)
        page = room.press(cell)
        if room.solved:
            right += 1
            [number] = room.marked("evidence")
            cells, shown = given.openable_around(number), given.cells[number]
            assert room.marked("guess") == [cell]
            assert cell in cells
            if goal is Goal.GUESS:
                risk = round(100 * chances_in(picture)[cell])
                assert digits(page.detail) == [shown, shown, len(cells), shown, len(cells), risk]
                assert risk == round(100 * shown / len(cells))
            else:
                assert digits(page.detail) == [shown]
                assert (shown - given.flags_around(number), len(cells)) == (1, 2)
    assert right


@each_board(Goal.CLICKS, Goal.CLEAR)
def test_a_cleared_board_is_praised_with_its_own_counts(name, goal, picture):
    room = Room(goal, picture)
    safe = [cell for cell in covered(room.given) if not room.layout.mined[cell]]
    if goal is Goal.CLICKS:
        line = fewest_clicks(room.layout, room.given)
        for move in line:
            (room.mark if move.action is Action.FLAG else room.press)(move.cell)
        clicks, slow = digits(room.page.detail)
        assert len(line) == clicks < slow <= len(safe)
    else:
        for cell in safe * len(safe):
            if room.round.position.cells[cell] == HIDDEN:
                room.press(cell)
        assert digits(room.page.detail) == [room.given.mines]
    assert room.solved
    assert len(room.marked("evidence")) == 1


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_opens_on_a_task_with_a_guide_and_a_highlight(name):
    lesson = LESSONS[name]
    room = Room(lesson.goal, lesson.opening.board, lesson.opening)
    assert room.page.title
    assert room.page.detail.replace("\u00a0", " ").startswith(lesson.opening.text)
    assert room.marked("evidence")
    assert not room.marked("safe")
    assert lesson.goal is Goal.COUNT or not room.marked("mine")
    assert room.choices[-1] == "Explain"
