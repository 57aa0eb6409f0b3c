"""Every level is put to the solver. Nothing here relies on the tool that chose them."""

import json
from functools import cache
from hashlib import sha256
from itertools import pairwise, product
from statistics import mean

import pytest

from game.features.learn.path.chapters import CHAPTER_OF, CHAPTERS, STOPS, patterns_taught_by
from game.features.learn.path.levels import LEVELS, read_level
from game.features.learn.syllabus import TOPICS
from game.rules import Position
from game.rules.position import FLAG, HIDDEN
from game.solver.effort import Effort
from game.solver.knowledge import MINED, Knowledge
from game.solver.proofs.patterns import Pattern, name_overlap, name_triple
from game.solver.proofs.prover import Prover
from game.steps import finish
from sweeper.cli import main
from tests.solver.dealing.grader import Grader, _decided
from tools.levels.__main__ import line_of
from tools.levels.briefs import briefs
from tools.levels.search import choose

GRADES = {
    "first-steps": "easy",
    **dict.fromkeys(["one-one", "one-two", "disguises", "big-numbers", "holes"], "medium"),
    **dict.fromkeys(["three-numbers", "chains"], "hard"),
    "last-mines": None,
    "evil": "evil",
}
SHAPES = {"hexagons": "hex", "triangles": "triangle", "wrap-around": "wrap", "pentagons": "cairo"}


def levels_of(*chapters):
    return [level for level in LEVELS.values() if level.chapter in chapters]


def each_level(*chapters):
    return pytest.mark.parametrize("level", levels_of(*chapters), ids=lambda level: level.id)


def taught_before(chapter):
    earlier = list(CHAPTERS.values())[: list(CHAPTERS).index(chapter)]
    return {pattern for each in earlier for pattern in each.patterns}


class Pupil(Grader):
    """Plays by the independent grader's logic, and by the game's names for patterns."""

    def __init__(self, level):
        grid = level.layout.grid
        neighbours = None if grid.plain else list(map(grid.neighbours, range(grid.size)))
        super().__init__(*level.board[:2], level.layout.mines, level.start, neighbours)
        self.level = level

    def step(self, largest):
        return self._simplest_step(largest)

    def clears_with_the_total(self):
        return self._total_clears()

    def open_round_the_zeros(self):
        blocks = self._near
        while cells := self.undecided & {
            cell for each in self._open if not blocks[each] & self._mines for cell in blocks[each]
        }:
            self.take(cells)

    def take(self, cells):
        self.undecided -= cells
        self._open |= cells - self._mines

    def position(self):
        looks = [
            HIDDEN if cell in self.undecided else FLAG if cell in self._mines else number
            for cell, number in enumerate(self.level.layout.numbers)
        ]
        return Position(self.level.layout.grid, self.level.board.mines, bytes(looks))

    def clears_with(self, patterns):
        """The patterns are of two clues, or else of three together with all those of two."""
        depth = 2 if Pattern.BETWEEN in patterns else 1
        while not self.clears(depth):
            ways = self._triples() if depth == 2 else self._pairs()
            if not (cells := {cell for name, found in ways if name in patterns for cell in found}):
                return False
            self.take(cells)
        return True

    def take_all_that_follows(self, largest):
        """Take at once whatever any group decides, which leaves the fewest stalls."""
        if largest == 2:
            self.take(set(self._simplest_step(2)))
        else:
            clues = self._clues()
            self.take(set(_decided(self._groups(clues, largest), clues)))

    def _clues(self):
        covered = {self._near[cell] & self.undecided for cell in self._open} - {frozenset()}
        return {cells: len(cells & self._mines) for cells in covered}

    def _groups(self, clues, size):
        groups = {frozenset([cells]) for cells in clues}
        joined = {cells: [other for other in clues if other & cells] for cells in clues}
        for _ in range(size - 1):
            groups = {group | {more} for group in groups for each in group for more in joined[each]}
        return groups

    def _known(self):
        known = Knowledge(self.position(), Effort())
        for cell in self._mines - self.undecided:
            known.states[cell] = MINED
        finish(known.survey())
        return known

    def _pairs(self):
        known = self._known()
        for clue in known.live_clues():
            for overlap in known.overlaps(clue):
                yield name_overlap(known, overlap)[0], overlap.mines | overlap.safe

    def _triples(self):
        known, clues = self._known(), self._clues()
        for group in self._groups(clues, 3):
            if found := _decided([group], clues):
                numbers = [
                    [cell for cell in self._open if self._near[cell] & self.undecided == cells]
                    for cells in group
                ]
                for triple in product(*numbers):
                    yield name_triple(known, triple), found


@cache
def grade(level):
    return Pupil(level).grade()


def test_released_levels_never_change():
    fixed = [
        (level.id, *level.board[:3], level.start, level.layout.mines, level.par_ms)
        for level in levels_of(*GRADES)
    ]
    assert len(fixed) == 160
    assert sha256(json.dumps(fixed).encode()).hexdigest()[:16] == "44ff026d32e9adb1"


@each_level(*GRADES)
def test_a_level_has_the_grade_of_its_chapter(level):
    assert grade(level) == GRADES[level.chapter]


