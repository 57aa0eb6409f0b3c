"""The one-line summaries of hints and answers, held to every layout that fits."""

import re
from itertools import permutations, product
from random import Random

import pytest

from game.features.learn.pictures import read_picture
from game.rules import Board, Position
from game.rules.layout import random_layout
from game.rules.position import FLAG, HIDDEN, QUESTION
from game.solver import probability
from game.solver.guessing.best_guess import Guess
from game.solver.hints import Hint, HintKind, find_hint
from game.solver.proofs import derivation
from game.solver.proofs.pattern_names import pattern_idea
from game.solver.proofs.patterns import Pattern
from game.solver.proofs.proof import StepKind
from game.solver.review.answers import examine
from game.solver.review.words import guess_text
from game.steps import finish
from game.ui.explain.hint_pages import hint_pages
from tests.features.learn.classroom import answer_pages
from tests.solver.brute_force import Truth, position_of, small_truths
from tests.solver.proofs.test_patterns import PICTURES, read, reduced


def marked_truths(seed, count):
    rng = Random(seed)
    for truth in small_truths(seed, count):
        for cell in truth.covered:
            truth.position.cells[cell] = rng.choice([HIDDEN, HIDDEN, QUESTION, FLAG])
        yield truth


class Scene:
    """A proof's numbers at its first hard step, each with the cells and mines that it has left."""

    def __init__(self, truth, proof):
        hard = [at for at, step in enumerate(proof.steps) if step.kind is not StepKind.CLUE]
        cells = truth.position.cells
        known = {at: True for at in truth.covered if cells[at] == FLAG and truth.chance(at) == 1}
        known.pop(proof.cell, None)
        known |= proof.known_after(hard[0] if hard else len(proof.steps) - 1)[0]
        self.truth, self.xy = truth, truth.position.grid.xy
        self.doubt = set(truth.covered) - known.keys()
        self.left = truth.position.mines - sum(known.values())
        self.cells = {clue: truth.around[clue] & self.doubt for clue in proof.focus}
        self.need = {
            clue: cells[clue] - sum(known.get(near, 0) for near in truth.around[clue])
            for clue in proof.focus
        }

    def held(self, cells):
        return {len(mines & cells) for mines in self.truth.layouts}

    def shared(self, one, other):
        return self.cells[one] & self.cells[other]

    def within(self):
        """The lesser and the shared cells of each pair whose mines are all in those."""
        for one, other in permutations(self.cells, 2):
            shared = self.shared(one, other)
            if shared and self.held(shared) == {self.need[one]} == {self.need[other]}:
                yield self.xy(one), [self.xy(cell) for cell in shared]

    def three(self, needs, shares):
        return any(
            tuple(map(self.need.get, clues)) == needs
            and not self.shared(clues[0], clues[2])
            and all(self.held(self.shared(end, clues[1])) <= shares for end in clues[::2])
            for clues in permutations(self.cells, 3)
        )

    def row(self, faced):
        """Whether each number that needs so many has a mine straight beside it."""
        distance = lambda *cells: sum(abs(a - b) for a, b in zip(*map(self.xy, cells), strict=True))  # noqa: E731
        beside = [
            {cell for cell in self.cells[clue] if distance(cell, clue) == 1}
            for clue, need in self.need.items()
            if need == faced
        ]
        return sum(self.held(cells) == {1} for cells in beside) >= 2


