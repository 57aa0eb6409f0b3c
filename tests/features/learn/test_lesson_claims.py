"""What the slides and tips say, held to every way of satisfying the numbers that they light."""

import re
from itertools import combinations, product

import pytest

from game.features.learn.course.lesson import Goal
from game.features.learn.course.lessons import LESSONS
from game.features.learn.pictures import read_picture
from game.features.learn.tips.script import Idea, Script
from game.features.learn.tips.words import tip_words
from game.rules.position import FLAG, HIDDEN
from game.schema.settings import DEFAULTS
from game.solver.hints import find_hint
from game.solver.probability import probabilities
from game.steps import finish
from tests.solver.proofs.test_summaries import marked_truths

COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


class Shown:
    def __init__(self, name, at):
        lesson = LESSONS[name]
        self.layout, self.position = read_picture(lesson.board_of(at))
        self.cells, self.signs = self.position.cells, lesson.slides[at].marks.replace(" ", "")
        self.lit, self.a, self.b = (self.marked(sign) for sign in "oab")
        self.read = {
            cell
            for other, slide in enumerate(lesson.slides[: at + 1])
            if lesson.board_of(other) == lesson.board_of(at)
            for cell, sign in enumerate(slide.marks.replace(" ", ""))
            if sign in "ox" and self.position.is_open(cell)
        }
        self.left = self.position.mines - self.cells.count(FLAG)
        self.chances = finish(probabilities(self.position)).chances

    def marked(self, signs):
        return {cell for cell, sign in enumerate(self.signs) if sign in signs}

    def covered(self, clue):
        return set(self.position.openable_around(clue))

    def need(self, clue):
        return self.cells[clue] - self.position.flags_around(clue)

    def held(self, group):
        """How many mines it can hold, by the numbers that have been lit on this board so far."""
        free = sorted(set().union(*map(self.covered, self.read), group))
        ways = (
            {cell for cell, mined in zip(free, way, strict=True) if mined}
            for way in product((False, True), repeat=len(free))
        )
        return {
            len(way & group)
            for way in ways
            if all(len(way & self.covered(clue)) == self.need(clue) for clue in self.read)
        }

    def each_lit(self, holds):
        return bool(self.lit) and all(map(holds, self.lit))


def _touches(it, count, what):
    found = it.position.flags_around if what == "flag" else lambda clue: len(it.covered(clue))
    return it.each_lit(lambda clue: found(clue) == COUNTS[count])


def _risk(it, share):
    return it.each_lit(
        lambda clue: all(it.chances[at] == pytest.approx(1 / int(share)) for at in it.covered(clue))
    )


def _interior(it, mines, cells):
    inland = {at for at, look in enumerate(it.cells) if look == HIDDEN}
    inland = {at for at in inland if not it.position.on_frontier(at)}
    risks = {it.chances[at] for at in inland}
    total = sum(it.chances[at] for at in inland)
    worst = max(filter(None, it.chances)) in risks
    return it.a == inland and (round(total, 6), len(inland)) == (int(mines), int(cells)) and worst


def _supposed(it):
    [mine], safe = it.marked("M"), it.marked("S")
    return safe == set().union(*map(it.covered, it.lit)) - {mine} and it.each_lit(
        lambda clue: mine in it.covered(clue) and it.need(clue) == 1
    )


