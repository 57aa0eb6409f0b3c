"""Every field of every old record, which is more than the screens show."""

import json

import pytest

from game.schema.backup import FORMAT_VERSION
from game.schema.records import PLAIN_VERSION, VERSION
from tests.fakes import FakeDatabase, Page
from tests.features.backup.test_backups import export, merge
from tests.fixtures import FOLDER, VERSIONS, fixture


def sections(page):
    backup = json.loads(export(page))
    del backup["exported_at"], backup["settings"]["current"]
    backup["saves"] = {key: game for key, game in backup["saves"].items() if game["started_at"]}
    return backup


def test_every_version_of_the_format_has_a_fixture():
    advice = "run: python -m tests.fixtures.make"
    assert set(VERSIONS) >= {f"v{number}" for number in range(1, VERSION + 1)}, advice
    assert fixture(f"v{VERSION}", "backup")["version"] == FORMAT_VERSION


@pytest.mark.parametrize("version", VERSIONS)
def test_an_old_database_and_its_backup_give_the_same_records(version):
    database, imported = FakeDatabase(), Page()
    database.stores |= fixture(version, "database")
    merge(imported, (FOLDER / version / "backup.json").read_bytes())
    imported.preferences.change(current="")
    opened, old = sections(Page(database)), fixture(version, "backup")
    assert opened == sections(imported)
    for store in ("templates", "saves", "results", "replays", "damaged"):
        assert opened[store].keys() == old[store].keys() != set()
    for store in ("favourites", "learning"):
        assert opened.get(store, {}).keys() == old.get(store, {}).keys()


STILL_WRITTEN = [v for v in VERSIONS if v.split("-")[0] in (f"v{PLAIN_VERSION}", f"v{VERSION}")]


@pytest.mark.parametrize("version", STILL_WRITTEN)
def test_the_format_has_not_changed_under_the_same_version(version):
    database = FakeDatabase()
    database.stores |= fixture(version, "database")
    written, then = sections(Page(database)), fixture(version, "backup")
    del then["exported_at"], then["settings"]["current"]
    assert {name: section for name, section in written.items() if section} == then


def test_the_first_release_left_every_kind_of_record():
    stores = fixture("v1-7f394c3", "database")
    results = stores["results"].values()
    games = [game for store in ("saves", "replays") for game in stores[store].values()]
    assert all(stores.values())
    assert len(stores["settings"].keys() - {"asked_to_persist"}) == 19
    assert {result["mode"] for result in results} == {"classic", "no-guess", "tough"}
    assert {result["outcome"] for result in results} == {"won", "lost", "abandoned"}
    for field in ("assisted", "repeat", "one_tap", "daily", "name"):
        assert any(result[field] for result in results), field
    for field in ("assisted", "repeat", "start", "seed", "name", "daily", "target_ms", "imported"):
        assert any(game.get(field) for game in games), field
    assert {move[0] for game in games for move in game.get("moves", "").split()} == set("ocfquz")
    assert any(key.endswith("/000002") for key in stores["saves"])
    assert stores["saves"].keys() & stores["results"].keys()
    assert {"text" in entry for entry in stores["damaged"].values()} == {True, False}


def test_version_2_left_every_kind_of_record_that_it_added():
    stores = fixture("v2", "database")
    games = [game for store in ("saves", "replays") for game in stores[store].values()]
    kinds = {key.partition("/")[0] for key in stores["learning"]}
    assert kinds == {"lesson", "puzzle", "run", "game", "drill", "attempt"}
    assert stores["favourites"]
    for field in ("pace", "hints", "position", "given"):
        assert any(game.get(field) for game in games), field
    assert {move[0] for game in games for move in game.get("moves", "").split()} >= set("ma")


def test_version_3_is_given_only_to_records_with_a_shape_or_an_outline():
    stores = fixture("v3", "database")
    for store in ("saves", "results", "replays"):
        boards = {
            (it["version"], len(it["board"])) for it in stores[store].values() if "board" in it
        }
        assert boards == {(2, 3), (3, 5)}
