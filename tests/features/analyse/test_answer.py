"""The answer is held to brute force, which shares no code with it."""

from collections import Counter, defaultdict
from itertools import combinations, product
from random import Random

import pytest

from game.features.analyse import answer as answering
from game.features.analyse.answer import analyse
from game.features.analyse.findings import find
from game.features.analyse.padding import Padded
from game.formats.files import read_pasted
from game.rules import Grid
from game.rules.partial import PartialPosition
from game.rules.position import EXPLODED, FLAG, HIDDEN
from game.solver import probability
from game.solver.effort import Effort
from game.steps import finish
from game.ui.explain.hint_pages import hint_pages


def position(rows, total=None, cut=""):
    rows = rows.split()
    cells = bytes("0123456789abc#F".index(mark) for mark in "".join(rows))
    return PartialPosition(Grid(len(rows[0]), len(rows)), cells, total, cut)


def layouts(partial):
    """Every set of mines, as (x, y), on seen cells and on unseen ones beside a number."""
    grid, cut = partial.grid, partial.cut
    xs = range(-("l" in cut), grid.width + ("r" in cut))
    ys = range(-("t" in cut), grid.height + ("b" in cut))
    numbers = {grid.xy(at): look for at, look in enumerate(partial.cells) if look < HIDDEN}
    found, decided = [frozenset()], set(numbers)
    for (x, y), number in numbers.items():
        around = {(i, j) for i in xs for j in ys if max(abs(i - x), abs(j - y)) == 1}
        new = sorted(around - decided)
        decided.update(new)
        found = [
            mines.union(more)
            for mines in found
            if (need := number - len(mines & around)) >= 0
            for more in combinations(new, need)
        ]
    for place in set(map(grid.xy, range(grid.size))) - decided:
        found += [mines | {place} for mines in found]
    return found


def truth(partial):
    """The kind, the safe cells, and the totals that give a safe move."""
    grid = partial.grid
    covered = {grid.xy(at) for at, look in enumerate(partial.cells) if look >= HIDDEN}
    by_total = defaultdict(list)
    for mines in layouts(partial):
        for total in range(len(mines), 40 if partial.cut else len(mines) + 1):
            by_total[total].append(mines)
    if partial.total is not None:
        by_total = {total: all_ for total, all_ in by_total.items() if total == partial.total}
    elif len(covered) == grid.size:
        del by_total[0]
    if not by_total:
        return "impossible", set(), []
    safe_at = {total: covered.difference(*all_) for total, all_ in by_total.items()}
    if safe := set.intersection(*safe_at.values()):
        return "safe", {grid.cell(*place) for place in safe}, []
    if all(covered <= mines for all_ in by_total.values() for mines in all_):
        return None, set(), []
    totals = sorted(total for total, safe in safe_at.items() if safe)
    return "depends" if totals else "guess", set(), totals


def random_position(rng):
    """Part of a real game, sometimes with a wrong number, wrong flags or a wrong total."""
    width, height = rng.choice([(3, 3), (4, 3), (5, 2), (4, 1), (2, 4), (6, 2)])
    cut = "".join(edge for edge in "trbl" if rng.random() < 0.3) if rng.random() < 0.5 else ""
    xs = range(-("l" in cut), width + ("r" in cut))
    ys = range(-("t" in cut), height + ("b" in cut))
    mines = {place for place in product(xs, ys) if rng.random() < 0.3}
    shown, cells = rng.choice([0.25, 0.5, 0.8]), bytearray()
    for y, x in product(range(height), range(width)):
        if (x, y) not in mines and rng.random() < shown:
            cells.append(sum(max(abs(i - x), abs(j - y)) == 1 for i, j in mines))
        else:
            cells.append(FLAG if rng.random() < 0.2 else HIDDEN)
    if rng.random() < 0.2:
        cells[rng.randrange(len(cells))] = rng.randrange(4)
    total = rng.choice([None, None, len(mines), len(mines), rng.randrange(8)])
    return PartialPosition(Grid(width, height), bytes(cells), total, cut)


def check_proof(partial, answer):
    """Whatever the proof settles holds in every layout, and the pages can show it."""
    proof, padded = answer.hint.proof, Padded.around(partial, answer.board)
    assert padded.position.cells == answer.board.cells
    assert padded.inner(proof.cell) == answer.cell
    assert proof.steps
    assert partial.total is not None or not proof.counts
    fitting = [
        mines
        for mines in layouts(partial)
        if partial.total in (None, len(mines)) or (partial.cut and len(mines) < partial.total)
    ]
    for cell, mined in proof.settled.items():
        assert all((padded.xy(cell) in mines) == mined for mines in fitting)
    assert len(hint_pages(answer.hint, answer.board.grid.xy, "", str, answer.board)) > 1


