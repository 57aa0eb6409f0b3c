"""One attempt at a long puzzle. It is solved by its last safe cell, and missed by any slip."""

from game.features.learn.exercise import ScoredExercise
from game.features.learn.puzzles.long_puzzles import safe_cells_left
from game.solver.review.answers import Answer


class LongExercise(ScoredExercise):
    @property
    def safe_cells_left(self) -> int:
        assert self._layout
        return safe_cells_left(self.position, self._layout)

    def _take(self, answer: Answer) -> None:
        if answer.right:
            self.open()
        if answer.right and self.safe_cells_left:
            self._room.sounds.play("dig")
            self._respond(answer)
        else:
            super()._take(answer)

    def _give_up(self) -> None:
        """Show the next move only, and let the player go on from there."""
        self._score(solved=False)
        self.show_answer([self._onward])
