"""Shows a replay or a position on the board, while the game in progress waits."""

from game.ui.viewer.viewer import Viewer

__all__ = ["Viewer"]
