import os
from random import Random

import pytest

from game.rules import INTERMEDIATE, Action, Board, Game, Layout, Move, Status, random_layout
from game.rules.position import FLAG, HIDDEN
from game.rules.record import GameRecord
from game.solver import deal
from game.solver.hints import find_hint
from game.solver.knowledge import MINED, SAFE
from game.solver.proofs.patterns import Pattern
from game.solver.proofs.prover import Prover
from game.solver.review.decisions import proof_of, review
from game.solver.review.overview import skim
from game.solver.review.tracker import Tracker
from game.steps import finish


def test_a_pause_runs_from_one_decision_to_the_next_and_names_its_pattern():
    # The opening at the top leaves a 1-2-1 along the bottom row.
    layout = Layout.from_mines(Board(3, 4, 2).grid(), [9, 11])
    moves = [
        Move(Action.OPEN, 0, 0),
        Move(Action.CHORD, 7, 900),
        Move(Action.FLAG, 10, 1500),
        Move(Action.UNMARK, 10, 1800),
        Move(Action.FLAG, 9, 4000),
        Move(Action.CHORD, 6, 4300),
    ]
    decisions = finish(review(GameRecord(layout, moves)))
    assert [(each.played, each.took_ms, *each.reason[:2]) for each in decisions] == [
        (4, 4000, 9, Pattern.ONE_TWO_ONE),
        (5, 300, 10, Pattern.ALL_SAFE),
    ]
    assert finish(skim(GameRecord(layout, moves), 1)).pauses == decisions[:1]


@pytest.mark.parametrize("seed", range(6))
def test_each_move_has_the_pattern_that_a_fresh_prover_gives(seed):
    game, before = Game(deal(INTERMEDIATE, 0, Random(seed), grade="hard")), {}
    game.apply(Move(Action.OPEN, 0))
    while not game.over:
        hint = finish(find_hint(game.position, game.last_move.cell, to_open=seed % 2 == 0))
        before[len(game.events)] = game.position.copy()
        game.apply(Move(Action.FLAG if hint.kind == "mine" else Action.OPEN, hint.cell))
    decisions = finish(review(GameRecord(game.layout, game.events)))
    assert [each.played for each in decisions] == list(before)
    assert {each.reason.pattern for each in decisions} - {Pattern.ALL_SAFE, Pattern.ALL_MINES}
    for each in decisions:
        position, state = before[each.played], MINED if each.move.action is Action.FLAG else SAFE
        fresh = finish(finish(Prover.of(position)).prove(each.move.cell, state))
        assert each.reason.pattern is fresh.pattern
        assert finish(proof_of(each, position)) == fresh


@pytest.mark.parametrize("seed", range(20))
def test_tracking_a_game_sees_what_a_fresh_look_does(seed):
    rng = Random(seed)
    game = Game(random_layout(Board(12, 9, 20), 0, rng))
    position, followed = game.position, finish(Tracker.of(game.position))
    for cell in rng.sample(range(game.grid.size), 80):
        if position.cells[cell] != HIDDEN:
            continue
        if game.layout.mined[cell]:
            position.cells[cell] = FLAG
            followed.found(cell)
            position.cells[cell] = HIDDEN
            followed.unflagged(cell)
        else:
            finish(followed.opened(game.apply(Move(Action.OPEN, cell))))
        if game.over:
            break
        fresh = finish(Tracker.of(position))
        assert followed.obvious == fresh.obvious
        for ours, theirs in ((followed.seen, fresh.seen), (followed.plain, fresh.plain)):
            assert (ours.states, ours.tallies) == (theirs.states, theirs.tallies)


def careless_game(board, rng):
    """Digs, flags and chords beside the open cells, with little thought and much luck."""
    game = Game(random_layout(board, 0, rng))
    game.apply(Move(Action.OPEN, 0))
    cells, neighbours, time_ms = game.position.cells, game.grid.neighbours, 0
    while len(game.events) < 70 and game.status is not Status.WON:
        clue = rng.choice([at for at, look in enumerate(cells) if 0 < look < HIDDEN] or [0])
        covered = [at for at in neighbours(clue) if cells[at] == HIDDEN]
        if not covered and rng.random() < 0.9:
            continue
        cell, time_ms = rng.choice(covered or [clue]), time_ms + rng.randrange(50)
        flags = game.layout.mined[cell] != (rng.random() < 0.1)
        game.apply(Move(Action.FLAG if flags else Action.OPEN, cell, time_ms))
        game.apply(Move(Action.CHORD, clue, time_ms))
        if game.status is Status.LOST:
            game.apply(Move(Action.UNDO, 0, time_ms))
    return GameRecord(game.layout, game.events)


@pytest.mark.parametrize("seed", range(400 if os.environ.get("SOAK") else 10))
def test_a_skim_finds_the_guesses_and_the_pauses_of_a_full_review(seed):
    board = Board(9, 9, 15) if seed % 5 == 0 else Board(56, 56, 600 + 100 * (seed % 5))
    record = careless_game(board, Random(seed))
    decisions = finish(review(record))
    kinds = {it.played: it.reason.verdict.kind for it in decisions if it.reason.verdict}
    longest = sorted((it for it in decisions if it.took_ms), key=lambda it: -it.took_ms)
    assert finish(skim(record, 3)) == (kinds, longest[:3])
