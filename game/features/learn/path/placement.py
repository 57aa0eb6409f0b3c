"""Runs `#/placement`: a few puzzles that choose where on the path a player starts."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.features.learn.classroom import Choice, Classroom
from game.features.learn.exercise import Exercise
from game.features.learn.path.chapters import CHAPTERS
from game.features.learn.path.placing import MOST_QUESTIONS, Placing
from game.features.learn.path.progress import place, read_progress
from game.features.learn.puzzles.generator import puzzle_near
from game.features.learn.puzzles.puzzle import Puzzle
from game.features.learn.store import Learning
from game.runtime.slices import in_slices
from game.runtime.tasks import Future, Latest
from game.solver.proofs.patterns import Pattern
from game.solver.review.answers import Answer
from game.text import _
from game.ui.explain.answer_pages import answer_pages
from game.ui.kit.wording import number
from game.ui.shell.page import Page

_EASIEST = 0
"""The rating to ask for. A puzzle should test the pattern, and not the search for it."""


class Placement:
    _placing: Placing
    _exercise: Exercise
    _coming: Future[Puzzle]

    def __init__(self, page: Page, room: Classroom, learning: Learning) -> None:
        self._navigation, self._room, self._learning = page.navigation, room, learning
        self._rng = Random()
        self._seen: set[str] = set()
        self._posed_at = 0.0
        self._making, self._going = Latest(), Latest()

    def open(self, _query: str, then: Callable[[], object]) -> None:
        self._placing = Placing()
        self._prepare()
        self._going.start(self._begin(then))

    def close(self) -> None:
        self._making.cancel()
        self._going.cancel()
        self._room.close()

    async def _begin(self, then: Callable[[], object]) -> None:
        puzzle = await self._coming
        self._room.open(_("Find where to start"))
        self._pose(puzzle)
        then()
        self._room.announce()

    def _prepare(self) -> None:
        self._coming = Future()
        self._making.start(self._make(self._coming))

    async def _make(self, made: Future[Puzzle]) -> None:
        await self._room.clock.pause()  # The answer to the last one is drawn first.
        # With no mine left every cell is safe, so that pattern would show nothing.
        patterns = [it for it in self._placing.question.patterns if it is not Pattern.ALL_FOUND]
        search = puzzle_near(_EASIEST, self._rng, self._rng.choice(patterns), self._seen)
        made.resolve(await in_slices(search, self._room.clock))

    def _pose(self, puzzle: Puzzle) -> None:
        room = self._room
        self._seen.add(puzzle.id)
        self._posed_at = room.clock.now()
        self._exercise = Exercise(room, puzzle.position, None, self._take)
        self._exercise.hints_allowed = False
        self._exercise.begin()
        room.show_dots(self._placing.answered, MOST_QUESTIONS)
        advice = _("A few puzzles will show where you should start. If you’re not sure, skip.")
        room.say(_("Open a safe cell"), advice, [Choice(_("Skip"), self._skip)], "curious")

    def _take(self, answer: Answer) -> None:
        room = self._room
        self._score(right=answer.right)
        room.sounds.play("right" if answer.right else "wrong")
        onward = Choice(_("Next"), lambda: self._going.start(self._go_on()), primary=True)
        mood = "won" if answer.right else "worried"
        room.read(lambda place: answer_pages(answer, place)[:1], [onward], mood)

    def _skip(self) -> None:
        if self._room.stage.view.live:  # The button stays until the next puzzle is ready.
            self._score(right=False)
            self._going.start(self._go_on())

    def _score(self, *, right: bool) -> None:
        self._exercise.stop()
        self._placing.answer(right=right, ms=self._room.clock.now() - self._posed_at)
        if self._placing.finished:
            place(self._learning, self._placing.result)
        else:
            self._prepare()

    async def _go_on(self) -> None:
        if self._placing.finished:
            await self._end()
        else:
            self._pose(await self._coming)
            self._room.stage.view.focus()

    async def _end(self) -> None:
        room, chapter, go = self._room, self._placing.result, self._navigation.replace
        progress = await read_progress(self._learning)
        stop = next((it for it in chapter.stops if not progress.done(it)), chapter.stops[0])
        title = _("Start at chapter {number}: {title}").format(
            number=number(list(CHAPTERS).index(chapter.id) + 1), title=chapter.title
        )
        choices = [
            Choice(_("See your path"), partial(go, "#/learn")),
            Choice(_("Start here"), partial(go, stop.address), primary=True),
        ]
        room.show_dots(MOST_QUESTIONS, MOST_QUESTIONS)
        room.sounds.play("finished")
        room.say(title, f"{chapter.promise} {_('Every chapter stays open.')}", choices, "proud")
