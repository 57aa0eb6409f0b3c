"""Times importing a backup of 10,000 Expert games into an empty device, and exporting it."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.memory import heap_mb
from benchmarks.records import expert_result
from benchmarks.report import Row
from benchmarks.rig import Rig
from game.rules import EXPERT, Action, Move
from game.rules.layout import random_layout
from game.schema.backup import FORMAT
from game.schema.results import result_record
from game.schema.saves import SavedGame, Setup, whole_record

GAMES = 10_000
_MOVES = 270
_PATIENCE_MS = 120_000


def measure(rig: Rig) -> Iterator[Row]:
    with TemporaryDirectory() as folder, rig.tab() as tab:
        backup = Path(folder, "backup.json")
        _write(backup)
        page = tab.open(rig.host.url + "#/settings", "html[data-offline-ready]").page
        began = perf_counter()
        page.set_input_files("input[type=file]", backup)
        page.get_by_text(f"Finished games: {GAMES:,}.").wait_for(timeout=_PATIENCE_MS)
        yield Row(f"Importing {GAMES:,} Expert games", 1000 * (perf_counter() - began))
        yield Row("Wasm heap after that", heap_mb(tab), unit="MB")
        began = perf_counter()
        with page.expect_download(timeout=_PATIENCE_MS) as download:
            page.get_by_role("button", name="Export backup").click()
        exported = download.value.path()
        yield Row("Exporting them", 1000 * (perf_counter() - began))
        yield Row("The file", exported.stat().st_size / 1e6, unit="MB")
        yield Row("Wasm heap after both", heap_mb(tab), unit="MB")
        began = perf_counter()
        page.set_input_files("input[type=file]", exported)
        page.get_by_text("here already").wait_for(timeout=_PATIENCE_MS)
        yield Row("Importing that file on the same device", 1000 * (perf_counter() - began))
        yield Row("Wasm heap after all three", heap_mb(tab), target=150, unit="MB")


def _write(path: Path) -> None:
    rng = Random(1)
    setup = Setup("", EXPERT, layout=random_layout(EXPERT, 0, rng))
    moves = [Move(Action.OPEN, rng.randrange(EXPERT.cells), 400 * n) for n in range(_MOVES)]
    replay = whole_record(SavedGame(setup, moves))
    results = {result.id: result_record(result) for result in map(expert_result, range(GAMES))}
    replays = {key: replay | {"id": key} for key in results}
    backup = {"format": FORMAT, "version": 1, "results": results, "replays": replays}
    path.write_text(json.dumps(backup), encoding="utf-8")
