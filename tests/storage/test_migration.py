"""Version 1 of the stored format, as the first release wrote it, under version 2."""

import json

import pytest

from game.rules import EXPERT
from game.schema import results
from game.schema.records import DamagedRecordError
from game.schema.results import read_field_by_field, read_result, result_record
from game.stats.statistics import Kind
from tests.fakes import FakeDatabase, Page
from tests.features.backup.test_backups import export, merge
from tests.fixtures import FOLDER, fixture
from tests.records import result

OLD = "v1-7f394c3"


def best_of(page):
    return page.wait_for(page.history.statistics()).tallies[Kind("classic", EXPERT)].best_ms


def test_both_versions_are_read_whole_and_alike_either_way(monkeypatch):
    old = list(fixture(OLD, "database")["results"].values())
    slowly = [read_field_by_field(raw) for raw in old]
    assert {(each.exempt, each.flagged, each.hints) for each in slowly} == {(True, None, None)}
    new = result(flagged=False, hints=3)
    assert read_field_by_field(result_record(new)) == new
    monkeypatch.delattr(results, "read_field_by_field")
    expected = [*slowly, *slowly, new]
    stored = [*old, *map(result_record, [*slowly, new])]
    assert list(map(result_record, map(read_result, stored))) == list(map(result_record, expected))


@pytest.mark.parametrize("spoilt", [{"hints": -1}, {"hints": True}, {"flagged": 0}, {"exempt": 1}])
def test_a_spoilt_new_field_is_named(spoilt):
    with pytest.raises(DamagedRecordError, match=next(iter(spoilt))):
        read_result(result_record(result(flagged=True, hints=0)) | spoilt)


def test_a_record_under_the_floor_outlasts_an_import_and_an_export():
    held, late = (result(board=EXPERT, time_ms=ms, bbbv=90) for ms in (50_000, 40_000))
    records = {held.id: result_record(held) | {"version": 1}, late.id: result_record(late)}
    first, second = Page(), Page()
    merge(first, json.dumps(fixture(OLD, "backup") | {"results": records}).encode())
    merge(second, export(first))
    assert best_of(first) == best_of(second) == 50_000


def test_an_old_database_takes_from_its_own_backup_only_what_it_lost():
    database = FakeDatabase()
    database.stores |= fixture(OLD, "database")
    page, backup = Page(database), (FOLDER / OLD / "backup.json").read_bytes()
    merge(page, backup)
    lost, _replay = database.stores["replays"].popitem()
    database.commits.clear()
    for data in (backup, backup, export(page)):
        merge(page, data)
    assert [address for changes in database.commits for address in changes] == [("replays", lost)]
