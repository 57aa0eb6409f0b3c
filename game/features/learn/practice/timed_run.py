"""The three-minute run. Its clock runs only while a puzzle is on screen and unanswered."""

from contextlib import suppress
from functools import partial
from math import ceil

from js import document

from game.browser.interop import listen
from game.browser.notes import Note
from game.browser.site import SITE
from game.errors import InputError
from game.features.learn.classroom import Choice, Classroom
from game.features.learn.exercise import Exercise
from game.features.learn.practice.series import address_of_misses
from game.features.learn.puzzles.puzzle import Puzzle
from game.features.learn.puzzles.run import LENGTH_MS, LIVES, NOTE, Run, RunNote
from game.features.learn.puzzles.store import PuzzleRecord
from game.features.learn.puzzles.supply import Posed, PuzzleSupply, Wish
from game.runtime.tasks import Latest, Task
from game.session.stopwatch import Stopwatch
from game.solver.review.answers import Answer
from game.text import _, ngettext
from game.ui.kit.charts import element
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.navigation import Navigation
from game.ui.kit.wording import clock_face, number

_GLANCE_MS = 450
"""A short wait lets the player see the cell open, and stops a double tap answering again."""
_WARNING_S = (60, 10)


class TimedRun:
    _puzzle: Puzzle
    _exercise: Exercise

    def __init__(
        self,
        room: Classroom,
        record: PuzzleRecord,
        supply: PuzzleSupply,
        navigation: Navigation,
        dialogs: Dialogs,
    ) -> None:
        self._room, self._record, self._supply = room, record, supply
        self._navigation, self._dialogs = navigation, dialogs
        self._run, self._watch = Run(), Stopwatch(room.clock)
        self._note = RunNote(Note(NOTE))
        self._timed = False
        """Whether the clock would be going, if the page were in sight."""
        self._dealing, self._ticking = Latest(), Latest()
        listen(document, "visibilitychange", lambda _event: self._follow_visibility())

    async def begin(self) -> None:
        """Go on with the run that was left unfinished, or else start one."""
        unfinished = self._note.take(self._room.clock.timestamp())
        run = unfinished or Run(best=await self._record.best_run())
        self._run, self._watch = run, Stopwatch(self._room.clock, run.elapsed_ms)
        posed = await self._due()
        self._room.open(_("Three-minute run"))
        self._pose(posed)
        if run.out_of_lives:
            self._end(_("Three misses"))
            return
        if run.begun:
            give_up = Choice(_("End the run"), partial(self._end, _("Run ended")))
            self._room.say(_("Open a safe cell"), self._score(), [give_up], "curious")
            self._time(on=True)
            return
        rules = _("Solve as many as you can. They get harder, and three misses end the run.")
        start = _("The clock starts when you open the first cell.")
        self._room.say(_("Open a safe cell"), f"{rules} {start}", mood="curious")

    def stop(self) -> None:
        self._dealing.cancel()
        self._time(on=False)

    def _follow_visibility(self) -> None:
        if self._timed and self._keep():
            self._time(on=True)

    def _keep(self) -> bool:
        """Save the run. If another tab has taken it, stop, offer it back and return False."""
        if self._save():
            return True
        self.stop()
        self._exercise.stop()
        resume = Choice(_("Resume"), lambda: self._dealing.start(self._again()), primary=True)
        self._room.say(_("This game is open in another tab."), "", [resume])
        return False

    async def _due(self) -> Posed:
        if self._run.puzzle:
            with suppress(InputError):
                return await self._supply.named(self._run.puzzle)
        return await self._supply.take(Wish(self._run.rating()))

    def _save(self) -> bool:
        elapsed_ms = min(self._watch.elapsed_ms, LENGTH_MS)
        return self._note.write(self._run._replace(elapsed_ms=elapsed_ms))

    def _pose(self, posed: Posed) -> None:
        self._puzzle = posed.puzzle
        self._run = self._run._replace(puzzle=posed.puzzle.id)
        self._save()
        exercise = Exercise(self._room, posed.puzzle.position, posed.layout, self._judge)
        self._exercise = exercise
        exercise.hints_allowed = False
        exercise.begin()
        self._show_clock()
        self._supply.prepare(Wish(self._run.rating(ahead=1)))

    async def _go_on(self, after_ms: int = 0) -> None:
        await self._room.clock.sleep(after_ms)
        self._pose(await self._due())
        self._room.say(_("Open a safe cell"), self._score(), mood="curious")
        self._room.stage.view.focus()
        self._time(on=True)

    async def _again(self) -> None:
        await self.begin()
        self._room.stage.view.focus()

    def _judge(self, answer: Answer) -> None:
        if not self._keep():
            return
        self._time(on=False)
        exercise, puzzle = self._exercise, self._puzzle
        run = self._run = self._run.after(solved=answer.right)
        self._save()
        self._room.sounds.play("right" if answer.right else "wrong")
        self._record.add(puzzle.id, puzzle.rating, solved=answer.right, rated=False)
        self._show_clock()
        exercise.stop()
        if answer.right:
            if run.score > run.best:  # Now, so that a run that is cut short keeps it.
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
        self._note.write(Run())
        run = self._run
        record = run.score > run.best
        self._room.sounds.play("record" if record else "finished")
        best = _("Your best score: {score}").format(score=number(run.best))
        choices = [Choice(_("Share"), self._share)] if run.score else []
        if run.misses:
            retry = partial(self._navigation.replace, address_of_misses(run.misses))
            choices.append(Choice(_("Retry misses"), retry))
        again = Choice(_("Run again"), lambda: self._dealing.start(self._again()), primary=True)
        self._room.say(
            f"{why} · {self._score()}",
            _("That’s your best score yet!") if record else best if run.best else "",
            [*choices, again],
            "won" if record else "calm",
        )

    def _share(self) -> None:
        text = ngettext(
            "I solved {count} Minesweeper puzzle in a three-minute run. Can you beat that?",
            "I solved {count} Minesweeper puzzles in a three-minute run. Can you beat that?",
            self._run.score,
        ).format(count=number(self._run.score))
        Task(self._dialogs.share(text, f"{SITE}#/puzzle?run"))

    def _time(self, *, on: bool) -> None:
        if self._timed:
            self._save()
        self._timed = on
        if on and not document.hidden:
            self._watch.start(waited=True)
            self._ticking.start(self._tick())
        else:
            self._watch.stop()
            self._ticking.cancel()

    async def _tick(self) -> None:
        while (left := LENGTH_MS - self._watch.elapsed_ms) > 0:
            await self._room.clock.sleep(left % 1000 or 1000)
            if not self._keep():
                return
            self._show_clock()
            if self._seconds_left in _WARNING_S:
                self._room.notices.narrate(self._room.progress.textContent)
        self._end(_("Time’s up"))

    @property
    def _seconds_left(self) -> int:
        return max(ceil((LENGTH_MS - self._watch.elapsed_ms) / 1000), 0)

    def _show_clock(self) -> None:
        misses = _("Misses: {count} of {most}").format(count=len(self._run.misses), most=LIVES)
        clock = element("time", clock_face(self._seconds_left))
        self._room.progress.replaceChildren(clock, f" {misses}")

    def _score(self) -> str:
        return _("Score: {score}").format(score=number(self._run.score))
