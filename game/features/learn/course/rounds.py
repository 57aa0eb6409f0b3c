"""The boards of a lesson, one class for each goal. A wrong move is explained and tried again."""

from collections.abc import Callable, Mapping
from functools import partial

from game.features.learn.classroom import Choice, Classroom
from game.features.learn.course.lesson import Goal, fewest_clicks
from game.features.learn.exercise import Exercise
from game.features.learn.pictures import read_picture
from game.rules import Action
from game.rules.position import FLAG, HIDDEN
from game.runtime.slices import in_slices
from game.solver.guessing.pockets import fifty_fifties
from game.solver.hints import Hint, find_hint
from game.solver.probability import probabilities
from game.solver.review.answers import Answer, examine
from game.steps import finish
from game.text import _, ngettext
from game.ui.board.gestures import Gesture
from game.ui.explain.answer_pages import short_reason, wrong_flag_pages
from game.ui.explain.gesture_words import how_to_chord, how_to_flag, how_to_open
from game.ui.explain.proof_pages import Page, answer_marks
from game.ui.kit.wording import chance

_NUMBERS_OFFERED = range(1, 5)


class Round(Exercise):
    """One board of a lesson. This base class asks for a safe cell; subclasses set other goals."""

    def __init__(  # noqa: PLR0913
        self,
        room: Classroom,
        picture: str,
        tip: str,
        onward: Choice,
        *,
        on_slip: Callable[[], object],
        on_solved: Callable[[], object],
    ) -> None:
        self._mines, self._given = read_picture(picture)
        super().__init__(room, self._given, self._mines, self._take)
        self._on_slip, self._on_solved = on_slip, on_solved
        self._tip, self._onward = tip, onward
        self._retry = [Choice(_("Try again"), self.ask)]

    def begin(self) -> None:
        super().begin()
        self.ask()
        self._stage.view.focus()

    def ask(self) -> None:
        how = how_to_open(self._room.device(), self._room.preferences.values)
        self._room.say(_("Find a safe cell"), f"{how}\n{self._tip}", mood="curious")

    def _take(self, answer: Answer) -> None:
        if answer.right:
            self._take_safe(answer)
        else:
            self._slip()
            self.explain(answer, self._retry)

    def _take_safe(self, answer: Answer, /) -> None:
        self.open()
        self._praise_proof(answer)

    def _praise_proof(self, answer: Answer) -> None:
        proof = answer.proof
        assert proof
        marks = dict.fromkeys(proof.focus or proof.evidence, "evidence") | answer_marks(proof)
        # What has just been opened or flagged shows for itself.
        marks = {
            at: it
            for at, it in marks.items()
            if self.position.cells[at] == answer.position.cells[at]
        }
        why = Choice(_("Show why"), partial(self._show_why, answer))
        self._praise(short_reason(proof), marks, why)

    def _show_why(self, answer: Answer) -> None:
        assert answer.proof
        self.go_back_to(answer.position)
        self.prove(answer.proof, [self._onward], at=1)

    def _praise(self, detail: str, marks: dict[int, str], *choices: Choice) -> None:
        self.stop()
        self._room.show(Page(_("Right!"), detail, marks, {}, []), [*choices, self._onward], "won")
        self._room.sounds.play("right")
        self._on_solved()

    def _slip(self) -> None:
        self._room.sounds.play("wrong")
        self._on_slip()

    def _correct(self, title: str, detail: str, marks: dict[int, str]) -> None:
        self._slip()
        self._room.show(Page(title, detail, marks, {}, []), self._retry, "worried")

    def _point_at(self, detail: str, marks: dict[int, str]) -> bool:
        self._room.show(Page(_("Hint"), detail, marks, {}, []), self.choices, "curious")
        return True

    @property
    def _cleared(self) -> bool:
        return sum(look >= HIDDEN for look in self.position.cells) == self.position.mines


