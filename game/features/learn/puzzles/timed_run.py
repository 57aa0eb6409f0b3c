"""The three-minute run. Its clock runs only while a puzzle is on screen and unanswered."""

from math import ceil

from js import document

from game.browser.interop import listen
from game.features.learn.classroom import Choice, Classroom
from game.features.learn.exercise import Exercise
from game.features.learn.puzzles.puzzle import Puzzle
from game.features.learn.puzzles.store import PuzzleRecord
from game.features.learn.puzzles.supply import Posed, PuzzleSupply
from game.runtime.tasks import Latest
from game.session.stopwatch import Stopwatch
from game.solver.review.answers import Answer
from game.text import _
from game.ui.kit.charts import element
from game.ui.kit.wording import clock_face, number

_LENGTH_MS = 3 * 60 * 1000
_LIVES = 3
_FIRST_RATING, _RISE = 600, 50
_GLANCE_MS = 450
"""A short wait lets the player see the cell open, and stops a double tap answering again."""
_WARNING_S = (60, 10)


class _Run:
    def __init__(self) -> None:
        self.score = 0
        self.misses = 0

    @property
    def out_of_lives(self) -> bool:
        return self.misses >= _LIVES

    def rating(self, ahead: int = 0) -> int:
        """Return the rating for the next puzzle, or for the one `ahead` places after it."""
        return _FIRST_RATING + _RISE * (self.score + self.misses + ahead)

    def count(self, *, solved: bool) -> None:
        self.score += solved
        self.misses += not solved


class TimedRun:
    _puzzle: Puzzle
    _exercise: Exercise

    def __init__(self, room: Classroom, record: PuzzleRecord, supply: PuzzleSupply) -> None:
        self._room, self._record, self._supply = room, record, supply
        self._run, self._watch = _Run(), Stopwatch(room.clock)
        self._best = 0
        self._timed = False
        """Whether the clock would be going, if the page were in sight."""
        self._dealing, self._ticking = Latest(), Latest()
        listen(document, "visibilitychange", lambda _event: self._time(on=self._timed))

    async def begin(self) -> None:
        self._best = await self._record.best_run()
        self._run, self._watch = _Run(), Stopwatch(self._room.clock)
        posed = await self._supply.take(self._run.rating())
        self._room.open(_("Three-minute run"))
        self._pose(posed)
        rules = _("Solve as many as you can. They get harder, and three misses end the run.")
        start = _("The clock starts when you open the first cell.")
        self._room.say(_("Open a safe cell"), f"{rules} {start}", mood="curious")

    def stop(self) -> None:
        self._dealing.cancel()
        self._time(on=False)

    def _pose(self, posed: Posed) -> None:
        self._puzzle = posed.puzzle
        exercise = Exercise(self._room, posed.puzzle.position, posed.layout, self._judge)
        self._exercise = exercise
        exercise.hints_allowed = False
        exercise.begin()
        self._show_clock()
        self._supply.prepare(self._run.rating(ahead=1))

    async def _go_on(self, after_ms: int = 0) -> None:
        await self._room.clock.sleep(after_ms)
        self._pose(await self._supply.take(self._run.rating()))
        self._room.say(_("Open a safe cell"), self._score(), mood="curious")
        self._room.stage.view.focus()
        self._time(on=True)

    async def _again(self) -> None:
        await self.begin()
        self._room.stage.view.focus()

    def _judge(self, answer: Answer) -> None:
        self._time(on=False)
        run, exercise, puzzle = self._run, self._exercise, self._puzzle
        run.count(solved=answer.right)
        self._room.sounds.play("right" if answer.right else "wrong")
        self._record.add(puzzle.id, puzzle.rating, solved=answer.right, rated=False)
        self._show_clock()
        exercise.stop()
        if answer.right:
            if run.score > self._best:  # Now, so that a run that is cut short keeps it.
                self._record.add_run(run.score)
            exercise.open()
            self._room.say(_("Right!"), self._score(), mood="won")
            self._dealing.start(self._go_on(_GLANCE_MS))
            return
        if run.out_of_lives:
            onwards = Choice(_("Your score"), lambda: self._end(_("Three misses")), primary=True)
        else:
            onwards = Choice(
                _("Next puzzle"), lambda: self._dealing.start(self._go_on()), primary=True
            )
        solution = Choice(_("Solution"), lambda: exercise.show_answer([onwards]))
        exercise.explain(answer, [solution, onwards])

    def _end(self, why: str) -> None:
        self.stop()
        self._exercise.stop()
        record = self._run.score > self._best
        self._room.sounds.play("record" if record else "finished")
        best = _("Your best score: {score}").format(score=number(self._best))
        again = Choice(_("Run again"), lambda: self._dealing.start(self._again()), primary=True)
        self._room.say(
            f"{why} · {self._score()}",
            _("That’s your best score yet!") if record else best if self._best else "",
            [again],
            "won" if record else "calm",
        )

    def _time(self, *, on: bool) -> None:
        self._timed = on
        if on and not document.hidden:
            self._watch.start(waited=True)
            self._ticking.start(self._tick())
        else:
            self._watch.stop()
            self._ticking.cancel()

    async def _tick(self) -> None:
        while (left := _LENGTH_MS - self._watch.elapsed_ms) > 0:
            await self._room.clock.sleep(left % 1000 or 1000)
            self._show_clock()
            if self._seconds_left in _WARNING_S:
                self._room.notices.narrate(self._room.progress.textContent)
        self._end(_("Time’s up"))

    @property
    def _seconds_left(self) -> int:
        return max(ceil((_LENGTH_MS - self._watch.elapsed_ms) / 1000), 0)

    def _show_clock(self) -> None:
        misses = _("Misses: {count} of {most}").format(count=self._run.misses, most=_LIVES)
        clock = element("time", clock_face(self._seconds_left))
        self._room.progress.replaceChildren(clock, f" {misses}")

    def _score(self) -> str:
        return _("Score: {score}").format(score=number(self._run.score))
