"""The sizes and grades of the daily boards. Never change them: stored results name their sizes."""

from game.rules.board import Board

DAILY_GRADES = {
    Board(8, 10, 11): "easy",
    Board(8, 11, 13): "easy",
    Board(9, 11, 16): "medium",
    Board(9, 12, 19): "medium",
    Board(10, 12, 22): "medium",
    Board(10, 12, 23): "hard",
    Board(10, 12, 26): "hard",
}
"""From Monday to Sunday. At 10x12, cells on a phone are still 36 px, with room for a card."""
