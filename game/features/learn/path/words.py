"""What the stops of the path are called."""

from game.features.learn.path.chapters import CHAPTER_OF, Stop
from game.features.learn.syllabus import TOPICS
from game.text import _


def level_number(stop: Stop) -> int:
    """A level's id ends with its number, so the levels need not be loaded to name one."""
    return int(stop.id.rpartition("-")[2])


def stop_name(stop: Stop) -> str:
    """Its name within its chapter."""
    if stop.kind == "level":
        return _("Level {number}").format(number=level_number(stop))
    return TOPICS[stop.id].title if stop.kind == "lesson" else _("Puzzles")


def action(stop: Stop) -> str:
    """The label of a button that goes there."""
    if stop.kind == "level":
        return _("Play level {number}").format(number=level_number(stop))
    return _("Start the lesson") if stop.kind == "lesson" else _("Solve the puzzles")


def next_up(stop: Stop) -> str:
    """A line that makes sense away from the map."""
    chapter = CHAPTER_OF[stop.id].title
    if stop.kind == "level":
        words = _("Next goal: level {number} of “{chapter}”")
        return words.format(number=level_number(stop), chapter=chapter)
    if stop.kind == "puzzles":
        return _("Next goal: the puzzles of “{chapter}”").format(chapter=chapter)
    return _("Next lesson: {title}").format(title=TOPICS[stop.id].title)
