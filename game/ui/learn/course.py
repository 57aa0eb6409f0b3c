"""Runs the lesson that `#/lesson?id=` asks for: its slides, its boards, and the way on."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.formats.link import query_value
from game.learning.lesson import Goal
from game.learning.lessons import LESSONS
from game.learning.pictures import read_picture
from game.learning.syllabus import TOPICS, next_topic
from game.runtime.tasks import Latest
from game.storage.learning import Learning
from game.text import _
from game.ui.board.stage import Show
from game.ui.kit.navigation import Navigation
from game.ui.learn.classroom import Choice, Classroom
from game.ui.learn.rounds import ROUNDS
from game.ui.learn.slides import slide_page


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
        self._room.stage.put_on(Show())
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
        tip = _(LESSONS[self._id].tip)
        board = ROUNDS[goal](self._room, picture, tip, Choice(_("Next"), onward, primary=True))
        board.slipped.connect(self._count_slip)
        board.solved.connect(partial(self._show_dots, at + 2))
        if last:
            board.solved.connect(lambda: self._learning.add("lesson", self._id, slips=self._slips))
        self._show_dots(at + 1)
        board.begin()

    def _count_slip(self) -> None:
        self._slips += 1

    def _show_dots(self, done: int) -> None:
        """The slides are the first dot."""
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
        self._room.say(title, detail, [Choice(_("Start again"), self._start), onward], "proud")
