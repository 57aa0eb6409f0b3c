from collections import Counter
from random import Random

from game.rules import Board, Position, random_layout
from game.rules.position import HIDDEN
from game.solver import probabilities
from game.solver.knowledge import MINED, UNKNOWN
from game.solver.search import search, sparing
from game.steps import finish
from tests.solver.brute_force import small_truths


def test_a_layout_is_found_just_if_there_is_one():
    rng, seen = Random(1), Counter()
    for truth in small_truths(1, 200):
        position, cells = truth.position, rng.sample(truth.covered, rng.randint(1, 2))
        spared = [mines for mines in truth.layouts if mines.isdisjoint(cells)]
        anywhere = bytes(rng.choices([0, 1], k=position.grid.size))
        for like in (None, anywhere):
            found = finish(search(sparing(position, cells), like))
            if found is None:
                assert not spared
            else:
                assert any(all((at in mines) == found[at] for at in found) for mines in spared)
        seen[bool(spared)] += 1
    assert min(seen.values()) > 40


def test_it_agrees_with_counting_where_single_numbers_settle_little():
    rng, refuted = Random(2), 0
    for _ in range(25):
        layout = random_layout(Board(9, 7, 22), 0, rng)
        looks = [
            number if number < 9 and rng.random() < 0.55 else HIDDEN for number in layout.numbers
        ]
        position = Position(layout.grid, 22, bytes(looks))
        chances, exact = probabilities(position)
        assert exact
        for cell in layout.mines:
            known = sparing(position, [cell])
            found = finish(search(known, layout.mined))
            assert (found is None) == (chances[cell] == 1)
            refuted += found is None
            if found is not None:
                for clue in known.live_clues():
                    assert sum(found[at] for at in known.unknown_around(clue)) == known.need(clue)
                inland = 22 - known.states.count(MINED) - sum(found.values())
                assert 0 <= inland <= known.states.count(UNKNOWN) - len(found)
    assert refuted > 50
