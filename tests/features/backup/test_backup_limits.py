"""No record, and no number of a later release's, may take much more memory than a real one."""

import json
import tracemalloc
from types import SimpleNamespace

import pytest

from game.errors import InputError
from game.features.backup import reader as backup_reader
from game.features.backup import writer as backup_writer
from game.features.backup.backups import Backups
from game.rules import Board, Layout
from game.schema import json_reader, spool
from game.schema.backup import LONGEST_RECORD, memory_for
from game.schema.json_reader import LONGEST_VALUE, MOST_PARTS
from game.schema.records import VERSION, stamped
from game.schema.saves import SavedGame, Setup, whole_record
from game.schema.spool import SLICE
from game.schema.stores import TABLE, WAITING
from game.storage import database as storage
from tests.fakes import Page
from tests.features.backup.test_backup_memory import Disk
from tests.features.backup.test_backups import Bytes, backups, export, exported, ignore, merge

HELD = ("settings", "templates", "favourites", "learning", "saves")


def backup(section, records):
    document = {"format": "minesweeper-backup", "version": 1, section: records}
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()


def newer(parts):
    """With this many fields and items, counting each list that is empty as one more."""
    pairs, odd = divmod(parts - 2, 2)
    return {"version": VERSION + 1, "moves": [[] for _ in range(pairs)] + [0] * odd}


class Watched(Bytes):
    furthest = 0

    async def read(self, start, end):
        self.furthest = max(self.furthest, end)
        return await super().read(start, end)


def refusal(data):
    """Why it was refused, and how much of it had been read by then."""
    page, file = Page(), Watched(data)
    with pytest.raises(InputError) as error:
        page.wait_for(backups(page).merge(file, ignore))
    assert page.database.commits == []
    return str(error.value), file.furthest


@pytest.mark.parametrize("section", [*TABLE, "later"])
def test_a_record_of_too_many_parts_is_refused_in_its_first_slice(section):
    assert merge(Page(), backup(section, {"a": newer(MOST_PARTS)})) == {"newer": 1}
    assert "too large" in refusal(backup(section, {"a": newer(MOST_PARTS + 1)}))[0]
    huge = backup(section, {"a": newer(4)}).replace(b"[]", b"[]," * 4_000_000 + b"[]")
    message, read = refusal(huge)
    assert "too large or damaged (line 1)" in message
    assert read == SLICE


@pytest.mark.parametrize(
    ("section", "letter", "limit"),
    [
        ("later", "a", LONGEST_RECORD),
        ("later", "💣", LONGEST_RECORD),
        ("saves", "a", LONGEST_VALUE),
    ],
)
def test_a_record_that_is_too_long_is_read_no_further_than_the_limit(section, letter, limit):
    message, read = refusal(backup(section, {"a": stamped(text=letter * (limit + 4 * SLICE))}))
    assert "too large" in message
    assert read <= limit + 2 * SLICE


def test_the_longest_games_and_their_damaged_copies_go_round():
    board = Board(255, 255, 1)
    setup = Setup("a", board, layout=Layout.from_mines(board.grid(), [0]), started_at=1)
    moves = " ".join(f"{kind}{cell}:86400000" for cell in range(board.cells) for kind in "fu")
    game = whole_record(SavedGame(setup)) | {"moves": moves}
    assert len(moves) > LONGEST_RECORD
    old, new = Page(), Page()
    old.database.stores["replays"] |= {"a": game, "b": game | {"board": [[]] * MOST_PARTS}}
    assert merge(new, export(old)) == {"replays": 1, "damaged": 1}
    assert new.database.stores["replays"] == {"a": game}


def test_a_stored_record_past_the_limits_travels_as_text():
    old = Page()
    old.database.stores[WAITING] |= {
        "later/crowded": newer(MOST_PARTS + 1),
        "later/long": stamped(text="a" * LONGEST_RECORD),
        "later/full": newer(MOST_PARTS),
    }
    assert merge(Page(), export(old)) == {"damaged": 2, "newer": 1}


@pytest.mark.parametrize(
    ("section", "key"), [*((section, "a{}") for section in HELD), ("saves", "a/{:06}")]
)
def test_newer_records_that_every_launch_would_hold_have_a_limit_together(
    section, key, monkeypatch
):
    record = newer(100)
    for module in (backup_reader, backup_writer):
        monkeypatch.setattr(module, "ROOM_FOR_NEWER", 5 * memory_for(record))
    records = {key.format(count): record for count in range(6)}
    assert "Update the game" in refusal(backup(section, records))[0]
    old = Page()
    old.database.stores[section] |= records
    data, _complete, left_out = exported(old)
    assert (left_out, merge(Page(), data)["newer"]) == (1, 0 if "/" in key else 5)


def peaks(section, count, folder):
    """Of an import, a second import and an export, with the records outside the heap."""
    page, text, written = Page(), json.dumps(newer(MOST_PARTS)), []

    async def commit_all(_stores, batches):
        for batch in batches:
            written.extend(await batch())

    async def read(store, after, _last, limit):
        keys = sorted(key for name, key in written if name == store and key > after)
        return [(key, json.loads(text)) for key in keys[:limit]]

    def peak(work):
        tracemalloc.start()
        try:
            return page.wait_for(work), tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    page.database.read = read
    with (folder / f"{count}").open("w+b") as file:
        disk = Disk(file)
        made = Backups.of(page, SimpleNamespace(commit_all=commit_all), disk.keep)
        whole = disk.keep(backup(section, {f"a{n}": json.loads(text) for n in range(count)}))
        taken, importing = peak(made.merge(whole, ignore))
        assert (taken, len(written)) == ({"newer": count}, count)
        taken, again = peak(made.merge(whole, ignore))
        assert not taken
        saved, exporting = peak(made.export(ignore))
        assert sum(part.size for part in saved.parts) >= whole.size
    return importing, again, exporting


@pytest.mark.parametrize("section", ["later", "results"])
def test_any_number_of_other_newer_records_is_never_held(section, tmp_path, monkeypatch):
    for module in (backup_reader, json_reader, spool):
        monkeypatch.setattr(module, "SLICE", 10_000)
    monkeypatch.setattr(storage, "BATCH", 3)
    for few, many in zip(peaks(section, 12, tmp_path), peaks(section, 52, tmp_path), strict=True):
        assert (many - few) / 40 < memory_for(newer(MOST_PARTS)) / 20


def test_an_import_counts_lessons_and_each_puzzle_once():
    attempt = stamped(at=1, rating=1000, solved=True, rated=True)
    records = {"lesson/1-1": stamped(at=1, slips=0), "run/1": stamped(at=1, score=3)}
    records |= dict.fromkeys(["puzzle/a/1", "puzzle/a/2", "puzzle/b/3"], attempt)
    page, data = Page(), backup("learning", records)
    assert merge(page, data) == {"learning": 5, "lessons": 1, "puzzles": 2}
    assert not merge(page, data)
