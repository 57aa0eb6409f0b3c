"""A position for the player to solve. Flags are free, and a dig is judged before it opens."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.features.learn.classroom import Choice, Classroom
from game.rules import Action, Game, Layout, Move, Position
from game.rules.game import Underway
from game.rules.position import FLAG
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.solver.hints import Hint, HintKind, find_hint
from game.solver.proofs.proof import Proof
from game.solver.review.answers import Answer, examine
from game.text import _
from game.ui.board.gestures import Gesture, mark_left, meaning
from game.ui.explain.answer_pages import answer_pages
from game.ui.explain.gesture_words import how_to_flag, how_to_open, how_to_unflag
from game.ui.explain.hint_pages import hint_pages, proof_pages
from game.ui.kit.wording import chance
from game.ui.stage.narrator import mark_words
from game.ui.stage.stage import BoardController

_RIPPLE_MS = 300


class Exercise(BoardController):
    """Call `begin`, and then tell the player what to do.

    `on_answer` is called for each dig before anything opens. It usually goes on to call `open`,
    `explain` or `stop`.
    """

    def __init__(
        self,
        room: Classroom,
        position: Position,
        layout: Layout | None,
        on_answer: Callable[[Answer], object],
    ) -> None:
        self.position = position.copy()
        self._on_answer = on_answer
        self.hints = 0
        """How many times Hint was pressed."""
        self.hints_allowed = True
        self.choices: Sequence[Choice] = ()
        """The buttons that stay on the sheet beside a hint."""
        self.to_open = True
        """Whether a hint goes on past a mine, to a cell that can be opened."""
        self._room, self._stage = room, room.stage
        self._layout = layout
        self._thinking = Latest()
        self._dig = Move(Action.OPEN, 0)
        self._hint_page = 0

    def begin(self) -> None:
        self._stage.put_on(self)

    def stop(self) -> None:
        """Stop accepting moves."""
        self._thinking.cancel()
        self._stage.set_status("playing", live=False)

    def open(self) -> None:
        """Play the dig that was just judged. This needs a layout, and the dig must be safe."""
        assert self._layout
        game = Game(Underway(self._layout, self.position))
        changed = game.apply(self._dig)
        self.position.cells[:] = game.position.cells
        self._show_change(changed, self._dig.cell)

    def explain(self, answer: Answer, choices: Sequence[Choice] = (), *, at: int = 0) -> None:
        """Say why the answer was right or wrong, on the board as it was before the dig.

        Page 0 is the verdict, and the proof starts at page 1.
        """
        self.go_back_to(answer.position)
        pages = partial(answer_pages, answer)
        self._room.read(pages, choices, "won" if answer.right else "worried", at=at)

    def prove(self, proof: Proof, choices: Sequence[Choice] = (), *, at: int = 0) -> None:
        self._room.read(
            partial(proof_pages, proof, position=self.position.copy()), choices, "curious", at=at
        )

    def show_answer(self, choices: Sequence[Choice] = ()) -> None:
        """Show the safe cell that is easiest to prove, with its proof."""
        self._thinking.start(self._show_answer(choices))

    def enter(self) -> None:
        self._room.draw(self.position, live=True)

    def leave(self) -> None:
        self._thinking.cancel()

    def moves_for(self, gesture: Gesture, cell: int) -> list[tuple[Action, int]]:
        settings = self._room.preferences.values._replace(chording=True)  # A lesson teaches it.
        return meaning(gesture, cell, self.position, settings)

    def gesture(self, gesture: Gesture, cell: int) -> None:
        for action, target in self.moves_for(gesture, cell):
            move, mark = Move(action, target), mark_left([(action, target)])
            if mark is not None and not self.position.is_open(target):
                self._mark(move, mark)
            elif self.position.dug_by(move):
                self._thinking.start(self._judge(move))

    def keys(self) -> Mapping[str, Callable[[], object]]:
        preferences = self._room.preferences
        return {"m": lambda: preferences.change(flag_mode=not preferences.values.flag_mode)}

    def give_hint(self) -> bool:
        """The first press shows where to look, the second the answer, and later ones each step."""
        self.hints += 1
        self._hint_page += 1
        self._thinking.start(self._show_hint(self._hint_page - 1))
        return True

    @property
    def question(self) -> Position:
        return self.position

    @property
    def wants_hint(self) -> bool:
        return self.hints_allowed and self._stage.view.live

    def _mark(self, move: Move, mark: int) -> None:
        self.position.cells[move.cell] = mark
        self._show_change([move.cell])
        self._room.notices.narrate(mark_words(move.action, self.position))
        self._after_mark(move.cell)

    def _after_mark(self, cell: int, /) -> None:
        """A subclass overrides this to react when a flag or a question mark comes or goes."""

    def go_back_to(self, earlier: Position) -> None:
        cells = self.position.cells
        changed = [cell for cell, look in enumerate(earlier.cells) if look != cells[cell]]
        cells[:] = earlier.cells
        self._show_change(changed)

    def _show_change(self, changed: list[int], origin: int | None = None) -> None:
        self._hint_page = 0
        self._stage.update(changed, origin, _RIPPLE_MS)
        self._room.count_mines()

    async def _judge(self, move: Move) -> None:
        dug = self.position.dug_by(move)
        answer = await in_slices(examine(self.position, dug), self._room.clock)
        self._dig = move
        self._on_answer(answer)

    async def _hint(self) -> Hint:
        near = self._stage.view.viewport.middle()
        finding = find_hint(self.position.copy(), near, to_open=self.to_open)
        return await in_slices(finding, self._room.clock)

    async def _show_hint(self, page: int) -> None:
        room, hint = self._room, await self._hint()
        how = how_to_unflag if self.position.cells[hint.cell] == FLAG else how_to_open
        how = how_to_flag if hint.kind is HintKind.MINE else how
        gesture = how(room.device(), room.preferences.values)
        shown = slice(1, None) if page else slice(1)
        pages = partial(
            hint_pages, hint, gesture=gesture, chance=chance, position=self.position.copy()
        )
        room.read(lambda place: pages(place)[shown], self.choices, "curious", at=page - 1)

    async def _show_answer(self, choices: Sequence[Choice]) -> None:
        if proof := (await self._hint()).proof:
            self.prove(proof, choices)


class ScoredExercise(Exercise):
    """One attempt at a puzzle or a drill.

    Only the first thing that the player does is scored. A right dig solves it. A wrong dig, a hint
    or a look at the solution is a miss, though the player may go on trying.
    """

    def __init__(  # noqa: PLR0913
        self,
        room: Classroom,
        position: Position,
        layout: Layout | None,
        *,
        on_scored: Callable[[bool], object],
        on_answer: Callable[[Answer], object],
        onward: Choice,
    ) -> None:
        """`on_scored` is told whether it was solved. `onward` is offered beside the solution."""
        super().__init__(room, position, layout, self._take)
        self.solution = Choice(_("Solution"), self._give_up)
        self.choices = [self.solution]
        self._on_scored, self._respond, self._onward = on_scored, on_answer, onward
        self._scored = False

    def give_hint(self) -> bool:
        self._score(solved=False)
        return super().give_hint()

    @property
    def allows_pencil(self) -> bool:
        return self._stage.view.live

    def _take(self, answer: Answer) -> None:
        self._room.sounds.play("right" if answer.right else "wrong")
        self._score(solved=answer.right)
        if answer.right:
            self.stop()
        self._respond(answer)

    def _give_up(self) -> None:
        self._score(solved=False)
        self.stop()
        self.show_answer([self._onward])

    def _score(self, *, solved: bool) -> None:
        if not self._scored:
            self._scored = True
            self._on_scored(solved)
