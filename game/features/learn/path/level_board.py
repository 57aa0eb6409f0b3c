"""Puts an attempt at a level on the stage: its gestures, ripples, sounds and explanations."""

from functools import partial

from game.features.learn.classroom import Choice, Classroom
from game.features.learn.exercise import Exercise
from game.features.learn.path.attempt import Attempt
from game.rules import Action, Move
from game.solver.review.answers import Answer
from game.text import Place, _, ngettext
from game.ui.board.gestures import Gesture, meaning
from game.ui.explain.answer_pages import answer_pages
from game.ui.explain.proof_pages import Page
from game.ui.kit.wording import number
from game.ui.stage.narrator import mark_words

_WAVE_MS = 700
_OPENING = 8
"""A dig that opens more cells than this has a sound of its own."""


class LevelBoard(Exercise):
    def __init__(self, room: Classroom, attempt: Attempt) -> None:
        super().__init__(room, attempt.game.position, None, self._explain)
        self.position = attempt.game.position
        self.choices = [Choice(_("Play on"), attempt.play_on, primary=True)]
        self._attempt = attempt
        self._held = False
        attempt.moved.connect(self._show_move)
        attempt.refused.connect(self._explain)
        attempt.changed.connect(self._follow_reading)

    def moves_for(self, gesture: Gesture, cell: int) -> list[tuple[Action, int]]:
        return meaning(gesture, cell, self.position, self._room.preferences.values)

    def gesture(self, gesture: Gesture, cell: int) -> None:
        self._held = gesture is Gesture.HOLD
        for action, target in self.moves_for(gesture, cell):
            self._attempt.play(action, target)

    def give_hint(self) -> bool:
        if not self._hint_page:
            self._attempt.take_hint()
        return super().give_hint()

    @property
    def allows_pencil(self) -> bool:
        return not self._attempt.game.over

    @property
    def allows_count_down(self) -> bool:
        return not self._attempt.game.over

    def _follow_reading(self) -> None:
        if not self._attempt.reading:
            self._thinking.cancel()
            self._hint_page = 0
            self._room.hide_card()

    def _explain(self, answer: Answer) -> None:
        self._thinking.cancel()
        self._hint_page = 0
        self._room.sounds.play("wrong")
        self._room.read(partial(_mistake_pages, answer), self.choices, "worried")

    def _show_move(self, move: Move, changed: list[int]) -> None:
        room = self._room
        if self._attempt.game.over:
            room.hide_card()
            self._show_change(changed)
            self._stage.set_status("won", live=False)
            self._stage.view.wave(move.cell, _WAVE_MS)
            room.sounds.play("won")
        elif move.action in (Action.OPEN, Action.CHORD):
            self._show_change(changed, move.cell)
            room.sounds.play("opening" if len(changed) > _OPENING else "dig")
            room.notices.narrate(self._opened(changed))
        else:
            self._show_change(changed)
            if not self._held:  # A hold has had its sound while the finger was still down.
                room.sounds.play("flag" if move.action is Action.FLAG else "unflag")
            room.notices.narrate(mark_words(move.action, self.position))

    def _opened(self, changed: list[int]) -> str:
        if len(changed) == 1:
            cells = self._stage.view.cells
            label = cells.label(changed[0], cells.painter.look(changed[0]))
            return _("Opened. {cell}.").format(cell=label)
        words = ngettext("Opened {count} cell.", "Opened {count} cells.", len(changed))
        return words.format(count=number(len(changed)))


def _mistake_pages(answer: Answer, place: Place) -> list[Page]:
    verdict, *steps = answer_pages(answer, place)
    if len(answer.doubtful) == 1:
        advice = _("Another cell is sure to be safe. Hint can show you where.")
        verdict = verdict._replace(detail=f"{verdict.detail} {advice}")
    return [verdict, *steps]
