"""Tells the player that a guess was forgiven: with a badge at once, and on the card at the end."""

from game.browser.dom import by_id, fill
from game.modes import FAIR, Mode
from game.modes.strict import Strict
from game.rules.moves import mine_moves_among
from game.runtime.clock import Clock
from game.runtime.tasks import Latest, Task
from game.text import _
from game.ui.board.view import BoardView
from game.ui.kit.notices import Notices
from game.ui.kit.wording import forgiven_count
from game.ui.stage.live_game import LiveGame

_SHOWN_MS = 4000
_LOAD_DELAY_MS = 300


class Forgiveness:
    def __init__(self, live: LiveGame, view: BoardView, notices: Notices, clock: Clock) -> None:
        self._session = session = live.session
        self._clock = clock
        self._badge, self._status = by_id("forgiven"), by_id("status")
        self._showing = Latest()
        self._said = ""
        self._prepared: set[Mode] = set()
        session.forgave.connect(lambda: self._showing.start(self._show()))
        session.move_queue.delayed.connect(
            lambda move: view.cells.press(session.game.position.dug_by(move))
        )
        session.move_queue.caught_up.connect(lambda: view.cells.press([]))
        session.move_queue.undecided.connect(
            lambda: notices.toast(
                _(
                    "The game couldn’t tell if you had to guess, so it didn’t play that move. "
                    "Try another cell."
                )
            )
        )
        session.replaced.connect(self._withdraw)
        live.left.connect(self._withdraw)
        live.drawn.connect(self._count_on_card)
        live.drawn.connect(self._prepare)

    def _prepare(self) -> None:
        mode = self._session.setup.mode
        if (mode == FAIR or isinstance(mode, Strict)) and mode not in self._prepared:
            self._prepared.add(mode)
            Task(self._load_the_judge(mode))

    async def _load_the_judge(self, mode: Mode) -> None:
        """Load the code that judges guesses now, so that the first guess need not wait for it."""
        await self._clock.sleep(_LOAD_DELAY_MS)
        mode.warm_up()

    async def _show(self) -> None:
        self._badge.hidden = False
        self._say(self._count())  # The card is out of sight, but a screen reader hears it.
        await self._clock.sleep(_SHOWN_MS)
        self._badge.hidden = True
        self._count_on_card()

    def _withdraw(self) -> None:
        if self._showing.running:
            self._showing.cancel()
            self._badge.hidden = True
        self._say("")

    def _count_on_card(self) -> None:
        if self._session.game.over:
            self._say(self._count())
        elif not self._showing.running:
            self._say("")

    def _count(self) -> str:
        count = len(mine_moves_among(self._session.game.events))
        return forgiven_count(count) if count else ""

    def _say(self, words: str) -> None:
        if words != self._said:
            self._said = words
            fill(self._status, forgiven=words)
