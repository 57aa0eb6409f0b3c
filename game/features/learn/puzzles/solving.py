"""Sets one puzzle after another, either rated or as practice of a pattern or a family."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.browser.notes import Note
from game.browser.site import SITE
from game.errors import InputError
from game.features.learn.classroom import Choice, Classroom
from game.features.learn.exercise import ScoredExercise
from game.features.learn.puzzles.praise import praise
from game.features.learn.puzzles.puzzle import Puzzle
from game.features.learn.puzzles.rating import Attempt, Ladder
from game.features.learn.puzzles.store import PuzzleRecord
from game.features.learn.puzzles.supply import Posed, PuzzleSupply
from game.runtime.tasks import Latest, Task
from game.solver.proofs.pattern_names import pattern_idea
from game.solver.proofs.patterns import Pattern
from game.solver.review.answers import Answer
from game.text import Place, _
from game.ui.explain.answer_pages import answer_pages
from game.ui.explain.proof_pages import Page
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.navigation import Navigation
from game.ui.kit.wording import number


class Practice(NamedTuple):
    query: str
    """The part of the address that asks for it."""
    title: str
    patterns: tuple[Pattern, ...]
    """These take turns."""


class Solving:
    _puzzle: Puzzle
    _exercise: ScoredExercise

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
        self._unanswered = Note("puzzle")
        """The last rated puzzle that was dealt. It comes back, so a reload cannot skip it."""
        self._practice: Practice | None = None
        self._posed = 0
        self._attempt: Attempt | None = None
        self._results: list[bool] = []
        self._dealing, self._showing_rating = Latest(), Latest()

    async def begin(self, name: str | None, practice: Practice | None) -> None:
        """Raises `InputError` if the name is no puzzle's."""
        self._practice, self._results, self._posed = practice, [], 0
        posed = await (self._due() if name is None else self._supply.named(name))
        self._pose(posed)

    def stop(self) -> None:
        self._dealing.cancel()
        self._showing_rating.cancel()

    @property
    def _next_pattern(self) -> Pattern | None:
        if not self._practice:
            return None
        return self._practice.patterns[self._posed % len(self._practice.patterns)]

    async def _due(self) -> Posed:
        if self._practice:
            return await self._supply.take(self._record.known.rating.value, self._next_pattern)
        note = self._unanswered.read()
        if "id" in note and str(note["id"]) not in self._record.known.first_attempts:
            with suppress(InputError):
                return await self._supply.named(str(note["id"]))
        # With a note of the rating, a long history need not be read before the first puzzle.
        rating = note.get("rating")
        if type(rating) is not int:
            rating = round((await self._record.ladder()).rating.value)
        posed = await self._supply.take(rating)
        self._unanswered.write({"id": posed.puzzle.id, "rating": rating})
        return posed

    async def _go_on(self) -> None:
        self._pose(await self._due())
        self._room.stage.view.focus()

    def _pose(self, posed: Posed) -> None:
        self._puzzle, self._attempt = posed.puzzle, None
        self._posed += 1
        practice = f"{self._practice.query}&" if self._practice else ""
        self._navigation.replace(f"#/puzzle?{practice}id={posed.puzzle.id}", arrive=False)
        self._room.open(self._practice.title if self._practice else _("Puzzle"))
        exercise = self._exercise = ScoredExercise(
            self._room,
            posed.puzzle.position,
            None,
            on_scored=lambda solved: self._store(solved=solved),
            on_answer=self._explain,
            onward=self._next(primary=True),
        )
        exercise.choices = [exercise.solution, self._next(primary=False)]
        exercise.begin()
        if self._practice:
            advice = pattern_idea(posed.puzzle.pattern, posed.puzzle.proof)
        else:
            advice = _(
                "Find a covered cell that can’t be a mine. A guess or a hint counts as a miss."
            )
        self._room.say(_("Open a safe cell"), advice, [self._share, exercise.solution], "curious")
        self._showing_rating.start(self._show_rating())

    def _explain(self, answer: Answer) -> None:
        exercise, onwards = self._exercise, self._next(primary=True)
        if not answer.right:
            self._room.read(partial(_miss_pages, answer), [exercise.solution, onwards], "worried")
            return
        given, choices = self._puzzle.position, [self._share, onwards]
        self._dealing.start(praise(self._room, exercise, given, answer.cell, choices))

    def _store(self, *, solved: bool) -> None:
        name, rated = self._puzzle.id, not self._practice
        self._attempt = self._record.add(name, self._puzzle.rating, solved=solved, rated=rated)
        self._results.append(solved)
        if self._unanswered.read().get("id") == name:
            self._unanswered.write({})
        self._showing_rating.start(self._show_rating())

    async def _show_rating(self) -> None:
        ladder = await self._record.ladder()
        if self._attempt and not self._practice:  # Shown any sooner, the rating would be a hint.
            title = _("Puzzle rated about {rating}")
            self._room.open(title.format(rating=number(self._puzzle.rating)))
        self._room.progress.textContent = standing = self._standing(ladder)
        if self._attempt:
            self._room.notices.narrate(standing)
        rating = round(ladder.rating.value)
        self._unanswered.write(self._unanswered.read() | {"rating": rating})
        self._supply.prepare(rating, self._next_pattern)

    def _standing(self, ladder: Ladder) -> str:
        if self._practice and self._results:
            right, tried = number(sum(self._results)), number(len(self._results))
            return _("Practice · {right} of {count} right").format(right=right, count=tried)
        if self._practice:
            return _("Practice · not rated")
        standing = _("Your rating: {rating}").format(rating=number(round(ladder.rating.value)))
        if self._attempt and (gain := ladder.gain_from(self._attempt)) is not None:
            return f"{standing} ({'−' if gain < 0 else '+'}{number(abs(gain))})"
        return (
            _("Tried before · not rated") if self._puzzle.id in ladder.first_attempts else standing
        )

    def _next(self, *, primary: bool) -> Choice:
        return Choice(_("Next puzzle"), lambda: self._dealing.start(self._go_on()), primary)

    @property
    def _share(self) -> Choice:
        text = _("A Minesweeper puzzle. Can you find a safe cell?")
        link = f"{SITE}#/puzzle?id={self._puzzle.id}"
        return Choice(_("Share"), lambda: Task(self._dialogs.share(text, link)))


def _miss_pages(answer: Answer, place: Place) -> list[Page]:
    verdict, *steps = answer_pages(answer, place)
    again = _("Try another cell, or see the solution.")
    return [verdict._replace(detail=f"{verdict.detail} {again}"), *steps]
