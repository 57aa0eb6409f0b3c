from random import Random
from unittest.mock import patch

from hypothesis import given, strategies

from game.features.replay.playback import Playback, solved_by_step, trace
from game.formats.mouse_writer import moves_to
from game.rules import Action, Game, Move, Position
from game.rules.metrics import work
from game.rules.position import HIDDEN, MINE
from game.rules.record import GameRecord
from game.solver.review.decisions import review
from game.solver.review.verdict import VerdictKind, judge
from game.steps import finish
from tests.boards import layouts


def played(layout, seed):
    """A careless game, with an undo after each loss, and the position before every move."""
    rng, game, positions = Random(seed), Game(layout), []
    for _ in range(30):
        positions.append(game.position.copy())
        action = rng.choice([Action.OPEN, Action.OPEN, Action.CHORD, Action.FLAG, Action.UNMARK])
        game.apply(Move(Action.UNDO if game.over else action, rng.randrange(layout.grid.size)))
        if game.status == "won":
            break
    return game, [*positions, game.position]


@given(layouts(8), strategies.integers(), strategies.lists(strategies.integers(0, 30)))
def test_any_winding_shows_what_the_player_saw(layout, seed, stops):
    game, positions = played(layout, seed)
    steps = finish(trace(GameRecord(layout, game.moves))).steps
    playback = Playback(Position(layout.grid, layout.board.mines), steps)
    for stop in stops:
        before = bytes(playback.position.cells)
        changed = playback.seek(stop)
        now = playback.position.cells
        assert now == positions[playback.last.played + 1 if playback.last else 0].cells
        assert changed >= {cell for cell, look in enumerate(before) if look != now[cell]}
        assert max(playback.open_question().cells) < MINE, "no mine is given away"


@given(layouts(8), strategies.integers())
def test_the_review_agrees_with_judging_every_move_afresh(layout, seed):
    moves = played(layout, seed)[0].moves
    game, expected = Game(layout), {}
    for at, move in enumerate(moves):
        position, opened = game.position, []
        if move.action is Action.CHORD:
            opened = position.chord_targets(move.cell)
        elif move.action is Action.OPEN and position.cells[move.cell] == HIDDEN:
            opened = [move.cell]
        if opened and game.status == "playing":
            verdict = finish(judge(position, opened))
            if verdict.kind is not VerdictKind.SAFE:
                expected[at] = verdict
        game.apply(move)
    decisions = finish(review(GameRecord(layout, moves)))
    assert {it.played: it.reason.verdict for it in decisions if it.reason.verdict} == expected


@given(layouts(8), strategies.randoms(use_true_random=False))
def test_a_position_is_reached_again_from_its_layout(layout, rng):
    game = Game(layout)
    for cell in rng.sample(range(layout.grid.size), 3):
        game.apply(Move(Action.FLAG if layout.mined[cell] else Action.OPEN, cell))
    again = Game(layout)
    for move in moves_to(game.position, layout):
        again.apply(move)
    assert again.position.cells == game.position.cells


@given(layouts(8), strategies.integers())
def test_the_running_3bv_is_what_measuring_each_position_gives(layout, seed):
    record = GameRecord(layout, played(layout, seed)[0].moves)
    playback = finish(trace(record))
    for done, solved in enumerate(finish(solved_by_step(record, playback.steps))):
        playback.seek(done)
        assert solved == work(layout, playback.position).solved


@given(layouts(8), strategies.integers(), strategies.lists(strategies.integers(0, 30)))
def test_a_leap_lands_where_winding_does(layout, seed, stops):
    record = GameRecord(layout, played(layout, seed)[0].events)
    with (
        patch("game.features.replay.playback._STRIDE", 2),
        patch("game.features.replay.playback._MANY", 3),
    ):
        leaping = finish(trace(record))
        winding = Playback(leaping.position.copy(), leaping.steps)
        for stop in stops:
            before = bytes(leaping.position.cells)
            changed = leaping.seek(stop)
            winding.seek(stop)
            after = winding.position.cells
            assert (leaping.position.cells, leaping.done) == (after, winding.done)
            assert changed >= {cell for cell, look in enumerate(before) if look != after[cell]}
