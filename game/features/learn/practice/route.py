"""Opens `#/puzzle`: a rated puzzle, a shared one, practice, a chapter's few, misses or the run."""

from collections.abc import Callable, Mapping

from game.browser.notes import Note
from game.errors import InputError
from game.features.learn.classroom import Classroom
from game.features.learn.path.chapters import STOPS
from game.features.learn.patterns.families import FAMILIES
from game.features.learn.practice.series import (
    Misses,
    OfChapter,
    OfPatterns,
    Rated,
    Series,
    Sources,
)
from game.features.learn.practice.solving import Solving
from game.features.learn.practice.timed_run import TimedRun
from game.features.learn.puzzles.choosing import MISSES_AT_A_TIME
from game.formats.link import query_values
from game.runtime.tasks import Latest
from game.solver.proofs.pattern_names import pattern_name
from game.solver.proofs.patterns import Pattern
from game.text import _
from game.ui.kit.dialogs import Dialogs
from game.ui.kit.navigation import Navigation


class Puzzles:
    def __init__(
        self, room: Classroom, sources: Sources, navigation: Navigation, dialogs: Dialogs
    ) -> None:
        self._room, self._sources, self._navigation = room, sources, navigation
        self._solving = Solving(room, sources.record, navigation, dialogs)
        self._run = TimedRun(room, sources.record, sources.supply, navigation, dialogs)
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
            asked = query_values(query, "run", "id", "pattern", "family", "stop", "done", "missed")
            if "run" in asked:
                await self._run.begin()
            else:
                series = await self._series(asked)
                named = "id" in asked and not series.count
                first = await (self._sources.supply.named(asked["id"]) if named else series.deal())
                if first is None:
                    self._navigation.replace("#/practice")
                    return
                self._solving.begin(series, first)
        except InputError as error:
            self._navigation.replace("#/puzzles")
            message = str(error)
            self._navigation.when_shown(lambda: self._room.notices.alert(message))
            return
        then()
        self._room.announce()

    async def _series(self, asked: Mapping[str, str]) -> Series:
        sources = self._sources
        if "stop" in asked:
            stop = STOPS.get(asked["stop"].lower())
            if not (stop and stop.kind == "puzzles"):
                raise InputError(_("Those puzzles don’t exist. Choose a chapter under Learn."))
            return OfChapter(sources, stop, asked.get("done", ""))
        if "missed" in asked:
            await sources.record.ladder()  # A retry is stored only if its miss is known.
            return Misses(sources, asked["missed"].split(".")[:MISSES_AT_A_TIME])
        if "pattern" in asked or "family" in asked:
            return _of_patterns(sources, asked)
        return Rated(sources, Note("puzzle"))


def _of_patterns(sources: Sources, asked: Mapping[str, str]) -> Series:
    if "pattern" in asked:
        for pattern in Pattern:
            if pattern == asked["pattern"].lower():
                return OfPatterns(sources, pattern_name(pattern), f"pattern={pattern}", (pattern,))
    else:
        for family in FAMILIES:
            if family.id == asked["family"].lower():
                return OfPatterns(sources, family.title, f"family={family.id}", family.patterns)
    raise InputError(
        _("This link is for a pattern that the game doesn’t have. Choose one under Patterns.")
    )
