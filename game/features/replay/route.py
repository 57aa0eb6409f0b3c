"""Loads what `#/replay` asks for and puts it on the stage. On leaving, the game comes back."""

from collections.abc import Callable

from game.browser.dom import by_id, on_actions
from game.browser.notes import Note
from game.features.replay.playback import Playback, trace
from game.features.replay.replay import Replay
from game.features.replay.source import (
    ReplaySource,
    of_position,
    of_recording,
    reading_source,
    writing_source,
)
from game.formats.link import query_value
from game.formats.mine import MineFile
from game.formats.recording import Recording
from game.rules import Game
from game.runtime.clock import Clock
from game.runtime.slices import building, in_slices
from game.runtime.tasks import Latest
from game.schema.results import Outcome, zone_of
from game.schema.saves import SavedGame, ready_to_play
from game.solver.probability import probabilities
from game.storage.history import History
from game.text import _
from game.ui.kit.dates import moment
from game.ui.kit.navigation import Navigation
from game.ui.kit.notices import Notices
from game.ui.kit.wording import game_name
from game.ui.stage.stage import BoardController, Stage


class ReplayRoute:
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
        self._from_file: ReplaySource | None = None
        self._note = Note("file", this_tab=True)
        self._waiting: BoardController | None = None
        self._visit = ("", 0)
        """The id of the game that was opened last, and the depth of that step in the history."""
        self._stopped_at: int | None = None
        """The move from which the player went on to another screen. Back returns to it."""
        navigation.arrived.connect(self._forget_place)
        on_actions(
            by_id("game"),
            {"play-from-here": lambda _button: self._opening.start(self._play_from_here())},
        )

    def _forget_place(self, _name: str, _query: str) -> None:
        if self._navigation.depth < self._visit[1]:
            self._stopped_at = None

    async def open_position(self, opened: MineFile, name: str) -> None:
        # This raises, with the reason, if no layout fits the position.
        await in_slices(probabilities(opened.position), self._clock)
        self._watch(of_position(opened, name))

    async def open_recording(self, opened: Recording, name: str) -> None:
        self._watch(of_recording(opened, name))

    def _watch(self, source: ReplaySource) -> None:
        self._from_file, self._stopped_at = source, None
        self._noting.start(self._note_and_go(source))

    async def _note_and_go(self, source: ReplaySource) -> None:
        self._note.write(await in_slices(writing_source(source), self._clock))
        await self._clock.pause()
        self._navigation.go("#/replay", again=True)

    def open(self, query: str, then: Callable[[], object]) -> None:
        """Show the finished game with the query's id; with none, the file that was opened last."""
        self._opening.start(self._open(query_value(query, "id") or "", then))

    def close(self) -> None:
        self._opening.cancel()
        waiting, self._waiting = self._waiting, None
        if waiting:
            went_on = self._navigation.depth > self._visit[1]
            self._stopped_at = self._replay.moves_shown if went_on else None
            self._stage.put_on(waiting)

    async def _open(self, game_id: str, then: Callable[[], object]) -> None:
        source = await self._stored(game_id) if game_id else self._from_file or await self._noted()
        if source is None:
            self._navigation.replace_with_game()
            self._notices.alert(
                _("That replay is from a newer version of the game. Update to watch it.")
                if self._history.is_newer(game_id)
                else _(
                    "That replay is not on this device. "
                    "To bring it here, import a backup from the device you played on."
                )
            )
            return
        if source.position:
            playback = Playback(source.position, [])
        else:
            assert source.recorded
            playback = await building(trace(source.recorded.record), self._clock)
        self._replay.load(source, playback)
        self._waiting = self._stage.show
        self._stage.put_on(self._replay)
        then()
        before, self._visit = self._visit, (game_id, self._navigation.depth)
        self._replay.start(self._stopped_at if self._visit == before else None)

    async def _noted(self) -> ReplaySource | None:
        """The file that was open before a reload."""
        try:
            return await building(reading_source(self._note.read()), self._clock)
        except ValueError:
            return None

    async def _stored(self, game_id: str) -> ReplaySource | None:
        saved, result = await self._history.replay(game_id), await self._history.result(game_id)
        if saved is None:
            return None
        when = moment(saved.played_at, result and zone_of(result, self._clock.zone))
        unfinished = result is not None and result.outcome is Outcome.ABANDONED
        return ReplaySource(f"{game_name(saved.setup)} · {when}", saved, unfinished=unfinished)

    async def _play_from_here(self) -> None:
        if recorded := self._replay.so_far():
            played = await in_slices(ready_to_play(recorded), self._clock)
            self.close()
            self._branch(recorded, played)
            self._navigation.home()
