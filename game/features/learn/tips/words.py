"""The words of the tips. Each states a fact, and then says what to do."""

from game.features.learn.tips.script import Idea
from game.schema.saves import Setup
from game.schema.settings import Settings
from game.text import _
from game.ui.explain.gesture_words import how_to_chord, how_to_flag


def tip_words(
    idea: Idea, number: int, device: str, settings: Settings, setup: Setup
) -> tuple[str, str]:
    """Return a tip's two sentences. `number` is the digit that it points at, or 0."""
    lead, rest = _lead(idea, number), ""
    match idea:
        # On a given board the first dig can lose, and a marked start has a message of its own.
        case Idea.GOAL if not setup.layout and setup.start is None:
            rest = _("Start anywhere: the first cell is safe.")
        case Idea.FLAG:
            rest = how_to_flag(device, settings)
        case Idea.SAFE:
            rest = _("So the other cells around it are safe. Open one.")
        case Idea.CHORD:
            rest = how_to_chord(device)
        case Idea.FAREWELL:
            rest = _("If you get stuck, press Hint. You’ll find lessons under Learn.")
    return lead.format(number=number), rest.format(number=number)


def _lead(idea: Idea, number: int) -> str:  # noqa: PLR0911
    if idea is Idea.GOAL:
        return _("Open every cell that has no mine.")
    if idea is Idea.FAREWELL:
        return _("Those are the basics!")
    if idea is Idea.CHORD:
        return _("Here’s a shortcut.")
    if not number:
        return _("Found a mine?")
    if idea is Idea.NUMBER:
        if number == 1:
            return _("This 1 means that one of the cells around it is a mine.")
        return _("This {number} means that {number} of the cells around it are mines.")
    if idea is Idea.SAFE:
        return (
            _("This 1 already has its mine.")
            if number == 1
            else _("This {number} already has all its mines.")
        )
    if number == 1:
        return _("Only one covered cell touches this 1, so that’s the mine.")
    return _("Only {number} covered cells touch this {number}, so they’re all mines.")