@each_level("first-steps")
def test_a_first_level_needs_flags_and_then_safe_cells_several_times(level):
    pupil, rounds = Pupil(level), 0
    pupil.open_round_the_zeros()
    while pupil.undecided - set(level.layout.mines):
        decided = pupil.step(1)
        rounds += any(decided.values())
        pupil.take(set(decided))
        assert decided
    assert rounds >= 3


@each_level("one-one", "one-two", "disguises", "big-numbers", "holes", "three-numbers")
def test_a_level_can_be_cleared_by_what_has_been_taught(level):
    pupil = Pupil(level)
    assert pupil.clears_with(taught_before(level.chapter) | set(CHAPTERS[level.chapter].patterns))


@each_level("one-one", "one-two", "disguises", "big-numbers", "holes", "three-numbers", "chains")
def test_earlier_chapters_stall_three_times_or_more(level):
    pupil, earlier, stalls = Pupil(level), taught_before(level.chapter), 0
    hard = GRADES[level.chapter] == "hard"
    while stalls < 3:
        assert not (
            pupil.clears(2) if level.chapter == "three-numbers" else pupil.clears_with(earlier)
        )
        before = len(pupil.undecided)
        pupil.take_all_that_follows(4 if hard else 2)
        assert len(pupil.undecided) < before
        stalls += 1


@each_level("last-mines")
def test_a_counting_level_ends_with_a_count_that_no_group_can_replace(level):
    pupil = Pupil(level)
    assert not pupil.clears(4)
    assert not pupil.step(None)
    proof = finish(finish(Prover.of(pupil.position())).simplest(level.start))
    assert proof.pattern in (Pattern.COUNT_INTERIOR, Pattern.COUNT_FRONTIER)
    assert proof.steps
    assert pupil.clears_with_the_total()


@each_level("evil")
def test_the_hint_at_an_evil_stall_is_a_supposition_with_steps(level):
    pupil = Pupil(level)
    assert not pupil.clears(4)
    proof = finish(finish(Prover.of(pupil.position())).simplest(level.start))
    assert proof.pattern is Pattern.SUPPOSITION
    assert 0 < len(proof.steps) <= 16


def test_levels_fit_a_phone_start_on_an_opening_and_differ():
    for level in LEVELS.values():
        across, down = level.layout.grid.tiling.pitch
        width, height = level.board.width * across, level.board.height * down
        assert width <= 10
        assert height <= 14
        assert width <= height or not level.board.plain  # Only squares turn to fit the screen.
        assert level.layout.numbers[level.start] == 0
        assert 20_000 <= level.par_ms <= 300_000
        assert bool(level.idea) == level.board.plain
        assert set(level.idea) <= set(CHAPTERS[level.chapter].patterns)
    assert len({level.layout for level in LEVELS.values()}) == len(LEVELS)


def test_levels_grow_within_a_chapter_and_from_one_to_the_next():
    sizes = [[level.board.cells for level in levels_of(chapter)] for chapter in GRADES]
    assert all(each == sorted(each) for each in sizes)
    assert all(mean(before) < mean(after) for before, after in pairwise(sizes))


def test_the_chapters_take_in_every_lesson_once_and_then_their_puzzles_and_levels():
    stops = [stop for chapter in CHAPTERS.values() for stop in chapter.stops]
    assert list(STOPS.values()) == stops
    assert [stop.id for stop in stops if stop.kind == "lesson"] == list(TOPICS)
    assert [stop.id for stop in stops if stop.kind == "level"] == list(LEVELS)
    for chapter in CHAPTERS.values():
        kinds = [stop.kind for stop in chapter.stops]
        assert kinds == sorted(kinds, key=["lesson", "puzzles", "level"].index)
        assert ("level" in kinds) == (chapter.id != "luck-and-speed")
        assert kinds.count("puzzles") == (chapter.id in GRADES)
        assert {CHAPTER_OF[stop.id] for stop in chapter.stops} == {chapter}


def test_lessons_teach_their_patterns_and_an_unknown_lesson_teaches_none():
    assert patterns_taught_by(["mines", "chord", "from-a-later-release"]) == {Pattern.ALL_MINES}
    assert patterns_taught_by(TOPICS) == set(Pattern)


def test_the_tool_chooses_the_same_level_again():
    trial, _tried = choose(next(briefs("one-one")))
    assert read_level("one-one", 1, line_of(trial)) == LEVELS["one-one-1"]


def test_the_command_prints_every_level_in_order(capsys):
    assert main(["levels"]) == 0
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for line, level in zip(printed, LEVELS.values(), strict=True):
        grid, xy = level.layout.grid, level.layout.grid.xy
        if level.chapter in SHAPES:
            assert line.pop("shape") == SHAPES[level.chapter]
            touching = [[grid.cell(*at) for at in cells] for cells in line.pop("neighbours")]
            assert touching == list(map(grid.neighbours, range(grid.size)))
        if grid.outline:
            assert line.pop("outline") == grid.outline
            assert {grid.cell(*at) for at in line.pop("holes")} == grid.holes
        assert line.pop("grade", None) == grade(level)
        assert line.pop("bbbv") > 1
        assert line == {
            "id": level.id,
            "chapter": level.chapter,
            "width": grid.width,
            "height": grid.height,
            "mines": len(level.layout.mines),
            "start": list(xy(level.start)),
            "mine_positions": [list(xy(cell)) for cell in level.layout.mines],
            "no_guess": True,
        }
