"""The words on the card. An answer's words give no cell away."""

from game.features.analyse.answer import Answer, Kind
from game.rules.partial import PartialPosition
from game.rules.position import FLAG, HIDDEN
from game.text import _, ngettext


def summary(answer: Answer, position: PartialPosition) -> tuple[str, str]:
    """A title, and what the player should know or do next."""
    match answer.kind:
        case Kind.SAFE:
            return _("There’s a safe move"), _about_safe(answer)
        case Kind.GUESS:
            return _about_guess(position)
        case Kind.DEPENDS:
            return (
                _("It depends on the total"),
                _("With some totals there’s a safe move. How many mines does the board have?"),
            )
        case Kind.IMPOSSIBLE:
            return _("The numbers disagree"), answer.clashes[0].reason
    return _without_an_answer(answer)


def about_brush(value: int | None) -> str:
    """What a tap does while this value is the brush. It is empty if there is none."""
    if value is None:
        return ""
    if value == FLAG:
        return _("Every cell you tap now gets a flag. To stop, pick the flag again.")
    if value == HIDDEN:
        return _("Every cell you tap now gets covered. To stop, pick the covered cell again.")
    words = _("Every cell you tap now becomes {number}. To stop, pick the {number} again.")
    return words.format(number=value)


def _about_safe(answer: Answer) -> str:
    if wrong := len(answer.wrong_flags):
        return ngettext(
            "{count} flag is wrong. Press Hint to find it.",
            "{count} flags are wrong. Press Hint to find one.",
            wrong,
        ).format(count=wrong)
    return _("Try to find it, or press Hint to see where to look.")


def _about_guess(position: PartialPosition) -> tuple[str, str]:
    if position.cut:
        return (
            _("You have to guess here"),
            _("No cell in this part is sure to be safe. The rest of the board may have one."),
        )
    if position.total is None:
        return _("You have to guess"), _("No cell is sure to be safe, whatever the total is.")
    return _("You have to guess"), _("No cell is sure to be safe.")


def _without_an_answer(answer: Answer) -> tuple[str, str]:
    if answer.in_doubt:
        return _("Check the dashed cells"), _("They were hard to read, and may change the answer.")
    if answer.cleared:
        return _("Nothing is left to open"), _("Every covered cell is a mine.")
    return (
        _("Too hard to tell"),
        _("This board is too hard to work out completely, and we found no safe cell."),
    )
