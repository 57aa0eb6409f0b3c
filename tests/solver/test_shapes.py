"""The solver on every shape, with and without an outline, against brute force."""

import os
import re
from collections import Counter
from functools import cache
from itertools import combinations
from math import inf
from random import Random

import pytest

from game.features.learn.syllabus import TOPIC_OF
from game.geometry import TILINGS
from game.geometry.corners import pieces
from game.geometry.outlines import OUTLINES
from game.rules import Action, Board, Game, Grid, Layout, Move, Position, Status, random_layout
from game.rules.frontier import nearest, unfinished_edge
from game.rules.metrics import work
from game.rules.position import FLAG, HIDDEN
from game.rules.record import GameRecord
from game.rules.tiled_grid import TiledGrid
from game.rules.zini import zini
from game.session.auto_flagger import obvious_mines
from game.solver import deal, hint, probabilities, sample
from game.solver.effort import Effort
from game.solver.guessing import best_guess as guessing
from game.solver.guessing.forming_pockets import shapes_at
from game.solver.hints import find_hint, first_tap, has_safe_move
from game.solver.knowledge import MINED, SAFE, Knowledge
from game.solver.proofs.prover import Prover
from game.solver.proofs.step_text import StepText
from game.solver.review.decisions import review
from game.solver.review.forgiving import forgive
from game.solver.review.overview import skim
from game.solver.review.strictness import is_plainly_safe, vetted
from game.solver.review.verdict import VerdictKind, judge
from game.steps import finish
from game.text import without_chips
from game.ui.explain.hint_pages import proof_pages
from tests.solver.brute_force import Truth, small_truths
from tests.solver.guessing.test_guessing import guess_in
from tests.solver.guessing.test_pockets import pockets_of
from tests.solver.proofs import proof_checker
from tests.solver.proofs.test_proofs import scattered
from tests.solver.review.test_risks import assert_true, chords
from tests.ui.test_proof_words import readings

SCALE = 20 if os.environ.get("SOAK") else 1
KINDS = [(shape, outlined) for shape in TILINGS for outlined in (False, True)][1:]
every_kind = pytest.mark.parametrize(("shape", "outlined"), KINDS)
OF_SQUARES = re.compile(
    r"wall|corner|edge|hole|triangle|in the open|between|1-2-[12]|T pattern", re.IGNORECASE
)
SQUARE_LESSONS = {"1-2-1", "1-2-2-1", "hole", "triangle", "corners", "between"}


def small_grid(rng, shape, outlined):
    if outlined:
        return Board(7, 7, 1, shape, rng.choice(sorted(OUTLINES))).grid()
    least = max(TILINGS[shape].shortest_side, 3)
    return Board(rng.randint(least, 6), rng.randint(least, 5), 1, shape).grid()


@cache
def truths(shape, outlined, stuck=False):
    def grids(rng):
        return small_grid(rng, shape, outlined)

    return list(small_truths(1, (6 if stuck else 12) * SCALE, stuck=stuck, grids=grids))


def check_with_words(position, proof, flags=None, longest=12):
    """Check the proof, every number that its pages quote, and that its name suits the shape."""
    flags = proof_checker.Board(position).right_flags() if flags is None else flags
    proof_checker.check_proof(position, proof, flags, longest)
    answer, *steps = proof_pages(proof, position.grid.xy, position)
    for reader, words in readings(position, proof, flags, steps):
        reader.read(words)
    if position.grid.tiling.id != "square":
        assert not OF_SQUARES.search(f"{answer.title} {without_chips(answer.detail)}")
        assert TOPIC_OF[proof.pattern].id not in SQUARE_LESSONS


def check_every_provable_cell(position):
    board, prover = proof_checker.Board(position), finish(Prover.of(position))
    flags = board.right_flags()
    for cell, mined in board.provable(board.covered).items():
        proof = finish(prover.prove(cell, MINED if mined else SAFE))
        assert (proof.cell, proof.mined) == (cell, mined)
        # Five strewn numbers can overlap more than on squares, and then need nested what-ifs.
        check_with_words(position, proof, flags, 12 if position.grid.tiling.id == "square" else inf)
        yield proof


def check_odds_and_hint(truth):
    position, safe = truth.position, not all(map(truth.chance, truth.covered))
    chances, exact = probabilities(position)
    assert exact
    assert [at for at, chance in enumerate(chances) if chance is not None] == truth.covered
    assert [chances[at] for at in truth.covered] == pytest.approx(
        list(map(truth.chance, truth.covered))
    )
    found = finish(find_hint(position, 0, to_open=True))
    assert found.chance == pytest.approx(truth.chance(found.cell))
    assert (found.kind == "safe") == finish(has_safe_move(position)) == safe
    assert frozenset(sample(position, Random(0)).mines) in truth.layouts


@every_kind
def test_odds_hints_and_samples(shape, outlined):
    for truth in truths(shape, outlined) + truths(shape, outlined, stuck=True):
        check_odds_and_hint(truth)


