"""Shows a right answer to a puzzle or a drill: the cell that was solved, and why it is safe."""

from collections.abc import Sequence

from game.features.learn.classroom import Choice, Classroom
from game.features.learn.course.pages import right_page
from game.features.learn.exercise import Exercise
from game.rules import Position
from game.rules.position import FLAG
from game.runtime.slices import in_slices
from game.solver.review.answers import examine
from game.text import _


async def praise(
    room: Classroom, exercise: Exercise, given: Position, cell: int, choices: Sequence[Choice]
) -> None:
    """Explain on the board as it was given, since the player's own flags may be wrong.

    The last of `choices` leads on, and is the only one that stays beside the steps of the proof.
    """
    proof = (await in_slices(examine(given, [cell]), room.clock)).proof
    assert proof

    def show_steps() -> None:
        exercise.go_back_to(given)
        exercise.prove(proof, choices[-1:], at=1)

    shown = given.copy()
    for mine in proof.obvious_mines:
        shown.cells[mine] = FLAG
    exercise.go_back_to(shown)
    page = right_page(shown, proof, room.stage.view.cells.shape.place)
    room.show(page, [Choice(_("Show why"), show_steps), *choices], "won")