IDEAS = {
    Pattern.ALL_MINES: lambda it: all(it.need[clue] == len(it.cells[clue]) for clue in it.cells),
    Pattern.ALL_SAFE: lambda it: set(it.need.values()) == {0},
    Pattern.ALL_FOUND: lambda it: it.left in (0, len(it.doubt)),
    Pattern.ONE_ONE: lambda it: any(it.within()),
    Pattern.ONE_TWO: lambda it: any(
        it.need[one] > max(it.held(it.shared(one, other))) and it.shared(one, other)
        for one, other in permutations(it.cells, 2)
    ),
    Pattern.ONE_TWO_ONE: lambda it: it.row(1),
    Pattern.ONE_TWO_TWO_ONE: lambda it: it.row(2),
    Pattern.HOLE: lambda it: any(
        set(cells) in ({(x - 1, y), (x + 1, y)}, {(x, y - 1), (x, y + 1)})
        for (x, y), cells in it.within()
    ),
    Pattern.TRIANGLE: lambda it: any(len(cells) == 3 for _clue, cells in it.within()),
    Pattern.ONE_THREE_ONE: lambda it: it.three((1, 3, 1), {1}),
    Pattern.TWO_TWO_TWO: lambda it: it.three((2, 2, 2), {1}),
    Pattern.BETWEEN: lambda it: it.three((1, 2, 1), {1}),
}


def follows_from(truth, clues, mines, cell):
    """Whether these numbers alone settle the cell, given these mines."""
    free = sorted({near for clue in clues for near in truth.around[clue]} & set(truth.covered))
    ways = (
        {at for at, mined in zip(free, way, strict=True) if mined}
        for way in product(*([True] if at in mines else [False, True] for at in free))
    )
    fitting = (
        way
        for way in ways
        if all(len(truth.around[clue] & way) == truth.position.cells[clue] for clue in clues)
    )
    return cell in free and len({cell in way for way in fitting}) == 1


def check_summaries(truth):
    """Gives the ideas that it checked."""
    position, checked = truth.position, set()
    for cell in truth.covered:
        if position.cells[cell] == FLAG:
            continue
        answer, chance = finish(examine(position, [cell])), truth.chance(cell)
        page, proof = answer_pages.answer_pages(answer, position.grid.xy)[0], answer.proof
        assert answer.risk == pytest.approx(chance)
        assert ("numbers don’t say" in page.detail) == (0 < chance < 1) == (proof is None)
        if proof is None:
            continue
        story = (bytes(position.cells), position.grid.width, position.mines, proof)
        for pattern, holds in IDEAS.items():
            if pattern_idea(pattern) in pattern_idea(proof.pattern, proof):
                assert holds(Scene(truth, proof)), story
                checked.add(pattern)
        if proof.mined and not proof.counts:
            flags = {at for at in truth.covered if position.cells[at] == FLAG}
            shown = {at for at in flags | page.notes.keys() if truth.chance(at) == 1}
            assert follows_from(truth, proof.focus, shown, cell), story
    return checked


def test_what_is_said_of_each_cell_is_true_with_any_flags_and_question_marks():
    checked = set().union(*map(check_summaries, marked_truths(1, 250)))
    assert len(checked) > 6


def test_each_idea_is_true_of_its_picture_also_when_reduced():
    pictures = [*PICTURES.values(), *map(reduced, PICTURES)]
    positions = (read(mines, picture.split())[0] for mines, picture in pictures)
    small = (each for each in positions if each.cells.count(HIDDEN) + each.cells.count(FLAG) < 22)
    corner = read_picture("*##*## *212*# #1.2#* #222*# **#*##").position
    assert set().union(*(check_summaries(Truth(each)) for each in (*small, corner))) == set(IDEAS)


def test_a_safe_cell_of_a_1_2_is_explained_with_the_digits_that_are_drawn():
    crossed_out = set()
    for truth in marked_truths(3, 250):
        position, around = truth.position, truth.position.grid.neighbours
        for cell in (at for at in truth.covered if position.cells[at] != FLAG):
            answer = finish(examine(position, [cell]))
            page = answer_pages.answer_pages(answer, position.grid.xy)[0]
            if said := re.search(r"The (\d) gets all its mines .* with the (\d)", page.detail):
                step = answer.proof.direct.steps[-1]
                small, big = step.whole.cell, step.source.cell
                drawn = {at: note.badge for at, note in page.notes.items() if note.badge}
                digits = [drawn.get(at, str(position.cells[at])) for at in (small, big)]
                assert list(said.groups()) == digits
                apart = set(truth.covered).intersection(around(small)).difference(around(big))
                assert {truth.chance(at) for at in apart} <= {0, 1}
                assert sum(map(truth.chance, apart)) <= position.cells[small] - int(said[1])
                crossed_out.add(bool(drawn))
    assert crossed_out == {False, True}


