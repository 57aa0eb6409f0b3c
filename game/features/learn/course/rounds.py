"""The boards of a lesson, one class for each goal. A wrong move is explained and tried again."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import NamedTuple

from game.features.learn.classroom import Choice, Classroom
from game.features.learn.course.lesson import Goal, Slide, fewest_clicks
from game.features.learn.course.pages import right_page, slide_page
from game.features.learn.exercise import Exercise
from game.features.learn.pictures import read_picture
from game.rules import Action, Position
from game.rules.metrics import work
from game.rules.position import FLAG, HIDDEN
from game.runtime.slices import in_slices
from game.solver.guessing.pockets import fifty_fifties
from game.solver.hints import Hint, find_hint
from game.solver.probability import Odds, probabilities
from game.solver.review.answers import Answer, examine
from game.steps import finish
from game.text import _, ngettext
from game.ui.board.gestures import Gesture
from game.ui.explain.answer_pages import wrong_flag_pages
from game.ui.explain.gesture_words import how_to_chord, how_to_flag, how_to_open
from game.ui.explain.proof_pages import Page
from game.ui.kit.wording import chance

_NUMBERS_OFFERED = range(1, 5)


class Setting(NamedTuple):
    """What the lesson gives to one of its boards."""

    tip: str
    guide: Slide | None
    """On the opening board, these words and marks take the place of the tip."""
    explain: Choice
    onward: Choice
    on_slip: Callable[[], object]
    on_solved: Callable[[], object]


class Round(Exercise):
    """One board of a lesson. This base class asks for a safe cell; subclasses set other goals."""

    def __init__(self, room: Classroom, picture: str, setting: Setting) -> None:
        self._mines, self._given = read_picture(picture)
        super().__init__(room, self._given, self._mines, self._take)
        self._setting = setting
        self._retry = [Choice(_("Try again"), self.ask)]

    def begin(self) -> None:
        super().begin()
        self.ask()
        self._stage.view.focus()

    def ask(self) -> None:
        how = how_to_open(self._room.device(), self._room.preferences.values)
        self._pose(_("Open a safe cell"), how if self._setting.guide else "")

    def _pose(self, task: str, how: str = "", marks: Mapping[int, str] | None = None) -> None:
        """Show the task with the guide or the tip. `how` says which gesture to use."""
        setting = self._setting
        page = Page("", setting.tip, dict(marks or {}), {}, [])
        # The guide describes the board as it was given, so it goes once a cell has opened.
        if setting.guide and _covered(self.position) == _covered(self._given):
            page = slide_page(setting.guide, self._given)
        page = page._replace(title=task, detail=f"{page.detail} {how}".strip())
        self._room.show(page, [*self.choices, setting.explain], "curious")

    def _take(self, answer: Answer) -> None:
        if answer.right:
            self._take_safe(answer)
        else:
            self._slip()
            self.explain(answer, self._retry)

    def _take_safe(self, answer: Answer, /) -> None:
        self._praise_proof(answer.cell)

    def _praise_proof(self, cell: int) -> None:
        self.stop()
        self._thinking.start(self._give_reason(cell))

    async def _give_reason(self, cell: int) -> None:
        """Explain on the board as it was given, since the player's own flags may be wrong.

        A safe cell gets a tick and stays covered, so the covered cells can still be counted.
        """
        answer = await in_slices(examine(self._given, [cell]), self._room.clock)
        assert answer.proof
        shown = self._given.copy()
        for mine in answer.proof.obvious_mines.keys() - {cell}:
            shown.cells[mine] = FLAG
        page = right_page(shown, answer.proof, self._stage.view.cells.shape.place)
        if answer.proof.mined:
            shown.cells[cell] = FLAG
        self.go_back_to(shown)
        self._celebrate(page, Choice(_("Show why"), partial(self._show_steps, answer)))

    def _show_steps(self, answer: Answer) -> None:
        assert answer.proof
        self.go_back_to(answer.position)
        self.prove(answer.proof, [self._setting.onward], at=1)

    def _praise(self, detail: str, marks: dict[int, str]) -> None:
        self.stop()
        self._celebrate(Page(_("Right!"), detail, marks, {}, []))

    def _celebrate(self, page: Page, *choices: Choice) -> None:
        self._room.show(page, [*choices, self._setting.onward], "won")
        self._room.sounds.play("right")
        self._setting.on_solved()

    def _slip(self) -> None:
        self._room.sounds.play("wrong")
        self._setting.on_slip()

    def _correct(self, title: str, detail: str, marks: dict[int, str]) -> None:
        self._slip()
        self._room.show(Page(title, detail, marks, {}, []), self._retry, "worried")

    def _point_at(self, detail: str, marks: dict[int, str]) -> bool:
        self._room.show(Page(_("Hint"), detail, marks, {}, []), self.choices, "curious")
        return True

    @property
    def _cleared(self) -> bool:
        return _covered(self.position) == self.position.mines

    @cached_property
    def _odds(self) -> Odds:
        return finish(probabilities(self._given))


def _covered(position: Position) -> int:
    return sum(look >= HIDDEN for look in position.cells)


class _Count(Round):
    def ask(self) -> None:
        numbers = [Choice(str(n), partial(self._reply, n)) for n in _NUMBERS_OFFERED]
        self.choices = self._retry = numbers
        marks = dict.fromkeys(self._mines.mines, "mine") | {self._cell: "evidence"}
        self._pose(_("Which number goes here?"), marks=marks)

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
        detail = ngettext(
            "Just {count} mine touches the highlighted cell, so it shows a {count}.",
            "{count} mines touch the highlighted cell, so it shows a {count}.",
            number,
        )
        self._praise(detail.format(count=number), marks)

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
        return _("Every mine you see now touches the highlighted cell, at a side or a corner.")


class _Flag(Round):
    def begin(self) -> None:
        self.to_open = False
        super().begin()

    def ask(self) -> None:
        how = how_to_flag(self._room.device(), self._room.preferences.values)
        self._pose(_("Flag a mine"), how)

    def give_hint(self) -> bool:
        if self.position.cells != self._given.cells:  # Putting a flag back is no answer.
            self.go_back_to(self._given)
        return super().give_hint()

    async def _hint(self) -> Hint:
        """Start from a mine, because the pattern's nearest cell may be a safe one."""
        given, chances = self._given, self._odds.chances
        mines = [at for at, look in enumerate(given.cells) if look == HIDDEN and chances[at] == 1]
        return await in_slices(find_hint(given.copy(), mines[0]), self._room.clock)

    def _take(self, answer: Answer) -> None:
        """Handle a dig. The player may have found the mine, but used the wrong gesture."""
        if answer.proof is None:
            super()._take(answer)
        elif answer.right:
            detail = _("Well spotted! But this time, find a mine and flag it.")
            self._room.say(_("That cell is safe"), detail, self._retry)
        else:
            how = how_to_flag(self._room.device(), self._room.preferences.values)
            self._correct(_("That’s a mine, so don’t open it"), how, {answer.cell: "evidence"})

    def _after_mark(self, cell: int, /) -> None:
        self._thinking.start(self._check_flag(cell))

    async def _check_flag(self, cell: int) -> None:
        if self.position.cells[cell] != FLAG or self._given.cells[cell] == FLAG:
            return
        before = self.position.copy()
        before.cells[cell] = HIDDEN
        answer = await in_slices(examine(before, [cell]), self._room.clock)
        if answer.risk == 1:
            self._praise_proof(cell)
            return
        self._slip()
        self.go_back_to(before)
        self._room.read(partial(wrong_flag_pages, answer), self._retry, "worried")


