"""Finds what `#/replay` asks for, lends it the stage, and gives the stage back afterwards."""

from collections.abc import Callable

from game.browser.dom import by_id, on_actions
from game.browser.notes import Note
from game.formats.link import query_value
from game.profile.local_time import zone_of
from game.profile.results import Outcome
from game.profile.saves import SavedGame, ready_to_play
from game.replay.playback import Playback, trace
from game.rules import Game
from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import Latest
from game.storage.history import History
from game.text import _
from game.ui.board.stage import Show, Stage
from game.ui.kit.dates import moment
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices
from game.ui.kit.wording import game_name
from game.ui.viewer.exhibit import Exhibit, reading_exhibit, writing_exhibit
from game.ui.viewer.replay import Replay


class Viewer:
    def __init__(  # noqa: PLR0913
        self,
        *,
        stage: Stage,
        replay: Replay,
        history: History,
        branch: Callable[[SavedGame, Game], object],
        navigation: Navigation,
        notices: Notices,
        clock: Clock,
    ) -> None:
        self._stage = stage
        self._replay = replay
        self._history = history
        self._branch = branch
        self._navigation = navigation
        self._notices = notices
        self._clock = clock
        self._opening, self._noting = Latest(), Latest()
        self._from_file: Exhibit | None = None
        self._note = Note("file", this_tab=True)
        self._waiting: Show | None = None
        on_actions(
            by_id("game"),
            {"play-from-here": lambda _button: self._opening.start(self._play_from_here())},
        )

    def watch(self, exhibit: Exhibit) -> None:
        """Go to a file that has just been opened."""
        self._from_file = exhibit
        self._noting.start(self._note_and_go(exhibit))

    async def _note_and_go(self, exhibit: Exhibit) -> None:
        self._note.write(await in_slices(writing_exhibit(exhibit), self._clock))
        await self._clock.pause()
        self._navigation.go("#/replay", again=True)

    def open(self, query: str, then: Callable[[], object]) -> None:
        """Show the finished game with the query's id; with none, the file that was opened last."""
        self._opening.start(self._open(query_value(query, "id") or "", then))

    def close(self) -> None:
        self._opening.cancel()
        waiting, self._waiting = self._waiting, None
        if waiting:
            self._stage.put_on(waiting)

    async def _open(self, game_id: str, then: Callable[[], object]) -> None:
        exhibit = await self._stored(game_id) if game_id else self._from_file or await self._noted()
        if exhibit is None:
            self._navigation.replace_with_game()
            self._notices.alert(
                _("That replay is from a newer version of the game. Update to watch it.")
                if self._history.is_newer(game_id)
                else _("That replay is not on this device.")
            )
            return
        if exhibit.position:
            playback = Playback(exhibit.position, [])
        else:
            assert exhibit.recorded
            playback = await in_slices(trace(exhibit.recorded.record), self._clock)
        self._replay.load(exhibit, playback)
        self._waiting = self._stage.show
        self._stage.put_on(self._replay)
        then()
        self._replay.start()

    async def _noted(self) -> Exhibit | None:
        """The file that was open before a reload."""
        try:
            return await in_slices(reading_exhibit(self._note.read()), self._clock)
        except ValueError:
            return None

    async def _stored(self, game_id: str) -> Exhibit | None:
        saved, result = await self._history.replay(game_id), await self._history.result(game_id)
        if saved is None:
            return None
        when = moment(saved.played_at, result and zone_of(result, self._clock.zone))
        unfinished = result is not None and result.outcome is Outcome.ABANDONED
        return Exhibit(f"{game_name(saved.setup)} · {when}", saved, unfinished=unfinished)

    async def _play_from_here(self) -> None:
        if recorded := self._replay.so_far():
            played = await in_slices(ready_to_play(recorded), self._clock)
            self.close()
            self._branch(recorded, played)
            self._navigation.home()
