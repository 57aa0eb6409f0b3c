"""Every field of every old record, which is more than the screens show."""

import json

import pytest

from game.profile.backup import FORMAT_VERSION
from game.profile.records import VERSION
from tests.app.test_backups import export, merge
from tests.fakes import FakeDatabase, Page
from tests.fixtures import FOLDER, VERSIONS, fixture


def sections(page):
    backup = json.loads(export(page))
    del backup["exported_at"], backup["settings"]["current"]
    backup["saves"] = {key: game for key, game in backup["saves"].items() if game["started_at"]}
    return backup


def test_every_version_of_the_format_has_a_fixture():
    advice = "run: python -m tests.fixtures.make"
    assert set(VERSIONS) == {f"v{number}" for number in range(1, VERSION + 1)}, advice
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


def test_the_format_has_not_changed_under_the_same_version():
    database = FakeDatabase()
    database.stores |= fixture(f"v{VERSION}", "database")
    written, then = sections(Page(database)), fixture(f"v{VERSION}", "backup")
    del then["exported_at"], then["settings"]["current"]
    assert written == then