class _Chord(Round):
    def ask(self) -> None:
        how = ""
        if self._setting.guide:
            how = how_to_chord(self._room.device()).format(number=self._given.cells[self._best])
        self._pose(_("Open several cells at once"), how)

    @property
    def _best(self) -> int:
        given = self._given
        return max(range(given.grid.size), key=lambda cell: len(given.chord_targets(cell)))

    def gesture(self, gesture: Gesture, cell: int) -> None:
        position = self.position
        idle = position.openable_around(cell) and not position.chord_targets(cell)
        if (
            idle
            and self.moves_for(gesture, cell) == [(Action.CHORD, cell)]
            and position.is_open(cell)
        ):
            detail = ngettext(
                "This {number} touches {count} flag. Pick a number that matches its flags.",
                "This {number} touches {count} flags. Pick a number that matches its flags.",
                flags := position.flags_around(cell),
            ).format(number=position.cells[cell], count=flags)
            self._correct(_("Not that one"), detail, {cell: "evidence"})
        else:
            super().gesture(gesture, cell)

    def give_hint(self) -> bool:
        given, best = self._given, self._best
        self.go_back_to(given)
        how = how_to_chord(self._room.device()).format(number=given.cells[best])
        return self._point_at(how, {best: "evidence"})

    def _take_safe(self, _answer: Answer, /) -> None:
        if self._dig.action is not Action.CHORD:
            self._room.say(_("Safe, but there’s a quicker way"), self._setting.tip, self._retry)
            return
        cell = self._dig.cell
        number, count = self.position.cells[cell], len(self.position.chord_targets(cell))
        flags = ngettext(
            "This {number} touches {number} flag, so it has its mine.",
            "This {number} touches {number} flags, so it has all its mines.",
            number,
        )
        opened = ngettext(
            "One press opened its {count} other cell.",
            "One press opened its {count} other cells.",
            count,
        )
        self.open()
        self._praise(f"{flags} {opened}".format(number=number, count=count), {cell: "evidence"})


