"""Any loss with a safe move makes a small, sound drill, which comes back less and less often."""

from random import Random

import pytest

from game.features.learn.coach.drill_words import losing_cell, story_of
from game.features.learn.coach.findings import Cause, Origin, findings_of
from game.features.learn.coach.schedule import Drill, due, next_due_at, position_for
from game.features.learn.coach.tallies import Tally, weakest, weakest_first
from game.features.learn.pictures import read_picture
from game.features.learn.puzzles.ids import LONGEST_SIDE, id_of
from game.features.learn.puzzles.puzzle import pattern_of, puzzle_at, puzzle_named
from game.rules import BEGINNER, EXPERT, Action, Board, Game, Move
from game.rules.position import HIDDEN
from game.rules.record import GameRecord
from game.runtime.clock import DAY_MS, MINUTE_MS
from game.solver.probability import probabilities
from game.solver.proofs.patterns import ONE_NUMBER, Pattern
from game.solver.proofs.prover import Prover
from game.solver.review.verdict import judge
from game.steps import finish


def careless_loss(board, rng):
    """Safe digs and any flags, then a mine beside a number."""
    game = Game(board, rng)
    game.apply(Move(Action.OPEN, rng.randrange(board.cells)))
    for left in reversed(range(rng.randrange(1, 25))):
        position = game.position
        edge = [
            c for c in range(board.cells) if position.cells[c] == HIDDEN and position.on_frontier(c)
        ]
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
        assert [origin.cause for origin, _puzzle in drills].count(Cause.LOSS) == had_one
        for origin, puzzle in drills:
            grid = puzzle.position.grid
            assert max(grid.width, grid.height) <= LONGEST_SIDE
            assert finish(puzzle_named(puzzle.id)).safe == puzzle.safe
            turned = position_for(Drill(puzzle.id, origin, 0, attempts=seed))
            assert len(finish(puzzle_at(turned)).safe) == len(puzzle.safe)
        drilled += had_one
    assert drilled > games / 2


def stalled_loss(board, rng):
    """Perfect play, then the nearest mine at a moment when single numbers are stuck."""
    game = Game(board, rng)
    game.apply(Move(Action.OPEN, rng.randrange(board.cells)))
    while not game.over and (proof := finish(finish(Prover.of(game.position)).simplest(0))):
        position, moves = game.position, proof.settled
        edge = [
            c for c in range(board.cells) if position.cells[c] == HIDDEN and position.on_frontier(c)
        ]
        mines = [cell for cell in edge if game.layout.mined[cell]]
        if mines and proof.pattern not in ONE_NUMBER and rng.random() < 0.6:
            moves = {min(mines, key=lambda cell: position.grid.distance(cell, proof.cell)): False}
        for cell, mined in moves.items():
            if position.cells[cell] == HIDDEN and not game.over:
                game.apply(Move(Action.FLAG if mined else Action.OPEN, cell))
    return game


@pytest.mark.parametrize("lose", [careless_loss, stalled_loss])
def test_a_drill_names_the_losing_move_and_keeps_its_pattern(lose):
    own_boards = []
    for seed in range(40):
        game = lose(Board(16, 16, 40), Random(seed))
        record = GameRecord(game.layout, game.events)
        for origin, puzzle in finish(findings_of(record, only_the_loss=True)).drills:
            missed = finish(judge(game.before_loss, [game.last_move.cell])).proof
            if not (missed and missed.pattern):
                continue
            assert puzzle.pattern is pattern_of(missed), seed
            drill = Drill(puzzle.id, origin, 0)
            story, cell = story_of(drill, "today"), losing_cell(drill)
            assert f"on move {len(game.events)}" in story
            assert ("a new board" in story) != origin.own_board
            assert ("highlighted" in story) == (cell is not None)
            if cell is not None:
                assert origin.own_board
                assert finish(probabilities(puzzle.position))[0][cell] > 0
            own_boards.append(origin.own_board)
    assert sum(own_boards) > len(own_boards) / 2 > 5


def test_a_drill_claims_only_what_its_record_shows():
    name = id_of(read_picture("121 *#* #*#").position)
    older = Drill(name, Origin(Cause.LOSS), 0)
    assert story_of(older, "today") == "This drill comes from a game you lost (today)."
    marked = [Drill(name, Origin(Cause.LOSS, 2, own_board=True, cell=at), 0) for at in (3, 0, 99)]
    assert list(map(losing_cell, marked)) == [3, None, None]
    assert "highlighted" not in story_of(marked[0].after(0, solved=False), "today")


def test_the_rests_grow_until_it_is_learnt_and_a_miss_starts_again():
    drill, now, rests = Drill("a", Origin(Cause.LOSS), 0), DAY_MS, []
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
    old, new, begun = (
        Drill(name, Origin(Cause.LOSS), at) for name, at in (("a", 1), ("b", 2), ("c", 0))
    )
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
