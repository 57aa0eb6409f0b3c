"""Opens `#/drill`, which sets the drills that are due, a few at a time."""

from collections.abc import Callable

from game.features.learn.classroom import Choice, Classroom
from game.features.learn.coach.coach import Coach
from game.features.learn.coach.drill_words import losing_cell, story_of, when_it_returns
from game.features.learn.coach.schedule import Drill, due, position_for
from game.features.learn.exercise import ScoredExercise
from game.features.learn.puzzles.praise import praise
from game.runtime.tasks import Latest
from game.solver.review.answers import Answer
from game.text import _
from game.ui.explain.proof_pages import Page
from game.ui.kit.dates import moment
from game.ui.kit.navigation import Navigation

_DRILLS_AT_A_TIME = 10
_JUST_PLAYED = 2
"""This many of the newest games are analysed first, so a loss just now has its drill."""


class Drills:
    _exercise: ScoredExercise

    def __init__(self, room: Classroom, coach: Coach, navigation: Navigation) -> None:
        self._room, self._coach, self._navigation = room, coach, navigation
        self._posing = Latest()
        self._drills: list[Drill] = []
        self._at = 0

    def open(self, _query: str, then: Callable[[], object]) -> None:
        self._posing.start(self._open(then))

    def close(self) -> None:
        self._posing.cancel()
        self._room.close()

    async def _open(self, then: Callable[[], object]) -> None:
        coach = self._coach
        coach.rest()
        await coach.catch_up(_JUST_PLAYED)
        self._drills, self._at = [], 0
        for drill in due(await coach.drills(), self._room.clock.timestamp()):
            if await coach.can_play(drill):
                self._drills.append(drill)
            if len(self._drills) == _DRILLS_AT_A_TIME:
                break
        if not self._drills:
            self._navigation.replace("#/coach")
            return
        self._pose()
        then()
        self._room.announce()

    def _pose(self) -> None:
        room, drill = self._room, self._drills[self._at]
        room.open(_("Drills"))
        room.show_dots(self._at, len(self._drills))
        exercise = self._exercise = ScoredExercise(
            room,
            position_for(drill),
            None,
            on_scored=lambda solved: self._store(drill, solved=solved),
            on_answer=self._explain,
            onward=self._onward,
        )
        exercise.begin()
        task, cell = _("Look only at the numbers. Which cell must be safe?"), losing_cell(drill)
        detail = f"{story_of(drill, moment(drill.played_at))} {task}"
        marks = {} if cell is None else {cell: "evidence"}
        room.show(Page(_("Open a safe cell"), detail, marks, {}, []), exercise.choices, "curious")

    def _explain(self, answer: Answer) -> None:
        exercise, given = self._exercise, position_for(self._drills[self._at])
        if answer.right:
            self._posing.start(praise(self._room, exercise, given, answer.cell, [self._onward]))
        else:
            exercise.explain(answer, [exercise.solution])

    def _store(self, drill: Drill, *, solved: bool) -> None:
        words = when_it_returns(self._coach.attempted(drill, solved=solved))
        self._room.progress.textContent = words
        self._room.notices.narrate(words)

    def _go_on(self) -> None:
        self._posing.cancel()
        self._at += 1
        if self._at < len(self._drills):
            self._pose()
            self._room.stage.view.focus()
        else:
            self._room.sounds.play("finished")
            self._navigation.back()

    @property
    def _onward(self) -> Choice:
        last = self._at + 1 == len(self._drills)
        return Choice(_("Done") if last else _("Next"), self._go_on, primary=True)
