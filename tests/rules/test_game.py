from random import Random

import pytest
from hypothesis import given, strategies

from game.rules import Action, Board, Game, Move, Status
from game.rules.moves import GUESSES
from game.rules.position import FLAG, HIDDEN, QUESTION
from tests.boards import GARDEN, drawn, layouts, shown


def play(picture, *moves):
    game = Game(drawn(picture))
    for action, x, y in moves:
        game.apply(Move(Action(action), game.grid.cell(x, y)))
    return game


def test_a_zero_opens_all_round_it():
    assert shown(play(GARDEN, ("o", 0, 0)).position) == [
        "0001###",
        "0002###",
        "0002###",
        "0003###",
        "0002###",
    ]


def test_a_flag_stops_both_a_tap_and_the_flood_but_a_question_mark_does_not():
    game = play(GARDEN, ("f", 1, 1), ("q", 2, 2), ("o", 1, 1))
    assert game.status is Status.READY
    game.apply(Move(Action.OPEN, 0))
    assert shown(game.position)[1:3] == ["0F02###", "0002###"]


def test_a_chord_needs_exactly_as_many_flags_as_the_number():
    too_few = play(GARDEN, ("o", 0, 0), ("c", 3, 0))
    too_many = play(GARDEN, ("o", 0, 0), ("f", 4, 0), ("f", 4, 1), ("c", 3, 0))
    just_right = play(GARDEN, ("o", 0, 0), ("f", 4, 0), ("c", 3, 0))
    assert [shown(game.position)[1][4] for game in (too_few, too_many, just_right)] == list("#F2")


def test_a_loss_shows_the_mines_the_one_hit_and_wrong_flags():
    game = play(GARDEN, ("o", 0, 0), ("f", 4, 4), ("f", 4, 1), ("c", 3, 0))
    assert game.status is Status.LOST
    assert [row[4:] for row in shown(game.position)] == ["X##", "!##", "*##", "*#*", "F##"]
    assert game.apply(Move(Action.OPEN, 6)) == []


def test_a_win_flags_the_mines_and_zeroes_the_counter():
    game = play("*.. ...", ("o", 2, 0), ("o", 0, 1))
    assert (game.status, game.mines_left) == (Status.WON, 0)
    assert shown(game.position) == ["F10", "110"]


def test_the_counter_goes_negative():
    assert play("*.. ...", ("f", 0, 0), ("f", 1, 0), ("f", 2, 0)).mines_left == -2


def test_the_largest_board_with_one_mine_opens_in_one_tap():
    game = Game(Board(255, 255, 1), Random(1))
    assert len(game.apply(Move(Action.OPEN, 0))) == 255 * 255
    assert game.status is Status.WON


def test_a_cell_off_the_board_is_refused():
    with pytest.raises(IndexError):
        Game(drawn(GARDEN)).apply(Move(Action.OPEN, -1))


def slow_open(layout, cells, cell):
    if cells[cell] in (HIDDEN, QUESTION):
        near = layout.grid.neighbours(cell)
        cells[cell] = sum(layout.mined[other] for other in near)
        for other in near if cells[cell] == 0 else ():
            slow_open(layout, cells, other)


@given(layouts(), strategies.randoms(use_true_random=False))
def test_any_play_agrees_with_the_obvious_rules(layout, rng):
    game = Game(layout)
    for _ in range(40):
        action = rng.choice([action for action in Action if action not in (Action.UNDO, *GUESSES)])
        cell = rng.randrange(layout.grid.size)
        before = game.position.copy()
        targets = {Action.OPEN: [cell], Action.CHORD: before.chord_targets(cell)}.get(action, [])

        changed = game.apply(Move(action, cell))

        after = game.position.cells
        assert sorted(changed) == [at for at, was in enumerate(before.cells) if after[at] != was]
        lost = any(layout.mined[at] and before.cells[at] != FLAG for at in targets)
        assert (game.status is Status.LOST) == lost
        if lost:
            game.apply(Move(Action.UNDO, cell))
            assert after == before.cells
        elif targets:
            for target in targets:
                slow_open(layout, before.cells, target)
            assert all(a == b for a, b in zip(after, before.cells, strict=True) if min(a, b) < 9)
        assert game.safe_left == sum(look >= HIDDEN for look in after) - layout.board.mines
        assert game.flags == after.count(FLAG)
        assert (game.status is Status.WON) == (game.safe_left == 0)
        if game.over:
            break
