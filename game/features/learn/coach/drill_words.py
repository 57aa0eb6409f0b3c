"""What a drill says about the game that it came from, and about when it comes back."""

from game.features.learn.coach.findings import Cause
from game.features.learn.coach.schedule import Drill
from game.features.learn.puzzles.ids import position_of
from game.rules.position import HIDDEN
from game.text import _, ngettext


def losing_cell(drill: Drill) -> int | None:
    """The mine that the player opened. It is shown on the first try only, as a reminder."""
    cell = drill.origin.cell
    if cell is None or drill.attempts:
        return None
    return cell if position_of(drill.id).cells[cell : cell + 1] == bytes([HIDDEN]) else None


def story_of(drill: Drill, when: str) -> str:
    cause, move, own_board, _cell = drill.origin
    lost = cause is Cause.LOSS
    if move is None:
        if lost:
            return _("This drill comes from a game you lost ({when}).").format(when=when)
        return _("This drill comes from a move that took you a while ({when}).").format(when=when)
    if losing_cell(drill) is not None:
        words = _("You lost a game ({when}) on move {move}, by opening the highlighted cell.")
    elif lost and own_board:
        words = _("You lost a game ({when}) on move {move}. This drill comes from that board.")
    elif lost:
        words = _("You lost a game ({when}) on move {move}. Practise that move on a new board.")
    elif own_board:
        words = _("Move {move} took you a while ({when}). This drill comes from that board.")
    else:
        words = _("Move {move} took you a while ({when}). Practise that move on a new board.")
    return words.format(move=move, when=when)


def when_it_returns(drill: Drill) -> str:
    if drill.learnt:
        return _("You’ve learnt it! This drill won’t come back")
    if not (days := drill.rest_days):
        return _("This drill comes back in a few minutes")
    words = ngettext(
        "This drill comes back in {count}\u00a0day",
        "This drill comes back in {count}\u00a0days",
        days,
    )
    return words.format(count=days)