class _Count(Round):
    def ask(self) -> None:
        numbers = [Choice(str(n), partial(self._reply, n)) for n in _NUMBERS_OFFERED]
        self.choices = self._retry = numbers
        marks = dict.fromkeys(self._mines.mines, "mine") | {self._cell: "evidence"}
        detail = _("Count the mines that touch it.")
        page = Page(_("What number is under the lit cell?"), detail, marks, {}, [])
        self._room.show(page, self.choices, "curious")

    def gesture(self, gesture: Gesture, cell: int) -> None:
        """Ignore the board, since the player answers with a button."""

    def moves_for(self, _gesture: Gesture, _cell: int) -> list[tuple[Action, int]]:
        return []

    def give_hint(self) -> bool:
        return self._point_at(self._reason, self._touching | {self._cell: "evidence"})

    def _reply(self, number: int) -> None:
        if number != self._mines.numbers[self._cell]:
            self._correct(_("Count again"), self._reason, self._touching | {self._cell: "evidence"})
            return
        opened = self.position.copy()
        opened.cells[self._cell] = number
        marks = self._touching | {self._cell: "evidence"}
        self.go_back_to(opened)
        self._praise(_("A number always counts the mines that touch it."), marks)

    @property
    def _cell(self) -> int:
        covered = (at for at, look in enumerate(self._given.cells) if look == HIDDEN)
        return next(cell for cell in covered if not self._mines.mined[cell])

    @property
    def _touching(self) -> dict[int, str]:
        around = self.position.grid.neighbours(self._cell)
        return {cell: "mine" for cell in around if self._mines.mined[cell]}

    @property
    def _reason(self) -> str:
        return " ".join([_("Only the mines still shown touch the lit cell."), self._tip])


class _Flag(Round):
    def begin(self) -> None:
        self.to_open = False
        super().begin()

    def ask(self) -> None:
        how = how_to_flag(self._room.device(), self._room.preferences.values)
        self._room.say(_("Find a mine"), f"{how}\n{self._tip}", mood="curious")

    def give_hint(self) -> bool:
        if self.position.cells != self._given.cells:  # Putting a flag back is no answer.
            self.go_back_to(self._given)
        return super().give_hint()

    async def _hint(self) -> Hint:
        """Start from a mine, because the pattern's nearest cell may be a safe one."""
        given, chances = self._given, finish(probabilities(self._given)).chances
        mines = [at for at, look in enumerate(given.cells) if look == HIDDEN and chances[at] == 1]
        return await in_slices(find_hint(given.copy(), mines[0]), self._room.clock)

    def _take(self, answer: Answer) -> None:
        """Handle a dig. The player may have found the mine, but used the wrong gesture."""
        if answer.proof is None:
            super()._take(answer)
        elif answer.right:
            detail = _("But the task here is to flag a mine.")
            self._room.say(_("That cell is safe"), detail, self._retry)
        else:
            how = how_to_flag(self._room.device(), self._room.preferences.values)
            self._correct(_("That is a mine, so do not open it"), how, {answer.cell: "evidence"})

    def _after_mark(self, cell: int, /) -> None:
        self._thinking.start(self._check_flag(cell))

    async def _check_flag(self, cell: int) -> None:
        if self.position.cells[cell] != FLAG or self._given.cells[cell] == FLAG:
            return
        before = self.position.copy()
        before.cells[cell] = HIDDEN
        answer = await in_slices(examine(before, [cell]), self._room.clock)
        if answer.risk == 1:
            self._praise_proof(answer)
            return
        self._slip()
        self.go_back_to(before)
        self._room.read(partial(wrong_flag_pages, answer), self._retry, "worried")


class _Chord(Round):
    def ask(self) -> None:
        self._room.say(_("Open several at once"), self._tip, mood="curious")

    def gesture(self, gesture: Gesture, cell: int) -> None:
        position = self.position
        idle = position.openable_around(cell) and not position.chord_targets(cell)
        if (
            idle
            and self.moves_for(gesture, cell) == [(Action.CHORD, cell)]
            and position.is_open(cell)
        ):
            detail = _("A chord works only when a number touches just that many flags.")
            self._correct(_("Not that one"), detail, {cell: "evidence"})
        else:
            super().gesture(gesture, cell)

    def give_hint(self) -> bool:
        given = self._given
        best = max(range(given.grid.size), key=lambda cell: len(given.chord_targets(cell)))
        self.go_back_to(given)
        how = how_to_chord(self._room.device()).format(number=given.cells[best])
        return self._point_at(how, {best: "evidence"})

    def _take_safe(self, _answer: Answer, /) -> None:
        if self._dig.action is Action.CHORD:
            self.open()
            self._praise(_("One press opened them all."), {self._dig.cell: "evidence"})
        else:
            self._room.say(_("Safe, but there is a quicker way"), self._tip, self._retry)


