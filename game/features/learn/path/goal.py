"""Chooses the one goal that the path offers after an ordinary game."""

from typing import TYPE_CHECKING

from game.features.learn.path.chapters import CHAPTER_OF, STOPS, Stop
from game.features.learn.path.progress import Progress, Star
from game.features.learn.path.words import level_number, next_up
from game.features.learn.syllabus import TOPIC_OF_SHAPE, topic_after_loss
from game.rules import Board
from game.rules.board import BEGINNER
from game.session.suggestion import Suggestion
from game.text import _

if TYPE_CHECKING:
    from game.solver.review.verdict import Verdict


def next_goal(progress: Progress, board: Board, loss: "Verdict | None") -> Suggestion | None:
    """Return None if a player with every star has nothing to practise. A win has its own goal."""
    for topic in (TOPIC_OF_SHAPE.get(board.shape), topic_after_loss(loss)) if loss else ():
        if topic and topic.id not in progress.lessons:
            return Suggestion(_("Lesson: {title}").format(title=topic.title), topic.address)
    stop = progress.next_stop()
    # Someone who plays the larger boards, or wins with no lesson, would be bored by the first one.
    knows_the_rules = board.mines > BEGINNER.mines or not (loss or progress.lessons)
    if stop and knows_the_rules and may_need_placement(progress):
        return Suggestion(_("Next goal: find where to start in Learn"), "#/placement")
    if stop:
        return Suggestion(next_up(stop), stop.address)
    if stop := short_of_stars(progress):
        words = _("Next goal: three stars on level {number} of “{chapter}”")
        words = words.format(number=level_number(stop), chapter=CHAPTER_OF[stop.id].title)
        return Suggestion(words, stop.address)
    if loss and board.plain:  # The coach makes no drill from any other board.
        return Suggestion(_("Next goal: practise the moves you missed"), "#/practice")
    return None


def may_need_placement(progress: Progress) -> bool:
    return not (progress.placed or any(map(progress.done, _levels())))


def short_of_stars(progress: Progress) -> Stop | None:
    """The first level that still has a star to give."""
    return next((stop for stop in _levels() if len(progress.stars(stop.id)) < len(Star)), None)


def _levels() -> list[Stop]:
    return [stop for stop in STOPS.values() if stop.kind == "level"]
