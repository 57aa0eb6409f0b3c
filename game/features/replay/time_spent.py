"""Where the time went: the longest pauses and the wasted clicks. Pressing one goes there."""

from bisect import bisect_left
from collections.abc import Callable, Generator, Sequence
from functools import partial

from game.browser.dom import fill, on_actions, slot, stamp
from game.browser.interop import Js
from game.features.replay.controls import PlaybackControls
from game.rules import Action
from game.rules.clicks import Click, judged_clicks
from game.rules.moves import GUESSES
from game.rules.record import GameRecord
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.solver.proofs.pattern_names import pattern_name
from game.solver.review.decisions import Decision, proof_of
from game.solver.review.verdict import Verdict
from game.text import Place, _, located, ngettext
from game.ui.board.view import BoardView
from game.ui.explain.hint_pages import proof_pages
from game.ui.explain.page_turner import PageTurner
from game.ui.explain.proof_pages import Page
from game.ui.explain.verdicts import verdict_marks, verdict_title, verdict_words
from game.ui.kit.wording import chance, duration, number
from game.ui.stage.sheet import Sheet


def pause_words(decision: Decision, place: Place) -> tuple[str, str]:
    """The name of the reasoning behind a move, and the move in words.

    For a needless guess, the words give the safe move that was there instead.
    """
    cell, pattern, _proof, verdict = decision.reason
    flags = decision.move.action is Action.FLAG
    names = [verdict_title(verdict)] if verdict else []
    if verdict and verdict.proof:
        cell, flags, pattern = verdict.proof.cell, verdict.proof.mined, verdict.proof.pattern
    if pattern:
        names.append(pattern_name(pattern))
    move = _("Flag row {row}, column {column}") if flags else _("Open row {row}, column {column}")
    return " · ".join(names) or _("Too long to explain"), located(move, cell, place)


def guess_pages(verdict: Verdict, place: Place) -> list[Page]:
    marks, words = verdict_marks(verdict), verdict_words(verdict, chance)
    page = Page(verdict_title(verdict), words, marks, {}, list(marks)[-12:])
    return [page, *(proof_pages(verdict.proof, place) if verdict.proof else ())]


def waste_words(click: Click, place: Place, *, changed: bool) -> str:
    action, cell, _time = click.move
    if not changed:
        words = _("The click on row {row}, column {column} changed nothing.")
    elif action in GUESSES:
        words = _("The click on row {row}, column {column} was a guess, which loses in Strict.")
    elif action is Action.OPEN:
        words = _("The click on row {row}, column {column} hit a mine.")
    elif action is Action.FLAG:
        words = _(
            "The flag in row {row}, column {column} was wrong, or you had flagged that cell before."
        )
    else:
        words = _(
            "The click on row {row}, column {column} only removed a flag or changed a question "
            "mark."
        )
    return located(words, cell, place)


class TimeSpent:
    def __init__(  # noqa: PLR0913
        self,
        element: Js,
        controls: PlaybackControls,
        view: BoardView,
        sheet: Sheet,
        clock: Clock,
        *,
        on_press: Callable[[], object],
    ) -> None:
        self._element = element
        self._controls = controls
        self._view = view
        self._sheet = sheet
        self._clock = clock
        self._reader = PageTurner(view, sheet)
        self._proving = Latest()
        self._pauses: list[Decision] = []
        self._wasted: list[Click] = []
        self._next_wasted = 0
        self._on_press = on_press
        sheet.closed.connect(self.put_away)
        view.viewport.turned.connect(self._name_pauses)
        on_actions(
            element,
            {
                "show-pause": lambda button: self._show_pause(self._pauses[int(button.value)]),
                "show-wasted": lambda _button: self._show_wasted(),
            },
        )

    async def load(self, record: GameRecord, pauses: Sequence[Decision]) -> None:
        clicks, self._wasted = await in_slices(_wasted_among(record), self._clock)
        self._pauses, self._next_wasted = list(pauses), 0
        rows = [stamp("long-pause", took=duration(each.took_ms)) for each in self._pauses]
        for at, row in enumerate(rows):
            row.firstElementChild.value = at
        slot(self._element, "pauses").replaceChildren(*rows)
        slot(self._element, "pausing").hidden = not rows
        self._name_pauses()
        among = ngettext("Of {count} click", "Of {count} clicks", clicks)
        fill(self._element, wasted=number(len(self._wasted)))
        fill(self._element, clicks=among.format(count=number(clicks)))
        slot(self._element, "show-wasted").disabled = not self._wasted
        self._element.hidden = False

    def clear(self) -> None:
        self.put_away()
        self._pauses, self._wasted = [], []
        self._element.hidden = True

    def put_away(self) -> None:
        self._proving.cancel()
        self._reader.close()

    def _name_pauses(self) -> None:
        for at, decision in enumerate(self._pauses):
            name, move = pause_words(decision, self._view.cells.shape.place)
            fill(slot(self._element, "pauses").children.item(at), name=name, move=move)

    def _show_pause(self, decision: Decision) -> None:
        self._stop_before(decision.played)
        self._proving.start(self._explain(decision))

    async def _explain(self, decision: Decision) -> None:
        if verdict := decision.reason.verdict:
            self._reader.open("review", partial(guess_pages, verdict))
        else:
            position = self._controls.playback.position.copy()
            proof = await in_slices(proof_of(decision, position), self._clock)
            self._reader.open("review", partial(proof_pages, proof))

    def _show_wasted(self) -> None:
        """Show the next wasted click."""
        at, count = self._next_wasted, len(self._wasted)
        click, self._next_wasted = self._wasted[at], (at + 1) % count
        changed = self._stop_before(click.number)
        title = _("Wasted click {click} of {clicks}").format(
            click=number(at + 1), clicks=number(count)
        )
        words, cell = partial(waste_words, click, changed=changed), click.move.cell
        self._reader.open(
            "review", lambda place: [Page(title, words(place), {cell: "evidence"}, {}, [cell])]
        )

    def _stop_before(self, played: int) -> bool:
        """Go to just before that event, and return whether the event changed the board."""
        steps = self._controls.playback.steps
        done = bisect_left(steps, played, key=lambda step: step.played)
        self._sheet.close()
        self._controls.go_to(done)
        self._on_press()
        return done < len(steps) and steps[done].played == played


def _wasted_among(record: GameRecord) -> Generator[None, None, tuple[int, list[Click]]]:
    """How many clicks there were, and the wasted ones."""
    count, wasted = 0, []
    for click in judged_clicks(record):
        count += 1
        if click.wasted:
            wasted.append(click)
        yield
    return count, wasted
