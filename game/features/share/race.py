"""A race against a friend's pace: a ghost on a bar above the board, and the result on the card."""

from collections.abc import Sequence

from game.browser.dom import by_id, fill, slot
from game.formats.ghost import Ghost
from game.rules import Status
from game.rules.progress import Point, progress
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.session.session import Session
from game.stats.eligibility import eligibility
from game.text import _
from game.ui.kit.wording import chance, duration
from game.ui.stage.live_game import LiveGame

_TICK_MS = 250


class Race:
    def __init__(self, live: LiveGame, clock: Clock) -> None:
        self._session = live.session
        self._clock = clock
        self._bar, self._card = by_id("race"), by_id("status")
        self._running = Latest()
        live.left.connect(self._put_away)
        live.drawn.connect(self._show)
        self._show()

    def _show(self) -> None:
        setup = self._session.setup
        self._put_away()
        if ghost := Ghost.read(setup.pace, setup.target_ms):
            self._bar.hidden = False
            self._bar.setAttribute("data-finish", duration(ghost.time_ms))
            by_id("target").classList.add("racing")
            self._running.start(self._run(ghost))

    def _put_away(self) -> None:
        self._running.cancel()
        self._bar.hidden = True
        by_id("target").classList.remove("racing")
        fill(self._card, race="")

    async def _run(self, ghost: Ghost) -> None:
        session = self._session
        self._draw(ghost)
        while session.stopwatch.running:
            await self._clock.sleep(_TICK_MS)
            self._draw(ghost)
        if session.game.status is Status.WON:
            points = await in_slices(progress(session.saved.record), self._clock)
            fill(self._card, race=_after_a_win(session, ghost, points))
        elif session.game.over:
            fill(self._card, race=_after_a_loss(session, ghost))

    def _draw(self, ghost: Ghost) -> None:
        game, bar = self._session.game, self._bar
        started = game.status is not Status.READY
        theirs = ghost.cleared_at(self._session.stopwatch.elapsed_ms) if started else 0.0
        slot(bar, "own").style.setProperty("--cleared", f"{game.cleared:.3f}")
        slot(bar, "ghost").style.setProperty("--cleared", f"{theirs:.3f}")
        words = _("Race: you’ve cleared {own}, and your friend has cleared {theirs}.")
        bar.setAttribute(
            "aria-label", words.format(own=chance(game.cleared), theirs=chance(theirs))
        )


def _after_a_win(session: Session, ghost: Ghost, points: Sequence[Point]) -> str:
    # Cut to hundredths, as times are shown.
    lead_ms = (ghost.time_ms // 10 - session.stopwatch.elapsed_ms // 10) * 10
    decided = ghost.decided_at(points)
    if not lead_ms:
        return _("The race was a tie.")
    if lead_ms < 0 and decided is None:
        words = _("Your friend won the race by {gap}, leading all the way.")
    elif lead_ms < 0:
        words = _("Your friend won the race by {gap}, passing you {percent} of the way through.")
    elif not eligibility(session.setup).contends:
        words = _("You were {gap} faster than your friend, but this game doesn’t count.")
    elif decided is None:
        words = _("You won the race by {gap}, leading all the way.")
    else:
        words = _("You won the race by {gap}, taking the lead {percent} of the way through.")
    return words.format(gap=duration(abs(lead_ms)), percent=chance(decided or 0))


def _after_a_loss(session: Session, ghost: Ghost) -> str:
    cleared = session.game.cleared
    if cleared > ghost.cleared_at(session.stopwatch.elapsed_ms):
        words = _("Your friend won the race. You cleared {percent}, and were ahead until then.")
    else:
        words = _("Your friend won the race. You cleared {percent} of the board.")
    return words.format(percent=chance(cleared))