def test_a_board_two_cells_wide_has_no_hole_between_two_rows():
    truth = Truth(position_of("2x4x2 H1 H1 HH HH"))
    assert check_summaries(truth) == {Pattern.ONE_ONE}


@pytest.mark.parametrize(
    "pattern", sorted(set(IDEAS) - {Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE})
)
def test_an_idea_that_needs_more_than_a_shape_says_when_it_holds(pattern):
    assert pattern_idea(pattern).startswith("When ") or pattern is Pattern.ONE_THREE_ONE


def test_a_hints_first_line_is_true_with_any_flags_and_question_marks():
    heard = set()
    for truth in marked_truths(2, 200):
        position = truth.position
        hint = finish(find_hint(position, 0, to_open=True))
        lead, answer, *_steps = hint_pages(hint, position.grid.xy, "", "{:.0%}".format)
        chances = {cell: truth.chance(cell) for cell in truth.covered}
        wrong = [at for at in chances if position.cells[at] == FLAG and not chances[at]]
        assert ("flags is wrong" in lead.title) == bool(wrong)
        assert ("have to guess" in lead.title) == all(chances.values())
        assert hint.chance == pytest.approx(chances[hint.cell])
        if "is the safest guess" in answer.detail:
            assert chances[hint.cell] == min(chances.values())
        for cell, mark in answer.marks.items():
            assert mark not in ("safe", "mine") or chances[cell] == (mark == "mine")
        heard.add(lead.title)
    assert len(heard) == 5


def test_past_the_work_cap_an_answer_agrees_with_the_hint_and_claims_no_more(monkeypatch):
    for seed in range(12):
        layout = random_layout(Board(9, 9, 22), 0, Random(seed))
        position = Position(layout.grid, 22)
        for cell in Random(seed).sample(range(81), 40):
            if not layout.mined[cell]:
                position.cells[cell] = layout.numbers[cell]
        chances = finish(probability.probabilities(position)).chances
        with monkeypatch.context() as capped:
            capped.setattr(probability, "WORK_CAP", 0)
            capped.setattr(probability, "_SMALL_PART", 0)
            estimates = finish(probability.probabilities(position)).chances
            for cell, chance in enumerate(chances):
                if chance in (0, 1) and estimates[cell] != chance:
                    answer = finish(examine(position, [cell]))
                    assert answer.risk == chance if answer.proof else not answer.exact
            while HIDDEN in (position.cells[at] for at in range(81) if not layout.mined[at]):
                hint = finish(find_hint(position, 0, to_open=True))
                answer = finish(examine(position, [hint.cell]))
                if hint.kind is HintKind.GUESS:
                    page = answer_pages.answer_pages(answer, position.grid.xy)[0]
                    assert ("numbers don’t say" in page.detail) == hint.exact
                    break
                assert answer.right
                position.cells[hint.cell] = layout.numbers[hint.cell]


def test_a_proof_that_is_too_long_is_not_put_down_to_the_nearest_numbers(monkeypatch):
    monkeypatch.setattr(derivation, "WORK_CAP", 0)
    position, settled = read(PICTURES["supposition"][0], PICTURES["supposition"][1].split())
    proof = finish(examine(position, [min(settled)])).proof
    assert proof.pattern is None
    assert "lit" not in answer_pages.short_reason(proof)


def test_an_estimated_guess_is_not_called_safest_while_another_cell_looks_safer():
    hint = Hint(HintKind.GUESS, 0, (), 0.3, exact=False, guess=Guess(0, lowest=0.2))
    assert guess_text(hint) == "The marked cell’s chance of a mine is about 30%."