class _Clear(Round):
    def ask(self) -> None:
        self._room.say(_("Open every safe cell"), self._tip, mood="curious")

    def _take_safe(self, _answer: Answer, /) -> None:
        self.open()
        if self._cleared:
            self._praise(_("Every safe cell is open. That is a win."), {})
        else:
            self._room.sounds.play("dig")
            self.ask()


class _Clicks(Round):
    def begin(self) -> None:
        self._best = fewest_clicks(self._mines, self._given)
        self._clicks = 0
        super().begin()

    def ask(self) -> None:
        left = len(self._best) - self._clicks
        title = ngettext("Clear it in {count} click", "Clear it in {count} clicks", left)
        self._room.say(title.format(count=left), self._tip, mood="curious")

    def give_hint(self) -> bool:
        return self._point_at(*self._start_afresh())

    def _take_safe(self, _answer: Answer, /) -> None:
        self.open()
        self._count_click()

    def _after_mark(self, _cell: int, /) -> None:
        self._count_click()

    def _count_click(self) -> None:
        self._clicks += 1
        if self._cleared:
            self._praise(_("It cannot be done in fewer clicks."), {})
        elif self._clicks < len(self._best):
            self.ask()
        else:
            self._correct(_("Out of clicks"), *self._start_afresh())

    def _start_afresh(self) -> tuple[str, dict[int, str]]:
        """Reset the board, and return words and highlights that show the solution."""
        self._clicks = 0
        self.go_back_to(self._given)
        marks, words = {}, [_("Flag only the marked mine, then chord on the lit number.")]
        for move in self._best:
            if move.action is Action.FLAG:
                marks[move.cell] = "mine"
            elif self._given.is_open(move.cell):
                marks[move.cell] = "evidence"
            elif move.action is Action.CHORD:
                marks[move.cell] = "safe"
                words.append(_("That opens the ticked cell. Chord on it next."))
            else:
                marks[move.cell] = "safe"
                words.append(_("The ticked cell takes a click of its own."))
        return " ".join(words), marks


class _Pocket(Round):
    def ask(self) -> None:
        self._room.say(_("Open a cell of the sure 50/50"), self._tip, mood="curious")

    def _take(self, answer: Answer) -> None:
        pocket = finish(fifty_fifties(self._given, finish(probabilities(self._given))))
        if len(answer.doubtful) != 1:
            super()._take(answer)
        elif answer.cell in pocket:
            detail = _("Nothing can ever tell these two apart, so this is the time to guess.")
            self._praise(detail, dict.fromkeys(pocket, "guess"))
        else:
            detail = _("A number that opens beside that cell later could still settle it.")
            self._correct(_("Not that one"), detail, {answer.cell: "guess"})


class _Guess(Round):
    def ask(self) -> None:
        self._room.say(_("Open the cell with the lowest risk"), self._tip, mood="curious")

    def give_hint(self) -> bool:
        self._stage.view.show_chances(self._chances)
        return self._point_at(_("Each cell by a number now shows its risk, in percent."), {})

    def _take(self, answer: Answer) -> None:
        risk, lowest = chance(answer.risk), chance(min(filter(None, self._chances)))
        if len(answer.doubtful) != 1:
            super()._take(answer)
        elif risk == lowest:
            self._stage.view.show_chances(self._chances)
            self._praise(_("Its risk is {chance}, and no cell is safer.").format(chance=risk), {})
        else:
            detail = _("Its risk is {chance}. Another cell has only {best}.")
            detail = detail.format(chance=risk, best=lowest)
            self._correct(_("Not that one"), detail, {answer.cell: "guess"})

    @property
    def _chances(self) -> list[float | None]:
        return list(finish(probabilities(self._given)).chances)


ROUNDS: Mapping[Goal, type[Round]] = {
    Goal.COUNT: _Count,
    Goal.FLAG: _Flag,
    Goal.OPEN: Round,
    Goal.CHORD: _Chord,
    Goal.CLEAR: _Clear,
    Goal.POCKET: _Pocket,
    Goal.GUESS: _Guess,
    Goal.CLICKS: _Clicks,
}