CLAIMS = {
    r"(?:[Tt]he|Each|both) lit (\d)": lambda it, n: it.each_lit(lambda at: it.cells[at] == int(n)),
    r"touches (?:only )?(one|two|three) (covered|flag)": _touches,
    r"has (three|five) cells": lambda it, count: _touches(it, count, "covered"),
    r"two mines in three cells": lambda it: _touches(it, "three", "covered"),
    r"its (three) other covered": lambda it, count: _touches(it, count, "covered"),
    r"needs only two more": lambda it: it.each_lit(lambda clue: it.need(clue) == 2),
    r"marked A\. One of them|One of the two A|one mine from A|A cells (?:give it|hold) only one": (
        lambda it: it.held(it.a) == {1}
    ),
    r"one is in A, and one is in B|from A and B": lambda it: it.held(it.a) == it.held(it.b) == {1},
    r"A holds at least one mine, and so does B": lambda it: 0 not in it.held(it.a) | it.held(it.b),
    r"exactly one more, somewhere in B|only one mine from B": lambda it: it.held(it.b) == {1},
    r"touch(?:es)? (?:both(?! mines)|all three|all of A)": (
        lambda it: it.each_lit(lambda clue: it.a | it.b <= it.covered(clue))
    ),
    r"allows only one there": lambda it: it.each_lit(lambda clue: it.a <= it.covered(clue)),
    r"would have their mine": _supposed,
    r"shows (one) mine left|(two) mines are left": (
        lambda it, *counts: it.held(it.a) == {it.left} == {COUNTS[max(filter(None, counts))]}
    ),
    r"It shows 0": lambda it: it.left == 0,
    r"No number touches": lambda it: it.each_lit(lambda at: not it.position.on_frontier(at)),
    r"No cell around them": lambda it: all(it.covered(cell) <= it.a for cell in it.a),
    r"no cell is sure to be safe": lambda it: 0 not in it.chances,
    r"risk of (?:only )?1 in (\d)": _risk,
    r"other (\d+) mines hide in the (\d+) cells": _interior,
    r"one by one takes four": lambda it: all(it.layout.numbers[at] for at in it.marked("s")),
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_what_the_slides_say_is_so(claim):
    said = [
        (name, at, found)
        for name, lesson in LESSONS.items()
        for at, slide in enumerate(lesson.slides)
        for found in re.finditer(claim, slide.text)
    ]
    assert said
    for name, at, found in said:
        assert CLAIMS[claim](Shown(name, at), *found.groups()), (name, at)


@pytest.mark.parametrize(
    "name", sorted(LESSONS.keys() - {"numbers", "mines-left", "counting", "clicks"})
)
def test_what_a_slide_settles_follows_from_the_numbers_that_were_lit(name):
    for at in range(len(LESSONS[name].slides)):
        it = Shown(name, at)
        assert it.held(it.marked("s")) == {0}
        assert it.held(it.marked("m")) == {len(it.marked("m"))}


def _pairs(position, clues):
    for pair in combinations(clues, 2):
        cells = [set(position.openable_around(clue)) for clue in pair]
        yield sorted(position.cells[clue] for clue in pair), *sorted(cells, key=len)


TIPS = {
    "1-1": lambda numbers, few, many: numbers == [1, 1] and few < many,
    "1-2": lambda numbers, few, many: numbers == [1, 2] and few & many,
    "bigger": lambda numbers, few, many: numbers[0] < numbers[1] and few & many,
    "triangle": lambda numbers, few, many: numbers[0] == numbers[1] and len(few & many) == 3,
    "between": lambda numbers, few, many: numbers == [1, 2] and few & many,
}


@pytest.mark.parametrize("name", TIPS)
def test_the_numbers_that_a_tip_says_to_find_are_those_that_solve_each_board(name):
    for goal, picture in LESSONS[name].boards:
        position = read_picture(picture).position
        proof = finish(find_hint(position, 0, to_open=goal is Goal.OPEN)).proof
        assert any(TIPS[name](*pair) for pair in _pairs(position, proof.focus)), picture


def test_the_first_minutes_tips_are_true_with_any_flags_and_question_marks():
    heard = set()
    for truth in marked_truths(3, 200):
        position, script = truth.position, Script()
        while not script.over:
            if (tip := script.tip(position)) and tip.clue is not None:
                words = " ".join(tip_words(tip.idea, position.cells[tip.clue], "", DEFAULTS, None))
                risks = {truth.chance(cell) for cell in position.openable_around(tip.clue)}
                assert "Only" not in words or risks == {1}
                assert "safe" not in words or risks == {0}
                heard.add(tip.idea)
            script.advance()
    assert heard == {Idea.NUMBER, Idea.FLAG, Idea.SAFE, Idea.CHORD}


def test_the_chord_is_not_taught_to_a_player_who_has_turned_it_off():
    script, ideas = Script(), []
    position = read_picture(".1F#* .22## .1F#*").position
    script.leave_out(Idea.CHORD)
    while not script.over:
        ideas.append((tip := script.tip(position)) and tip.idea)
        script.advance()
    assert ideas[-2:] == [Idea.SAFE, Idea.FAREWELL]
