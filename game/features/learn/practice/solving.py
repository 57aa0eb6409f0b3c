"""Sets the puzzles of a series one after another, and stores how each one went."""

from functools import partial

from game.browser.site import SITE
from game.features.learn.classroom import Choice, Classroom
from game.features.learn.exercise import ScoredExercise
from game.features.learn.practice.series import Series
from game.features.learn.puzzles.long_exercise import LongExercise
from game.features.learn.puzzles.praise import praise
from game.features.learn.puzzles.puzzle import Puzzle
from game.features.learn.puzzles.rating import Attempt, Ladder
from game.features.learn.puzzles.rating_change import show_change
from game.features.learn.puzzles.store import PuzzleRecord
from game.features.learn.puzzles.supply import Posed
from game.runtime.tasks import Latest, Task
from game.solver.proofs.pattern_names import pattern_idea
from game.solver.proofs.patterns import Pattern
from game.solver.review.answers import Answer
from game.text import Place, _, ngettext
from game.ui.explain.answer_pages import answer_pages
from game.ui.explain.proof_pages import Page
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.navigation import Navigation
from game.ui.kit.wording import number


class Solving:
    _series: Series
    _puzzle: Puzzle
    _exercise: ScoredExercise

    def __init__(
        self, room: Classroom, record: PuzzleRecord, navigation: Navigation, dialogs: Dialogs
    ) -> None:
        self._room, self._record = room, record
        self._navigation, self._dialogs = navigation, dialogs
        self._attempt: Attempt | None = None
        self._finished = False
        """Whether the series has been told that the puzzle on the board is over."""
        self._results: list[bool] = []
        self._dealing, self._showing_standing, self._preparing = Latest(), Latest(), Latest()

    def begin(self, series: Series, first: Posed) -> None:
        self._series, self._results = series, []
        self._pose(first)

    def stop(self) -> None:
        for work in (self._dealing, self._showing_standing, self._preparing):
            work.cancel()

    async def _go_on(self) -> None:
        self._finish(found=False)
        if not self._series.over and (posed := await self._series.deal()):
            self._pose(posed)
            self._room.stage.view.focus()
            return
        title, detail, label, address = await self._series.ending()
        self._exercise.stop()
        self._room.sounds.play("finished")
        onward = Choice(label, partial(self._navigation.replace, address), primary=True)
        self._room.say(title, detail, [onward], "proud")

    def _pose(self, posed: Posed) -> None:
        puzzle, series = posed.puzzle, self._series
        self._puzzle, self._attempt, self._finished = puzzle, None, False
        self._navigation.replace(series.address(puzzle), arrive=False)
        self._room.open(_("Long puzzle") if series.rated and puzzle.layout else series.title)
        exercise = self._exercise = (LongExercise if puzzle.layout else ScoredExercise)(
            self._room,
            puzzle.position,
            puzzle.layout,
            on_scored=lambda solved: self._store(solved=solved),
            on_answer=self._explain,
            onward=self._next(primary=True),
        )
        exercise.choices = [exercise.solution, self._next(primary=False)]
        exercise.begin()
        choices = [exercise.solution] if series.count else [self._share, exercise.solution]
        self._room.say(*self._task(), choices, "curious")
        self._showing_standing.start(self._show_standing())
        self._preparing.start(series.prepare())

    def _task(self) -> tuple[str, str]:
        puzzle = self._puzzle
        if puzzle.layout:
            return _("Open every safe cell"), _(
                "This one takes several moves, and you never have to guess. "
                "A guess or a hint counts as a miss."
            )
        if self._series.names_the_idea:
            advice = pattern_idea(puzzle.pattern, puzzle.proof)
            if puzzle.pattern is Pattern.ALL_MINES:  # That idea alone finds nothing to open.
                advice += " " + _("Use those mines to find a safe cell.")
        elif puzzle.id in self._record.known.missed:
            advice = _("You missed this one before. Find a covered cell that can’t be a mine.")
        else:
            advice = _(
                "Find a covered cell that can’t be a mine. A guess or a hint counts as a miss."
            )
        return _("Open a safe cell"), advice

    def _explain(self, answer: Answer) -> None:
        room, exercise, onwards = self._room, self._exercise, self._next(primary=True)
        choices = [onwards] if self._series.count else [self._share, onwards]
        if not answer.right:
            room.read(partial(_miss_pages, answer), [exercise.solution, onwards], "worried")
        elif not isinstance(exercise, LongExercise):
            self._finish(found=True)
            self._dealing.start(praise(room, exercise, self._puzzle.position, answer.cell, choices))
        elif left := exercise.safe_cells_left:
            words = ngettext("{count} safe cell is left.", "{count} safe cells are left.", left)
            detail = words.format(count=number(left))
            room.say(_("Right! Keep going"), detail, [exercise.solution], "curious")
        else:
            self._finish(found=True)
            room.say(_("Right! You cleared the board"), "", choices, "won")

    def _finish(self, *, found: bool) -> None:
        series = self._series
        if not self._finished:
            self._finished = True
            series.finished(found=found)
            if series.count:
                self._room.show_dots(series.done, series.count)
                self._navigation.replace(series.address(self._puzzle), arrive=False)

    def _store(self, *, solved: bool) -> None:
        puzzle, series = self._puzzle, self._series
        self._attempt = self._record.add(
            puzzle.id, puzzle.rating, solved=solved, rated=series.rated
        )
        self._results.append(solved)
        series.scored(puzzle)
        self._showing_standing.start(self._show_standing())
        self._preparing.start(series.prepare())

    async def _show_standing(self) -> None:
        room, series, attempt = self._room, self._series, self._attempt
        if series.count:
            room.show_dots(series.done, series.count)
            return
        ladder = await self._record.ladder()
        if attempt and series.rated:  # Shown any sooner, the puzzle's rating would be a hint.
            room.open(_("Puzzle rated about {rating}").format(rating=number(self._puzzle.rating)))
        if attempt and (gain := ladder.gain_from(attempt)) is not None:
            await show_change(room, round(ladder.rating.value), gain)
            return
        room.progress.textContent = standing = self._standing(ladder)
        if attempt:
            room.notices.narrate(standing)

    def _standing(self, ladder: Ladder) -> str:
        if not self._series.rated and self._results:
            right, tried = number(sum(self._results)), number(len(self._results))
            return _("Practice · {right} of {count} right").format(right=right, count=tried)
        if not self._series.rated:
            return _("Practice · not rated")
        if self._puzzle.id in ladder.first_attempts:
            return _("Tried before · not rated")
        return _("Your rating: {rating}").format(rating=number(round(ladder.rating.value)))

    def _next(self, *, primary: bool) -> Choice:
        label = _("Next") if self._series.count else _("Next puzzle")
        return Choice(label, lambda: self._dealing.start(self._go_on()), primary)

    @property
    def _share(self) -> Choice:
        if self._puzzle.layout:
            text = _("A Minesweeper puzzle. Can you clear it without a guess?")
        else:
            text = _("A Minesweeper puzzle. Can you find a safe cell?")
        link = f"{SITE}#/puzzle?id={self._puzzle.id}"
        return Choice(_("Share"), lambda: Task(self._dialogs.share(text, link)))


def _miss_pages(answer: Answer, place: Place) -> list[Page]:
    verdict, *steps = answer_pages(answer, place)
    again = _("Try another cell, or see the solution.")
    return [verdict._replace(detail=f"{verdict.detail} {again}"), *steps]
