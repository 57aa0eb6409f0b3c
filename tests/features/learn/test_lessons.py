"""Every board of every lesson needs just its idea, however it is turned."""

from random import Random

import pytest

from game.features.learn.course.lesson import Goal, fewest_clicks
from game.features.learn.course.lessons import LESSONS, shapes
from game.features.learn.pictures import orientations, read_picture, shape_and_rows
from game.features.learn.syllabus import TOPIC_OF, TOPICS, topic_after_loss
from game.rules import Action, Game, Move, Status
from game.rules.game import Underway
from game.rules.metrics import work
from game.rules.position import FLAG, HIDDEN
from game.solver.effort import Effort
from game.solver.guessing.pockets import pockets
from game.solver.hints import find_hint
from game.solver.probability import probabilities
from game.solver.proofs.patterns import Pattern
from game.solver.review.answers import examine
from game.solver.review.verdict import judge
from game.steps import finish

ONE_NUMBER = {Pattern.ALL_MINES, Pattern.ALL_SAFE}


def boards_of(lesson):
    return [(lesson.goal, lesson.opening.board), *lesson.boards]


def each_board(*goals, opening=True, without=()):
    cases = [
        pytest.param(name, goal, picture, id=f"{name}/{at}")
        for name, lesson in LESSONS.items()
        for at, (goal, picture) in enumerate(boards_of(lesson))
        if goal in goals and (at or opening) and name not in without
    ]
    return pytest.mark.parametrize(("name", "goal", "picture"), cases)


def turned(picture):
    for each in orientations(picture):
        layout, position = read_picture(each)
        yield layout, position, finish(probabilities(position)).chances


def covered(position):
    return [cell for cell, look in enumerate(position.cells) if look == HIDDEN]


def test_every_topic_has_a_lesson_and_every_pattern_a_topic():
    assert sorted(LESSONS) == sorted(TOPICS)
    assert set(TOPIC_OF) == set(Pattern)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_sets_three_fresh_boards_or_more_in_changing_orientations(name):
    lesson = LESSONS[name]
    slides = lesson.opening, *lesson.slides
    shown = {way for slide in slides if slide.board for way in orientations(slide.board)}
    distinct = {min(orientations(picture)) for _goal, picture in lesson.boards}
    assert len(distinct - shown) == len(lesson.boards) >= 3
    changes = len({tuple(lesson.deal(Random(seed))) for seed in range(5)}) > 1
    assert changes == (name not in shapes.LESSONS)


@pytest.mark.parametrize("name", LESSONS)
def test_pictures_show_true_numbers_and_only_flags_that_are_proven(name):
    lesson = LESSONS[name]
    for picture in [
        *filter(None, (s.board for s in lesson.slides)),
        *(p for _goal, p in boards_of(lesson)),
    ]:
        position = read_picture(picture).position
        chances = finish(probabilities(position)).chances
        _shape, rows = shape_and_rows(picture)
        for cell, sign in enumerate("".join(rows).replace(".", "0")):
            assert not sign.isdigit() or int(sign) == position.cells[cell], picture
            assert sign != "F" or chances[cell] == 1, picture
            if name != "numbers":  # That one covers a cell only to ask about it.
                assert sign != "0" or not position.openable_around(cell), picture


@pytest.mark.parametrize("name", LESSONS)
def test_what_a_slide_marks_as_safe_or_a_mine_is_certain(name):
    lesson = LESSONS[name]
    boards = [lesson.opening.board, *map(lesson.board_of, range(len(lesson.slides)))]
    for board, slide in zip(boards, (lesson.opening, *lesson.slides), strict=True):
        position = read_picture(board).position
        chances = finish(probabilities(position)).chances
        marks = slide.marks.replace(" ", "")
        assert len(marks) in (0, position.grid.size)
        for cell, mark in enumerate(marks):
            assert mark not in "sm" or chances[cell] == (mark == "m")
            assert mark not in "abMS?" or position.cells[cell] == HIDDEN


