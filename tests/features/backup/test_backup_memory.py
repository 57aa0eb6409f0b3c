"""What a backup costs in memory for each further game, with files and database outside the heap."""

import json
import tracemalloc
from types import SimpleNamespace

from game.features.backup import reader as backup_reader
from game.features.backup.backups import Backups
from game.schema import json_reader, spool
from game.storage import database as storage
from tests.fakes import Page
from tests.features.backup.test_backups import VALID

MOVES = " ".join(f"f{cell % 9}:{100_000 + cell}" for cell in range(330))
"""As long as an Expert game's."""
BYTES_A_GAME = 1200
"""So that 50,000 need 60 MB, and less in the page, where a pointer is half as wide."""


class Disk:
    def __init__(self, file):
        self.file = file

    def keep(self, data):
        start = self.file.seek(0, 2)
        self.file.write(data)
        return self.part(start, len(data))

    def part(self, offset, size):
        async def read(start, end):
            self.file.seek(offset + start)
            return self.file.read(min(end, size) - start)

        return SimpleNamespace(offset=offset, size=size, read=read)


def device(games):
    """Its finished games are made up as they are read."""
    page, sample = Page(), json.loads(VALID)
    samples = {store: next(iter(sample[store].values())) for store in ("results", "replays")}
    samples["replays"]["moves"] = MOVES

    async def read(store, after, _last, limit):
        first = int(after or -1) + 1
        keys = [f"{n:022}" for n in range(first, min(first + limit, games)) if store in samples]
        return [(key, json.loads(json.dumps(samples[store] | {"id": key}))) for key in keys]

    page.database.read = read
    return page


def peaks(games, folder):
    written, shares = [0], [0]

    async def commit_all(_stores, batches):
        for batch in batches:
            written[0] += len(await batch())

    def report(share):
        assert shares[0] <= share <= 1
        shares[0] = share

    def peak(page, work):
        shares[0] = 0
        tracemalloc.start()
        try:
            outcome = page.wait_for(work(Backups.of(page, bulk, disk.keep)))
            return outcome, tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    with (folder / f"{games}").open("w+b") as file:
        disk, bulk = Disk(file), SimpleNamespace(commit_all=commit_all)
        old = device(games)
        export, exporting = peak(old, lambda backups: backups.export(report))
        assert shares == [1]
        whole = disk.keep(b"".join(old.wait_for(p.read(0, p.size)) for p in export.parts))
        taken, importing = peak(device(0), lambda backups: backups.merge(whole, report))
        assert (taken, written) == ({"results": games, "replays": games}, [2 * games])
        assert shares[0] > 0.9
        taken, again = peak(old, lambda backups: backups.merge(whole, report))
        assert not taken
    assert whole.size > games * 3 * BYTES_A_GAME
    return exporting, importing, again


def test_neither_export_nor_import_holds_the_replays(tmp_path, monkeypatch):
    for module in (backup_reader, json_reader, spool):
        monkeypatch.setattr(module, "SLICE", 30_000)
    monkeypatch.setattr(storage, "BATCH", 10)
    for few, many in zip(peaks(50, tmp_path), peaks(350, tmp_path), strict=True):
        assert (many - few) / 300 < BYTES_A_GAME
