"""Finished games. They are read only when asked for, so a long history never slows the start."""

from collections.abc import Generator, Sequence
from functools import partial

from game.rules import Position
from game.runtime.clock import Clock
from game.runtime.signals import Signal, call_each
from game.runtime.slices import in_slices
from game.runtime.tasks import Future, Latest, Task
from game.schema.records import is_newer
from game.schema.results import Result, read_result, result_record
from game.schema.saves import SavedGame, read_whole, reading_whole, whole_record
from game.stats.index import Entry, all_entries, entry_of
from game.stats.statistics import Statistics
from game.steps import batches
from game.storage.database import Storage
from game.storage.ports import Changes, Tabs
from game.storage.quarantine import Quarantine
from game.storage.saved_games import additions, removals
from game.storage.stats_builder import StatsBuilder
from game.storage.summaries import Summaries, Summary, note_of_change

DELETED_AT_ONCE = 100
"""How many games one transaction deletes. It is few enough to fit between two frames."""

_CHECK_AFTER_MS = 1000
_ONE_BY_ONE = 500
"""To get more results than this, it is quicker to read them all."""
_STORES = ("results", "replays")


class History:
    def __init__(
        self,
        storage: Storage,
        quarantine: Quarantine,
        summaries: Summaries,
        clock: Clock,
        tabs: Tabs,
    ) -> None:
        self._storage = storage
        self._quarantine = quarantine
        self._summaries = summaries
        self._clock = clock
        self._tabs = tabs
        self._statistics: Statistics | None = None
        self._basis: Summary | None = None
        """The stored summary that the statistics started from."""
        self._loading: Future[Statistics] | None = None
        self._revision = 0
        self._unchecked: StatsBuilder | None = None
        self._checking = Latest()
        self._resetting: Future[None] | None = None
        self._recorded_since_reset: set[str] = set()
        self._settled = Future[None]()
        self.changed = Signal[()]()
        self.recorded = Signal[Result]()
        self.replaced = Signal[()]()
        """This tab has imported results, or deleted them all."""
        self.was_reset = Signal[()]()
        self.was_read = Signal[()]()
        """The statistics have just been loaded."""
        self.preview: Statistics | None = None
        """Early statistics that are almost surely right, while they are being checked."""
        self.previewed = Signal[Statistics | None]()
        """Gives the `preview`, and then None if it proves wrong."""
        self.progressed = Signal[int]()
        """Gives the number of games loaded so far, or the number deleted while `resetting`."""
        storage.stored.connect(self._tell_other_tabs)
        storage.changed.connect(self._notice_settling)
        storage.readable.connect(self._load_late)
        tabs.heard.connect(self._hear)

    @property
    def loaded(self) -> bool:
        """Whether `summary` will answer at once."""
        return self._statistics is not None and not self.resetting

    @property
    def resetting(self) -> bool:
        return self._resetting is not None

    def record(self, result: Result, saved: SavedGame) -> None:
        """Store the result and clear the save, in one transaction."""
        self._storage.write(
            {
                **removals(saved),
                **note_of_change(result.id),
                ("results", result.id): result_record(result),
                ("replays", result.id): whole_record(saved),
            }
        )
        self._recorded_since_reset.add(result.id)
        known = self._statistics
        if known and _comes_next(result, known):
            known.add(result)
            # A read that is under way has missed this result, and must start again.
            self._revision += 1
            self.changed.emit()
        else:
            self.forget()
        self.recorded.emit(result)

    async def replay(self, game_id: str) -> SavedGame | None:
        records, _complete = await self._storage.read("replays", game_id)
        if game_id not in records:
            return None
        raw = records[game_id]
        work = self._quarantine.decoding("replays", {game_id: raw}, reading_whole(raw))
        return await in_slices(work, self._clock)

    def amend_replay(self, saved: SavedGame) -> None:
        """Change what an abandoned game will be when it is taken up again. Its result stays."""
        self._storage.write({("replays", saved.setup.id): whole_record(saved)})

    async def last_position(self, game_id: str) -> Position | None:
        """The game's final position, or None if it has no readable replay."""
        records, _complete = await self._storage.read("replays", game_id)
        try:
            saved = await in_slices(reading_whole(records.get(game_id)), self._clock)
            return (await in_slices(saved.record.playing(), self._clock)).position
        except ValueError:
            return None

    def is_newer(self, game_id: str) -> bool:
        """Whether `replay` gave nothing because a later release wrote it."""
        return ("replays", game_id) in self._quarantine.newer

    async def result(self, game_id: str) -> Result | None:
        """One result, without reading them all."""
        records, _complete = await self._storage.read("results", game_id)
        if game_id not in records or self.resetting:
            return None
        raw = records[game_id]
        return self._quarantine.decode("results", {game_id: raw}, partial(read_result, raw))

    async def newest(self, count: int) -> list[str]:
        """The ids of the games begun last, newest first, without reading a result."""
        return [] if self.resetting else await self._storage.last_keys("results", count)

    def withdraw(self, saved: SavedGame) -> None:
        """Turn an abandoned game back into an unfinished one, in one transaction."""
        gone = {(store, saved.setup.id): None for store in _STORES}
        self._storage.write({**additions(saved), **gone, **note_of_change(saved.setup.id)})
        self.forget()

    def forget(self) -> None:
        """The stored results have changed under us: read them again when next asked."""
        self._statistics = self._unchecked = self.preview = None
        self._revision += 1
        self.changed.emit()

    async def start_afresh(self) -> None:
        """Forget the statistics and the stored summary, because any result may have changed."""
        self._revision += 1  # This also stops a summary that is being made from being stored.
        await self._summaries.discard()
        self.forget()

    async def reset(self) -> bool:
        """Delete all results and replays except a newer release's.

        Returns False if storage failed.
        """
        while self._resetting:
            await self._resetting
        resetting = self._resetting = Future()
        self._recorded_since_reset.clear()
        self.forget()
        try:
            await self._summaries.discard()
            return await self._delete_all()
        finally:
            self._resetting = None
            news = self.replaced.emit, self.was_reset.emit
            call_each([self.forget, lambda: resetting.resolve(None), *news])

    async def summary(self) -> Statistics:
        """All the statistics, as quickly as possible.

        Their `results` may hold only the latest games.
        """
        return await self._ask(in_full=False)

    async def statistics(self) -> Statistics:
        """The same statistics as `summary`, with every game in `results`."""
        while not _is_full(statistics := await self._ask(in_full=True)):
            pass  # We were given the answer of a `summary` call that was under way, so ask again.
        return statistics

    async def reaching_back_to(self, moment: int) -> Statistics:
        """Statistics whose `results` include every game that ended since `moment`."""
        brief = await self.summary()
        return brief if (brief.summed_until or 0) < moment else await self.statistics()

    async def index(self) -> list[Entry]:
        """An entry for every game, oldest first."""
        statistics = await self.summary()
        packed = await self._summaries.read_index(self._basis) if self._basis else []
        if packed is None:
            packed, statistics = [], await self._without_summary()
        return await in_slices(all_entries(packed, statistics.results), self._clock)

    async def results_of(self, entries: Sequence[Entry]) -> list[Result]:
        """The results that these entries stand for, without any that have gone since."""
        if len(entries) <= _ONE_BY_ONE and not _is_full(await self.summary()):
            if (results := await self._read_each(entries)) is not None:
                return results
            await self._without_summary()
            self.changed.emit()
        found = await in_slices(_by_id((await self.statistics()).results), self._clock)
        return [found[entry.id] for entry in entries if entry.id in found]

    async def on_layout(self, fingerprint: str) -> list[Result]:
        """The games that were played on this layout, oldest first."""
        if not (await self.summary()).has_seen(fingerprint, started_at=0):
            return []
        entries = await self.index()
        return await self.results_of([it for it in entries if fingerprint in it.fingerprint])

    async def _read_each(self, entries: Sequence[Entry]) -> list[Result] | None:
        """The stored results, or None if one of them is no longer what its entry says."""
        results = []
        for entry in entries:
            stored = await self.result(entry.id)
            result = stored and stored._replace(repeat=entry.repeat)
            if result is None or entry_of(result) != entry:
                return None
            results.append(result)
        return results

    async def _without_summary(self) -> Statistics:
        """Read every result, because the index is wrong. The next launch makes a new one."""
        await self._summaries.discard()
        return await self.statistics()

    def check_summary(self) -> None:
        """Check the stored summary in the background, in case another program changed a result."""
        if self._unchecked and not self._checking.running:
            self._checking.start(self._check(self._unchecked))

    async def _check(self, builder: StatsBuilder) -> None:
        await self._clock.sleep(_CHECK_AFTER_MS)
        if builder is self._unchecked:
            self._unchecked = None
            if not await builder.holds():
                await self.start_afresh()
                self._tabs.tell("results")

    async def _ask(self, *, in_full: bool) -> Statistics:
        while self._resetting:
            await self._resetting
        if self._statistics and (_is_full(self._statistics) or not in_full):
            return self._statistics
        loading = self._loading
        if loading is None:
            loading = self._loading = Future()
            Task(self._load(loading, in_full=in_full))
        return await loading

    async def _load(self, loading: Future[Statistics], *, in_full: bool) -> None:
        try:
            statistics = await self._read_until_current(in_full=in_full)
        except Exception as error:  # noqa: BLE001 - raised in everyone who waits
            self._loading = None
            loading.fail(error)
        else:
            self._loading = None
            loading.resolve(statistics)
            if self.loaded:
                self.was_read.emit()

    async def _read_until_current(self, *, in_full: bool) -> Statistics:
        revision = None
        while revision != self._revision:
            revision = self._revision
            builder = StatsBuilder(
                self._storage, self._quarantine, self._summaries, self._clock, self._report
            )
            statistics = await (builder.in_full() if in_full else builder.briefly(self._preview))
        self.preview = None
        self._statistics = statistics if builder.complete else None
        self._basis = builder.basis if builder.basis.games else None
        self._unchecked = builder if builder.basis.games else self._unchecked
        Task(self._store_summary(builder, revision))
        return statistics

    async def _store_summary(self, builder: StatsBuilder, revision: int | None) -> None:
        # Let the page paint first, because storing a summary takes a while.
        await self._clock.pause()
        if revision == self._revision and not self.resetting:
            await builder.keep()

    def _preview(self, statistics: Statistics | None) -> None:
        self.preview = statistics
        self.previewed.emit(statistics)

    def _report(self, games: int) -> None:
        if not self.resetting:
            self.progressed.emit(games)

    async def _delete_all(self) -> bool:
        found: set[str] = set()
        for store in _STORES:
            # What cannot be read may be a newer release's, so nothing is deleted unseen.
            visit = partial(self._find_deletable, found, set(), store)
            if not await self._storage.scan(store, "", visit):
                return False
        newer = self._quarantine.newer
        ids = sorted(found - {key for store, key in newer if store == "results"})
        total = len(ids)
        stars, _complete = await self._storage.read("favourites")
        starred = {key for key, raw in stars.items() if not is_newer(raw)}
        while ids:
            # A failing database gets the rest in one go, which `Storage` holds and tries again.
            count = len(ids) if self._storage.trouble else DELETED_AT_ONCE
            batch = set(ids[-count:]) - self._recorded_since_reset
            del ids[-count:]
            deleted = {(store, key) for key in batch for store in _STORES} - newer
            deleted |= {("favourites", key) for key in batch & starred}
            self._settled = Future()
            self._storage.write(dict.fromkeys(deleted))
            await self._settled
            self.progressed.emit(total - len(ids))
        return self._storage.trouble is None

    def _find_deletable(
        self, found: set[str], known: set[object], store: str, key: str, raw: object
    ) -> None:
        """Note the key, and find out whether a newer release wrote the record.

        Reading every replay would take minutes, so only one of each format is read.
        """
        found.add(key)
        words = _format_of(raw)
        if words not in known:
            read = partial(read_result if store == "results" else read_whole, raw)
            if self._quarantine.decode(store, {key: raw}, read, set_aside=False):
                known.add(words)

    def _notice_settling(self) -> None:
        if self._storage.saved or self._storage.trouble:
            self._settled.resolve(None)

    def _load_late(self, store: str) -> None:
        if store == "results":
            self.forget()

    def _hear(self, topic: str, _detail: str) -> None:
        if topic == "results":
            self.forget()

    def _tell_other_tabs(self, changes: Changes) -> None:
        if any(store == "results" for store, _key in changes):
            self._tabs.tell("results")


def _comes_next(result: Result, known: Statistics) -> bool:
    """Whether the result can simply be appended: it is the newest, and replaces no other."""
    if not known.results:
        return _is_full(known)
    last = known.results[-1]
    if (last.ended_at, last.id) > (result.ended_at, result.id):
        return False
    if not _is_full(known):  # The summary might already include an earlier result of this game.
        return result.started_at > (known.summed_until or 0) and not known.find(result.id)
    return not (known.has_seen(result.fingerprint, started_at=0) and known.find(result.id))


def _by_id(results: list[Result]) -> Generator[None, None, dict[str, Result]]:
    found: dict[str, Result] = {}
    for batch in batches(results, 1000):
        found |= {result.id: result for result in batch}
        yield
    return found


def _is_full(statistics: Statistics | None) -> bool:
    return statistics is not None and statistics.summed_until is None


def _format_of(raw: object) -> object:
    """The parts that could show a record to be newer: its version, mode, outcome and move
    letters.
    """
    if not isinstance(raw, dict):
        return None
    letters = frozenset(str(raw.get("moves"))).difference("0123456789")
    return repr([raw.get("version"), raw.get("mode"), raw.get("outcome")]), letters