@each_board(Goal.OPEN, Goal.FLAG, opening=False, without=shapes.LESSONS)
def test_the_simplest_way_on_is_the_lessons_pattern_from_wherever_one_looks(name, goal, picture):
    for _layout, position, chances in turned(picture):
        answers = [cell for cell in covered(position) if chances[cell] == (goal is Goal.FLAG)]
        assert 0 < len(answers) < len(covered(position))
        for near in answers:
            proof = finish(find_hint(position, near, to_open=goal is Goal.OPEN)).proof
            assert proof.pattern in TOPICS[name].patterns
            assert proof.mined == (goal is Goal.FLAG)


@pytest.mark.parametrize("name", ["mines", "safe"])
def test_the_first_lessons_have_no_answer_that_takes_a_later_idea(name):
    for goal, picture in boards_of(LESSONS[name]):
        for _layout, position, chances in turned(picture):
            for cell in covered(position):
                if chances[cell] == (goal is Goal.FLAG):
                    assert finish(examine(position, [cell])).proof.pattern in TOPICS[name].patterns


@each_board(Goal.COUNT, opening=False)
def test_a_count_asks_about_one_cell_and_not_every_mine_touches_it(name, goal, picture):
    for layout, position, _chances in turned(picture):
        [cell] = [cell for cell in covered(position) if not layout.mined[cell]]
        assert 1 <= layout.numbers[cell] < min(position.mines, 5)


@each_board(Goal.CHORD)
def test_a_chord_opens_several_safe_cells(name, goal, picture):
    for _layout, position, chances in turned(picture):
        chords = list(map(position.chord_targets, range(position.grid.size)))
        assert max(map(len, chords)) >= 3
        assert not any(chances[cell] for chord in chords for cell in chord)


@each_board(Goal.CLEAR)
def test_one_number_at_a_time_clears_the_board(name, goal, picture):
    for layout, position, _chances in turned(picture):
        game = Game(Underway(layout, position))
        while not game.over:
            proof = finish(find_hint(game.position, 0)).proof
            assert proof.pattern in ONE_NUMBER
            game.apply(Move(Action.FLAG if proof.mined else Action.OPEN, proof.cell))
        assert game.status is Status.WON


@each_board(Goal.POCKET)
def test_one_sure_fifty_fifty_lies_among_other_doubts(name, goal, picture):
    for _layout, position, chances in turned(picture):
        [pocket] = finish(pockets(position, finish(probabilities(position)), Effort()))
        assert pocket.even
        assert len(pocket.cells) == 2 < sum(map(position.on_frontier, covered(position)))
        assert all(0 < chances[cell] < 1 for cell in covered(position))
        assert all(map(position.openable_around, covered(position)))


@each_board(Goal.GUESS)
def test_the_safest_guess_is_found_by_dividing(name, goal, picture):
    for _layout, position, chances in turned(picture):
        shares = [
            (look / len(position.openable_around(cell)), position.openable_around(cell))
            for cell, look in enumerate(position.cells)
            if look < HIDDEN
        ]
        share, cells = min(shares)
        assert [chances[cell] for cell in cells] == pytest.approx([share] * len(cells))
        assert all(chances[cell] > share + 0.05 for cell in set(covered(position)) - set(cells))


@each_board(Goal.CLICKS)
def test_one_flag_saves_clicks_and_flagging_every_mine_would_waste_them(name, goal, picture):
    for layout, position, chances in turned(picture):
        assert all(chances[cell] in (0, 1) for cell in covered(position))
        line, digs = fewest_clicks(layout, position), work(layout, position)
        assert len(line) < digs.bbbv - digs.solved
        flags = [move.cell for move in line if move.action is Action.FLAG]
        assert len(flags) == 1 < position.mines
        assert FLAG not in position.cells


@pytest.mark.parametrize(("name", "sign"), [("mines", "m"), ("1-2-1", "m"), ("50-50", "?")])
def test_a_loss_leads_to_the_lesson_that_would_have_saved_it(name, sign):
    lesson = LESSONS[name]
    position = read_picture(lesson.board_of(-1)).position
    cell = lesson.slides[-1].marks.replace(" ", "").index(sign)
    assert topic_after_loss(finish(judge(position, [cell]))).id == name
