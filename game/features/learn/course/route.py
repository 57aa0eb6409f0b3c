"""Runs the lesson at `#/lesson?id=`: its slides, then its boards, then a link to the next."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.features.learn.classroom import Choice, Classroom
from game.features.learn.course.lesson import Goal, Slide
from game.features.learn.course.lessons import LESSONS
from game.features.learn.course.rounds import ROUNDS
from game.features.learn.pictures import read_picture
from game.features.learn.store import Learning
from game.features.learn.syllabus import TOPICS, next_topic
from game.formats.link import query_value
from game.runtime.tasks import Latest
from game.text import _
from game.ui.board.cell_style import Note
from game.ui.explain.proof_pages import Page, broken_note, ghosts
from game.ui.kit.navigation import Navigation
from game.ui.stage.stage import BoardController

_MARKS = {"o": "evidence", "x": "evidence", "s": "safe", "m": "mine", "?": "guess"}
_GROUPS = {"a": "group-1", "b": "group-2"}
"""Groups skip the first colour, because it looks too much like a highlighted number."""


def slide_page(slide: Slide) -> Page:
    signs = dict(enumerate(slide.marks.replace(" ", "")))
    marks = {cell: _MARKS[sign] for cell, sign in signs.items() if sign in _MARKS}
    notes = ghosts({cell: sign == "M" for cell, sign in signs.items() if sign in "MS"})
    for cell, sign in signs.items():
        if sign in _GROUPS:
            words = _("marked {group}").format(group=sign.upper())
            notes[cell] = Note(_GROUPS[sign], words, sign.upper())
        elif sign == "x":
            notes[cell] = broken_note()
    return Page("", _(slide.text), marks, notes, [])


class Course:
    def __init__(
        self, room: Classroom, learning: Learning, navigation: Navigation, rng: Random
    ) -> None:
        self._room = room
        self._learning = learning
        self._navigation = navigation
        self._rng = rng
        self._id = ""
        self._boards: list[tuple[Goal, str]] = []
        self._slips = 0
        self._ending = Latest()

    def open(self, query: str, then: Callable[[], object]) -> None:
        self._id = query_value(query, "id") or ""
        if self._id not in LESSONS:
            self._navigation.replace("#/learn")
            self._room.notices.alert(_("There is no such lesson."))
            return
        self._room.open(TOPICS[self._id].title)
        self._start()
        then()
        self._room.announce()

    def close(self) -> None:
        self._ending.cancel()
        self._room.close()

    def _start(self) -> None:
        self._boards, self._slips = LESSONS[self._id].deal(self._rng), 0
        self._room.stage.put_on(BoardController())
        self._show_dots(0)
        self._show_slide(0)

    def _show_slide(self, at: int, drawn: str = "") -> None:
        lesson, room = LESSONS[self._id], self._room
        board = lesson.board_of(at)
        if board != drawn:
            room.draw(read_picture(board).position, live=False)
        choices = [Choice(_("Previous"), partial(self._show_slide, at - 1, board))] if at else []
        if at + 1 < len(lesson.slides):
            choices.append(
                Choice(_("Next"), partial(self._show_slide, at + 1, board), primary=True)
            )
        else:
            choices.append(Choice(_("Your turn"), partial(self._set_board, 0), primary=True))
        room.show(slide_page(lesson.slides[at]), choices)

    def _set_board(self, at: int) -> None:
        goal, picture = self._boards[at]
        last = at + 1 == len(self._boards)
        onward = self._end if last else partial(self._set_board, at + 1)
        board = ROUNDS[goal](
            self._room,
            picture,
            _(LESSONS[self._id].tip),
            Choice(_("Next"), onward, primary=True),
            on_slip=self._count_slip,
            on_solved=partial(self._count_solved, at),
        )
        self._show_dots(at + 1)
        board.begin()

    def _count_solved(self, at: int) -> None:
        self._show_dots(at + 2)
        if at + 1 == len(self._boards):
            self._learning.add("lesson", self._id, slips=self._slips)

    def _count_slip(self) -> None:
        self._slips += 1

    def _show_dots(self, done: int) -> None:
        """Show the lesson's progress. All the slides together count as the first dot."""
        self._room.show_dots(done, 1 + len(self._boards))

    def _end(self) -> None:
        self._ending.start(self._show_the_way_on())

    async def _show_the_way_on(self) -> None:
        done, go = {self._id, *await self._learning.all("lesson")}, self._navigation.replace
        if topic := next_topic(done, self._id):
            title = _("Lesson done!") if self._slips else _("Done, without a slip!")
            detail = _("Next lesson: {title}").format(title=topic.title)
            onward = Choice(_("Next lesson"), partial(go, topic.address), primary=True)
        else:
            title = _("You have finished the course!")
            detail = _("Keep it fresh with puzzles, or try a harder board.")
            onward = Choice(_("Puzzles"), partial(go, "#/puzzle"), primary=True)
        self._room.sounds.play("finished")
        self._room.say(title, detail, [Choice(_("Start again"), self._start), onward], "proud")
