import json
from contextlib import redirect_stdout
from io import StringIO
from itertools import combinations, product
from random import Random
from statistics import mean

import ms_toollib
import pytest

from game.errors import InputError
from game.features.learn.puzzles.generator import puzzle_near
from game.features.learn.puzzles.ids import id_of, position_of
from game.features.learn.puzzles.puzzle import puzzle_named
from game.formats.mine import read_position, write_position
from game.rules.position import FLAG, HIDDEN
from game.solver.hints import find_hint
from game.solver.proofs.patterns import Pattern
from game.steps import finish
from sweeper.cli import main
from tests.browser.soak import SOAK
from tests.solver.proofs.proof_checker import check_proof

PINNED_ID = "17708f5ux71iswn6vawei4712xiif85ab6z6tu"
PINNED = "7x7x8\nHHHH11F\nHHHH211\nHHHH200\nHHHH100\nHHHH100\nHHHH210\nHHHHF10\n"


def printed(*arguments):
    with redirect_stdout(StringIO()) as out:
        assert main(["puzzles", *map(str, arguments)]) == 0
    return [json.loads(line) for line in out.getvalue().splitlines()]


@pytest.fixture(scope="module")
def lines():
    return printed("--count", 1000 if SOAK else 56, "--seed", 1)


def position(text):
    return read_position(text).position


def test_ms_toollib_finds_the_same_safe_cells_and_proves_every_flag(lines):
    for line in lines:
        shown = position(line["position"])
        grid, cells = shown.grid, [look if look < HIDDEN else 10 for look in shown.cells]
        rows = [cells[at : at + grid.width] for at in range(0, grid.size, grid.width)]
        chances, (_least, mines, _most) = ms_toollib.cal_probability_onboard(rows, shown.mines)
        assert mines == shown.mines
        covered = [grid.xy(cell) for cell in range(grid.size) if not shown.is_open(cell)]
        assert line["safe"] == [[x, y] for x, y in covered if chances[y][x] < 1e-9] != [], line
        flags = [(x, y) for x, y in covered if shown.cells[grid.cell(x, y)] == FLAG]
        assert all(chances[y][x] > 1 - 1e-9 for x, y in flags), line


def test_each_line_has_the_agreed_keys_and_its_id_gives_it_back(lines):
    for line in lines:
        assert list(line) == ["id", "position", "safe", "pattern", "rating"]
        puzzle = finish(puzzle_named(line["id"]))
        assert write_position(puzzle.position) == line["position"]
        assert (puzzle.pattern, puzzle.rating) == (line["pattern"], line["rating"])
        assert finish(find_hint(puzzle.position, 0, to_open=True)).proof.pattern == puzzle.pattern
        check_proof(puzzle.position, puzzle.proof)


def clues_of(shown):
    """For each number beside a covered cell: those cells, and the mines that it still needs."""
    return [
        (set(cells), shown.cells[clue] - shown.flags_around(clue))
        for clue in range(shown.grid.size)
        if shown.is_open(clue) and (cells := shown.openable_around(clue))
    ]


def frees_a_cell(clues):
    cells = sorted(set.union(*(around for around, _need in clues)))
    may_be_mined = set()
    for choice in product((0, 1), repeat=len(cells)):
        mines = {cell for cell, mined in zip(cells, choice, strict=True) if mined}
        if all(len(around & mines) == need for around, need in clues):
            may_be_mined |= mines
    return len(may_be_mined) < len(cells)


def needs_three_clues(line):
    clues = clues_of(position(line["position"]))
    pairs = [pair for pair in combinations(clues, 2) if pair[0][0] & pair[1][0]]
    return all(need for _cells, need in clues) and not any(map(frees_a_cell, pairs))


def test_they_are_varied_and_a_quarter_need_three_clues_without_counting_the_counts(lines):
    assert len({line["pattern"] for line in lines}) >= 20
    assert len({line["id"] for line in lines}) == len(lines)
    assert min(line["rating"] for line in lines) < 800
    assert max(line["rating"] for line in lines) > 2000
    counts = ("all-found", "count-interior", "count-frontier")
    assert mean(line["pattern"] not in counts and needs_three_clues(line) for line in lines) >= 0.25


def test_whatever_one_number_settles_has_been_played(lines):
    for line in lines:
        for cells, need in clues_of(position(line["position"])):
            assert need < len(cells), line
            assert need or line["pattern"] == "all-safe", line


def test_a_seed_repeats_and_bad_arguments_are_named(capsys):
    assert printed("--count", 3, "--seed", 5) == printed("--count", 3, "--seed", 5)
    assert main(["puzzles", "--count", "0"]) == 2
    assert "--count" in capsys.readouterr().err


@pytest.mark.parametrize("pattern", Pattern)
def test_any_pattern_can_be_had_and_one_that_was_seen_is_passed_over(pattern):
    first = finish(puzzle_near(1000, Random(0), pattern))
    second = finish(puzzle_near(1000, Random(0), pattern, seen={first.id}))
    assert first.pattern is second.pattern is pattern
    assert first.id != second.id


def test_puzzles_come_near_the_rating_that_is_asked_for():
    rng = Random(0)
    gaps = [abs(finish(puzzle_near(aim, rng)).rating - aim) for aim in range(600, 2301, 100)]
    assert mean(gaps) < 100
    assert max(gaps) < 300


def test_the_format_of_an_id_never_changes():
    assert id_of(position(PINNED)) == PINNED_ID
    assert write_position(position_of(PINNED_ID)) == PINNED
    assert finish(puzzle_named(PINNED_ID.upper())).id == PINNED_ID


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "broken"),
        (PINNED_ID[:-1], "cut short"),
        (PINNED_ID[:-1] + "٣", "broken"),
        (PINNED_ID[:5].ljust(len(PINNED_ID), "z"), "broken"),
        ("2" + PINNED_ID[1:], "newer version"),
        ("1zz" + PINNED_ID[3:], "at most 12×12"),
        pytest.param("1" * 1_000_000, "at most 12×12", id="huge"),
        (PINNED_ID[:3] + "00" + PINNED_ID[5:], "number of mines"),
        (id_of(position("3x2x2\n0H3\nHHH")), "cannot all be right"),
        (id_of(position("3x2x4\n1HH\nHHH")), "mine count"),
        (id_of(position("2x2x1\n11\nHH")), "No cell in this puzzle"),
        (id_of(position("3x2x1\n1FH\nHHH")), "has a flag"),
    ],
)
def test_a_bad_id_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        finish(puzzle_named(text))
