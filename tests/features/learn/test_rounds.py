"""What a lesson says of a move is true whatever is marked, and its hints work as written."""

import re
from functools import cache
from random import Random

import pytest

from game.features.learn.course.lesson import Goal
from game.features.learn.pictures import orientations, read_picture
from game.rules import Action, Move
from game.rules.position import FLAG, HIDDEN, QUESTION
from game.solver.probability import probabilities
from game.steps import finish
from game.ui.board.gestures import Gesture
from tests.features.learn.classroom import Room
from tests.features.learn.test_lessons import each_board


@cache
def chances_in(picture):
    return finish(probabilities(read_picture(picture).position)).chances


def scribbled(goal, picture, rng):
    """With some flags taken off, and some flags and question marks put anywhere."""
    room = Room(goal, picture)
    cells = room.round.position.cells
    for cell, look in enumerate(cells):
        if look >= HIDDEN:
            cells[cell] = rng.choice([look, HIDDEN, HIDDEN, QUESTION, FLAG])
    return room


@each_board(*set(Goal) - {Goal.COUNT})
def test_every_answer_is_true_whatever_the_player_has_marked(name, goal, picture):
    chances, heard = chances_in(picture), 0
    for seed in range(3):
        position = scribbled(goal, picture, Random(seed)).round.position
        for cell in range(position.grid.size):
            move = Move(Action.CHORD if position.is_open(cell) else Action.OPEN, cell)
            if not (risks := [chances[each] for each in position.dug_by(move)]):
                continue
            room = scribbled(goal, picture, Random(seed))
            page, doubts = room.press(cell), [risk for risk in risks if risk]
            words, heard = f"{page.title}. {page.detail}", heard + 1
            assert bool(re.search("That(’s| is) a mine", words)) == (1 in risks), words
            if "%" in words or "guess there" in words or "guess now" in words:
                [risk] = doubts
                assert "%" not in words or re.search(rf"(is|=)\s{risk:.0%}", words)
            if "that number could hit a mine" in words:
                assert len(doubts) > 1
            if "That cell is safe" in words or "Safe, but" in words:
                assert not doubts
            if room.solved:
                lowest = min(filter(None, chances)) if goal is Goal.GUESS else 1 / 2
                guessing = goal in (Goal.GUESS, Goal.POCKET)
                assert doubts == pytest.approx([lowest] if guessing else [])
    assert heard


@each_board(Goal.FLAG)
def test_a_flag_is_right_only_on_a_proven_mine(name, goal, picture):
    for cell, chance in enumerate(chances_in(picture)):
        room = Room(goal, picture)
        if room.given.cells[cell] == HIDDEN:
            titles = {0: "That cell is safe", 1: "Right! That’s a mine"}
            assert room.mark(cell).title == titles.get(chance, "That is a guess")


@each_board(Goal.POCKET)
def test_a_proven_mine_that_has_lost_its_flag_is_called_a_mine(name, goal, picture):
    for cell, sign in enumerate(picture.replace(" ", "")):
        if sign == "F":
            room = Room(goal, picture)
            room.mark(cell)
            assert room.press(cell).title == "That is a mine"


@each_board(Goal.CLICKS)
def test_the_hint_for_saving_clicks_works_as_written(name, goal, picture):
    for way in orientations(picture):
        room = Room(goal, way)
        words = room.hint().detail
        [mine], [number], ticked = map(room.marked, ("mine", "evidence", "safe"))
        assert words.startswith("Flag only the mine shown, then press the highlighted number.")
        assert room.given.is_open(number)
        assert len(ticked) == ("tick" in words)
        room.mark(mine)
        room.press(number)
        for cell in ticked:
            assert room.round.position.is_open(cell) == ("That opens the cell with" in words)
            room.press(cell)
        assert room.solved


@each_board(Goal.CHORD)
def test_the_hint_for_a_chord_works_whatever_was_marked(name, goal, picture):
    for seed, way in enumerate(orientations(picture)):
        room = scribbled(goal, way, Random(seed))
        words = room.hint().detail
        [number] = room.marked("evidence")
        assert f"Click the {room.given.cells[number]} itself" in words
        room.press(number)
        assert room.solved


@each_board(Goal.OPEN, Goal.FLAG, Goal.CLEAR, Goal.POCKET)
def test_doing_what_each_hint_says_solves_the_board(name, goal, picture):
    for seed, way in enumerate(orientations(picture)):
        room = Room(goal, way) if seed < 4 else scribbled(goal, way, Random(seed))
        grid = room.given.grid
        for _hint in range(grid.size):
            room.hint()
            page = room.hint()
            words = f"{page.title} {page.detail}"
            cell, before = page.about[-1], bytes(room.round.position.cells)
            assert "row {1}, column {0}".format(*(at + 1 for at in grid.xy(cell))) in words.lower()
            (room.mark if "Right-click" in words else room.press)(cell)
            if room.solved:
                break
            assert room.round.position.cells != before, (way, words)
        assert room.solved


@each_board(Goal.FLAG)
def test_a_flag_sounds_right_or_wrong(name, goal, picture):
    for cell, look in enumerate(read_picture(picture).position.cells):
        if look == HIDDEN:
            room = Room(goal, picture)
            room.press(cell, Gesture.HOLD)
            assert room.heard == ["right" if room.solved else "wrong"]
