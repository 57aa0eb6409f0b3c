"""Marks each guess on a replay's timeline, and explains whether it was forced or needless."""

from collections import Counter

from js import document

from game.browser.dom import on_actions, slot, stamp
from game.browser.interop import Js
from game.features.replay.controls import PlaybackControls
from game.features.replay.playback import Step
from game.rules.moves import MinesMoved, mine_moves_among
from game.rules.record import GameRecord
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.schema.saves import SavedGame
from game.solver.review.verdict import VerdictKind, judge
from game.text import _, ngettext
from game.ui.board.view import BoardView
from game.ui.explain.verdicts import verdict_marks, verdict_title, verdict_words
from game.ui.kit.wording import chance, forgiven_count, number
from game.ui.stage.sheet import Sheet


class Guesses:
    def __init__(
        self, panel: Js, controls: PlaybackControls, view: BoardView, sheet: Sheet, clock: Clock
    ) -> None:
        self._clock = clock
        self._view = view
        self._sheet = sheet
        self._controls = controls
        self._marks, self._summary = slot(panel, "marks"), slot(panel, "review")
        self._button = slot(panel, "next-guess")
        self._found: dict[int, VerdictKind] = {}
        """The kind of each guess, keyed by the number of steps before it."""
        self._record: GameRecord | None = None
        self._judging = Latest()
        sheet.closed.connect(self._unmark)
        on_actions(panel, {"next-guess": lambda _button: self._show_next()})

    def wait(self) -> None:
        self._summary.textContent = _("Looking for guesses…")

    def clear(self) -> None:
        self._judging.cancel()
        self._found = {}
        self._marks.replaceChildren()
        self._button.disabled = True

    def put_away(self) -> None:
        self._judging.cancel()
        if self._sheet.kind == "guess":
            self._sheet.hide()
            self._view.mark({})

    def _unmark(self) -> None:
        if self._found:
            self._view.mark({})

    def show(self, recorded: SavedGame, by_move: dict[int, VerdictKind]) -> None:
        steps, self._record = self._controls.playback.steps, recorded.record
        self._found = {
            done: by_move[step.played] for done, step in enumerate(steps) if step.played in by_move
        }
        for done, kind in self._found.items():
            mark = document.createElement("b")
            spared = isinstance(recorded.events[steps[done].played - 1], MinesMoved)
            mark.className = f"guess {'forgiven' if spared else kind}"
            mark.style.left = f"{100 * done / len(steps)}%"
            self._marks.append(mark)
        self._button.disabled = not self._found
        self._summarise(len(mine_moves_among(recorded.events)))

    def _summarise(self, forgiven: int) -> None:
        found = Counter(kind.value for kind in self._found.values())
        forced, needless, provable = (found[kind] for kind in ("forced", "needless", "provable"))
        counts = {
            "forced": ngettext("{count} forced guess", "{count} forced guesses", forced),
            "needless": ngettext("{count} needless guess", "{count} needless guesses", needless),
            "provable": ngettext(
                "{count} mine you could have spotted",
                "{count} mines you could have spotted",
                provable,
            ),
        }
        self._summary.textContent = "" if self._found or forgiven else _("No guesses in this game.")
        for kind, words in counts.items():
            if count := found[kind]:
                entry = stamp("guess-count", count=words.format(count=number(count)))
                entry.firstElementChild.classList.add(kind)
                self._summary.append(entry)
        if forgiven:
            entry = stamp("guess-count", count=forgiven_count(forgiven))
            entry.firstElementChild.classList.add("forgiven")
            self._summary.append(entry)

    def _show_next(self) -> None:
        """Go to just before the next guess, to show what the player saw."""
        at_one = self._sheet.kind == "guess" or self._judging.running
        beyond = self._controls.playback.done + at_one
        done = next((done for done in self._found if done >= beyond), min(self._found))
        self._controls.go_to(done)
        self._judging.start(self._explain(self._controls.playback.steps[done]))

    async def _explain(self, step: Step) -> None:
        view, sheet, position = self._view, self._sheet, self._controls.playback.position.copy()
        assert self._record
        start, events = self._record
        layout = GameRecord(start, events[: step.played]).last_layout()
        judging = judge(position, position.dug_by(step.move), layout.mined if layout else None)
        verdict = await in_slices(judging, self._clock)
        sheet.show("guess", verdict_title(verdict), verdict_words(verdict, chance))
        sheet.give_verdict(verdict.kind.value)
        marks = verdict_marks(verdict)
        view.mark(marks)
        sheet.reveal(list(marks)[-12:])
