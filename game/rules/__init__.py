"""The rules of Minesweeper. The names below are public; the modules behind them are not."""

from game.rules.board import BEGINNER, EXPERT, INTERMEDIATE, Board, BoardError
from game.rules.game import Game, Status
from game.rules.grid import Grid
from game.rules.layout import Layout, random_layout
from game.rules.moves import Action, Move
from game.rules.position import Position

__all__ = [
    "BEGINNER",
    "EXPERT",
    "INTERMEDIATE",
    "Action",
    "Board",
    "BoardError",
    "Game",
    "Grid",
    "Layout",
    "Move",
    "Position",
    "Status",
    "random_layout",
]
