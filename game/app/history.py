"""Finished games. They are read when first asked for, so that their number never slows a start."""

from collections.abc import Generator
from functools import partial
from operator import attrgetter

from game.app.ports import Changes, Clock, Tabs
from game.app.quarantine import Quarantine
from game.app.shelf import removals
from game.app.signals import Signal
from game.app.slices import in_slices
from game.app.storage import Storage
from game.app.tasks import Future, Task
from game.profile.results import Result, read_result, result_record
from game.profile.saves import SavedGame, whole_record
from game.profile.statistics import Statistics


class History:
    def __init__(self, storage: Storage, quarantine: Quarantine, clock: Clock, tabs: Tabs) -> None:
        self._storage = storage
        self._quarantine = quarantine
        self._clock = clock
        self._tabs = tabs
        self._statistics: Statistics | None = None
        self._loading: Future[Statistics] | None = None
        self._edition = 0
        self.changed = Signal[()]()
        storage.stored.connect(self._tell_other_tabs)
        tabs.heard.connect(self._hear)

    def record(self, result: Result, saved: SavedGame) -> None:
        """Store the result and clear the save, in one transaction."""
        self._storage.write(
            removals(saved)
            | {
                ("results", result.id): result_record(result),
                ("replays", result.id): whole_record(saved),
            }
        )
        known = self._statistics
        if known and _comes_next(result, known):
            known.add(result)
            self.changed.emit()
        else:
            self.forget()

    def forget(self) -> None:
        """The stored results have changed under us: read them again when next asked."""
        self._statistics = None
        self._edition += 1
        self.changed.emit()

    async def statistics(self) -> Statistics:
        if self._statistics:
            return self._statistics
        loading = self._loading
        if loading is None:
            loading = self._loading = Future()
            Task(self._load(loading))
        return await loading

    async def _load(self, loading: Future[Statistics]) -> None:
        edition = None
        while edition != self._edition:
            edition = self._edition
            results: list[Result] = []
            complete = await self._storage.scan("results", "", partial(self._decode, results))
            statistics = await in_slices(_derive(results), self._clock)
        self._statistics = statistics if complete else None
        self._loading = None
        loading.resolve(statistics)

    def _decode(self, results: list[Result], key: str, raw: object) -> None:
        if result := self._quarantine.decode("results", {key: raw}, lambda: read_result(raw)):
            results.append(result)

    def _hear(self, topic: str, _detail: str) -> None:
        if topic == "results":
            self.forget()

    def _tell_other_tabs(self, changes: Changes) -> None:
        if any(store == "results" for store, _key in changes):
            self._tabs.tell("results")


def _comes_next(result: Result, known: Statistics) -> bool:
    """Whether it can simply be appended: it is the newest, and replaces no earlier result."""
    in_order = not known.results or known.results[-1].ended_at <= result.ended_at
    may_replace = result.fingerprint in known.seen
    return in_order and not (may_replace and any(old.id == result.id for old in known.results))


def _derive(results: list[Result]) -> Generator[None, None, Statistics]:
    statistics = Statistics()
    for count, result in enumerate(sorted(results, key=attrgetter("ended_at"))):
        statistics.add(result)
        if count % 100 == 99:
            yield
    return statistics
