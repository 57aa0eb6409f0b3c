"""Opens `#/puzzle`: a rated puzzle, a shared one, practice or the timed run."""

from collections.abc import Callable, Mapping

from game.errors import InputError
from game.features.learn.classroom import Classroom
from game.features.learn.patterns.families import FAMILIES
from game.features.learn.puzzles.solving import Practice, Solving
from game.features.learn.puzzles.store import PuzzleRecord
from game.features.learn.puzzles.supply import PuzzleSupply
from game.features.learn.puzzles.timed_run import TimedRun
from game.formats.link import query_values
from game.runtime.tasks import Latest
from game.solver.proofs.pattern_names import pattern_name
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
            asked = query_values(query, "run", "id", "pattern", "family")
            if "run" in asked:
                await self._run.begin()
            else:
                await self._solving.begin(asked.get("id"), _practice(asked))
        except InputError as error:
            self._navigation.replace("#/puzzles")
            self._room.notices.alert(str(error))
            return
        then()
        self._room.announce()


def _practice(asked: Mapping[str, str]) -> Practice | None:
    if "pattern" in asked:
        for pattern in Pattern:
            if pattern == asked["pattern"].lower():
                return Practice(f"pattern={pattern}", pattern_name(pattern), (pattern,))
    elif "family" in asked:
        for family in FAMILIES:
            if family.id == asked["family"].lower():
                return Practice(f"family={family.id}", family.title, family.patterns)
    else:
        return None
    raise InputError(
        _("This link is for a pattern that the game doesn’t have. Choose one under Patterns.")
    )
