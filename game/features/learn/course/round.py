"""One board of a lesson. A wrong move gets its reason, and another try."""

from functools import partial

from game.features.learn.classroom import Choice, Classroom
from game.features.learn.exercise import Exercise
from game.features.learn.pictures import read_picture
from game.rules.position import HIDDEN
from game.runtime.signals import Signal
from game.solver.review.answers import Answer
from game.text import _
from game.ui.explain.answer_pages import short_reason
from game.ui.explain.gesture_words import how_to_open
from game.ui.explain.proof_pages import Page, answer_marks


class Round(Exercise):
    """One board of a lesson. This base class asks for a safe cell; subclasses set other goals."""

    def __init__(self, room: Classroom, picture: str, tip: str, onward: Choice) -> None:
        self._mines, self._given = read_picture(picture)
        super().__init__(room, self._given, self._mines)
        self.solved = Signal[()]()
        self.slipped = Signal[()]()
        self._tip, self._onward = tip, onward
        self._retry = [Choice(_("Try again"), self.ask)]
        self.answered.connect(self._take)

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
            self.slipped.emit()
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
        self.solved.emit()

    def _correct(self, title: str, detail: str, marks: dict[int, str]) -> None:
        self.slipped.emit()
        self._room.show(Page(title, detail, marks, {}, []), self._retry, "worried")

    def _point_at(self, detail: str, marks: dict[int, str]) -> bool:
        self._room.show(Page(_("Hint"), detail, marks, {}, []), self.choices, "curious")
        return True

    @property
    def _cleared(self) -> bool:
        return sum(look >= HIDDEN for look in self.position.cells) == self.position.mines