@every_kind
def test_pockets_are_true_and_no_touching_pair_is_missed(shape, outlined):
    seen = 0
    for truth in truths(shape, outlined) + truths(shape, outlined, stuck=True):
        found = pockets_of(truth.position)
        for pocket in found:
            assert truth.is_pocket(pocket.cells)
            ways = {mines & set(pocket.cells) for mines in truth.layouts}
            assert Counter(map(frozenset, pocket.arrangements)) == Counter(ways)
        for pair in combinations([at for at in truth.covered if truth.chance(at) == 0.5], 2):
            if pair[1] in truth.around[pair[0]] and truth.is_pocket(pair):
                assert pair in [pocket.cells for pocket in found]
        seen += len(found)
    assert seen


@every_kind
def test_the_guess_wins_most_often_and_looking_ahead_takes_no_dead_cell(
    shape, outlined, monkeypatch
):
    small = [each for each in truths(shape, outlined, stuck=True) if len(each.layouts) <= 40]
    assert small
    for truth in small:
        best = truth.most_wins(truth.layouts)
        assert truth.wins_after(guess_in(truth.position).cell, truth.layouts) == best
    monkeypatch.setattr(guessing, "_ENDGAME_LAYOUTS", 0)
    monkeypatch.setattr("game.solver.guessing.pockets._LARGEST_REGION", 0)
    for truth in truths(shape, outlined, stuck=True):
        guess = guess_in(truth.position)
        doubt = [cell for cell in truth.covered if truth.chance(cell) < 1]
        assert guess.cell in doubt
        assert guess.pocket or not truth.is_dead(guess.cell) or all(map(truth.is_dead, doubt))


@every_kind
def test_verdicts_and_the_judging_of_fair_and_strict(shape, outlined):
    rng = Random(2)
    for truth in truths(shape, outlined)[::2] + truths(shape, outlined, stuck=True)[::2]:
        position = truth.position
        for flagged, opened in list(chords(truth, rng))[:2]:
            assert_true(finish(judge(flagged, opened)), truth, opened)
        layout = Layout.from_mines(position.grid, min(truth.layouts, key=sorted))
        for cell in rng.sample(truth.covered, 2):
            verdict, dig = finish(judge(position, [cell])), Move(Action.OPEN, cell)
            assert_true(verdict, truth, [cell])
            assert (finish(vetted(position, dig)) == dig) == (not truth.chance(cell))
            assert not (is_plainly_safe(position, cell) and truth.chance(cell))
            if layout.mined[cell]:
                moved = finish(forgive(position, layout, [cell], rng))
                assert bool(moved) == (verdict.kind is VerdictKind.FORCED)
                assert not moved or frozenset(moved.mines) - {cell} in truth.layouts


@every_kind
def test_every_provable_cell_gets_a_proof_whose_words_are_true(shape, outlined):
    patterns = set()
    for seed in range((3 if outlined else 6) * SCALE):
        rng = Random(seed)
        position = scattered(rng, small_grid(rng, shape, outlined))
        patterns.update(proof.pattern for proof in check_every_provable_cell(position))
    assert len(patterns) > 1


@pytest.mark.parametrize(
    ("board", "picture", "cell", "words"),
    [
        pytest.param(
            Board(7, 7, 11, "cairo", "heart"),
            "#3#01#1 ##F##1F #34###0 #1##F1F 0##4#10 00###00 000#000",
            45,
            "Counted so far: 1 (blue group).",
            id="a count states a group again",
        ),
        pytest.param(
            Board(4, 5, 8, "wrap"),
            "#F43 4### F#33 #F3# ##F#",
            1,
            "holds at most 1 mine. But earlier we found that it holds at least 2 mines.",
            id="one group gets two counts",
        ),
    ],
)
def test_rare_turns_of_a_proof_are_put_in_true_words(board, picture, cell, words):
    looks = bytes(map("0123456789abc#F".index, picture.replace(" ", "")))
    position = Position(board.grid(), board.mines, looks)
    state = MINED if probabilities(position)[0][cell] else SAFE
    proof = finish(finish(Prover.of(position)).prove(cell, state))
    check_with_words(position, proof, longest=inf)
    said = " ".join(page.detail for page in proof_pages(proof, position.grid.xy, position))
    assert words in without_chips(said).replace("\u00a0", " ")


def test_numbers_of_nine_to_twelve():
    grid, rng, read = Board(7, 4, 1, "triangle").grid(), Random(3), set()
    hub = grid.cell(3, 1)
    for number in [9, 10, 11, 12] * 2 * SCALE:
        mines = rng.sample(grid.neighbours(hub), number)
        layout, position = Layout.from_mines(grid, mines), Position(grid, number)
        safe = [cell for cell in range(grid.size) if cell != hub and cell not in mines]
        for cell in (hub, *rng.sample(safe, len(safe) - 3)):
            position.cells[cell] = layout.numbers[cell]
        truth = Truth(position)
        check_odds_and_hint(truth)
        for proof in check_every_provable_cell(position):
            read.update(position.cells[clue] for clue in proof.evidence)
    assert read >= {9, 10, 11, 12}


