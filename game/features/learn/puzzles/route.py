"""Opens `#/puzzle`: a rated puzzle, a shared one, practice or the timed run."""

from collections.abc import Callable

from game.errors import InputError
from game.features.learn.classroom import Classroom
from game.features.learn.puzzles.solving import Solving
from game.features.learn.puzzles.store import PuzzleRecord
from game.features.learn.puzzles.supply import PuzzleSupply
from game.features.learn.puzzles.timed_run import TimedRun
from game.formats.link import query_values
from game.runtime.tasks import Latest
from game.solver.proofs.patterns import Pattern
from game.text import _
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.navigation import Navigation


class Puzzles:
    def __init__(
        self,
        room: Classroom,
        record: PuzzleRecord,
        supply: PuzzleSupply,
        navigation: Navigation,
        dialogs: Dialogs,
    ) -> None:
        self._room, self._navigation = room, navigation
        self._solving = Solving(room, record, supply, navigation, dialogs)
        self._run = TimedRun(room, record, supply)
        self._opening = Latest()

    def open(self, query: str, then: Callable[[], object]) -> None:
        self._opening.start(self._open(query, then))

    def close(self) -> None:
        self._opening.cancel()
        self._solving.stop()
        self._run.stop()
        self._room.close()

    async def _open(self, query: str, then: Callable[[], object]) -> None:
        try:
            asked = query_values(query, "run", "id", "pattern")
            if "run" in asked:
                await self._run.begin()
            else:
                await self._solving.begin(asked.get("id"), _pattern(asked.get("pattern")))
        except InputError as error:
            self._navigation.replace("#/puzzles")
            self._room.notices.alert(str(error))
            return
        then()
        self._room.announce()


def _pattern(name: str | None) -> Pattern | None:
    try:
        return None if name is None else Pattern(name.lower())
    except ValueError:
        raise InputError(_("This link names a pattern that the game does not have.")) from None
