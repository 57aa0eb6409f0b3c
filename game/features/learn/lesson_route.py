"""Runs the lesson at `#/lesson?id=`: a guided board, the slides, and then more boards."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.features.learn.classroom import Choice, Classroom
from game.features.learn.course.lesson import Goal
from game.features.learn.course.lessons import LESSONS
from game.features.learn.course.pages import slide_page
from game.features.learn.course.rounds import ROUNDS, Setting
from game.features.learn.path.chapters import STOPS
from game.features.learn.path.progress import finish_lesson, read_progress
from game.features.learn.path.words import action, next_up
from game.features.learn.pictures import read_picture
from game.features.learn.store import Learning
from game.features.learn.syllabus import TOPICS
from game.formats.link import query_value
from game.runtime.tasks import Latest
from game.text import _
from game.ui.kit.navigation import Navigation
from game.ui.stage.stage import BoardController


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
        self._explained = False
        self._ending = Latest()

    def open(self, query: str, then: Callable[[], object]) -> None:
        self._id = query_value(query, "id") or ""
        if self._id not in LESSONS:
            self._navigation.replace("#/learn")
            message = _("That lesson doesn’t exist. Pick one from the list.")
            self._navigation.when_shown(lambda: self._room.notices.alert(message))
            return
        self._room.open(TOPICS[self._id].title)
        self._start()
        then()
        self._room.announce()

    def close(self) -> None:
        self._ending.cancel()
        self._room.close()

    def _start(self) -> None:
        lesson = LESSONS[self._id]
        self._boards = [(lesson.goal, lesson.opening.board), *lesson.deal(self._rng)]
        self._slips, self._explained = 0, False
        self._set_board(0)

    def _set_board(self, at: int) -> None:
        lesson, (goal, picture) = LESSONS[self._id], self._boards[at]
        setting = Setting(
            tip=_(lesson.tip),
            guide=None if at else lesson.opening,
            explain=Choice(_("Explain"), partial(self._explain, at)),
            onward=Choice(_("Next"), partial(self._go_on, at + 1), primary=True),
            on_slip=self._count_slip,
            on_solved=partial(self._count_solved, at),
        )
        self._show_dots(at)
        ROUNDS[goal](self._room, picture, setting).begin()

    def _go_on(self, board: int) -> None:
        if board == len(self._boards):
            self._end()
        elif self._explained:
            self._set_board(board)
        else:
            self._explain(board)

    def _explain(self, then: int) -> None:
        """Show the slides, and after them the board numbered `then`."""
        self._explained = True
        self._room.stage.put_on(BoardController())
        self._show_slide(0, then)

    def _show_slide(self, at: int, then: int, drawn: str = "") -> None:
        lesson, room = LESSONS[self._id], self._room
        board = lesson.board_of(at)
        position = read_picture(board).position
        if board != drawn:
            room.draw(position, live=False)
        show = partial(self._show_slide, then=then, drawn=board)
        choices = [Choice(_("Previous"), partial(show, at - 1))] if at else []
        if at + 1 < len(lesson.slides):
            choices.append(Choice(_("Next"), partial(show, at + 1), primary=True))
        else:
            choices.append(Choice(_("Your turn"), partial(self._set_board, then), primary=True))
        page = slide_page(lesson.slides[at], position)
        room.show(page._replace(title=_("How it works")), choices)

    def _count_solved(self, at: int) -> None:
        self._show_dots(at + 1)
        if at + 1 == len(self._boards):
            finish_lesson(self._learning, self._id, self._slips)

    def _count_slip(self) -> None:
        self._slips += 1

    def _show_dots(self, done: int) -> None:
        self._room.show_dots(done, len(self._boards))

    def _end(self) -> None:
        self._ending.start(self._show_the_way_on())

    async def _show_the_way_on(self) -> None:
        progress, go = await read_progress(self._learning), self._navigation.replace
        title = _("Lesson done!") if self._slips else _("Lesson done, with no mistakes!")
        here = STOPS[self._id]
        stop = progress.next_stop(after=here)
        if stop and stop != here:
            detail = next_up(stop)
            label = _("Next lesson") if stop.kind == "lesson" else action(stop)
            onward = Choice(label, partial(go, stop.address), primary=True)
        else:
            detail = _("You’ve finished the whole path!")
            onward = Choice(_("Practice"), partial(go, "#/practice"), primary=True)
        self._room.sounds.play("finished")
        self._room.say(title, detail, [Choice(_("Do it again"), self._start), onward], "proud")
