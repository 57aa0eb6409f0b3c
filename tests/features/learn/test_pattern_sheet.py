"""Every picture on the pattern sheet shows what the solver finds in it."""

from itertools import product

import pytest

from game.features.learn.patterns.examples import example_of
from game.features.learn.patterns.families import FAMILIES
from game.rules.position import FLAG, HIDDEN
from game.solver.hints import find_hint
from game.solver.probability import probabilities
from game.solver.proofs.patterns import COUNTS, Pattern
from game.steps import finish


def test_each_pattern_is_in_one_family_and_the_ids_in_links_never_change():
    assert sorted(each for family in FAMILIES for each in family.patterns) == sorted(Pattern)
    assert " ".join(family.id for family in FAMILIES) == (
        "one-number 1-1 1-2 rows reduced holes corners chains what-if counting"
    )


@pytest.mark.parametrize("pattern", Pattern)
def test_the_solver_gives_a_picture_its_name_and_agrees_with_its_marks(pattern):
    position, _numbers, proved = example_of(pattern)
    assert finish(find_hint(position, min(proved, key=proved.get))).proof.pattern is pattern
    chances = finish(probabilities(position)).chances
    flags = {cell: True for cell, look in enumerate(position.cells) if look == FLAG}
    assert {cell: chances[cell] for cell in proved | flags} == proved | flags


@pytest.mark.parametrize("pattern", Pattern)
def test_the_highlighted_numbers_are_enough_to_prove_the_marks(pattern):
    position, numbers, proved = example_of(pattern)
    cells, around = position.cells, position.grid.neighbours
    flags = {cell for cell, look in enumerate(cells) if look == FLAG}
    reach = range(len(cells)) if pattern in COUNTS else {at for n in numbers for at in around(n)}
    free, seen = [cell for cell in reach if cells[cell] == HIDDEN], set()
    for way in product((False, True), repeat=len(free)):
        mines = flags | {cell for cell, mined in zip(free, way, strict=True) if mined}
        if all(len(mines.intersection(around(n))) == cells[n] for n in numbers) and (
            pattern not in COUNTS or len(mines) == position.mines
        ):
            seen.add(tuple(cell in mines for cell in proved))
    assert seen == {tuple(proved.values())}