@pytest.mark.parametrize("shape", TILINGS)
def test_words_need_no_position_to_tell_which_mines_touch_a_number(shape):
    compared = 0
    for seed in range(6):
        rng = Random(seed)
        position = scattered(rng, small_grid(rng, shape, outlined=False))
        position.cells[:] = position.cells.replace(bytes([FLAG]), bytes([HIDDEN]))
        if proof := finish(find_hint(position, 0, to_open=True)).proof:
            texts = [StepText(proof, position.grid.xy, each) for each in (None, position)]
            for step in proof.steps:
                blind, told = (re.findall(r"already touches [^,]+", it.of(step)) for it in texts)
                assert blind == told
                compared += len(told)
    assert compared


@every_kind
def test_a_game_played_by_hints_is_reviewed_as_it_was_played(shape, outlined):
    for seed in range(SCALE):
        board = Board(9, 8, 9, shape, "ring" * outlined)
        start = first_tap(Position(board.grid(), board.mines), board.grid().cell(4, 4))
        game, guesses = Game(layout := random_layout(board, start, Random(seed))), set()
        game.apply(Move(Action.OPEN, start))
        while game.status is Status.PLAYING:
            position = game.position
            assert all(layout.mined[at] for at in finish(obvious_mines(position, None)))
            assert position.cells[nearest(unfinished_edge(position), board.grid(), 0)] == HIDDEN
            found = finish(find_hint(position, start, to_open=True))
            if found.proof:
                check_with_words(position, found.proof)
            else:
                guesses.add(len(game.events))
            game.apply(Move(Action.OPEN, found.cell))
        record = GameRecord(layout, game.events)
        assert {each.played for each in finish(review(record)) if each.reason.verdict} == guesses
        assert finish(skim(record, 1)).guesses == dict.fromkeys(guesses, VerdictKind.FORCED)


@every_kind
def test_zini_spends_no_click_on_a_hole(shape, outlined):
    board = Board(9, 8, 9, shape, "heart" * outlined)
    for seed in range(5):
        layout = random_layout(board, board.grid().cell(4, 4), Random(seed))
        measured = work(layout)
        for human in (False, True):
            assert measured.openings <= zini(layout, human=human) <= measured.bbbv


def test_the_first_hint_is_never_in_a_hole():
    position = Position(grid := Board(9, 9, 5, "hex", "ring").grid(), 5)
    middle = grid.cell(4, 4)
    assert middle in grid.holes
    first = first_tap(position, middle)
    assert position.cells[first] == HIDDEN
    position.cells[first] = FLAG
    assert position.cells[first_tap(position, middle)] == HIDDEN
    assert position.cells[hint(position, middle).cell] >= HIDDEN


def test_the_general_search_finds_the_forming_pockets_that_the_one_for_squares_does():
    rng, sizes = Random(4), set()
    for _ in range(60):
        states = bytearray(rng.choices([0, 1, 3], [1, 4, 4], k=20))
        found = []
        for grid in Grid(5, 4), TiledGrid(5, 4, "square"):
            known = Knowledge(Position(grid, 5), Effort(), states)
            found.append(
                {
                    (frozenset(map(frozenset, shape[:2])), frozenset(shape.missing))
                    for cell in range(20)
                    for shape in shapes_at(known, cell)
                    if len(pieces(grid.tiling, map(grid.xy, shape.cells))) == 1
                }
            )
        assert found[0] == found[1]
        sizes.update(len(min(halves)) for halves, _missing in found[0])
    assert sizes == {1, 2}


@pytest.mark.parametrize(
    ("shape", "spots", "count"),
    [
        ("square", [(0, 0), (1, 1)], 2),
        ("hex", [(0, 1), (1, 2)], 1),
        ("triangle", [(0, 0), (0, 1)], 1),
        ("triangle", [(1, 0), (1, 1)], 2),
    ],
)
def test_a_group_is_in_one_piece_where_its_cells_share_sides(shape, spots, count):
    assert len(pieces(TILINGS[shape], spots)) == count


@every_kind
def test_hints_alone_win_no_guess_boards(shape, outlined):
    board = Board(*TILINGS[shape].levels[0], shape, "heart" * outlined)
    grid = board.grid()
    for seed in range(200 if SCALE > 1 else 1):
        rng = Random(seed)
        cell = first_tap(Position(grid, board.mines), rng.randrange(grid.size))
        game, flags = Game(deal(board, cell, rng)), set()
        game.apply(Move(Action.OPEN, cell))
        while not game.over:
            found = finish(find_hint(game.position, cell, to_open=seed % 2 == 0))
            assert found.proof, seed
            check_with_words(game.position, found.proof, flags)
            cell = found.cell
            game.apply(Move(Action.FLAG if found.proof.mined else Action.OPEN, cell))
            flags |= {cell} if found.proof.mined else set()
        assert game.status is Status.WON
