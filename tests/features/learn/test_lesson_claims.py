"""What the slides and tips say, held to every way of satisfying the numbers that they use."""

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

_WORDS = "one two three four five six seven eight nine ten eleven twelve"
COUNTS = {word: count for count, word in enumerate(_WORDS.split(), 1)}


class Shown:
    """The slide numbered `at`, or the opening board if that is None."""

    def __init__(self, name, at):
        lesson = LESSONS[name]
        if at is None:
            board, so_far = lesson.opening.board, [lesson.opening]
        else:
            board = lesson.board_of(at)
            so_far = [lesson.slides[n] for n in range(at + 1) if lesson.board_of(n) == board]
        self.layout, self.position = read_picture(board)
        self.cells, self.signs = self.position.cells, so_far[-1].marks.replace(" ", "")
        self.lit, self.a, self.b = map(self.marked, ("or", "a", "b"))
        self.read = {
            cell
            for slide in so_far
            for cell, sign in enumerate(slide.marks.replace(" ", ""))
            if sign in "orx" and self.position.is_open(cell)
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
    return it.lit == inland and (round(total, 6), len(inland)) == (int(mines), int(cells)) and worst


def _supposed(it):
    [mine], safe = it.marked("M"), it.marked("S")
    return safe == set().union(*map(it.covered, it.lit)) - {mine} and it.each_lit(
        lambda clue: mine in it.covered(clue) and it.need(clue) == 1
    )


def sums_are_right(words):
    sums = re.findall(r"(\d+(?:\s[−+]\s\d+)+)\s=\s(\d+)", words)
    return all(
        sum(map(int, re.findall(r"-?\d+", "".join(terms.split()).replace("−", "-")))) == int(total)
        for terms, total in sums
    )


def _needs(it, number, flags, need):
    [clue] = [at for at in it.lit if it.cells[at] == int(number)]
    return (it.position.flags_around(clue), it.need(clue)) == (int(flags), int(need))


def _allows_one(it):
    return any(it.cells[at] == it.need(at) == 1 and it.a <= it.covered(at) for at in it.lit)


def _cells_outside(it, count):
    return any(len(it.covered(at) - it.a - it.b) == count for at in it.lit)


def _touches_just_the_yellow(it, count):
    [clue] = it.lit
    return set(it.position.grid.neighbours(clue)) == it.a and len(it.a) == COUNTS[count]


def _points_at_the_wall(it, how):
    [clue], grid = it.lit, it.position.grid
    corners = grid.tiling.corners(*grid.xy(clue))
    top = min(down for _across, down in corners)
    return sum(down == top for _across, down in corners) == (1 if how == "points at" else 2)


def _cannot_be_a_mine(it):
    return it.held(it.marked("M")) == {0}


CLAIMS = {
    r"(?:[Tt]his|Each highlighted|[Bb]oth highlighted) (\d)": (
        lambda it, n: it.each_lit(lambda at: it.cells[at] == int(n))
    ),
    r"touches (?:only )?(one|two|three) (covered|flag)": (_touches),
    r"has (three|five) cells": lambda it, count: _touches(it, count, "covered"),
    r"two mines in three cells": lambda it: _touches(it, "three", "covered"),
    r"its (three) other covered": lambda it, count: _touches(it, count, "covered"),
    r"flags, so it needs (\d) − (\d) = (\d) more": _needs,
    r"already has its one mine|needs no more|has both its": (
        lambda it: it.each_lit(lambda clue: it.need(clue) == 0)
    ),
    r"yellow (?:ones|cells)\. One (?:of them|yellow cell)"
    r"|(?:[Oo]ne|one mine|mine) (?:is in|from) the yellow"
    r"(?! cells, and at)|one mine in the yellow": lambda it: it.held(it.a) == {1},
    r"ne is in the yellow cells, and one is|and one from the blue|1 \+ 1 = 2 mines, so": (
        lambda it: it.held(it.a) == it.held(it.b) == {1}
    ),
    r"at least one in the blue|2 mines, which is all": (
        lambda it: 0 not in it.held(it.a) | it.held(it.b)
    ),
    r"(?:the other is in|has one in|at most one mine from) the blue": (
        lambda it: it.held(it.b) == {1}
    ),
    r"touch(?:es)? (?:both|all three|all the|the|the three) yellow": (
        lambda it: it.each_lit(lambda clue: it.a | it.b <= it.covered(clue))
    ),
    r"touches the (six|seven|eight|twelve) yellow": _touches_just_the_yellow,
    r"(Two|Three) of them are mines": lambda it, count: it.held(it.a) == {COUNTS[count.lower()]},
    r"(points at|lies flat on) the wall": _points_at_the_wall,
    r"yellow cells, and two more": lambda it: _cells_outside(it, 2),
    r"touches one of those mines": (
        lambda it: it.each_lit(lambda at: len(it.covered(at) & it.marked("m")) == 1)
    ),
    r"allows only one": _allows_one,
    r"(?:its|the|1’s) (?:third|last) cell": lambda it: _cells_outside(it, 1),
    r"just three other cells|The three cells behind": lambda it: _cells_outside(it, 3),
    r"would have their mine": _supposed,
    r"Pretend the dashed cell": _cannot_be_a_mine,
    r"shows (one) mine left|(two) mines are left": (
        lambda it, *counts: it.held(it.a) == {it.left} == {COUNTS[max(filter(None, counts))]}
    ),
    r"It shows 0": lambda it: it.left == 0,
    r"No number touches": lambda it: it.each_lit(lambda at: not it.position.on_frontier(at)),
    r"No cell around them|nothing will ever tell": (
        lambda it: all(it.covered(cell) <= it.a for cell in it.a)
    ),
    r"no cell is sure to be safe": lambda it: 0 not in it.chances,
    r"risk of (?:only )?1 in (\d)": _risk,
    r"other (\d+) mines are in the (\d+) cells": _interior,
    r"one by one takes four": lambda it: all(it.layout.numbers[at] for at in it.marked("s")),
}
SLIDES = [
    (name, at, slide)
    for name, lesson in LESSONS.items()
    for at, slide in [(None, lesson.opening), *enumerate(lesson.slides)]
]


@pytest.mark.parametrize("claim", CLAIMS)
def test_what_the_slides_say_is_so(claim):
    said = [
        (name, at, found)
        for name, at, slide in SLIDES
        for found in re.finditer(claim, " ".join(slide.text.split()))
    ]
    assert said
    for name, at, found in said:
        assert CLAIMS[claim](Shown(name, at), *found.groups()), (name, at)


def test_the_label_on_each_group_is_true():
    for name, at, slide in SLIDES:
        it, (least, most) = Shown(name, at), slide.holds
        for group in filter(None, (it.a, it.b)):
            assert least <= min(it.held(group)) <= max(it.held(group)) <= most, (name, at)


def test_every_sum_adds_up_and_every_colour_named_is_on_the_board():
    for name, at, slide in SLIDES:
        assert sums_are_right(slide.text), (name, at)
        assert "yellow" not in slide.text or "a" in slide.marks, (name, at)
        assert "blue" not in slide.text or "b" in slide.marks, (name, at)


@pytest.mark.parametrize(
    "name",
    [name for name, lesson in LESSONS.items() if lesson.goal in (Goal.OPEN, Goal.FLAG)],
)
def test_the_numbers_that_an_opening_highlights_are_enough_to_answer_it(name):
    it, mined = Shown(name, None), LESSONS[name].goal is Goal.FLAG
    if name in ("mines-left", "counting"):
        assert it.held(it.a) == {it.left}
    else:
        near = set().union(*map(it.covered, it.read))
        assert any(it.held({cell}) == {mined} for cell in near)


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
