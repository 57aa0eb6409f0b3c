"""Builds the statistics, either from every result or from the stored summary and later results."""

from collections.abc import Callable, Generator
from functools import partial
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from game.runtime.clock import Clock
from game.runtime.slices import in_slices
from game.runtime.tasks import begun
from game.schema.records import DamagedRecordError, NewerRecordError
from game.schema.results import Result, read_result
from game.stats.index import pack_entries
from game.stats.statistics import Statistics
from game.stats.summary import pack, unpack
from game.storage.database import Storage
from game.storage.quarantine import Quarantine
from game.storage.summaries import Summaries, Summary, checksum

LEFT_OUT = 50
"""At least this many of the latest results stay out of the summary, as they may still change.

The summary takes in this many at a time, and each such batch is one part of its index.
"""

_REPORT_EVERY = 1000
_NO_SUMMARY = Summary({}, "", [], 0, 0, "", 0)


class _Read(NamedTuple):
    ended_at: int
    key: str
    result: Result
    checksum: int


class StatsBuilder:
    def __init__(
        self,
        storage: Storage,
        quarantine: Quarantine,
        summaries: Summaries,
        clock: Clock,
        report: Callable[[int], object],
    ) -> None:
        self._storage = storage
        self._quarantine = quarantine
        self._summaries = summaries
        self._clock = clock
        self._report = report
        self._read: list[_Read] = []
        self._all_readable = True
        self._changed: set[str] = set()
        self._made: Summary | None = None
        self._index: dict[int, str] = {}
        self.complete = True
        """False if a read failed."""
        self.basis = _NO_SUMMARY
        """The stored summary that these statistics started from."""

    async def in_full(self) -> Statistics:
        await self._read_all()
        return await in_slices(_adding(Statistics(), self._read), self._clock)

    async def briefly(self, preview: Callable[[Statistics | None], object]) -> Statistics:
        """Build the statistics from the summary if it is still right, or else from every result.

        The summary is checked by counting the stored results, which is slow. So `preview` gets
        the statistics meanwhile, and then None if the count shows them to be wrong.
        """
        summary, self._changed = await self._summaries.read()
        if summary and await self._read_uncovered(summary):
            counting = begun(partial(self._summaries.results_within, summary))
            self.basis = summary
            statistics = await in_slices(self._sum_up(), self._clock)
            # Let the page paint first, because drawing the statistics takes a while.
            await self._clock.pause()
            if all(key > summary.last_key for key in self._changed):
                preview(statistics)
            # If a result in the summary has changed or gone, the counts will not agree.
            loose = sum(each.key <= summary.last_key for each in self._read)
            if await counting == summary.games + loose:
                return statistics
            preview(None)
        self.basis, self._made = _NO_SUMMARY, None
        await self._read_all()
        return await in_slices(self._sum_up(), self._clock)

    async def keep(self) -> None:
        """Store the summary that was made on the way, if one was."""
        if self._made and self.complete and not self._storage.trouble:
            await self._summaries.write(self._made, self._index, self._changed)

    async def _read_all(self) -> None:
        self._read.clear()
        self.complete = await self._storage.scan("results", "", self._decode, sliced=True)
        if len(self._read) > _REPORT_EVERY:
            # Let the page paint first, because sorting so many takes a while.
            await self._clock.pause()
        self._read.sort(key=attrgetter("ended_at"))

    async def _read_uncovered(self, summary: Summary) -> bool:
        """Read the results that the summary lacks.

        Returns False if they cannot just be added to it.
        """
        complete = True
        loose = {key for key in self._changed.union(summary.loose) if key <= summary.last_key}
        for key in loose:
            records, found = await self._storage.read("results", key)
            complete &= found
            if key in records:
                self._decode(key, records[key])
        complete &= await self._storage.scan(
            "results", "", self._decode, sliced=True, since=summary.last_key + "\1"
        )
        self._read.sort()
        in_order = not self._read or self._read[0][:2] > (summary.figures["until"], summary.newest)
        return complete and in_order and not self._storage.trouble

    def _decode(self, key: str, raw: object) -> None:
        try:
            result = read_result(raw)
        except (DamagedRecordError, NewerRecordError):
            self._all_readable = False
            self._quarantine.decode("results", {key: raw}, partial(read_result, raw))
            return
        self._read.append(_Read(result.ended_at, key, result, checksum(raw)))
        if len(self._read) % _REPORT_EVERY == 0:
            self._report(len(self._read))

    def _sum_up(self) -> Generator[None, None, Statistics]:
        basis = self.basis
        statistics = (yield from unpack(basis.figures)) if basis.games else Statistics()
        cut = max(len(self._read) // LEFT_OUT - 1, 0) * LEFT_OUT
        settled, latest = self._read[:cut], self._read[cut:]
        yield from _adding(statistics, settled)
        if settled and self._all_readable:
            self._index, index_checksum = {}, basis.index_checksum
            for end in range(LEFT_OUT, cut + 1, LEFT_OUT):
                part = pack_entries(statistics.results[end - LEFT_OUT : end])
                self._index[basis.games + end] = part
                index_checksum += checksum(part)
                yield
            last_key = max(chain([basis.last_key], map(attrgetter("key"), settled)))
            yield
            total = basis.checksum + sum(map(attrgetter("checksum"), settled))
            yield
            self._made = Summary(
                figures=(yield from pack(statistics)),
                last_key=last_key,
                loose=[each.key for each in latest if each.key <= last_key],
                games=basis.games + len(settled),
                checksum=total,
                newest=settled[-1].key,
                index_checksum=index_checksum,
            )
        return (yield from _adding(statistics, latest))

    async def holds(self) -> bool:
        """Whether the stored results are still exactly those that the summary was made from."""
        basis, apart, total = self.basis, {each.key for each in self._read}, 0

        def add(key: str, raw: object) -> None:
            nonlocal total
            if key <= basis.last_key and key not in apart:
                total += checksum(raw)

        complete = await self._storage.scan("results", "", add, sliced=True)
        return total == basis.checksum or not complete


def _adding(statistics: Statistics, read: list[_Read]) -> Generator[None, None, Statistics]:
    for count, each in enumerate(read, 1):
        statistics.add(each.result)
        if count % 50 == 0:
            yield
    return statistics
