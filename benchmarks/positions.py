"""Positions from the middle of classic games, as a careful and lucky player reaches them."""

from random import Random

from game.rules import Action, Board, Game, Move, Position
from game.solver.effort import Effort
from game.solver.knowledge import SAFE, Knowledge, find_all
from game.steps import finish


def mid_game(board: Board, seed: int) -> Position:
    """Play a quarter to three quarters of a game, from the centre and without flags."""
    rng = Random(seed)
    game = Game(board, rng)
    stop_at = game.safe_left * rng.uniform(0.25, 0.75)
    cells = [game.grid.cell(board.width // 2, board.height // 2)]
    while True:
        for cell in cells:
            game.apply(Move(Action.OPEN, cell))
            if game.safe_left <= stop_at:
                return game.position
        cells = _proved_safe(game.position) or [_lucky_guess(game, rng)]


def _proved_safe(position: Position) -> list[int]:
    known = Knowledge(position, Effort())
    finish(known.start())
    if SAFE not in known.states:
        finish(known.follow_overlaps())
    return list(find_all(known.states, SAFE))


def _lucky_guess(game: Game, rng: Random) -> int:
    """Pick a safe cell beside the open ones, or any safe cell if mines wall those in."""
    assert game.layout
    is_open, neighbours = game.position.is_open, game.grid.neighbours
    safe = [cell for cell in find_all(game.layout.mined, 0) if not is_open(cell)]
    return rng.choice([cell for cell in safe if any(map(is_open, neighbours(cell)))] or safe)
