"""Runs the level at `#/level?id=`: its clock, its save and its ending."""

from collections.abc import Callable
from functools import partial

from js import MutationObserver, document, window

from game.browser.dom import by_id, on_actions
from game.browser.interop import Js, callback, listen, plain
from game.features.learn.classroom import Choice, Classroom
from game.features.learn.path import level_words
from game.features.learn.path.attempt import Attempt
from game.features.learn.path.celebration import celebrate_if_due
from game.features.learn.path.chapters import STOPS
from game.features.learn.path.level_board import LevelBoard
from game.features.learn.path.level_view import LevelView
from game.features.learn.path.levels import LEVELS, Level
from game.features.learn.path.progress import Score, Star, read_progress
from game.features.learn.path.unfinished import LevelSave
from game.features.learn.store import Learning
from game.formats.link import query_value
from game.rules import Position
from game.runtime.tasks import Latest
from game.text import _
from game.ui.kit.notices import Offer
from game.ui.shell.page import Page

_STARS_ARRIVE_MS = 1900


class LevelRoute:
    _level: Level
    _save: LevelSave

    def __init__(self, page: Page, room: Classroom, learning: Learning) -> None:
        self._page, self._room, self._learning = page, room, learning
        self._view: LevelView | None = None
        self._attempt: Attempt | None = None
        self._earlier: frozenset[Star] = frozenset()
        """The stars that the level had before this attempt."""
        self._interrupted = False
        """Whether the clock was running when the page was hidden or a dialog opened."""
        self._working, self._ticking, self._catching_up = Latest(), Latest(), Latest()
        for signal in (learning.outdated, page.history.replaced):
            signal.connect(self._follow_other_saves)
        on_actions(by_id("bottom-bar"), {"retry-level": lambda _button: self._give_up()})
        listen(document, "visibilitychange", self._follow_attention)
        listen(window, "pagehide", lambda _event: self._pause())
        self._dialogs = MutationObserver.new(callback(self._follow_attention))

    def open(self, query: str, then: Callable[[], object]) -> None:
        room, level = self._room, LEVELS.get(query_value(query, "id") or "")
        if level is None:
            self._page.navigation.replace("#/learn")
            message = _("That level doesn’t exist. Pick one from the map.")
            self._page.navigation.when_shown(lambda: room.notices.alert(message))
            return
        self._level, self._save = level, LevelSave(self._learning, level)
        room.open(level_words.title(level))
        self._view = LevelView(level, room.progress)
        room.stage.set_status("ready", live=False)
        room.stage.set_board(Position(level.layout.grid, level.board.mines), fitted=True)
        self._dialogs.observe(document.body, plain({"subtree": True, "attributeFilter": ["open"]}))
        then()
        room.announce()
        self._working.start(self._load())

    def close(self) -> None:
        self._put_away()
        self._catching_up.cancel()
        self._dialogs.disconnect()
        if self._view:
            self._view.remove()
            self._view = None
        self._room.close()

    async def _load(self) -> None:
        await self._resume(await self._save.load())

    def _follow_other_saves(self) -> None:
        if self._attempt and not document.hidden:
            self._catching_up.start(self._catch_up())

    async def _catch_up(self) -> None:
        if await self._save.catch_up():
            self._put_away()
            self._working.start(self._resume(self._save.saved))

    async def _resume(self, saved: tuple[Position, Score] | None) -> None:
        self._begin(saved)
        self._earlier = (await read_progress(self._learning)).stars(self._level.id)

    def _begin(self, saved: tuple[Position, Score] | None, *, retry: bool = False) -> None:
        assert self._view
        self._view.show_phase("playing")
        attempt = self._attempt = Attempt(self._level, self._page.clock, saved)
        LevelBoard(self._room, attempt).begin()
        self._save.keep(attempt, retry=retry)
        attempt.changed.connect(lambda: self._ticking.start(self._tick(attempt)))
        attempt.moved.connect(lambda _move, _changed: self._on_move(attempt))
        self._ticking.start(self._tick(attempt))

    def _pause(self) -> None:
        if self._attempt:
            self._attempt.pause()

    def _put_away(self) -> None:
        self._pause()
        self._attempt, self._interrupted = None, False
        self._working.cancel()
        self._ticking.cancel()

    def _retry(self, saved: tuple[Position, Score] | None = None) -> None:
        self._put_away()
        self._begin(saved, retry=True)
        self._room.stage.view.focus()

    def _give_up(self) -> None:
        """Start again. The button is next to Hint and easily hit, so this can be undone."""
        if not (former := self._attempt):
            return
        self._retry()
        fresh = self._attempt

        def undo() -> None:
            if self._attempt is fresh:
                self._retry((former.game.position, former.score))

        if former.score != Score() and not former.game.over:
            self._room.notices.toast(_("You’ve started this level again."), Offer(_("Undo"), undo))

    def _on_move(self, attempt: Attempt) -> None:
        self._room.notices.hide_stale_toast()  # Undoing a Retry would now throw moves away.
        if attempt.game.over:
            self._ticking.start(self._tick(attempt))
            self._working.start(self._end(attempt.score))

    async def _tick(self, attempt: Attempt) -> None:
        while self._view:
            score = attempt.score
            self._page.gauges.show_time(score.time_ms)
            self._view.show_in_reach(score.stars(self._level))
            if not attempt.stopwatch.running:
                return
            await self._page.clock.sleep(1001 - score.time_ms % 1000)

    def _follow_attention(self, *_details: Js) -> None:
        """The clock stands while the page is hidden or a dialog is open."""
        if not (attempt := self._attempt):
            return
        if document.hidden or document.querySelector("dialog[open]"):
            self._interrupted |= attempt.stopwatch.running
            attempt.pause()
        elif self._interrupted:
            self._interrupted = False
            if not attempt.reading:
                attempt.play_on()

    async def _end(self, score: Score) -> None:
        page, room, level = self._page, self._room, self._level
        progress = await read_progress(self._learning)
        stars = progress.stars(level.id)
        new, self._earlier = stars - self._earlier, stars
        label, address = level_words.way_on(progress.next_stop(STOPS[level.id]))
        onward = Choice(label, partial(page.navigation.replace, address), primary=True)
        assert self._view
        self._view.show_phase("won")
        page.guard.admit_slowly(page.sheet.element)
        room.notices.narrate("")
        mood = "proud" if len(stars) == len(Star) else "won"
        choices = [Choice(_("Retry"), self._retry), onward]
        room.say(*level_words.ending(level, score, stars), choices, mood)
        self._view.show_prize(stars, new)
        if new and len(stars) == len(Star):
            room.sounds.play("record")
        await page.clock.sleep(_STARS_ARRIVE_MS)
        await celebrate_if_due(page, self._learning)
