"""What Analyse says about a board that it cannot show."""

from game.text import _


def not_for_analysis() -> str:
    return _("Analyse only works on plain boards of squares. On this board, use Hint instead.")