class _Clear(Round):
    def ask(self) -> None:
        self._pose(_("Open every safe cell"))

    def _take_safe(self, answer: Answer, /) -> None:
        self.open()
        if self._cleared:
            detail = ngettext(
                "That was the last safe cell, so you win! Only the {count} mine is left.",
                "That was the last safe cell, so you win! Only the {count} mines are left.",
                self.position.mines,
            )
            self._praise(detail.format(count=self.position.mines), {answer.cell: "evidence"})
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
        title = ngettext("Win in {count} click", "Win in {count} clicks", left)
        self._pose(title.format(count=left))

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
            slow = work(self._mines, self._given)
            detail = ngettext(
                "You won in {count} click. Opening the cells one by one takes {slow}.",
                "You won in {count} clicks. Opening the cells one by one takes {slow}.",
                self._clicks,
            ).format(count=self._clicks, slow=slow.bbbv - slow.solved)
            self._praise(detail, {self._dig.cell: "evidence"})
        elif self._clicks < len(self._best):
            self.ask()
        else:
            self._correct(_("Out of clicks"), *self._start_afresh())

    def _start_afresh(self) -> tuple[str, dict[int, str]]:
        """Reset the board, and return words and highlights that show the solution."""
        self._clicks = 0
        self.go_back_to(self._given)
        marks, words = {}, [_("Flag only the mine shown, then press the highlighted number.")]
        for move in self._best:
            if move.action is Action.FLAG:
                marks[move.cell] = "mine"
            elif self._given.is_open(move.cell):
                marks[move.cell] = "evidence"
            elif move.action is Action.CHORD:
                marks[move.cell] = "safe"
                words.append(_("That opens the cell with the tick. Press its number next."))
            else:
                marks[move.cell] = "safe"
                words.append(_("Then open the cell with the tick."))
        return " ".join(words), marks


class _Pocket(Round):
    def ask(self) -> None:
        self._pose(_("Open one cell of the 50/50"))

    def _take(self, answer: Answer) -> None:
        pocket = finish(fifty_fifties(self._given, self._odds))
        if len(answer.doubtful) != 1:
            super()._take(answer)
        elif answer.cell in pocket:
            given = self._given
            around = filter(given.is_open, given.grid.neighbours(answer.cell))
            number = next(at for at in around if set(given.openable_around(at)) == set(pocket))
            detail = _(
                "This {number} needs one more mine, and it has two cells left. No new number can "
                "ever tell you which it is, so you may as well guess now."
            ).format(number=given.cells[number])
            self.go_back_to(given)
            self._praise(detail, {number: "evidence", answer.cell: "guess"})
        else:
            detail = _("Don’t guess there yet. A new number could still open next to it and help.")
            self._correct(_("Not that one"), detail, {answer.cell: "guess"})


class _Guess(Round):
    def ask(self) -> None:
        self._pose(_("Open the safest cell"))

    def give_hint(self) -> bool:
        self._stage.view.show_chances(self._odds.chances)
        return self._point_at(
            _("The cells now show their chance of being a mine. Pick the lowest."), {}
        )

    def _take(self, answer: Answer) -> None:
        risk, lowest = chance(answer.risk), chance(min(filter(None, self._odds.chances)))
        if len(answer.doubtful) != 1:
            super()._take(answer)
        elif risk == lowest:
            given = self._given
            [number] = filter(given.is_open, given.grid.neighbours(answer.cell))
            detail = ngettext(
                "This {number} has {number} mine in {cells} cells, so your risk was "
                "{number} ÷ {cells} = {chance}. No cell is safer.",
                "This {number} has {number} mines in {cells} cells, so your risk was "
                "{number} ÷ {cells} = {chance}. No cell is safer.",
                given.cells[number],
            )
            cells = len(given.openable_around(number))
            detail = detail.format(number=given.cells[number], cells=cells, chance=risk)
            self._praise(detail, {number: "evidence", answer.cell: "guess"})
        else:
            detail = _("Its chance of being a mine is {chance}. Another cell has only {best}.")
            detail = detail.format(chance=risk, best=lowest)
            self._correct(_("Not that one"), detail, {answer.cell: "guess"})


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
