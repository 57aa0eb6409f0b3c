"""The same number of mines, as a percentage."""

from itertools import count

from game.rules import Board


def as_percentage(board: Board) -> tuple[float, int]:
    """The shortest percentage that rounds up to the board's mines, and its number of decimals."""
    for decimals in count():
        whole = 100 * 10**decimals
        scaled = board.mines * whole // board.cells
        if scaled * board.cells > (board.mines - 1) * whole:
            break
    return scaled / 10**decimals, decimals
