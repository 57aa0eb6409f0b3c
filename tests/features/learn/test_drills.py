"""Any loss with a safe move makes a small, sound drill, which comes back less and less often."""

from random import Random

import pytest

from game.features.learn.coach.findings import Cause, findings_of
from game.features.learn.coach.schedule import Drill, due, next_due_at, position_for
from game.features.learn.coach.tallies import Tally, weakest, weakest_first
from game.features.learn.puzzles.ids import LONGEST_SIDE
from game.features.learn.puzzles.puzzle import puzzle_at, puzzle_named
from game.rules import BEGINNER, EXPERT, Action, Board, Game, Move
from game.rules.record import GameRecord
from game.runtime.clock import DAY_MS, MINUTE_MS
from game.solver.probability import probabilities
from game.solver.proofs.patterns import Pattern
from game.steps import finish


def careless_loss(board, rng):
    """Safe digs and any flags, then a mine beside a number."""
    game = Game(board, rng)
    game.apply(Move(Action.OPEN, rng.randrange(board.cells)))
    for left in reversed(range(rng.randrange(1, 25))):
        position = game.position
        edge = [c for c in range(board.cells) if position.cells[c] == 9 and position.on_frontier(c)]
        wanted = [cell for cell in edge if game.layout.mined[cell] == (not left)]
        if wanted and not game.over:
            game.apply(Move(Action.OPEN, dug := rng.choice(wanted), 6000 * len(game.events)))
            if left % 4 == 1 and not game.over and (flag := rng.choice(edge)) != dug:
                game.apply(Move(Action.FLAG, flag, 6000 * len(game.events)))
    return game


@pytest.mark.parametrize(
    ("board", "games"), [(BEGINNER, 40), (EXPERT, 15), (Board(60, 50, 600), 3)]
)
def test_a_loss_is_a_drill_just_when_a_safe_move_was_there(board, games):
    drilled = 0
    for seed in range(games):
        game = careless_loss(board, Random(seed))
        record = GameRecord(game.layout, game.events)
        drills = finish(findings_of(record, only_the_loss=board.cells > EXPERT.cells)).drills
        had_one = game.before_loss is not None and 0 in finish(probabilities(game.before_loss))[0]
        assert [cause for cause, _puzzle in drills].count(Cause.LOSS) == had_one
        for cause, puzzle in drills:
            grid = puzzle.position.grid
            assert max(grid.width, grid.height) <= LONGEST_SIDE
            assert finish(puzzle_named(puzzle.id)).safe == puzzle.safe
            turned = position_for(Drill(puzzle.id, cause, 0, attempts=seed))
            assert len(finish(puzzle_at(turned)).safe) == len(puzzle.safe)
        drilled += had_one
    assert drilled > games / 2


def test_the_rests_grow_until_it_is_learnt_and_a_miss_starts_again():
    drill, now, rests = Drill("a", Cause.LOSS, 0), DAY_MS, []
    assert due([drill], now) == [drill]
    while next_due_at([drill := drill.after(now, solved=True)]):
        assert drill.after(now + MINUTE_MS, solved=True).streak == drill.streak
        missed = drill.after(drill.due_at, solved=False)
        assert (missed.streak, missed.due_at) == (0, drill.due_at + 10 * MINUTE_MS)
        rests.append(round((drill.due_at - now) / DAY_MS))
        now = drill.due_at
    assert rests == [1, 3, 7]
    assert not due([drill], now + 1000 * DAY_MS)


def test_drills_that_are_begun_come_before_the_newest():
    old, new, begun = (Drill(name, Cause.LOSS, at) for name, at in (("a", 1), ("b", 2), ("c", 0)))
    begun = begun.after(0, solved=False)
    assert due([old, new, begun], DAY_MS) == [begun, new, old]


def test_the_weakest_weighs_misses_and_time_and_distrusts_a_few_meetings():
    tallies = {
        Pattern.HOLE: Tally(1, 1),
        Pattern.ALL_SAFE: Tally(100, 0, 100_000),
        Pattern.ONE_ONE: Tally(10, 0, 40_000),
        Pattern.ONE_TWO: Tally(10, 3, 14_000),
    }
    assert weakest_first(tallies) == ["1-2", "hole", "1-1", "all-safe"]


def test_a_weakest_is_named_only_for_a_miss_or_for_the_slowest_over_enough_games():
    flawless = {Pattern.ALL_SAFE: Tally(400, 0, 400_000), Pattern.ONE_ONE: Tally(20, 0, 60_000)}
    assert weakest({}, 0) is None
    assert weakest(flawless, 1) is None
    assert weakest(flawless, 10) is Pattern.ONE_ONE
    assert weakest(flawless | {Pattern.HOLE: Tally(1, 1)}, 1) is Pattern.HOLE
    assert weakest(flawless | {Pattern.HOLE: Tally(1, 0, 60_000)}, 10) is None
    assert weakest(flawless | {Pattern.ONE_ONE: Tally(5, 0, 7000)}, 10) is None
    assert weakest({Pattern.ALL_SAFE: flawless[Pattern.ALL_SAFE]}, 10) is None