@pytest.mark.parametrize("seed", range(3))
def test_the_answer_is_that_of_brute_force(seed):
    rng, kinds = Random(seed), Counter()
    for _ in range(130):
        partial = random_position(rng)
        answer, (kind, safe, totals) = finish(analyse(partial)), truth(partial)
        kinds[kind] += 1
        assert (answer.kind, set(answer.safe)) == (kind, safe)
        if kind == "depends":
            assert finish(find(partial, Effort())).with_a_move == sum(1 << n for n in totals)
        assert answer.cleared == (kind is None)
        assert set(answer.wrong_flags) == {cell for cell in safe if partial.cells[cell] == FLAG}
        if kind == "safe":
            assert answer.cell in (answer.wrong_flags or safe)
            check_proof(partial, answer)
        elif kind == "impossible":
            assert answer.clashes
            assert all(clash.reason for clash in answer.clashes)
        elif kind:
            assert 0 < answer.odds.chances[answer.cell] < 1
            assert answer.odds.exact == partial.whole == bool(answer.hint)
    assert kinds.keys() >= {"safe", "guess", "depends", "impossible"}


def test_an_answer_is_given_exactly_when_no_doubt_could_change_it():
    rng, given = Random(5), Counter()
    for _ in range(70):
        partial = random_position(rng)._replace(cut="")
        cells = rng.sample(range(partial.grid.size), 2)
        doubts = {at: (partial.cells[at], rng.choice([1, 2, HIDDEN, FLAG])) for at in cells}
        truths = []
        for looks in product(*doubts.values()):
            read = dict(enumerate(partial.cells)) | dict(zip(cells, looks, strict=True))
            truths.append(truth(partial._replace(cells=bytes(read.values()))))
        truths[1:] = [each for each in truths[1:] if each[0] != "impossible"]
        kinds, safe = {each[0] for each in truths}, set.intersection(*(each[1] for each in truths))
        answer = finish(analyse(partial, doubts))
        assert answer.in_doubt == (len(kinds) > 1 or (kinds == {"safe"} and not safe))
        assert answer.kind == (None if answer.in_doubt else truths[0][0])
        assert set(answer.safe) == safe
        assert answer.kind != "safe" or answer.cell in safe
        given[answer.in_doubt] += 1
    assert min(given[True], given[False]) > 5


def test_with_too_many_readings_only_what_needs_none_of_them_is_claimed(monkeypatch):
    monkeypatch.setattr(answering, "_MOST_READINGS", 1)
    partial = position("0###1 ##### #####")
    assert finish(analyse(partial, {4: (1, 2)})).safe == (1, 5, 6)
    assert finish(analyse(partial, {0: (0, 1)})).in_doubt


def test_a_number_on_a_cut_edge_also_touches_unseen_cells():
    assert finish(analyse(position("11# ###"))).safe == (2, 5)
    assert finish(analyse(position("11# ###", 40, "l"))).kind == "guess"
    assert finish(analyse(position("4# ##", 40, "l"))).kind == "guess"


def test_a_proof_stays_on_the_seen_board_unless_it_reads_a_cut_edge():
    inside = finish(analyse(position("### #0# ###", cut="trbl")))
    assert inside.board.grid == Grid(3, 3)
    on_the_edge = finish(analyse(position("0## ###", cut="l")))
    assert on_the_edge.board.grid == Grid(4, 2)


@pytest.mark.parametrize(
    ("rows", "total", "cause", "cells", "words"),
    [
        ("4# ##", None, "number", (0,), "fewer than 4 covered"),
        ("31# ###", None, "number", (0,), "fewer than 3 covered"),
        ("14# ### ###", None, "pair", (1, 0), "4 and 1 disagree"),
        ("2## ###", 1, "total-too-small", (), "at least 2"),
        ("1## ###", 4, "total-too-large", (), "only 3 mines"),
        ("1#1#1", None, "several", (0, 2, 4), "Wherever"),
    ],
)
def test_a_clash_names_its_numbers_and_its_reason(rows, total, cause, cells, words):
    clash = finish(analyse(position(rows, total))).clashes[0]
    assert (clash.cause, clash.cells) == (cause, cells)
    assert words in clash.reason


def test_a_finished_board_has_its_own_outcome():
    won = finish(analyse(position("1F 11")))
    assert (won.kind, won.cleared) == (None, True)
    lost = finish(analyse(PartialPosition(Grid(2, 2), bytes([1, EXPLODED, 1, HIDDEN]), 1)))
    assert lost.kind == "guess"


@pytest.mark.parametrize(
    ("width", "height", "total"), [(10, 8, 10), (18, 14, 40), (24, 20, 99), (20, 24, 99)]
)
def test_googles_sizes_have_a_usual_total(width, height, total):
    assert finish(analyse(read_pasted(("H" * width + "\n") * height))).usual_total == total


def test_the_usual_total_is_suggested_only_where_it_could_be_right():
    blank = PartialPosition(Grid(16, 30), bytes([HIDDEN]) * 480)
    assert finish(analyse(blank)).kind == "guess"
    assert finish(analyse(blank)).usual_total == 99
    assert finish(analyse(blank._replace(cut="t"))).usual_total is None
    assert finish(analyse(read_pasted("00000000\n" * 7 + "0000000H"))).usual_total is None


@pytest.mark.parametrize("total", [None, 30])
def test_past_the_work_cap_no_guess_is_claimed(total, monkeypatch):
    monkeypatch.setattr(probability, "WORK_CAP", 0)
    monkeypatch.setattr(probability, "_SMALL_PART", 0)
    work = analyse(position(" ".join(["#########", "#3#3#3#3#"] * 4 + ["#########"]), total))
    answer = finish(work)
    assert (answer.kind, answer.in_doubt, answer.cleared) == (None, False, False)
