from random import Random

import pytest

from game.rules import (
    BEGINNER,
    Action,
    Board,
    Game,
    Grid,
    Layout,
    Move,
    Position,
    Status,
    random_layout,
)
from game.rules.game import Underway
from game.rules.moves import AutoFlag, MinesMoved
from game.rules.record import GameRecord, without_undone
from game.solver import deal, hint
from tests.boards import drawn, shown

LEFT, RIGHT = drawn("*. .. .."), drawn(".* .. ..")
OPENING = Move(Action.OPEN, 4)


def test_turns_are_played_as_they_are_drawn():
    game, turns = GameRecord(LEFT, [OPENING, Move(Action.OPEN, 1)]).play()
    assert game.status is Status.READY
    assert sorted(next(turns).changed) == [2, 3, 4, 5]
    assert game.status is Status.PLAYING
    assert next(turns).changed == [1, 0]
    assert game.status is Status.WON


def test_mines_laid_again_turn_a_fatal_dig_into_a_safe_one():
    dig = Move(Action.OPEN, 0)
    assert GameRecord(LEFT, [OPENING, dig]).game().status is Status.LOST
    game = GameRecord(LEFT, [OPENING, MinesMoved.between(LEFT, RIGHT), dig]).game()
    assert (game.status, game.layout, game.moves) == (Status.WON, RIGHT, [OPENING, dig])


@pytest.mark.parametrize("picture", ["** .. ..", ".. *. ..", ".. .. .."])
def test_mines_are_never_laid_against_an_open_number(picture):
    with pytest.raises(ValueError, match="must fit"):
        GameRecord(LEFT, [OPENING, MinesMoved.between(LEFT, drawn(picture))]).game()


def test_a_game_can_start_from_a_position():
    position = GameRecord(LEFT, [OPENING, Move(Action.FLAG, 0)]).game().position
    game = Game(Underway(LEFT, position))
    assert (game.status, game.mines_left, game.events) == (Status.PLAYING, 0, [])
    game.apply(Move(Action.CHORD, 2))
    assert game.status is Status.WON
    assert shown(position)[0] == "F#"


def test_a_position_that_its_layout_contradicts_is_refused():
    with pytest.raises(ValueError, match="must fit"):
        Game(Underway(LEFT, Position(LEFT.grid, 1, bytes([9, 9, 2, 1, 0, 0]))))


def test_a_move_taken_back_can_be_left_out():
    fatal, safe = Move(Action.OPEN, 0), Move(Action.OPEN, 1)
    record = GameRecord(LEFT, [OPENING, fatal, Move(Action.UNDO, 0), safe])
    assert list(without_undone(record.game().events)) == [OPENING, safe]


@pytest.mark.parametrize("cell", [-1, 81])
@pytest.mark.parametrize(
    "use",
    [
        lambda cell: Game(BEGINNER).apply(Move(Action.OPEN, cell)),
        lambda cell: Layout.from_mines(Grid(9, 9), [cell]),
        lambda cell: random_layout(BEGINNER, cell, None),
        lambda cell: Grid(9, 9).cell(cell, 0),
        lambda cell: Grid(9, 9).xy(cell),
        lambda cell: Grid(9, 9).neighbours(cell),
        lambda cell: deal(BEGINNER, cell),
        lambda cell: hint(Game(BEGINNER).position, cell),
    ],
)
def test_a_cell_off_the_board_is_a_value_error_and_an_index_error(use, cell):
    with pytest.raises(ValueError, match="is off a 9x9 board") as raised:
        use(cell)
    assert isinstance(raised.value, IndexError)


def state_of(game):
    counts = game.status, game.safe_left, game.flags, game.digs, game.first_opened
    return *counts, game.position.cells, game.layout.numbers, game.events, game.last_move


def test_mines_move_only_if_they_fit_and_play_goes_on_as_on_a_fresh_layout():
    rng, taken = Random(1), 0
    for _ in range(4000):
        old = random_layout(Board(6, 4, 4), 0, rng)
        moves = [Move(Action.FLAG, rng.randrange(1, 24)), Move(Action.OPEN, 0)]
        game = GameRecord(old, moves).game()
        moved = (*rng.sample(old.mines, 2), *rng.choices(range(24), k=rng.choice([1, 2, 2, 2])))
        mines_moved = MinesMoved(moved)
        new = mines_moved.applied_to(old)
        if game.over or not game.position.fits(new):
            with pytest.raises(ValueError, match="must fit"):
                game.apply(mines_moved)
            assert game.layout.numbers == old.numbers
            continue
        game.apply(mines_moved)
        taken += 1
        assert (game.layout, game.layout.numbers, game.layout.board) == (
            new,
            new.numbers,
            new.board,
        )
        fresh = Game(Underway(new, game.position))
        for cell in rng.sample(range(24), 6):
            assert game.apply(Move(Action.OPEN, cell)) == fresh.apply(Move(Action.OPEN, cell))
        assert (game.position.cells, game.status) == (fresh.position.cells, fresh.status)
    assert taken > 100


def test_playing_to_the_end_gives_what_playing_turn_by_turn_does():
    rng, undone = Random(2), 0
    for _ in range(200):
        actions = rng.choices(list(Action), [5, 3, 2, 1, 1, 6, 1, 1], k=40)
        moves = [Move(action, rng.randrange(20)) for action in actions]
        record = GameRecord(random_layout(Board(5, 4, 6), 0, rng), moves)
        game, turns = record.play()
        undone += sum(turn.event.action is Action.UNDO for turn in turns if turn.changed)
        assert state_of(record.game()) == state_of(game)
    assert undone > 100


def test_moved_mines_undos_and_auto_flags_make_no_pass_over_the_whole_board(monkeypatch):
    layout = Layout.from_mines(Grid(255, 255), [0, 2, 1000])
    events = [Move(Action.OPEN, 1)]
    for _ in range(50):
        events += (
            MinesMoved((1000, 2000)),
            AutoFlag((2,)),
            Move(Action.OPEN, 0),
            Move(Action.UNDO, 0),
        )
    passes = []
    for kind, name in [(Layout, "__init__"), (Layout, "from_numbers"), (Position, "fits")]:
        monkeypatch.setattr(kind, name, lambda *_args, name=name: passes.append(name))
    for name in ("_settle", "_redraw"):

        def counted(*args, name=name, real=getattr(Game, name)):  # noqa: B008
            passes.append(name)
            return real(*args)

        monkeypatch.setattr(Game, name, counted)
    assert GameRecord(layout, events).game().events == events
    assert passes == ["_settle"]
